//! Other ways in which people write the same mistakes, so that `check` can name those too.

/// Of the teams that solved most, it takes the last and not the first.
pub fn ignores_penalty_keeping_last(solved: &[i64], _penalty: &[i64]) -> usize {
    (0..solved.len()).max_by_key(|&team| solved[team]).unwrap_or(0)
}
