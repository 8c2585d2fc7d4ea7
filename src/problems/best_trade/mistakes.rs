//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The lowest price is taken from the highest, whichever comes first.
pub fn sells_before_buying(prices: &[i64]) -> i64 {
    // ANCHOR: sells-before-buying
    let (mut cheapest, mut dearest, mut best) = (prices[0], prices[0], 0);
    for i in 1..prices.len() {
        dearest = dearest.max(prices[i]);
        cheapest = cheapest.min(prices[i]);
        best = dearest - cheapest;
        // ANCHOR_END: sells-before-buying
        invariant!(is_lowest(&prices[..=i], cheapest) && statement(&prices[..=i], best));
    }
    best
}

/// Only trades that buy at the lowest price of all are tried.
pub fn buys_at_the_lowest(prices: &[i64]) -> i64 {
    let (mut cheapest, mut best) = (prices[0], 0);
    for i in 1..prices.len() {
        // ANCHOR: buys-at-the-lowest
        if prices[i] < cheapest {
            (cheapest, best) = (prices[i], 0);
        } else {
            best = best.max(prices[i] - cheapest);
        }
        // ANCHOR_END: buys-at-the-lowest
        invariant!(is_lowest(&prices[..=i], cheapest) && statement(&prices[..=i], best));
    }
    best
}

/// The lowest price starts at 0.
pub fn starts_at_zero(prices: &[i64]) -> i64 {
    // ANCHOR: starts-at-zero
    let (mut cheapest, mut best) = (0, 0);
    for i in 0..prices.len() {
        // ANCHOR_END: starts-at-zero
        best = best.max(prices[i] - cheapest);
        cheapest = cheapest.min(prices[i]);
        invariant!(is_lowest(&prices[..=i], cheapest) && statement(&prices[..=i], best));
    }
    best
}
