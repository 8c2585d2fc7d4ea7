//! Maximum subarray, by Kadane's algorithm: the best run that ends here grows from the best that ended just before.

mod fast;
pub mod mistakes;
mod naive;
#[rustfmt::skip] // It is wrapped more narrowly, to fit the book's page.
mod spec;

pub use fast::fast;
pub use naive::naive;

/// Solutions to the chapter's exercises. Try them yourself first.
pub mod exercises {
    pub mod ends;
    pub mod jump;
    pub mod ring;
}
