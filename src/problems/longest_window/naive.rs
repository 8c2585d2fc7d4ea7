/// The most neighbouring songs that last at most `budget`, by adding up every run.
///
/// # Limits
///
/// Each song lasts from 1 to 10⁹ seconds, and `budget` is not negative.
///
/// # Panics
///
/// In a debug build, if a sum overflows.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::longest_window::naive;
///
/// assert_eq!(naive(8, &[5, 2, 3, 1, 2, 9, 4]), 4);
/// ```
// ANCHOR: naive
pub fn naive(budget: i64, songs: &[i64]) -> usize {
    let mut best = 0;
    for last in 0..songs.len() {
        let mut sum = 0;
        for first in (0..=last).rev() {
            sum += songs[first];
            if sum <= budget {
                best = best.max(last - first + 1);
            }
        }
    }
    best
}
// ANCHOR_END: naive
