//! Looks for an input on which the program fails, and makes the most of the first one found.

mod boundaries;
mod clue;
mod examiner;
mod finding;
mod growth;
mod pace;
mod plan;
mod recognise;
mod shrink;

use std::collections::{BTreeSet, HashSet};
use std::sync::Mutex;
use std::time::Duration;

pub use self::clue::Clue;
use self::clue::Inquiry;
pub use self::examiner::Fault;
use self::examiner::{Attempt, Examiner, Ledger};
pub use self::finding::{Circumstance, Evidence, Extent, Failure, Finding};
pub use self::growth::Growth;
pub use self::plan::Stage;
use self::plan::{Effort, Plan, Recipe, Step};
use self::shrink::Shrinker;
use super::build::Built;
use super::compare::Flaw;
use super::parallel::lock;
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
    let limit = settings.time_limit.unwrap_or(TIME_LIMIT);
    let ledger = Ledger::new(limit);
    let mut search = Search {
        examiner: Examiner::new(problem, program, &ledger),
        plan: Plan::new(problem, settings.seed, effort),
        passed: 0,
        left_out: Mutex::default(),
        limit,
        slowest: Mutex::default(),
        longest_wait: Mutex::default(),
        false_alarms: 0,
        settings,
        progress,
    };
    Ok((search.run()?, ledger.runs()))
}

