/// The area of the largest poster on the fence, by measuring each board's poster as the board leaves a stack.
///
/// # Limits
///
/// Each height is from 0 to 10⁹.
///
/// # Panics
///
/// In a debug build, if an area overflows.
///
/// # Complexity
///
/// O(n) time, since each board is pushed once and popped once. O(n) memory.
///
/// # Example
///
/// ```
/// use linear_lab::histogram::fast;
///
/// assert_eq!(fast(&[2, 6, 4, 5, 1, 3]), 12);
/// ```
// ANCHOR: fast
pub fn fast(boards: &[i64]) -> i64 {
    let n = boards.len();
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    // The end of the fence, at i = n, stops every poster that is still open.
    for i in 0..=n {
        while let Some(&top) = stack.last()
            && (i == n || boards[top] >= boards[i])
        {
            invariant!(is_chain(boards, &stack, i) && top_reaches(boards, &stack, i));
            invariant!(is_possible(boards, best) && none_missed(boards, i, top + 1, best));
            stack.pop();
            let left = stack.last().map_or(0, |&wall| wall + 1);
            best = best.max(boards[top] * (i - left) as i64);
        }
        if i < n {
            stack.push(i);
        }
        invariant!(is_chain(boards, &stack, i + 1) && (i == n || stack.last() == Some(&i)));
        invariant!(is_possible(boards, best) && none_missed(boards, i, 0, best));
    }
    best
}
// ANCHOR_END: fast
