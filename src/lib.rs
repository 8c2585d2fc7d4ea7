//! From the obvious O(n²) solution to an O(n) one, and how to know that it is right.
//!
//! Each problem has a `naive` function, a `fast` one that gives the same answers, and some `mistakes` that do not.
//! They take slices and numbers in the order of the problem's input.
//!
//! ```
//! use linear_lab::prizes::{fast, mistakes, naive};
//!
//! let prizes = [1, 3, 4, 4, 2];
//! assert_eq!(fast(&prizes), naive(&prizes));
//! assert_ne!(mistakes::drops_duplicates(&prizes), naive(&prizes));
//! ```
//!
//! The default feature `lab` adds the `linear-lab` command, whose `linear-lab book` opens the course and the manual.
//! Without it, the crate has no dependencies.

mod problems;

// What a host is built on. It is no part of the library, and may change at any time.
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod engine;

#[cfg(feature = "lab")]
mod lab;

#[cfg(all(feature = "browser", any(target_family = "wasm", clippy)))]
mod browser;

#[cfg(all(test, feature = "lab"))]
#[path = "../tests/lab/inside/mod.rs"]
mod tests;

#[cfg(feature = "lab")]
pub use lab::cli::run;
pub use problems::*;
