//! From the obvious O(n²) solution to an O(n) one, and how to know that it is right.
//!
//! The interface is the `linear-lab` command: `linear-lab book` opens the course and the manual.

mod lab;
mod problems;

pub use lab::cli::run;

#[cfg(test)]
use lab::syllabus::for_each_problem;
#[cfg(test)]
problems::course!(for_each_problem);
