//! The Z-function: a stretch that matches the start of the word has the same answers inside it.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod beginnings;
    pub mod period;
    pub mod search;
}
