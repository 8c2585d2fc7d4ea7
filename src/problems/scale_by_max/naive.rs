/// Each level times the greatest, which is found afresh for each.
///
/// # Limits
///
/// At least one level, each from −10⁹ to 10⁹.
///
/// # Panics
///
/// In a debug build, if a product overflows.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::scale_by_max::naive;
///
/// assert_eq!(naive(&[2, -1, 5]), [10, -5, 25]);
/// ```
// ANCHOR: naive
pub fn naive(levels: &[i64]) -> Vec<i64> {
    let mut played = Vec::new();
    for &level in levels {
        let mut maximum = levels[0];
        for &other in &levels[1..] {
            maximum = maximum.max(other);
        }
        played.push(level * maximum);
    }
    played
}
// ANCHOR_END: naive
