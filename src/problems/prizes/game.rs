//! The game itself, with every removal and every pick tried: O(n³). It knows nothing of second maxima.

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: game
pub fn solve<T: Value>(prizes: &[T]) -> Vec<T> {
    let offers = rounds(2..=prizes.len()).map(|k| &prizes[..k]);
    offers.map(|offered| outcome(offered, best_removal(offered))).collect()
}

/// The host tries every removal, and keeps the one that leaves the player worst off.
pub fn best_removal<T: Value>(offered: &[T]) -> usize {
    let cruellest = (0..offered.len()).min_by_key(|&i| outcome(offered, i));
    cruellest.expect("prizes are on offer")
}

/// The player looks at every prize that is left.
pub fn best_pick<T: Value>(offered: &[T], removed: usize) -> usize {
    let left = (0..offered.len()).filter(|&pick| pick != removed);
    left.max_by_key(|&pick| offered[pick]).expect("a prize is left")
}

fn outcome<T: Value>(offered: &[T], removed: usize) -> T {
    offered[best_pick(offered, removed)]
}
// ANCHOR_END: game
