//! Wrong solutions that people really write.

use super::form::Form;
use super::solution::Solution;

pub struct Mistake {
    pub name: &'static str,
    /// One sentence for the pupil who made it.
    pub explanation: &'static str,
    /// What several pupils do, to follow their number: "drop equal prizes".
    pub habit: &'static str,
    /// The form that the book shows.
    pub solution: Solution,
    /// How else people write it, so that `check` can name those programs too.
    pub other_forms: &'static [Form],
}
