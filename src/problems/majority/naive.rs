//! For each vote, counts the votes that agree with it: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(votes: &[T]) -> Option<T> {
    for k in rounds(1..=votes.len()) {
        let person = votes[k - 1];
        let support = votes.iter().filter(|&&vote| vote == person).count();
        if 2 * support > votes.len() {
            return Some(person);
        }
    }
    None
}
// ANCHOR_END: naive
