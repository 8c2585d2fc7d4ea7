/// Each level times the greatest, which a first pass finds once.
///
/// # Limits
///
/// At least one level, each from −10⁹ to 10⁹.
///
/// # Panics
///
/// If `levels` is empty. In a debug build, also if a product overflows.
///
/// # Complexity
///
/// O(n) time, and O(1) memory besides the answers.
///
/// # Example
///
/// ```
/// use linear_lab::scale_by_max::fast;
///
/// assert_eq!(fast(&[2, -1, 5]), [10, -5, 25]);
/// ```
// ANCHOR: fast
pub fn fast(levels: &[i64]) -> Vec<i64> {
    let mut maximum = levels[0];
    for i in 0..levels.len() {
        maximum = maximum.max(levels[i]);
        invariant!(levels.contains(&maximum) && none_above(&levels[..=i], maximum));
    }

    let mut played = Vec::new();
    for i in 0..levels.len() {
        played.push(levels[i] * maximum);
        invariant!(is_scaled(&levels[..=i], &played, maximum));
    }
    played
}
// ANCHOR_END: fast
