/// The greatest profit from one purchase and a later sale, or 0, by trying every pair of days.
///
/// # Limits
///
/// At least one price, each from 0 to 10⁹.
///
/// # Panics
///
/// In a debug build, if a profit overflows.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::best_trade::naive;
///
/// assert_eq!(naive(&[9, 3, 5, 8, 1, 4, 2]), 5);
/// ```
// ANCHOR: naive
pub fn naive(prices: &[i64]) -> i64 {
    let mut best = 0;
    for sell in 0..prices.len() {
        for buy in 0..sell {
            best = best.max(prices[sell] - prices[buy]);
        }
    }
    best
}
// ANCHOR_END: naive
