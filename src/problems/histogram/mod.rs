//! The largest rectangle in a histogram: one pop finds the nearest lower board on both sides.

mod fast;
mod mistakes;
mod naive;
mod proof;
#[cfg(test)]
mod tests;

use super::prelude::*;
use crate::lab::catalogue::{Content, Frame};
use crate::lab::scan::Move;

pub static PROBLEM: Problem = Problem {
    name: "histogram",
    title: "The largest rectangle",
    idea: "a stack that sees both sides",
    element: "board",
    statement: include_str!("statement.md"),
    format: Format::numbers(1..=200_000, 0, 1_000_000_000),
    output: Output::Number,
    sample: ("6\n2 6 4 5 1 3\n", "12\n"),
    own_shapes: &[
        Shape::naive_worst("any fence, since every run is tried; this one is level and of full height", |draw| {
            draw.case(|draw, range| vec![*range.end(); draw.n])
        }),
        Shape {
            name: "pyramid",
            about: "heights rise to the middle and fall again, so the stack fills and empties",
            draw: |draw| draw.case(|draw, _| (1..=draw.n).map(|i| i.min(draw.n + 1 - i) as i64).collect()),
        },
    ],
    naive: Reference::of::<Histogram>(),
    fast: Algorithm::of::<Histogram>(),
    invariant: "Boards with open posters: {stack}. No poster that has been stopped is larger than {best}.",
    proof: Some(proof::PROOF),
    mistakes: mistakes::ALL,
    extras: Extras {
        adjust_invariant: "A poster that ends before position {k} has been measured, and the best so far is {best}.",
        window: Some(|_, frame| if frame.made == Move::Adjust { wall(frame) + 1..=frame.k - 1 } else { NOTHING }),
        ..Extras::NONE
    },
};

const NOTHING: std::ops::RangeInclusive<i64> = std::ops::RangeInclusive::new(1, 0);

/// After a pop, the top of the stack is just left of the poster that was measured.
fn wall(frame: &Frame) -> i64 {
    match &frame.fields[0].content {
        Content::List { last_items, .. } => last_items.last().copied().unwrap_or(0),
        Content::Number(_) => unreachable!("the first field is the stack"),
    }
}

struct Histogram;

impl Fast for Histogram {
    type State<T: Value> = fast::OpenPosters<T>;
}

impl Naive for Histogram {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T> {
        [naive::solve(&case.values::<T>())]
    }
}
