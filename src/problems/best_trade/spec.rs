//! The invariant is the statement, and one more fact that makes the step possible.

// ANCHOR: statement
pub fn statement(prices: &[i64], profit: i64) -> bool {
    let n = prices.len();
    // Doing nothing makes this profit, or some trade does,
    (profit == 0 || (0..n).any(|sell| (0..sell).any(|buy| prices[sell] - prices[buy] == profit)))
        // and neither doing nothing nor any trade makes more.
        && 0 <= profit
        && (0..n).all(|sell| (0..sell).all(|buy| prices[sell] - prices[buy] <= profit))
}
// ANCHOR_END: statement

// ANCHOR: invariant
pub fn is_lowest(prices: &[i64], cheapest: i64) -> bool {
    prices.contains(&cheapest) && prices.iter().all(|&price| price >= cheapest)
}
// ANCHOR_END: invariant
