/// For each tower, the position of the nearest lower one on its left, counted from 1, or 0. A stack keeps only the
/// towers that can still be an answer.
///
/// # Limits
///
/// None: any heights will do.
///
/// # Complexity
///
/// O(n) time, since each tower is pushed once and popped at most once. O(n) memory.
///
/// # Example
///
/// ```
/// use linear_lab::nearest_smaller::fast;
///
/// assert_eq!(fast(&[2, 5, 7, 4, 4, 6, 1]), [0, 1, 2, 1, 1, 5, 0]);
/// ```
// ANCHOR: fast
pub fn fast(towers: &[i64]) -> Vec<usize> {
    let mut stack: Vec<usize> = Vec::new();
    let mut nearest = Vec::new();
    for i in 0..towers.len() {
        while let Some(&top) = stack.last()
            && towers[top] >= towers[i]
        {
            invariant!(is_chain(towers, &stack, i) && none_lower(towers, top, i));
            stack.pop();
        }
        nearest.push(stack.last().map_or(0, |&top| top + 1));
        stack.push(i);
        invariant!(is_chain(towers, &stack, i + 1) && stack.last() == Some(&i));
        invariant!(nearest.len() == i + 1 && are_right(towers, &nearest));
    }
    nearest
}
// ANCHOR_END: fast