struct Search<'a> {
    examiner: Examiner<'a>,
    plan: Plan,
    /// How many steps of the plan are behind us.
    passed: usize,
    /// The steps that there was no time for.
    left_out: Mutex<BTreeSet<usize>>,
    limit: Duration,
    /// The longest that a right answer took, and its n.
    slowest: Mutex<(Duration, usize)>,
    longest_wait: Mutex<Duration>,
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
        let left_out = lock(&self.left_out).len();
        Ok(Finding::Passed(Evidence {
            inputs: stages.map(|stage| (stage, self.steps_passed().iter().filter(|step| step.stage == stage).count())),
            every_pattern_up_to: self.plan.complete_up_to(self.passed_without_gaps()),
            slowest: *lock(&self.slowest),
            false_alarms: self.false_alarms,
            longest_wait: *lock(&self.longest_wait),
            is_sleeper: self.examiner.pace().sleepers().is_some(),
            left_out,
            build_caution: self.examiner.program.built().and_then(Built::caution),
        }))
    }

    fn steps_passed(&self) -> Vec<&Step> {
        let left_out = lock(&self.left_out);
        (0..self.passed).filter(|index| !left_out.contains(index)).map(|index| &self.plan.steps[index]).collect()
    }

    fn passed_without_gaps(&self) -> usize {
        lock(&self.left_out).first().map_or(self.passed, |&gap| gap.min(self.passed))
    }

    /// Goes on through the plan as far as the first step that fails.
    fn next_failure(&mut self) -> anyhow::Result<Option<(Attempt, Fault)>> {
        let total = self.plan.steps.len();
        while self.passed < total {
            let (start, workers, mut end) = (self.passed, self.workers_at(self.passed), self.passed);
            let stretch = (start..total).take_while(|&index| index == start || self.workers_at(index) == workers);
            let found = parallel::find_first(stretch.inspect(|index| end = index + 1), workers, |index| {
                let step = &self.plan.steps[index];
                (self.progress)(Progress::Trying { stage: step.stage, done: index, total });
                if !self.has_time_for(index) {
                    lock(&self.left_out).insert(index);
                    return Ok(None);
                }
                let attempt = self.attempt(&step.case(&self.examiner.problem.format), self.limit)?;
                Ok(attempt.fault.map(|fault| (index, attempt, fault)))
            })?;
            if let Some((index, attempt, fault)) = found {
                self.passed = index;
                lock(&self.left_out).split_off(&index);
                return Ok(Some((attempt, fault)));
            }
            self.passed = end;
        }
        Ok(None)
    }

    fn workers_at(&self, index: usize) -> usize {
        // Most faults show early, where runs made ahead of their turn would be wasted.
        let usual = (index / 16).clamp(1, self.settings.workers);
        let most = if self.plan.steps[index].stage == Stage::Largest { 3 } else { usize::MAX };
        self.examiner.pace().sleepers().map_or(usual, |sleepers| sleepers.min(most).max(usual))
    }

    fn has_time_for(&self, index: usize) -> bool {
        let (pace, step) = (self.examiner.pace(), &self.plan.steps[index]);
        match step.stage {
            Stage::Largest => !pace.is_overdue(),
            // A corner may take the time that is meant for later inputs.
            _ if self.plan.is_corner(step) => pace.allows_short_input(1.0),
            _ => pace.allows_short_input(index as f64 / self.plan.steps.len() as f64),
        }
    }

    fn attempt(&self, case: &Case, limit: Duration) -> anyhow::Result<Attempt> {
        let attempt = self.examiner.attempt(case, limit)?;
        if attempt.fault.is_none() {
            let (mut slowest, mut longest_wait) = (lock(&self.slowest), lock(&self.longest_wait));
            *slowest = slowest.max((attempt.time, case.n()));
            *longest_wait = longest_wait.max(attempt.run.spent.idle);
        }
        Ok(attempt)
    }

    /// Tells a slow program from one that hangs, and both from a hiccup of the machine.
    fn look_again(&mut self, attempt: Attempt) -> anyhow::Result<Timeout> {
        (self.progress)(Progress::Timing);
        let n = attempt.case.n();
        let (mut growth, mut allowed) = (None, self.limit);
        if let (&Recipe::Drawn(family, _), Some(Fault::OutOfTime)) =
            (&self.plan.steps[self.passed].recipe, attempt.fault)
        {
            let (measured, failure) = Growth::measure(&self.examiner, family, n, self.limit)?;
            // Without a forecast near the limit, the time did not grow but leapt.
            let reached = failure.as_ref().map_or(n, |failure| failure.case.n());
            let is_gradual = measured.forecast(reached).is_some_and(|time| time > 0.3 * self.limit.as_secs_f64());
            match failure.and_then(|failure| Some((failure.fault?, failure))) {
                // After the first timeout, a second one is no hiccup.
                Some((fault, failure)) if !is_gradual || fault != Fault::OutOfTime => {
                    return Ok(Timeout::Failed(failure, fault));
                }
                _ => {}
            }
            let measured = measured.confirmed(&self.examiner, family, self.limit)?;
            let forecast = measured.forecast(n).unwrap_or(0.0);
            if forecast > (self.limit * 2 * LENIENCE).as_secs_f64() && !measured.is_linear() {
                return Ok(Timeout::Slow(attempt, measured));
            }
            if measured.is_linear() && self.settings.time_limit.is_none() {
                self.limit = TIME_LIMIT * LENIENCE;
                // At its best it keeps the limit, so a run that does not is the machine's doing.
                allowed = self.limit * if forecast <= self.limit.as_secs_f64() { 2 } else { 1 };
            }
            growth = Some(measured).filter(|_| is_gradual);
        }
        let again = self.attempt(&attempt.case, allowed)?;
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
        let passed = self.steps_passed().into_iter().filter_map(|step| match &step.recipe {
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
        }
        if matches!(fault, Fault::WrongAnswer | Fault::Crash(_)) && failure.flaw.is_none() {
            let try_on = |case: Case| {
                let has_time = !self.examiner.pace().is_overdue();
                has_time.then(|| self.examiner.attempt(&case, self.limit).map(|attempt| attempt.trial())).transpose()
            };
            let (problem, seed) = (self.examiner.problem, self.settings.seed);
            failure.mistake = recognise::mistake(problem, &failure.attempt.trial(), &passed, seed, try_on)?;
        }
        if failure.mistake.is_none() && failure.flaw.is_none() {
            let (examiner, limit, is_trusted) = (&self.examiner, self.limit, self.settings.is_trusted);
            failure.clue = Inquiry { examiner, failure: &failure.attempt, limit, is_trusted }.find()?;
        }
        failure.circumstances = self.circumstances(&failure);

        let reruns = match failure.mistake {
            // A timeout has been seen twice already, and is slow to see again.
            _ if fault.is_timeout() || self.examiner.pace().is_overdue() => 0,
            // To be recognised, it has failed predictably several times.
            Some(_) => 1,
            None => 3,
        };
        let mut repeated = 0;
        for _ in 0..reruns {
            repeated += usize::from(self.examiner.attempt(case, self.limit)?.fault == Some(fault));
        }
        failure.repeats = (repeated < reruns).then_some((repeated, reruns));

        failure.extent = match self.plan.patterns_shorter_than(case.n(), self.passed_without_gaps()) {
            Some(0) => Extent::ShortestAllowed,
            _ if failure.repeats.is_some() => Extent::Shrunk,
            Some(patterns) => Extent::ShortestPattern(patterns),
            None if shrunk.needs_its_length => Extent::StartsAtThisSize,
            None => Extent::Shrunk,
        };
        Ok(failure)
    }

    fn circumstances(&self, failure: &Failure) -> Vec<Circumstance> {
        let program = self.examiner.program;
        let has_crashed = matches!(failure.fault, Fault::Crash(_));
        let is_garbled = matches!(failure.flaw, Some(Flaw::BrokenLines | Flaw::HiddenCharacters));
        let may_be_deep = !failure.attempt.is_small() && matches!(failure.clue, None | Some(Clue::DeepCalls));
        let circumstances = [
            (is_garbled && program.built().is_some_and(Built::uses_crt)).then_some(Circumstance::UsesCrt),
            (has_crashed && may_be_deep && program.has_small_stack()).then_some(Circumstance::SmallStack),
            program.missing_file().filter(|_| self.passed == 0).map(Circumstance::MissingFile),
        ];
        circumstances.into_iter().flatten().collect()
    }
}
