pub fn fast(levels: &[i64]) -> Vec<i64> {
    let loudest = *levels.iter().max().unwrap();
    levels.iter().map(|level| level * loudest).collect()
}
