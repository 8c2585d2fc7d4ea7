//! Prizes: a host's removal makes the answer the second maximum of the prefix.

pub mod circulating;
mod fast;
pub mod game;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod many_removals;
    pub mod two_removals;
}
