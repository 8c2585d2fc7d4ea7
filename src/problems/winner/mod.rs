//! Winner: the best so far, when "better" takes two numbers to decide.

mod fast;
mod mistakes;
mod naive;
mod proof;

use super::prelude::*;
use crate::lab::format::LARGE_N;

/// Teams that solved equally many need different penalties, so more teams need a higher bound.
const PENALTY: Limit =
    Limit { name: "penalty", min: Bound::Fixed(0), max: Bound::Lifted { statement: 5000, large: LARGE_N as i64 } };

pub static PROBLEM: Problem = Problem {
    name: "winner",
    title: "Winner",
    idea: "the best so far, by two keys",
    element: "team",
    statement: include_str!("statement.md"),
    format: Format { n: 1..=100, parameters: &[], elements: Elements::Named(&[Limit::new("solved", 0, 15), PENALTY]) },
    output: Output::Name,
    sample: ("5\nHarvard\n10 1358\nMIPT\n10 1437\nShanghai\n11 1567\nSPbSU\n11 1560\nWarsaw\n10 1586\n", "SPbSU\n"),
    own_shapes: &[Shape::naive_worst("each team beats all those before it", |draw| {
        let case = draw.random();
        let mut order: Vec<usize> = (0..case.n()).collect();
        order.sort_by_key(|&team| (case.columns[0].get(team), -case.columns[1].get(team)));
        case.select(order.into_iter())
    })],
    naive: Reference::of::<Winner>(),
    fast: Algorithm::of::<Winner>(),
    invariant: "Up to team {k}, team {leader} beats every other: {best_solved} solved, penalty {best_penalty}.",
    proof: Some(proof::PROOF),
    mistakes: mistakes::ALL,
    extras: Extras::NONE,
};

struct Winner;

impl Fast for Winner {
    type State<T: Value> = fast::Lead<T>;
}

impl Naive for Winner {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T> {
        let results = std::iter::zip(case.column::<T>(0), case.column::<T>(1));
        let teams: Vec<_> = results.map(|(solved, penalty)| naive::Team { solved, penalty }).collect();
        [T::from(naive::solve(&teams) as i64)]
    }
}
