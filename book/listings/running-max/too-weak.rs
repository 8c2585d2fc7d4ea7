pub fn fast(scores: &[i64]) -> Vec<i64> {
    let mut best = scores[0];
    let mut records = Vec::new();
    for i in 0..scores.len() {
        best = best.max(scores[i]);
        records.push(best);
        invariant!(scores[..=i].iter().all(|&score| score <= best));
        invariant!(statement(&scores[..=i], &records));
    }
    records
}
