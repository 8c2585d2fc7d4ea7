//! Wrong solutions to `z-function`.

use super::fast::Matches;
use crate::lab::scan::{List, Scan};
use crate::problems::prelude::*;

pub const ALL: &[Mistake] = &[
    Mistake {
        name: "copies-too-much",
        explanation: "It trusts the twin's answer past the end of the match, where nothing is known about the letters.",
        habit: "copy an answer past the end of the match",
        forms: &[Algorithm::variant::<CopiesTooMuch>(), Algorithm::variant::<CopiesOneTooMany>()],
    },
    Mistake {
        name: "never-extends",
        explanation: "Inside a match it only copies, but an answer that reaches the match's end may go on beyond it.",
        habit: "copy an answer and never try to extend it",
        forms: &[Algorithm::variant::<NeverExtends>()],
    },
    Mistake {
        name: "first-is-zero",
        explanation: "It leaves the first answer at 0, as many textbooks do, but this statement asks for n.",
        habit: "print 0 for the first position",
        forms: &[Algorithm::variant::<FirstIsZero>()],
    },
];

struct CopiesTooMuch;

impl<T: Value> Variant<T> for CopiesTooMuch {
    type Of = Matches<T>;

    // ANCHOR: copies-too-much
    fn step(matches: &mut Matches<T>, a: &impl Input<T>, k: T) {
        matches.step(a, k);
        let next = k + 1;
        if next < matches.stop {
            matches.known = matches.z.at(next - matches.left + 1); // No `min`.
        }
    }
    // ANCHOR_END: copies-too-much
}

/// Counts the room as if the letter at `stop` belonged to the match.
struct CopiesOneTooMany;

impl<T: Value> Variant<T> for CopiesOneTooMany {
    type Of = Matches<T>;

    fn step(matches: &mut Matches<T>, a: &impl Input<T>, k: T) {
        matches.step(a, k);
        let next = k + 1;
        if next < matches.stop {
            matches.known = matches.z.at(next - matches.left + 1).min(matches.stop - next + 1);
        }
    }
}

struct NeverExtends;

impl<T: Value> Variant<T> for NeverExtends {
    type Of = Matches<T>;

    // ANCHOR: never-extends
    fn must_adjust(matches: &Matches<T>, a: &impl Input<T>, k: T) -> bool {
        k >= matches.stop && matches.must_adjust(a, k)
    }
    // ANCHOR_END: never-extends
}

struct FirstIsZero;

impl<T: Value> Variant<T> for FirstIsZero {
    type Of = Matches<T>;

    // ANCHOR: first-is-zero
    fn start(a: &impl Input<T>) -> Matches<T> {
        let mut z = List::new();
        z.push(0.into());
        Matches { z, ..Matches::start(a) }
    }
    // ANCHOR_END: first-is-zero
}
