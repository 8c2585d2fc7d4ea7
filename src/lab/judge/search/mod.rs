//! Looks for an input on which the program fails, and makes the most of the first one found.

mod boundaries;
mod clue;
mod examiner;
mod finding;
mod growth;
mod plan;
mod recognise;
mod shrink;

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use itertools::Itertools;

pub use self::clue::Clue;
pub use self::examiner::Fault;
use self::examiner::{Attempt, Examiner};
pub use self::finding::{Evidence, Extent, Failure, Finding};
pub use self::growth::Growth;
pub use self::plan::Stage;
use self::plan::{Effort, Plan, Recipe};
use self::shrink::Shrinker;
use super::compare::Flaw;
use super::program::Program;
use super::{Progress, Settings, compare, parallel};
use crate::lab::catalogue::Problem;
use crate::lab::format::{Case, TIME_LIMIT};

/// How many times the statement's limit a linear program may take, unless the user has set a limit.
const LENIENCE: u32 = 3;

/// Returns what was found, and how many runs that took.
pub fn search(
    problem: &'static Problem,
    program: &Program,
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
) -> anyhow::Result<(Finding, usize)> {
    let effort = if program.is_native() { Effort::High } else { Effort::Usual };
    let mut search = Search {
        examiner: Examiner::new(problem, program),
        plan: Plan::new(problem, settings.seed, effort),
        passed: 0,
        limit: settings.time_limit.unwrap_or(TIME_LIMIT),
        slowest: Mutex::default(),
        false_alarms: 0,
        settings,
        progress,
    };
    let finding = search.run()?;
    Ok((finding, search.examiner.runs()))
}

struct Search<'a> {
    examiner: Examiner<'a>,
    plan: Plan,
    /// How many steps of the plan the program has passed.
    passed: usize,
    limit: Duration,
    /// The longest that a right answer took, and its n.
    slowest: Mutex<(Duration, usize)>,
    /// How often the program ran out of time and then, tried again, did not.
    false_alarms: usize,
    settings: &'a Settings,
    progress: &'a (dyn Fn(Progress) + Sync),
}

/// What a second look at a timeout shows.
enum Timeout {
    Cleared,
    Slow(Attempt, Growth),
    /// A hang, or a failure of another kind that was met on the way.
    Failed(Attempt, Fault),
}

