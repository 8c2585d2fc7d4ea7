pub fn fast(rain: &[i64], firsts: &[usize], lasts: &[usize]) -> Vec<i64> {
    let mut before = vec![0; rain.len() + 1];
    for (day, fallen) in rain.iter().enumerate() {
        before[day + 1] = before[day] + fallen;
        invariant!((0..=day + 1).all(|k| before[k] == rain[..k].iter().sum::<i64>()));
    }
    firsts.iter().zip(lasts).map(|(&first, &last)| before[last] - before[first - 1]).collect()
}
