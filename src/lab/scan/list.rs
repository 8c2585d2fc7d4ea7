//! A stack, a deque or a growing table, for a state that carries more than a few numbers.

use std::collections::VecDeque;

use super::Value;

/// A row of values that grows at the back and shrinks at either end. Every operation takes O(1), amortised.
///
/// # Panics
///
/// Reading or removing a value that is not there panics. The machine proof shows that it never happens.
pub struct List<T: Value>(pub T::Cells);

impl<T: Value> List<T> {
    pub fn new() -> Self {
        Self(T::Cells::empty())
    }

    pub fn len(&self) -> T {
        self.0.length()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The value at `place`, counted from 1 at the front.
    pub fn at(&self, place: T) -> T {
        self.0.read(place)
    }

    pub fn first(&self) -> T {
        self.at(T::from(1))
    }

    pub fn last(&self) -> T {
        self.at(self.len())
    }

    pub fn push(&mut self, value: T) {
        self.0.append(value);
    }

    pub fn pop(&mut self) -> T {
        let last = self.last();
        self.0.drop_last();
        last
    }

    pub fn pop_first(&mut self) -> T {
        let first = self.first();
        self.0.drop_first();
        first
    }
}

/// The memory behind a [`List`]: real for numbers, an array with two indices for symbols.
pub trait Cells<T> {
    fn empty() -> Self;
    fn length(&self) -> T;
    fn read(&self, place: T) -> T;
    fn append(&mut self, value: T);
    fn drop_first(&mut self);
    fn drop_last(&mut self);
}

impl<T: Copy + From<i64> + Into<i64>> Cells<T> for VecDeque<T> {
    fn empty() -> Self {
        Self::new()
    }

    fn length(&self) -> T {
        T::from(self.len() as i64)
    }

    fn read(&self, place: T) -> T {
        self[place.into() as usize - 1]
    }

    fn append(&mut self, value: T) {
        self.push_back(value);
    }

    fn drop_first(&mut self) {
        self.pop_front();
    }

    fn drop_last(&mut self) {
        self.pop_back();
    }
}
