//! The course as the tools see it. Each problem has one entry: a `.toml` of limits and words, and a `.rs` of code.

mod data;
mod entry;
mod prelude;
mod words;

mod best_trade;
mod histogram;
mod longest_window;
mod majority;
mod max_subarray;
mod nearest_smaller;
mod pair_count;
mod prefix_function;
mod prizes;
mod range_adds;
mod range_sums;
mod running_max;
mod scale_by_max;
mod smallest_in_range;
mod subarray_count;
mod window_max;
mod winner;
mod z_function;

use std::sync::LazyLock;

use self::entry::Entry;
use super::catalogue::{Problem, Task};

/// Hands the problems, in teaching order, to a macro. The tests use it too, and so cover whatever is listed.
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
            range_sums,
            range_adds,
            subarray_count,
            pair_count,
            prefix_function,
        }
    };
}
#[cfg(test)]
pub(crate) use course;

macro_rules! list {
    ($($problem:ident,)*) => {
        /// An entry's `.toml` is read when its problem is first asked for.
        static COURSE: [(&Entry, LazyLock<Problem>); [$(stringify!($problem)),*].len()] =
            [$((&$problem::ENTRY, LazyLock::new(|| $problem::ENTRY.problem()))),*];
    };
}
course!(list);

pub fn problems() -> impl ExactSizeIterator<Item = &'static Problem> + Clone {
    COURSE.iter().map(|(_, problem)| &**problem)
}

pub fn find(name: &str) -> Option<&'static Problem> {
    COURSE.iter().find(|(entry, _)| entry.name() == name).map(|(_, problem)| &**problem)
}

/// Each problem, and after it its exercises.
pub fn tasks() -> impl Iterator<Item = Task> {
    problems()
        .flat_map(|problem| [Task::Course(problem)].into_iter().chain(problem.exercises.iter().map(Task::Exercise)))
}

/// Every problem's name, which is known without reading its entry.
pub fn names() -> impl Iterator<Item = String> {
    COURSE.iter().map(|(entry, _)| entry.name())
}

pub fn task(name: &str) -> Option<Task> {
    find(name).map(Task::Course).or_else(|| tasks().find(|task| task.name() == name))
}
