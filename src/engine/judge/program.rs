//! A pupil's program, as a host offers it to the search.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::{Allowance, Checks, Complaint, Run, Widening};

/// Only `run` is needed for a verdict. The rest sharpens the timing, or helps to find a cause.
pub trait Program: Send + Sync {
    /// Each run starts clean. Its [`Run::spent`] is the only clock that the search has.
    fn run(&self, input: &str, allowance: Allowance) -> Result<Run>;

    /// Whether it is known to be machine code, which starts in about a millisecond.
    fn is_native(&self) -> bool {
        false
    }

    /// How long it may be taken to need for starting, until that has been seen.
    fn presumed_start(&self) -> Duration {
        Duration::MAX
    }

    /// Whether its stack is smaller here than on a judge.
    fn has_small_stack(&self) -> bool {
        false
    }

    /// Whether its language is known to have whole numbers that never overflow.
    fn has_numbers_of_any_size(&self) -> bool {
        false
    }

    /// A file that it would have had beside it, if the user had run it.
    fn missing_file(&self) -> Option<String> {
        None
    }

    /// Only a program that the host has built from its source has one.
    fn build(&self) -> Option<&dyn Build> {
        None
    }

    /// The same source with run-time checks, if it can be built so.
    fn with_checks(&self, _: Checks) -> Result<Option<Variant>> {
        Ok(None)
    }

    /// The source with wider types, and with run-time checks so that it cannot be right by luck.
    fn widened(&self, _: &[Widening]) -> Result<Option<Variant>> {
        Ok(None)
    }

    /// The name of an input file that it opens and we do not offer, and the program with ours in its place.
    fn with_our_files(&self) -> Result<Option<(String, Variant)>> {
        Ok(None)
    }
}

/// The same program, built in another way as an experiment.
pub type Variant = Arc<dyn Program>;

/// What is known of a source, and of how it was built.
pub trait Build {
    /// Absent if it is built as on a judge.
    fn checks(&self) -> Option<Checks>;

    /// Whether its language leaves these checks off, and has a way to turn them on.
    fn could_have(&self, checks: Checks) -> bool;

    /// What its checks cannot see on this machine.
    fn blind_spot(&self) -> Option<&'static str>;

    /// Finds the words of a failed check in its standard error.
    fn complaint(&self, errors: &str) -> Option<Complaint>;

    /// The types in the source that may be too narrow.
    fn widenings(&self, needs_64_bits: bool) -> Vec<Widening>;

    fn uses_crt(&self) -> bool;

    /// What a pupil should know when they choose the language on a judge.
    fn caution(&self) -> Option<String>;

    /// Fails if a crash with this standard error shows that it is written for other tools, and so can have no verdict.
    fn ensure_own_dialect(&self, errors: &str) -> Result<()>;
}

/// The user has asked to stop. It travels as an error, so that everything on the way cleans up after itself.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;
