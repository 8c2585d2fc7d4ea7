//! The course. Each problem is one folder here, and needs nothing but the standard library.

#![allow(dead_code, reason = "a `spec.rs` is for the proof, and is never called")]

/// States what is true whenever a run reaches this line, in the words of the problem's `spec.rs`.
///
/// The compiler checks its types, and then drops it, so it costs nothing in any build. It is a line of the proof, which
/// `linear-lab prove` checks for every input.
macro_rules! invariant {
    ($fact:expr $(, spends = $quantity:expr)?) => {
        if false {
            #[allow(unused_imports, reason = "a fact may need no helper")]
            use super::spec::*;
            let _: bool = $fact;
            $(let _ = $quantity;)?
        }
    };
}

pub mod best_trade;
pub mod histogram;
pub mod longest_window;
pub mod majority;
pub mod max_subarray;
pub mod nearest_smaller;
pub mod pair_count;
pub mod prefix_function;
pub mod prizes;
pub mod range_adds;
pub mod range_sums;
pub mod running_max;
pub mod scale_by_max;
pub mod smallest_in_range;
pub mod subarray_count;
pub mod window_max;
pub mod winner;
pub mod z_function;
