//! Other ways in which people write the same mistakes, so that `check` can name those too.

pub fn sentinel<const VERY_LOW: i64>(levels: &[i64]) -> Vec<i64> {
    let maximum = levels.iter().copied().fold(VERY_LOW, i64::max);
    levels.iter().map(|level| level * maximum).collect()
}
