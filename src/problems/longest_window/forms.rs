//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;

/// The usual spelling, `else { sum = a[k]; length = 1; }`, does not ask whether song k fits alone.
pub fn starts_afresh_and_never_empty(budget: i64, songs: &[i64]) -> usize {
    let (mut length, mut sum, mut best) = (0, 0, 0);
    for &song in songs {
        (length, sum) = if sum + song > budget { (1, song) } else { (length + 1, sum + song) };
        best = best.max(length);
    }
    best
}

/// It also rejects a single song that lasts exactly as long as the budget.
pub fn strict_budget_throughout(budget: i64, songs: &[i64]) -> usize {
    fast((budget - 1).max(0), songs)
}
