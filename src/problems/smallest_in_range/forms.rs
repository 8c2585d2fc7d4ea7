//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;

pub fn prints_sentinel<const HUGE: i64>(low: i64, high: i64, boxes: &[i64]) -> i64 {
    match fast(low, high, boxes) {
        0 => HUGE,
        smallest => smallest,
    }
}
