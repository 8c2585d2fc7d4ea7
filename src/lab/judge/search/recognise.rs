//! Names the catalogued mistake that a program behaves like, but only when the evidence singles it out.

use std::collections::HashSet;
use std::time::Duration;

use itertools::Itertools;

use super::boundaries;
use super::examiner::{Attempt, Examiner, Fault};
use super::plan::random_cases;
use crate::lab::catalogue::{Compiled, Mistake, Problem};
use crate::lab::format::{Case, Scale};
use crate::lab::judge::compare;

/// The program must give the mistake's very output on this many more inputs on which that output is wrong…
const WRONG_ALIKE: usize = 5;
/// …and on this many on which it is right.
const RIGHT_ALIKE: usize = 2;

/// One way of writing a mistake.
#[derive(Clone, Copy)]
struct Suspect {
    mistake: &'static Mistake,
    form: Compiled,
}

impl Suspect {
    fn output(self, problem: &Problem, case: &Case) -> String {
        problem.output_of(self.form, case)
    }

    fn is_right_on(self, problem: &Problem, case: &Case) -> bool {
        problem.is_right(self.form, case)
    }

    fn explains(self, problem: &Problem, attempt: &Attempt) -> bool {
        let has_answered = matches!(attempt.fault, None | Some(Fault::WrongAnswer));
        has_answered && compare::agree(&self.output(problem, &attempt.case), &attempt.run.output)
    }
}

/// The mistake behind `failure`, in a program that is right on the cases in `passed`.
pub fn mistake(
    examiner: &Examiner,
    failure: &Attempt,
    passed: &HashSet<Case>,
    seed: u64,
    limit: Duration,
) -> anyhow::Result<Option<&'static Mistake>> {
    let problem = examiner.problem;
    let mut suspects = (problem.mistakes.iter())
        .flat_map(|mistake| mistake.forms().map(move |form| Suspect { mistake, form }))
        .filter(|suspect| suspect.explains(problem, failure))
        .filter(|suspect| passed.iter().all(|case| suspect.is_right_on(problem, case)))
        .collect_vec();
    if suspects.is_empty() {
        return Ok(None);
    }

    // Our own code is cheap to run, so it picks from thousands of inputs the few that are worth a run of the program.
    let edges = boundaries::combined(&problem.format).into_iter().flatten();
    let edges = edges.filter(|case| case.keeps(&problem.format, Scale::Statement));
    let mut pool = random_cases(problem, seed, 12).take(2000).chain(edges).unique().collect_vec();
    pool.retain(|case| *case != failure.case && !passed.contains(case));
    let (mut wrong_alike, mut right_alike) = (0, 0);
    while let Some(&chief) = suspects.first() {
        let is_rival = |other: &&Suspect| other.mistake.name != chief.mistake.name;
        let wanted = if let Some(&rival) = suspects.iter().find(is_rival) {
            pool.iter().position(|case| chief.output(problem, case) != rival.output(problem, case))
        } else if wrong_alike < WRONG_ALIKE {
            pool.iter().position(|case| !chief.is_right_on(problem, case))
        } else {
            match pool.iter().position(|case| right_alike < RIGHT_ALIKE && chief.is_right_on(problem, case)) {
                None => return Ok(Some(chief.mistake)),
                found => found,
            }
        };
        let Some(wanted) = wanted else { break };
        let attempt = examiner.attempt(&pool.remove(wanted), limit)?;
        suspects.retain(|suspect| suspect.explains(problem, &attempt));
        *if attempt.fault.is_some() { &mut wrong_alike } else { &mut right_alike } += 1;
    }
    Ok(None)
}
