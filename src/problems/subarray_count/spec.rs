//! There are too many floors to speak of them all, so the invariant speaks of those that will be asked about.

use std::collections::HashMap;

// ANCHOR: statement
pub fn statement(rise: i64, rides: &[i64], runs: u64) -> bool {
    runs == runs_within(rise, rides, rides.len())
}

/// For each of the first k rides, the runs that end with it.
fn runs_within(rise: i64, rides: &[i64], k: usize) -> u64 {
    (0..k).map(|last| starts(rise, rides, last + 1, last + 1)).sum()
}

/// How many of the first k rides begin a run that stops just before `end`, and is right.
fn starts(rise: i64, rides: &[i64], k: usize, end: usize) -> u64 {
    (0..k).filter(|&first| moved(rides, first, end) == rise).count() as u64
}

pub fn moved(rides: &[i64], first: usize, end: usize) -> i64 {
    rides[first..end].iter().sum()
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// After k rides, every later question would get the right count of the starts so far.
pub fn are_visits(rise: i64, rides: &[i64], k: usize, visits: &HashMap<i64, u64>) -> bool {
    visits.values().all(|&times| times <= k as u64 + 1)
        && (k + 1..=rides.len()).all(|end| {
            let wanted = moved(rides, 0, end) - rise;
            *visits.get(&wanted).unwrap_or(&0) == starts(rise, rides, k + 1, end)
        })
}
// ANCHOR_END: invariant

// ANCHOR: lemmas
pub fn bounded(rides: &[i64], k: usize) -> bool {
    let most = k as i64 * 1_000_000_000;
    (-most..=most).contains(&moved(rides, 0, k))
}

pub fn few_starts(rise: i64, rides: &[i64], k: usize, end: usize) -> bool {
    starts(rise, rides, k, end) <= k as u64
}

pub fn few_runs(rise: i64, rides: &[i64], k: usize) -> bool {
    runs_within(rise, rides, k) <= k as u64 * 10_000_000
}
// ANCHOR_END: lemmas
