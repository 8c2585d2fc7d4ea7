/// The greatest sum of a run of one or more squares, by Kadane's algorithm: extend the run, or start a new one.
///
/// # Limits
///
/// At least one square, each from −10⁹ to 10⁹.
///
/// # Panics
///
/// If `squares` is empty. In a debug build, also if a sum overflows.
///
/// # Complexity
///
/// O(n) time, and O(1) memory.
///
/// # Example
///
/// ```
/// use linear_lab::max_subarray::fast;
///
/// assert_eq!(fast(&[2, -5, 4, -1, 3, -2, -6, 5]), 6);
/// ```
// ANCHOR: fast
pub fn fast(squares: &[i64]) -> i64 {
    let (mut ending_here, mut best) = (squares[0], squares[0]);
    for i in 1..squares.len() {
        ending_here = squares[i].max(ending_here + squares[i]);
        best = best.max(ending_here);
        invariant!(is_best_ending(&squares[..=i], ending_here));
        invariant!(statement(&squares[..=i], best));
    }
    best
}
// ANCHOR_END: fast
