/// The greatest profit from one purchase and a later sale, or 0, by carrying the lowest price along.
///
/// # Limits
///
/// At least one price, each from 0 to 10⁹.
///
/// # Panics
///
/// If `prices` is empty. In a debug build, also if a profit overflows.
///
/// # Complexity
///
/// O(n) time, and O(1) memory.
///
/// # Example
///
/// ```
/// use linear_lab::best_trade::fast;
///
/// assert_eq!(fast(&[9, 3, 5, 8, 1, 4, 2]), 5);
/// ```
// ANCHOR: fast
pub fn fast(prices: &[i64]) -> i64 {
    let (mut cheapest, mut best) = (prices[0], 0);
    for i in 1..prices.len() {
        best = best.max(prices[i] - cheapest);
        cheapest = cheapest.min(prices[i]);
        invariant!(is_lowest(&prices[..=i], cheapest) && statement(&prices[..=i], best));
    }
    best
}
// ANCHOR_END: fast
