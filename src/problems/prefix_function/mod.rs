//! The prefix function: when a border cannot grow, the next one to try is its own longest border.

mod cubic;
mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use cubic::cubic;
pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod borders;
    pub mod palindrome;
}
