//! The code of the book's course in testing, with one file for each stage.
//!
//! Every test here is about `solve`, which is the fast solution of `prizes`. To see one fail, name a mistake:
//! `MISTAKE=prefix-maximum cargo test --test course first_property`.

#[path = "../lab/snapshot.rs"]
mod book_snapshot;
mod exhaustion;
mod first_property;
mod generator;
mod invariant;
mod laws;
mod proof;
mod shrinking;
mod snapshot;
mod solutions;
mod transcripts;
