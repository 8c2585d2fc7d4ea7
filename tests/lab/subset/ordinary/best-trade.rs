pub fn fast(prices: &[i64]) -> i64 {
    let mut lowest = i64::MAX;
    let mut best = 0;
    for (day, &price) in prices.iter().enumerate() {
        lowest = lowest.min(price);
        best = best.max(price - lowest);
        invariant!(lowest == *prices[..=day].iter().min().unwrap());
        invariant!(best == naive(&prices[..=day]));
    }
    best
}
