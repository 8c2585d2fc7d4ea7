//! A problem of the course, in the one form that every tool works with.

mod algorithm;
mod mistake;
mod proof_report;
mod reference;
mod trace;

use std::io::{self, Write};
use std::ops::RangeInclusive;

pub use algorithm::{Algorithm, Answer};
pub use mistake::{Mistake, Variant};
pub use proof_report::ProofReport;
pub use reference::{Answers, Naive, Reference};
pub use trace::{Content, Frame, Shown};

use crate::lab::cases::{COMMON_SHAPES, Shape};
use crate::lab::format::{self, Case, Format, Output, Printer, Scale};
use crate::lab::proof::{Proof, Subject};
use crate::lab::scan::{Scan, Value};

/// Names a problem's fast solution for every kind of value at once.
pub trait Fast {
    type State<T: Value>: Scan<T>;
}

pub struct Problem {
    pub name: &'static str,
    pub title: &'static str,
    /// What the fast solution carries, in a few words.
    pub idea: &'static str,
    /// What the statement calls one element.
    pub element: &'static str,
    /// The story, the input and the output, in Markdown. The limits come from `format`.
    pub statement: &'static str,
    pub format: Format,
    pub output: Output,
    /// The statement's example: an input, and its answer as worked out from the statement.
    pub sample: (&'static str, &'static str),
    /// Shapes beyond the common ones. One must be [`Shape::naive_worst`].
    pub own_shapes: &'static [Shape],
    pub naive: Reference,
    pub fast: Algorithm,
    /// The invariant in words. `{k}`, and any field or parameter in braces, stand for their values.
    pub invariant: &'static str,
    /// `None` if the problem has only its written proof.
    pub proof: Option<Proof>,
    pub mistakes: &'static [Mistake],
    pub extras: Extras,
}

/// What only some problems have.
pub struct Extras {
    /// The invariant of a first pass, in words.
    pub survey_invariant: &'static str,
    /// The invariant of an inner loop, in words. Here `{k}` is the element that is about to be taken in.
    pub adjust_invariant: &'static str,
    /// The stretch of the input that a state is about, for pictures.
    pub window: Option<fn(&Case, &Frame) -> RangeInclusive<i64>>,
    pub game: Option<Game>,
    pub subtasks: &'static [Subtask],
}

impl Extras {
    pub const NONE: Self = Self { survey_invariant: "", adjust_invariant: "", window: None, game: None, subtasks: &[] };
}

/// A statement that is a game: a host removes one element, and then a player picks another.
pub struct Game {
    /// Solves the problem by trying every removal and every pick.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is the judge in tests, and too slow for any command"))]
    pub played_out: Reference,
    /// The index that a perfect host removes.
    pub best_removal: fn(&[i64]) -> usize,
    /// The index that a perfect player picks, after a removal.
    pub best_pick: fn(&[i64], usize) -> usize,
}

/// Points that a contest gave for solving inputs up to some n.
pub struct Subtask {
    pub points: u32,
    pub n: usize,
}

/// One of the ways to answer a problem.
#[derive(Clone, Copy)]
pub enum Method<'a> {
    Scan(&'a Algorithm),
    Reference(&'a Reference),
}

impl Problem {
    pub fn shapes(&self) -> impl Iterator<Item = &'static Shape> + Clone {
        COMMON_SHAPES.iter().chain(self.own_shapes)
    }

    /// The input of n elements on which the naive solution does the most work.
    pub fn worst_case(&self, n: usize) -> Case {
        let shape = self.shapes().find(|shape| shape.name == Shape::NAIVE_WORST).expect("every problem has this shape");
        shape.case(&self.format, if self.format.n.contains(&n) { Scale::Statement } else { Scale::Large }, n, 0)
    }

    pub fn sample_case(&self) -> Case {
        format::read(self.sample.0.as_bytes(), &self.format, Scale::Statement).expect("samples are valid")
    }

    pub fn subject(&self) -> Option<Subject<'_>> {
        Some(Subject { format: &self.format, output: self.output, proof: self.proof.as_ref()? })
    }

    pub fn answers(&self, method: Method, case: &Case) -> Vec<Answer> {
        let mut answers = Vec::new();
        self.run(method, case, &mut |batch| answers.extend_from_slice(batch));
        answers
    }

    /// The right output, as text.
    pub fn expected(&self, case: &Case) -> String {
        self.output_of(Method::Scan(&self.fast), case)
    }

    pub fn output_of(&self, method: Method, case: &Case) -> String {
        let mut bytes = Vec::new();
        self.write_output(method, case, &mut bytes).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Writes the answers as a judge wants them.
    pub fn write_output(&self, method: Method, case: &Case, destination: impl Write) -> io::Result<()> {
        let mut printer = Printer::new(destination);
        self.run(method, case, &mut |batch| match self.output {
            Output::EachFrom(_) => printer.numbers(batch.iter().map(|answer| answer.expect("lists have no `none`"))),
            _ => batch.iter().for_each(|&answer| printer.word(self.spell(case, answer).as_bytes())),
        });
        printer.finish()
    }

    /// One answer as the output has it.
    pub fn spell(&self, case: &Case, answer: Answer) -> String {
        match (answer, self.output) {
            (None, _) => "none".to_owned(),
            (Some(position), Output::Name) => case.names[position as usize - 1].to_string(),
            (Some(number), _) => number.to_string(),
        }
    }

    /// How many operations a method does on a case.
    pub fn operations(&self, method: Method, case: &Case) -> u64 {
        match method {
            Method::Scan(algorithm) => algorithm.operations(case, self.output),
            Method::Reference(reference) => reference.operations(case),
        }
    }

    /// Hands the answers to `emit`, some at a time.
    pub fn run(&self, method: Method, case: &Case, emit: &mut dyn FnMut(&[Answer])) {
        match method {
            Method::Scan(algorithm) => algorithm.run(case, self.output, emit),
            Method::Reference(reference) => emit(&reference.answers(case)),
        }
    }
}
