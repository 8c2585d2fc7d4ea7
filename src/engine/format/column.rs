//! A list of numbers.

use itertools::{Either, Itertools};

/// Numbers in four bytes each for as long as they fit, so that even a file of single digits takes little memory.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
}

impl Column {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Narrow(numbers) => numbers.len(),
            Self::Wide(numbers) => numbers.len(),
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> i64 {
        match self {
            Self::Narrow(numbers) => numbers[index].into(),
            Self::Wide(numbers) => numbers[index],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = i64> + Clone {
        match self {
            Self::Narrow(numbers) => Either::Left(numbers.iter().map(|&number| number.into())),
            Self::Wide(numbers) => Either::Right(numbers.iter().copied()),
        }
    }

    pub fn extend(&mut self, more: &[i64]) {
        // Looking at every number, with no early exit, lets the compiler check several at once.
        let all_fit = || more.iter().fold(0, |high, number| high | (number.wrapping_add(1 << 31) >> 32)) == 0;
        match self {
            Self::Narrow(numbers) if all_fit() => numbers.extend(more.iter().map(|&number| number as i32)),
            Self::Narrow(_) => *self = Self::Wide(self.iter().chain(more.iter().copied()).collect()),
            Self::Wide(numbers) => numbers.extend(more),
        }
    }
}

impl Default for Column {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl FromIterator<i64> for Column {
    fn from_iter<I: IntoIterator<Item = i64>>(numbers: I) -> Self {
        let mut column = Self::default();
        column.extend(&numbers.into_iter().collect_vec());
        column
    }
}
