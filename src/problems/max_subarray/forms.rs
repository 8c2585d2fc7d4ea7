//! Other ways in which people write the same mistakes, so that `check` can name those too.

use super::fast;

/// It adds up in 64 bits, and then prints with `%d` or returns an `int`.
pub fn prints_thirty_two_bits(squares: &[i64]) -> i64 {
    i64::from(fast(squares) as i32)
}
