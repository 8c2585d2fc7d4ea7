/// The most neighbouring songs that last at most `budget`, by two pointers.
///
/// # Limits
///
/// Each song lasts from 1 to 10⁹ seconds, and `budget` is not negative.
///
/// # Panics
///
/// Perhaps if `budget` is negative. In a debug build, also if a sum overflows.
///
/// # Complexity
///
/// O(n) time, since each song enters the window once and leaves it at most once. O(1) memory.
///
/// # Example
///
/// ```
/// use linear_lab::longest_window::fast;
///
/// assert_eq!(fast(8, &[5, 2, 3, 1, 2, 9, 4]), 4);
/// ```
// ANCHOR: fast
pub fn fast(budget: i64, songs: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for i in 0..songs.len() {
        sum += songs[i];
        while sum > budget {
            invariant!(is_window(budget, &songs[..=i], left, sum));
            sum -= songs[left];
            left += 1;
        }
        best = best.max(i + 1 - left);
        invariant!(is_window(budget, &songs[..=i], left, sum) && sum <= budget);
        invariant!(statement(budget, &songs[..=i], best));
    }
    best
}
// ANCHOR_END: fast
