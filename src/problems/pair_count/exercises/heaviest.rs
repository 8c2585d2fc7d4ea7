//! The greatest weight of a pair of loads that is at most `limit`.

pub fn naive(limit: i64, loads: &[i64]) -> Option<i64> {
    let mut heaviest = None;
    for i in 0..loads.len() {
        for j in i + 1..loads.len() {
            if loads[i] + loads[j] <= limit {
                heaviest = heaviest.max(Some(loads[i] + loads[j]));
            }
        }
    }
    heaviest
}

pub fn fast(limit: i64, loads: &[i64]) -> Option<i64> {
    let (mut left, mut right, mut heaviest) = (0, loads.len() - 1, None);
    while left < right {
        if loads[left] + loads[right] <= limit {
            heaviest = heaviest.max(Some(loads[left] + loads[right]));
            left += 1;
        } else {
            right -= 1;
        }
    }
    heaviest
}
