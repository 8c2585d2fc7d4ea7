//! Tries every day to sell with every earlier day to buy: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(prices: &[T]) -> T {
    let mut best = T::from(0);
    for sell in rounds(1..=prices.len()) {
        for buy in 1..sell {
            best = best.max(prices[sell - 1] - prices[buy - 1]);
        }
    }
    best
}
// ANCHOR_END: naive
