//! The largest rectangle in a histogram: one pop finds the nearest lower board on both sides.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod every_width;
    pub mod field;
    pub mod square;
}