impl Search<'_> {
    fn run(&mut self) -> anyhow::Result<Finding> {
        while let Some((attempt, fault)) = self.next_failure()? {
            let seen = if fault.is_timeout() { self.look_again(attempt)? } else { Timeout::Failed(attempt, fault) };
            let failure = match seen {
                Timeout::Cleared => {
                    self.passed += 1;
                    continue;
                }
                Timeout::Slow(attempt, growth) => {
                    Failure { growth: Some(growth), ..Failure::new(attempt, Fault::OutOfTime) }
                }
                Timeout::Failed(attempt, fault) => self.investigate(attempt, fault)?,
            };
            return Ok(Finding::Failed(Box::new(failure)));
        }
        let stages = [Stage::Patterns, Stage::Boundaries, Stage::Random, Stage::Largest];
        Ok(Finding::Passed(Evidence {
            inputs: stages.map(|stage| (stage, self.plan.steps.iter().filter(|step| step.stage == stage).count())),
            every_pattern_up_to: self.plan.complete_up_to(),
            slowest: *parallel::lock(&self.slowest),
            false_alarms: self.false_alarms,
        }))
    }

    /// Goes on through the plan as far as the first step that fails.
    fn next_failure(&mut self) -> anyhow::Result<Option<(Attempt, Fault)>> {
        let total = self.plan.steps.len();
        while self.passed < total {
            // Most faults show early, where runs made ahead of their turn would be wasted.
            let workers = (self.passed / 16).clamp(1, self.settings.workers);
            let end = if workers < self.settings.workers { total.min(2 * self.passed.max(16)) } else { total };
            let found = parallel::find_first(self.passed..end, workers, |index| {
                let step = &self.plan.steps[index];
                (self.progress)(Progress::Trying { stage: step.stage, done: index, total });
                let attempt = self.attempt(&step.case(&self.examiner.problem.format))?;
                Ok(attempt.fault.map(|fault| (index, attempt, fault)))
            })?;
            if let Some((index, attempt, fault)) = found {
                self.passed = index;
                return Ok(Some((attempt, fault)));
            }
            self.passed = end;
        }
        Ok(None)
    }

    fn attempt(&self, case: &Case) -> anyhow::Result<Attempt> {
        let attempt = self.examiner.attempt(case, self.limit)?;
        if attempt.fault.is_none() {
            let mut slowest = parallel::lock(&self.slowest);
            *slowest = slowest.max((attempt.time, case.n()));
        }
        Ok(attempt)
    }

    /// Tells a slow program from one that hangs, and both from a hiccup of the machine.
    fn look_again(&mut self, attempt: Attempt) -> anyhow::Result<Timeout> {
        (self.progress)(Progress::Timing);
        let n = attempt.case.n();
        let mut growth = None;
        if let (Recipe::Drawn(family, _), Some(Fault::OutOfTime)) =
            (&self.plan.steps[self.passed].recipe, attempt.fault)
        {
            let (measured, failure) = Growth::measure(&self.examiner, *family, n, self.limit)?;
            // Without a forecast near the limit, the time did not grow but leapt.
            let forecast = measured.forecast(n).unwrap_or(0.0) / self.limit.as_secs_f64();
            let is_gradual = forecast > 0.3;
            match failure.and_then(|failure| Some((failure.fault?, failure))) {
                // After the first timeout, a second one is no hiccup.
                Some((fault, failure)) if !is_gradual || fault != Fault::OutOfTime => {
                    return Ok(Timeout::Failed(failure, fault));
                }
                _ if forecast > f64::from(2 * LENIENCE) => return Ok(Timeout::Slow(attempt, measured)),
                _ if measured.is_linear() && self.settings.time_limit.is_none() => self.limit = TIME_LIMIT * LENIENCE,
                _ => {}
            }
            growth = Some(measured).filter(|_| is_gradual);
        }
        let again = self.attempt(&attempt.case)?;
        Ok(match (again.fault, growth) {
            (None, growth) => {
                self.false_alarms += usize::from(growth.is_none());
                Timeout::Cleared
            }
            (Some(Fault::OutOfTime), Some(growth)) => Timeout::Slow(again, growth),
            (Some(fault), _) => Timeout::Failed(again, fault),
        })
    }

    /// Shrinks a failure, makes sure that it repeats, and looks for its cause.
    fn investigate(&self, found: Attempt, fault: Fault) -> anyhow::Result<Failure> {
        (self.progress)(Progress::Shrinking);
        let passed = self.plan.steps[..self.passed].iter().filter_map(|step| match &step.recipe {
            Recipe::Ready(case) => Some(case.clone()),
            Recipe::Drawn(..) => None,
        });
        let passed: HashSet<Case> = passed.collect();
        let shrunk = Shrinker::new(&self.examiner, self.limit, found, passed.clone()).shrink()?;
        let mut failure = Failure::new(shrunk.attempt, fault);
        let Attempt { case, input, expected, run, .. } = &failure.attempt;

        if fault == Fault::WrongAnswer {
            // A program that has answered before knows where its output goes.
            failure.flaw =
                compare::flaw(input, expected, &run.output).filter(|&flaw| flaw != Flaw::Empty || self.passed == 0);
            failure.mistake =
                recognise::mistake(&self.examiner, &failure.attempt, &passed, self.settings.seed, self.limit)?;
        }
        if failure.mistake.is_none() && failure.flaw.is_none() {
            failure.clue = clue::find(&self.examiner, &failure.attempt, self.limit)?;
        }

        let reruns = match failure.mistake {
            // A timeout has been seen twice already, and is slow to see again.
            _ if fault.is_timeout() => 0,
            // To be recognised, it has failed predictably several times.
            Some(_) => 1,
            None => 3,
        };
        let again: Vec<Attempt> = (0..reruns).map(|_| self.examiner.attempt(case, self.limit)).try_collect()?;
        let repeated = again.iter().filter(|attempt| attempt.fault == Some(fault)).count();
        failure.repeats = (repeated < reruns).then_some((repeated, reruns));

        failure.extent = match self.plan.patterns_shorter_than(case.n(), self.passed) {
            Some(0) => Extent::ShortestAllowed,
            _ if failure.repeats.is_some() => Extent::Shrunk,
            Some(patterns) => Extent::ShortestPattern(patterns),
            None if shrunk.needs_its_length => Extent::StartsAtThisSize,
            None => Extent::Shrunk,
        };
        Ok(failure)
    }
}
