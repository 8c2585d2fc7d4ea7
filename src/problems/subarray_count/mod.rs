//! Counting runs with a given sum: a dictionary says how often each prefix sum has been met.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod divisible;
    pub mod longest;
}
