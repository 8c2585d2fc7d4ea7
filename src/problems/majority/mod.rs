//! Majority, by Boyer and Moore's vote: two different votes cancel, and a majority outlasts all the cancelling.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod sorted;
    pub mod third;
}
