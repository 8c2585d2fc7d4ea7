/// For each tower, the position of the nearest lower one on its left, counted from 1, or 0. It walks left from each.
///
/// # Limits
///
/// None: any heights will do.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::nearest_smaller::naive;
///
/// assert_eq!(naive(&[2, 5, 7, 4, 4, 6, 1]), [0, 1, 2, 1, 1, 5, 0]);
/// ```
// ANCHOR: naive
pub fn naive(towers: &[i64]) -> Vec<usize> {
    let mut nearest = Vec::new();
    for start in 0..towers.len() {
        let mut position = 0;
        for i in (0..start).rev() {
            if towers[i] < towers[start] {
                position = i + 1;
                break;
            }
        }
        nearest.push(position);
    }
    nearest
}
// ANCHOR_END: naive
