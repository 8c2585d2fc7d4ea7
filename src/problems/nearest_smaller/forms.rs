//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;

/// It counts from 0, and so prints −1 where there is no lower tower.
pub fn counts_from_zero_with_minus_one(towers: &[i64]) -> Vec<i64> {
    fast(towers).into_iter().map(|position| position as i64 - 1).collect()
}
