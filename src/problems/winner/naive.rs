//! Tries each team against every other: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub struct Team<T> {
    pub solved: T,
    pub penalty: T,
}

/// The winner's position, from 1.
pub fn solve<T: Value>(teams: &[Team<T>]) -> usize {
    let beats_all = |&k: &usize| {
        let mut rivals = teams[..k - 1].iter().chain(&teams[k..]);
        rivals.all(|rival| beats(&teams[k - 1], rival))
    };
    rounds(1..=teams.len()).find(beats_all).expect("no two results are equal")
}

fn beats<T: Value>(team: &Team<T>, rival: &Team<T>) -> bool {
    if team.solved == rival.solved {
        return team.penalty < rival.penalty;
    }
    team.solved > rival.solved
}
// ANCHOR_END: naive
