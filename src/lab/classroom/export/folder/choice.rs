//! Chooses a folder's tests from the inputs that `check` tries, and has them answered.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use crate::engine::cases::Family;
use crate::engine::format::{Case, Format, Scale};
use crate::engine::judge::{Recipe, Reference, Stage, Step};
use crate::lab::classroom::export::data::Test;
use crate::lab::classroom::export::scoring;

/// How many of the short inputs become tests.
const SHORT: usize = 20;

/// How many more are chosen within each subtask.
const SHORT_IN_A_SUBTASK: usize = 5;

struct Tests<'a> {
    reference: &'a Reference,
    steps: &'a [Step],
    chosen: Vec<Test>,
    /// Whether every input that was offered has an answer.
    is_complete: bool,
}

pub fn tests(
    reference: &Reference,
    counterexamples: Vec<(String, Case)>,
    steps: &[Step],
    notes: &mut Vec<String>,
) -> Result<Vec<Test>> {
    let (format, naive) = (reference.task.format(), &reference.contents.naive);
    let subtasks = scoring::formats(reference.task);
    let mut tests = Tests { reference, steps, chosen: Vec::new(), is_complete: true };
    tests.offer("sample", reference.task.sample_case())?;
    for (name, case) in counterexamples {
        tests.offer(&name, case)?;
    }
    tests.offer_short(format, SHORT)?;
    for (_, format) in &subtasks {
        tests.offer_short(format, SHORT_IN_A_SUBTASK)?;
    }
    tests.offer_medium(format)?;
    for (subtask, format) in &subtasks {
        tests.offer_longest(subtask, format)?;
    }
    tests.offer_longest("longest", format)?;

    let largest = tests.chosen.iter().map(|test| &test.case).max_by_key(|case| case.sizes.iter().sum::<usize>());
    let largest = largest.with_context(|| format!("{naive} is too slow for every test. Add a fast.* beside it"))?;
    ensure!(tests.chosen.len() > 1, "a package needs a sample and a secret test, and only one input could be answered");
    if !tests.is_complete {
        let extent = match largest.n() < format.longest() {
            true => format!("The tests go only up to {}, so a slow program may pass.", largest.name_sizes(format)),
            false => "Those are left out, so a slow or overflowing program may pass.".to_owned(),
        };
        notes
            .push(format!("{naive} cannot answer every input in time. {extent} Add a fast.* for tests at the limits."));
    }
    Ok(tests.chosen)
}

/// The short inputs that keep a format's limits.
pub fn short_cases<'a>(steps: &'a [Step], format: &'a Format) -> impl Iterator<Item = &'a Case> {
    let cases = steps.iter().filter_map(|step| if let Recipe::Ready(case) = &step.recipe { Some(case) } else { None });
    cases.filter(|case| case.keeps(format, Scale::Statement))
}

/// What the longest inputs are drawn from.
pub fn longest_families(steps: &[Step]) -> impl DoubleEndedIterator<Item = Family> {
    let largest = steps.iter().filter(|step| step.stage == Stage::Largest);
    largest.filter_map(|step| if let Recipe::Drawn(family, _) = step.recipe { Some(family) } else { None })
}

impl Tests<'_> {
    fn offer_short(&mut self, format: &Format, count: usize) -> Result<()> {
        let cases = short_cases(self.steps, format).collect_vec();
        for &case in cases.iter().step_by(cases.len().div_ceil(count).max(1)) {
            self.offer("short", case.clone())?;
        }
        Ok(())
    }

    fn offer_medium(&mut self, format: &Format) -> Result<()> {
        for step in self.steps.iter().filter(|step| step.stage == Stage::Random) {
            if let Recipe::Drawn(family, n) = step.recipe {
                self.offer(&format!("medium-{}", family.shape.name), family.case(format, n))?;
            }
        }
        Ok(())
    }

    /// These tests matter most, so they shrink until they can be answered.
    fn offer_longest(&mut self, size: &str, format: &Format) -> Result<()> {
        let mut reach = format.longest();
        for family in longest_families(self.steps) {
            let name = format!("{size}-{}", family.shape.name);
            while !self.offer(&name, family.case(format, reach))? && reach > format.shortest().max(1) {
                reach = format.shortest().max(reach / 2);
            }
        }
        Ok(())
    }

    /// Adds a test, unless it is there already. Returns whether it has an answer.
    fn offer(&mut self, name: &str, case: Case) -> Result<bool> {
        if self.chosen.iter().any(|test| test.case == case) {
            return Ok(true);
        }
        let input = case.text(self.reference.task.format());
        let Some(answer) = self.reference.answer(&case, &input)? else {
            self.is_complete = false;
            return Ok(false);
        };
        let answer = answer.lines().flat_map(|line| [line, "\n"]).collect::<String>();
        // `check` never asks the checker about an output that equals the answer, but a judge does.
        // If the checker rejects it, the reference reports that as its own fault.
        if self.reference.contents.has_checker {
            self.reference.objection(&input, &answer, &answer)?;
        }
        self.chosen.push(Test { name: name.to_owned(), case, answer });
        Ok(true)
    }
}
