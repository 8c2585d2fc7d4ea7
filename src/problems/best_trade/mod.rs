//! Best trade: fix the day of the sale, and the best day to buy is the cheapest one before it.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod forced;
    pub mod twice;
    pub mod unlimited;
}
