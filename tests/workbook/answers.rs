//! The workbook with the model answers in place of the exercises, and tests of the marking itself.

#[macro_use]
mod invariant;

#[path = "../lab/snapshot.rs"]
mod book_snapshot;
#[path = "answers/mod.rs"]
mod exercises;
mod handout;
#[path = "../inputs/mod.rs"]
#[allow(dead_code, reason = "only a few of the inputs are needed")]
mod inputs;
mod marking;
mod marks;
mod poor_answers;
