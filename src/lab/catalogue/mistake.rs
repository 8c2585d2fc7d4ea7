//! Wrong solutions that people really write.

use super::solution::{Compiled, Solution};

pub struct Mistake {
    pub name: &'static str,
    /// One sentence for the pupil who made it.
    pub explanation: &'static str,
    /// What several pupils do, to follow their number: "drop equal prizes".
    pub habit: &'static str,
    /// The form that the book shows.
    pub solution: Solution,
    pub other_forms: &'static [Compiled],
}

impl Mistake {
    /// Every known way of writing it.
    pub fn forms(&self) -> impl Iterator<Item = Compiled> {
        [self.solution.compiled].into_iter().chain(self.other_forms.iter().copied())
    }
}
