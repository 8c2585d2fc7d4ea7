//! Nearest smaller: what can never be an answer again may be forgotten, and the rest forms a stack.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod right;
    pub mod sum;
}
