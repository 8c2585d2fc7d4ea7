//! Numbers that count what is done to them, so that growth can be tested without a clock.
//!
//! An operation is one comparison, addition, subtraction or multiplication of values.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::collections::{BTreeSet, VecDeque};

use super::{Value, operators};

thread_local! {
    static OPERATIONS: Cell<u64> = const { Cell::new(0) };
    /// Kept apart from `ROUNDS`, because plain counting checks it billions of times.
    static RECORDING: Cell<bool> = const { Cell::new(false) };
    static ROUNDS: RefCell<Vec<Round>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, Debug)]
pub struct Counted {
    number: i64,
    /// The position in the input that the number was read from. Calculated numbers have none.
    origin: Option<u32>,
}

/// The work done on behalf of one position.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Round {
    pub k: usize,
    pub operations: u64,
    /// The positions of the elements that took part in an operation.
    pub touched: BTreeSet<u32>,
}

/// Runs `work`, and returns how many operations it did.
pub fn count(work: impl FnOnce()) -> u64 {
    let before = OPERATIONS.get();
    work();
    OPERATIONS.get() - before
}

/// Runs `work`, and returns its operations round by round. Those before the first round go to a round with k = 0.
pub fn record(work: impl FnOnce()) -> Vec<Round> {
    ROUNDS.set(vec![Round::default()]);
    RECORDING.set(true);
    work();
    RECORDING.set(false);
    ROUNDS.take()
}

/// During a recording, removes and returns the work noted so far in the current round.
pub fn take_round() -> Round {
    ROUNDS.with_borrow_mut(|rounds| rounds.last_mut().map(std::mem::take).unwrap_or_default())
}

/// Yields `positions` unchanged. A naive solution wraps its outer loop in this, so that it can be replayed in rounds.
pub fn rounds(positions: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    positions.inspect(|&k| {
        if RECORDING.get() {
            ROUNDS.with_borrow_mut(|rounds| rounds.push(Round { k, ..Round::default() }));
        }
    })
}

impl Counted {
    #[inline]
    fn note_operation(self, other: Self) {
        OPERATIONS.set(OPERATIONS.get() + 1);
        if RECORDING.get() {
            note_in_round([self.origin, other.origin]);
        }
    }

    fn calculate(self, _symbol: &str, other: Self, operation: impl Fn(i64, i64) -> i64) -> Self {
        self.note_operation(other);
        Self::from(operation(self.number, other.number))
    }

    fn compare(self, _symbol: &str, other: Self, relation: impl Fn(i64, i64) -> bool) -> bool {
        self.note_operation(other);
        relation(self.number, other.number)
    }
}

#[cold]
fn note_in_round(origins: [Option<u32>; 2]) {
    ROUNDS.with_borrow_mut(|rounds| {
        if let Some(round) = rounds.last_mut() {
            round.operations += 1;
            round.touched.extend(origins.into_iter().flatten());
        }
    });
}

operators!(Counted);

impl Ord for Counted {
    fn cmp(&self, other: &Self) -> Ordering {
        self.note_operation(*other);
        self.number.cmp(&other.number)
    }
}

impl From<i64> for Counted {
    fn from(number: i64) -> Self {
        Self { number, origin: None }
    }
}

impl From<Counted> for i64 {
    fn from(counted: Counted) -> Self {
        counted.number
    }
}

impl Value for Counted {
    type Cells = VecDeque<Self>;

    fn in_32_bits(self) -> Self {
        Self { number: self.number.in_32_bits(), ..self }
    }
}

/// A value with an actual number in it, which a symbol is not.
pub trait Concrete: Value + Into<i64> {
    /// The input's element at `position`.
    fn element(number: i64, position: usize) -> Self;
}

impl Concrete for i64 {
    #[inline]
    fn element(number: i64, _position: usize) -> Self {
        number
    }
}

impl Concrete for Counted {
    fn element(number: i64, position: usize) -> Self {
        Self { number, origin: u32::try_from(position).ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_comparison_and_calculation_counts_once() {
        let (two, five) = (Counted::from(2), Counted::from(5));
        let operations = count(|| {
            assert!(two < five && five >= 5 && two != five);
            assert_eq!(i64::from((two + five) * 3 - two.max(five)), 16);
        });
        assert_eq!(operations, 7);
    }

    #[test]
    fn a_recording_says_which_elements_each_round_touched() {
        let elements = [1, 2, 3].map(|position| Counted::element(10, position));
        let recorded = record(|| rounds(2..=3).for_each(|k| assert!(elements[0] == elements[k - 1])));
        let summary: Vec<_> = recorded.iter().map(|r| (r.k, r.operations, Vec::from_iter(r.touched.clone()))).collect();
        assert_eq!(summary, [(0, 0, vec![]), (2, 1, vec![1, 2]), (3, 1, vec![1, 3])]);
    }
}
