//! Asks the compiler's run-time checks why a program failed.
//!
//! Built as on a judge, a program can run some way past the end of an array before anything shows. The checks stop it
//! at the first bad index. They never decide a verdict, because a judge would not have them.

use std::collections::HashSet;
use std::time::Duration;

use super::examiner::{Attempt, Examiner};
use super::shrink::Shrinker;
use crate::lab::judge::program::Complaint;

pub struct Clue {
    pub complaint: Complaint,
    /// The length of the shortest start of the input that draws the complaint, unless it takes the whole.
    pub from_n: Option<usize>,
}

pub fn find(examiner: &Examiner, failure: &Attempt, limit: Duration) -> anyhow::Result<Option<Clue>> {
    let Some(program) = examiner.program.with_checks()? else { return Ok(None) };
    let checked = Examiner::new(examiner.problem, &program);
    let clue_in = |attempt: &Attempt| {
        let from_n = Some(attempt.case.n()).filter(|&n| n < failure.case.n());
        program.complaint(&attempt.run).map(|complaint| Clue { complaint, from_n })
    };
    let whole = checked.attempt(&failure.case, limit)?;
    let mut clue = clue_in(&whole);
    if clue.is_some() {
        let shortest = Shrinker::new(&checked, limit, whole, HashSet::new()).shortest_start()?;
        clue = clue_in(&shortest).or(clue);
    }
    examiner.add_runs_of(&checked);
    Ok(clue)
}
