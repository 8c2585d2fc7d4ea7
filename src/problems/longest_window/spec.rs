//! What a right answer is, and what both loops know about the window.

// ANCHOR: statement
/// Some run that fits has `best` songs, and none that fits has more.
pub fn statement(budget: i64, songs: &[i64], best: usize) -> bool {
    let n = songs.len();
    (0..=n).any(|end| {
        (0..=end).any(|first| lasts(songs, first, end) <= budget && end - first == best)
    }) && (0..=n).all(|end| {
        (0..=end).all(|first| lasts(songs, first, end) > budget || end - first <= best)
    })
}

/// The run begins at index `first`, and stops just before `end`. It may be empty.
fn lasts(songs: &[i64], first: usize, end: usize) -> i64 {
    songs[first..end].iter().sum()
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// The songs from `left` on last `sum` seconds, and no earlier start would fit.
pub fn is_window(budget: i64, songs: &[i64], left: usize, sum: i64) -> bool {
    let k = songs.len();
    left <= k
        && sum == lasts(songs, left, k)
        && (0..left).all(|first| lasts(songs, first, k) > budget)
}

/// A lemma, which keeps the sums within 64 bits.
pub fn bounded(songs: &[i64], k: usize, first: usize) -> bool {
    first > k
        || (0 <= lasts(songs, first, k) && lasts(songs, first, k) <= k as i64 * 1_000_000_000)
}
// ANCHOR_END: invariant
