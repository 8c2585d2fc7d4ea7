pub fn fast(prices: &[i64]) -> i64 {
    let (mut gain, mut best) = (0, 0);
    for day in 1..prices.len() {
        gain = (gain + prices[day] - prices[day - 1]).max(0);
        best = best.max(gain);
        invariant!(describes(&prices[..=day], gain));
        invariant!(best == naive(&prices[..=day]));
    }
    best
}

pub fn describes(seen: &[i64], gain: i64) -> bool {
    // The most that a sale today can make.
    gain == seen[seen.len() - 1] - seen.iter().min().unwrap()
}
