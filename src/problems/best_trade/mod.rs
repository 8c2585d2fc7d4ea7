//! Best trade: fix the day of the sale, and the best day to buy is the cheapest one before it.

mod fast;
mod mistakes;
mod naive;
mod proof;

use super::prelude::*;
use crate::lab::cases::Draw;

pub static PROBLEM: Problem = Problem {
    name: "best-trade",
    title: "Best trade",
    idea: "the cheapest so far",
    element: "price",
    statement: include_str!("statement.md"),
    format: Format::numbers(1..=200_000, 0, 1_000_000_000),
    output: Output::Number,
    sample: ("7\n9 3 5 8 1 4 2\n", "5\n"),
    own_shapes: &[
        Shape::naive_worst("any order: every pair of days is tried", |draw| draw.random()),
        Shape { name: "crash", about: "prices climb, fall to their lowest, and partly recover", draw: crash },
    ],
    naive: Reference::of::<BestTrade>(),
    fast: Algorithm::of::<BestTrade>(),
    invariant: "Up to day {k}, the lowest price is {cheapest} and the greatest profit is {best}.",
    proof: Some(proof::PROOF),
    mistakes: mistakes::ALL,
    extras: Extras::NONE,
};

/// The highest price comes just before the lowest, so no trade can use both.
fn crash(draw: &mut Draw) -> Case {
    draw.case(|draw, range| {
        let mut prices = draw.uniform(draw.n, range);
        prices.sort_unstable();
        prices.rotate_left(draw.n / 3);
        prices
    })
}

struct BestTrade;

impl Fast for BestTrade {
    type State<T: Value> = fast::Trader<T>;
}

impl Naive for BestTrade {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T> {
        [naive::solve(&case.values::<T>())]
    }
}
