//! What a check found, and the sentences that say it.

use itertools::Itertools;

use super::compare::{self, Flaw};
use super::process::{self, Channel, MIB};
use super::program::{MEMORY_LIMIT, PROCESS_LIMIT};
use super::search::{Clue, Evidence, Extent, Failure, Fault, Finding};
use crate::lab::catalogue::Problem;
use crate::lab::format::TIME_LIMIT;
use crate::lab::format::text::{clip, count};

pub struct Report {
    pub problem: &'static Problem,
    pub seed: u64,
    /// How often the program was started.
    pub runs: usize,
    pub finding: Finding,
}

impl Evidence {
    /// Warnings that do not change the verdict.
    pub fn cautions(&self) -> Vec<String> {
        let mut cautions = Vec::new();
        if self.slowest.0 > TIME_LIMIT {
            let time = self.slowest.0.as_secs_f64();
            cautions.push(format!(
                "It took {time:.1} s on this machine, where the statement allows {} s.",
                TIME_LIMIT.as_secs()
            ));
        }
        if self.false_alarms > 0 {
            let inputs = count(self.false_alarms, "input");
            cautions.push(format!("It ran out of time on {inputs}, but that did not repeat."));
        }
        cautions
    }
}

impl Failure {
    /// A name for a cause that any problem can have, and so is in no catalogue.
    pub fn general_cause(&self) -> Option<&'static str> {
        match &self.growth {
            Some(growth) if growth.is_linear() => Some("linear, but over the time limit"),
            Some(_) => Some("time grows faster than n"),
            None => self.flaw.map(Flaw::name),
        }
    }

    /// What happened, in a sentence.
    pub fn summary(&self) -> String {
        let n = self.attempt.case.n();
        match (self.fault, &self.growth) {
            (_, Some(growth)) if growth.is_linear() => {
                "It is right on small inputs and time grows about as n, but it is over the limit.".to_owned()
            }
            (_, Some(growth)) => format!("It is right on small inputs, but time grows {}.", growth.describe()),
            (Fault::WrongAnswer, _) => self.flaw.map_or_else(|| self.difference(), |flaw| flaw.advice().to_owned()),
            (Fault::Crash(status), _) => format!("It {}.", process::describe_exit(status)),
            (Fault::OutOfMemory, _) => format!("It used more than {} MiB of memory.", MEMORY_LIMIT / MIB),
            (Fault::TooManyProcesses, _) => format!("It started more than {PROCESS_LIMIT} processes."),
            (Fault::Flood(Channel::Output), _) => "It printed far more than any answer needs.".to_owned(),
            (Fault::Flood(Channel::Errors), _) => "It flooded standard error.".to_owned(),
            (Fault::Flood(Channel::Files), _) => "It wrote far more to a file than any answer needs.".to_owned(),
            (Fault::OutOfTime, _) if self.attempt.is_small() => {
                format!("It hangs on a small input (n = {n}): look for a loop that is endless, or runs over values.")
            }
            (Fault::OutOfTime, _) => {
                format!("It is quick on shorter inputs, but runs out of time on this one (n = {n}).")
            }
            (Fault::Idle, _) => "It hangs without computing: it is asleep, or waiting for something.".to_owned(),
        }
    }

    fn difference(&self) -> String {
        let (expected, actual) = (&self.attempt.expected, &self.attempt.run.output);
        let position = compare::first_difference(expected, actual).unwrap_or_default();
        match [expected, actual].map(|output| compare::tokens(output).nth(position).map(|token| clip(token, 24))) {
            [Some(expected), Some(actual)] => format!("It prints {actual} where {expected} is expected."),
            [Some(_), None] if position == 0 => "It prints nothing on this input.".to_owned(),
            [Some(_), None] => format!("It stops after {} of the answer.", count(position, "item")),
            [None, _] => format!("It prints more than the answer's {}.", count(position, "item")),
        }
    }

    /// What is known of the input, in a few words.
    pub fn standing(&self) -> String {
        let n = self.attempt.case.n();
        match self.extent {
            Extent::AsFound => "the first that took too long".to_owned(),
            Extent::Shrunk => "shrunk".to_owned(),
            Extent::ShortestAllowed => "the limits allow none shorter".to_owned(),
            Extent::ShortestPattern(1) => "the one shorter order pattern passed".to_owned(),
            Extent::ShortestPattern(patterns) => format!("no shorter input among all {patterns} order patterns tried"),
            Extent::StartsAtThisSize => format!("narrowed to n = {n}: without its last element, it passes"),
        }
    }

    /// The last lines of the standard error of a program that crashed.
    pub fn last_words(&self) -> Vec<&str> {
        let lines = self.attempt.run.errors.lines().filter(|line| !line.trim().is_empty());
        match self.fault {
            Fault::Crash(_) => lines.tail(4).collect(),
            _ => Vec::new(),
        }
    }

    /// What else is known of the cause, a sentence or two at a time.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        self.clue.as_ref().map(Clue::sentence).into_iter().chain(self.flakiness())
    }

    fn flakiness(&self) -> Option<String> {
        let (repeated, reruns) = self.repeats?;
        Some(format!(
            "The failure does not always repeat: it came back in {repeated} of {reruns} reruns. \
             Look for an unset variable, an index out of bounds, or randomness."
        ))
    }
}

impl Clue {
    fn sentence(&self) -> String {
        let place = self.complaint.line.map(|line| format!(" on line {line}")).unwrap_or_default();
        let size = self.from_n.map(|n| format!(" as early as n = {n}")).unwrap_or_default();
        format!("With run-time checks on, it stops{place}{size}: {}.", clip(&self.complaint.reason, 160))
    }
}

impl Flaw {
    fn name(self) -> &'static str {
        match self {
            Self::Prompts => "prompts in the output",
            Self::Punctuation => "punctuation in the output",
            Self::Fractions => "fractions in the output",
            Self::RunTogether => "no spaces in the output",
            Self::Empty => "no output",
        }
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Prompts => "It mixes prompts or labels into its output. A judge wants the answer alone.",
            Self::Punctuation => "It prints the right values with punctuation. Put only spaces between them.",
            Self::Fractions => "It prints the right values as fractions. Use whole numbers throughout.",
            Self::RunTogether => "It prints the right values run together. Put spaces between them.",
            Self::Empty => "It printed nothing. If it writes to a file, check its name, and close it.",
        }
    }
}
