//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;

/// Of several days with the lowest price, it buys on the last.
pub fn buys_at_the_last_lowest(prices: &[i64]) -> i64 {
    let day = (0..prices.len()).rev().min_by_key(|&day| prices[day]).unwrap_or(0);
    fast(&prices[day..])
}
