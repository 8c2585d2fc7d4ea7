//! Maximum subarray, by Kadane's algorithm: the best run that ends here grows from the best that ended just before.

mod fast;
mod mistakes;
mod naive;
mod proof;

use std::ops::RangeInclusive;

use super::prelude::*;
use crate::lab::catalogue::Frame;

pub static PROBLEM: Problem = Problem {
    name: "max-subarray",
    title: "Maximum subarray",
    idea: "the best run that ends here",
    element: "square",
    statement: include_str!("statement.md"),
    format: Format::numbers(1..=200_000, -1_000_000_000, 1_000_000_000),
    output: Output::Number,
    sample: ("8\n2 -5 4 -1 3 -2 -6 5\n", "6\n"),
    own_shapes: &[
        Shape::naive_worst("any order: every run is added up", |draw| draw.random()),
        Shape {
            name: "all-negative",
            about: "every square loses, so the best run is a single one",
            draw: |draw| draw.case(|draw, range| draw.uniform(draw.n, *range.start()..=-1)),
        },
        Shape {
            name: "mostly-positive",
            about: "large gains and smaller losses, so the best run is long and its sum is huge",
            draw: |draw| draw.case(|draw, range| draw.uniform(draw.n, range.start() / 4..=*range.end())),
        },
    ],
    naive: Reference::of::<MaxSubarray>(),
    fast: Algorithm::of::<MaxSubarray>(),
    invariant: "The best run that ends at square {k} scores {ending_here}, and the best run so far scores {best}.",
    proof: Some(proof::PROOF),
    mistakes: mistakes::ALL,
    extras: Extras { window: Some(run_ending_here), ..Extras::NONE },
};

/// The state holds only the run's sum, so a picture has to look back for its first square.
fn run_ending_here(case: &Case, frame: &Frame) -> RangeInclusive<i64> {
    let mut sum = 0;
    let first = (1..=frame.k).rev().find(|&first| {
        sum += case.at(first);
        Some(sum) == frame.number("ending_here")
    });
    first.unwrap_or(frame.k + 1)..=frame.k
}

struct MaxSubarray;

impl Fast for MaxSubarray {
    type State<T: Value> = fast::Runs<T>;
}

impl Naive for MaxSubarray {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T> {
        [naive::solve(&case.values::<T>())]
    }
}

#[test]
fn pictures_show_the_best_run_that_ends_at_each_square() {
    let (sample, mut runs) = (PROBLEM.sample_case(), Vec::new());
    PROBLEM.fast.frames(&PROBLEM, &sample, &mut |frame| runs.push(run_ending_here(&sample, &frame)));
    assert_eq!(runs, [1..=1, 1..=2, 3..=3, 3..=4, 3..=5, 3..=6, 3..=7, 8..=8]);
}
