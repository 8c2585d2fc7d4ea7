//! How the exercises are marked. `judges/` knows each kind of exercise, and each other file has one problem's right and
//! wrong solutions. Reading them gives the answers away.

pub mod best_trade;
pub mod daily_changes;
mod judges;
pub mod longest_window;
pub mod majority;
pub mod max_subarray;
pub mod nearest_smaller;
pub mod poster;
pub mod trading_days;
pub mod window_max;
pub mod z_function;

use std::collections::BTreeSet;

use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::inputs::{INPUTS, seed};

/// A thousand inputs, the same on every run.
pub fn seeded() -> QuickCheck {
    QuickCheck::new().tests(INPUTS).rng(random())
}

/// `inputs::random` prints its seed, which would come between the lines of every report.
fn random() -> Gen {
    Gen::from_size_and_seed(24, seed())
}

/// A number from `low` to `high`, each as likely as the others.
pub fn between(low: i64, high: i64, random: &mut Gen) -> i64 {
    assert!(low <= high, "there is no number from {low} to {high}");
    let bits = (0..100).fold(0, |bits, _| 2 * bits + i128::from(bool::arbitrary(random)));
    (i128::from(low) + bits % (i128::from(high) - i128::from(low) + 1)) as i64
}

/// Every row of `n` of these values.
fn rows(n: usize, values: &[i64]) -> Vec<Vec<i64>> {
    let longer = |row: &Vec<i64>| Vec::from_iter(values.iter().map(|&last| [&row[..], &[last]].concat()));
    (0..n).fold(vec![vec![]], |rows, _| rows.iter().flat_map(longer).collect())
}

/// The least value becomes 1, the next 2, and so on.
fn ranks(row: &[i64]) -> Vec<i64> {
    let values = BTreeSet::from_iter(row.iter().copied());
    row.iter().map(|&value| values.range(..=value).count() as i64).collect()
}

/// Every way of dropping one item that leaves at least one.
fn one_shorter<T: Clone>(row: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..row.len()).map(|i| [&row[..i], &row[i + 1..]].concat()).filter(|shorter| !shorter.is_empty())
}
