//! The course. Each problem is one folder here and one line in the registry.

mod best_trade;
mod histogram;
mod longest_window;
mod majority;
mod max_subarray;
mod nearest_smaller;
mod prelude;
mod prizes;
mod running_max;
mod scale_by_max;
mod smallest_in_range;
mod window_max;
mod winner;
mod z_function;

use crate::lab::catalogue::Problem;

/// The registry, in teaching order. It hands the list to a macro, so that the tests cover whatever is registered.
macro_rules! course {
    ($with:ident) => {
        $with! {
            running_max,
            smallest_in_range,
            winner,
            scale_by_max,
            prizes,
            best_trade,
            max_subarray,
            majority,
            longest_window,
            nearest_smaller,
            window_max,
            histogram,
            z_function,
        }
    };
}
#[cfg(test)]
pub(crate) use course;

macro_rules! list {
    ($($problem:ident,)*) => {
        pub static ALL: &[&Problem] = &[$(&$problem::PROBLEM),*];
    };
}
course!(list);

pub fn find(name: &str) -> Option<&'static Problem> {
    ALL.iter().copied().find(|problem| problem.name == name)
}
