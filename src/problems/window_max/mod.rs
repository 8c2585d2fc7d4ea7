//! Window maximum: when the best so far can expire, keep its heirs as well.

mod fast;
mod mistakes;
mod naive;
mod proof;

use super::prelude::*;
use crate::lab::scan::Move;

pub static PROBLEM: Problem = Problem {
    name: "window-max",
    title: "Window maximum",
    idea: "a monotonic deque",
    element: "reading",
    statement: include_str!("statement.md"),
    format: Format {
        parameters: &[Limit { name: "width", min: Bound::Fixed(1), max: Bound::N }],
        ..Format::numbers(1..=200_000, -1_000_000_000, 1_000_000_000)
    },
    output: Output::EachFrom(Bound::Parameter(0)),
    sample: ("8 3\n4 9 6 2 1 5 5 3\n", "9 9 6 5 5 5\n"),
    own_shapes: &[
        Shape::naive_worst("a window of half the row, and falling values, so each maximum expires at once", |draw| {
            Case { parameters: vec![draw.n.div_ceil(2) as i64], ..draw.descending() }
        }),
        Shape {
            name: "narrow",
            about: "a window of three, and four values, so equal readings keep entering and leaving",
            draw: |draw| Case { parameters: vec![draw.n.min(3) as i64], ..draw.few_distinct(4) },
        },
        Shape {
            name: "spike",
            about: "one window of falling values, then a highest that empties the whole deque at once",
            draw: |draw| Case {
                parameters: vec![draw.n as i64],
                ..draw.case(|draw, _| (1..draw.n as i64).rev().chain([draw.n as i64]).collect())
            },
        },
    ],
    naive: Reference::of::<WindowMax>(),
    fast: Algorithm::of::<WindowMax>(),
    invariant: "Readings seen: {k}. In the window, those at {deque} are higher than every later one.",
    proof: Some(proof::PROOF),
    mistakes: mistakes::ALL,
    extras: Extras {
        adjust_invariant: "The deque is down to {deque}. No reading of the window after those is above reading {k}.",
        window: Some(|case, frame| {
            let newest = if frame.made == Move::Adjust { frame.k - 1 } else { frame.k };
            (newest - case.parameters[0] + 1).max(1)..=newest
        }),
        ..Extras::NONE
    },
};

struct WindowMax;

impl Fast for WindowMax {
    type State<T: Value> = fast::Heirs<T>;
}

impl Naive for WindowMax {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T> {
        naive::solve(&case.values::<T>(), case.parameters[0] as usize)
    }
}
