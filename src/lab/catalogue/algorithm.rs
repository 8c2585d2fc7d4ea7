//! A [`Scan`] with its type erased: the same code, ready to run on numbers, counted numbers and symbols.

use super::trace::{self, Frame};
use super::{Fast, Problem};
use crate::lab::format::{Case, Format, Output, Scale};
use crate::lab::proof::{self, Behaviour, Obligation, Subject, Symbol};
use crate::lab::scan::counted::{self, Concrete, Counted};
use crate::lab::scan::{Scan, drive};

/// A number, or `none`.
pub type Answer = Option<i64>;

/// Answers cross the type-erased boundary in batches, which keeps the call out of the hot loop.
const BATCH: usize = 256;

type Emit<'a> = &'a mut dyn FnMut(&[Answer]);

pub struct Algorithm {
    run: fn(&Case, Output, Emit),
    run_counted: fn(&Case, Output, Emit),
    frames: fn(&Problem, &Case, &mut dyn FnMut(Frame)),
    behaviour: fn(&Format) -> Behaviour,
}

impl Algorithm {
    pub const fn of<F: Fast>() -> Self {
        Self::from_scans::<F::State<i64>, F::State<Counted>, F::State<Symbol>>()
    }

    pub(super) const fn from_scans<Plain: Scan<i64>, Counting: Scan<Counted>, Symbolic: Scan<Symbol>>() -> Self {
        Self {
            run: run::<i64, Plain>,
            run_counted: run::<Counted, Counting>,
            frames: trace::frames::<Counting>,
            behaviour: Behaviour::of::<Symbolic>,
        }
    }

    pub(super) fn run(&self, case: &Case, output: Output, emit: Emit) {
        (self.run)(case, output, emit);
    }

    pub(super) fn operations(&self, case: &Case, output: Output) -> u64 {
        counted::count(|| (self.run_counted)(case, output, &mut |_| ()))
    }

    /// Shows `visit` the state after each move.
    pub fn frames(&self, problem: &Problem, case: &Case, visit: &mut dyn FnMut(Frame)) {
        (self.frames)(problem, case, visit);
    }

    pub fn behaviour(&self, format: &Format) -> Behaviour {
        (self.behaviour)(format)
    }

    pub fn obligations(&self, subject: &Subject) -> Vec<Obligation> {
        proof::obligations(subject, &self.behaviour(subject.format))
    }
}

/// The first k after which an answer is due.
pub(super) fn first_due<T: Concrete, S: Scan<T>>(case: &Case, output: Output) -> i64 {
    match output {
        Output::EachFrom(bound) => bound.value(Scale::Large, case.n(), &case.parameters),
        _ => case.n() as i64 + S::CLOSING_STEPS,
    }
}

fn run<T: Concrete, S: Scan<T>>(case: &Case, output: Output, emit: Emit) {
    let first_due = first_due::<T, S>(case, output);
    let (mut batch, mut filled) = ([None; BATCH], 0);
    drive(case, case.n() as i64, |made, k, state: &S| {
        if made.settles() && k >= first_due {
            if filled >= BATCH {
                emit(&batch);
                filled = 0;
            }
            batch[filled] = state.answer(case).into().map(T::into);
            filled += 1;
        }
    });
    emit(&batch[..filled]);
}
