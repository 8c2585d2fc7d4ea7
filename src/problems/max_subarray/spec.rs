//! What a right answer is, what `ending_here` means, and why no sum overflows.

// ANCHOR: statement
/// Some run scores `best`, and none scores more.
pub fn statement(squares: &[i64], best: i64) -> bool {
    let n = squares.len();
    (1..=n).any(|end| (0..end).any(|first| score(squares, first, end) == best))
        && (1..=n).all(|end| (0..end).all(|first| score(squares, first, end) <= best))
}

/// The run begins at index `first`, and stops just before `end`.
fn score(squares: &[i64], first: usize, end: usize) -> i64 {
    squares[first..end].iter().sum()
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// Some run that ends at the last square scores `best`, and none scores more.
pub fn is_best_ending(squares: &[i64], best: i64) -> bool {
    let k = squares.len();
    (0..k).any(|first| score(squares, first, k) == best)
        && (0..k).all(|first| score(squares, first, k) <= best)
}

/// A lemma, which keeps the sums within 64 bits.
pub fn bounded(squares: &[i64], k: usize) -> bool {
    let most = k as i64 * 1_000_000_000;
    -most <= score(squares, 0, k) && score(squares, 0, k) <= most
}
// ANCHOR_END: invariant
