//! A short row for each file.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::Examined;
use super::upload::{File, Label};
use crate::engine::format::text::{clip, printable};
use crate::engine::judge::{Verdict, compare};

/// How many characters of an input or output a row keeps.
const WIDTH: usize = 60;

/// All of its text is short, and free of control characters but for the line ends of the message.
pub struct Row {
    /// Among the class's files.
    pub position: usize,
    pub file: String,
    pub pupil: String,
    pub has_a_namesake: bool,
    pub short_name: String,
    pub is_handed_in: bool,
    /// The position of its problem among those that were set.
    pub task: Option<usize>,
    /// Another of them, whose sample it answers.
    pub likely_task: Option<usize>,
    pub cause: Cause,
    pub verdict: Option<Verdict>,
    pub score: Option<u32>,
    pub example: Option<Example>,
    pub message: String,
}

/// A failing input and the two outputs, each on one line.
pub struct Example {
    pub input: String,
    pub expected: Option<String>,
    pub actual: Option<String>,
    /// The tokens and bytes of the whole input, by which the smallest is chosen.
    pub(super) size: (usize, usize),
}

/// What the members of a group have in common. Groups of equal size come in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cause {
    Mistake(String),
    Lesson(String),
    /// No known cause, but the same verdict on the same input, which is held as its length and its hash.
    Counterexample(Verdict, usize, u64),
    CompileError,
    Passed,
    Unmatched,
    Unchecked,
    Skipped,
}

impl Cause {
    pub fn is_failure(&self) -> bool {
        *self <= Self::CompileError
    }
}

impl Row {
    /// The file is skipped, or else not checked yet.
    pub(super) fn new(position: usize, file: &File, label: &Label) -> Self {
        let why_skipped = file.kind.why_skipped();
        Self {
            position,
            file: printable(&file.name),
            pupil: printable(&label.pupil),
            has_a_namesake: label.has_a_namesake,
            short_name: printable(&label.short_name),
            is_handed_in: label.is_handed_in,
            task: None,
            likely_task: None,
            cause: why_skipped.map_or(Cause::Unchecked, |_| Cause::Skipped),
            verdict: None,
            score: None,
            example: None,
            message: why_skipped.unwrap_or_default().to_owned(),
        }
    }

    pub(super) fn with(self, Examined { record, lesson, .. }: &Examined) -> Self {
        let cause = match (record.verdict, &record.mistake, lesson) {
            (None, ..) => self.cause,
            (Some(Verdict::Passed), ..) => Cause::Passed,
            (Some(Verdict::CompileError), ..) => Cause::CompileError,
            (_, Some(mistake), _) => Cause::Mistake(printable(mistake)),
            (_, _, Some(lesson)) => Cause::Lesson(printable(lesson)),
            (Some(verdict), ..) => {
                let mut hasher = DefaultHasher::new();
                record.input.hash(&mut hasher);
                Cause::Counterexample(verdict, record.input.as_ref().map_or(0, String::len), hasher.finish())
            }
        };
        let example = record.input.as_ref().map(|input| Example {
            size: (compare::tokens(input).count(), input.len()),
            input: clip(&input.lines().take(WIDTH).join(" / "), WIDTH),
            expected: record.expected.as_deref().map(on_one_line),
            actual: record.actual.as_deref().map(on_one_line),
        });
        let message = record.message.as_deref().unwrap_or_default();
        let message =
            message.lines().filter(|line| !line.trim().is_empty()).take(8).map(|line| clip(line, 300)).join("\n");
        Self { cause, verdict: record.verdict, score: record.score, example, message, ..self }
    }

    /// Of a pupil's files for one problem, the one with the most of this counts.
    pub(super) fn merit(&self) -> (Option<u32>, bool) {
        (self.score, self.cause == Cause::Passed)
    }

    /// The verdict, or why there is none.
    pub fn status(&self) -> String {
        match (self.verdict, &self.cause) {
            (Some(verdict), _) => verdict.to_string(),
            (None, Cause::Skipped) => "skipped".to_owned(),
            (None, Cause::Unmatched) => "unmatched".to_owned(),
            (None, _) => "not-checked".to_owned(),
        }
    }
}

fn on_one_line(output: &str) -> String {
    clip(&compare::tokens(output).take(WIDTH).join(" "), WIDTH)
}
