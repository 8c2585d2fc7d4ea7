//! Sets the guesser to work on a problem, with the inputs on which it is to watch the function.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use crate::engine::cases::Draw;
use crate::engine::catalogue::problem::Problem;
use crate::engine::code::Refusal;
use crate::engine::format::{Case, Format, Scale};
use crate::engine::guessing::{Found, Stage, find_invariants};
use crate::engine::proof::{Solver, Subject};

/// How widely the values spread, and how they drift. Few values make long borders, and a drift makes tall stacks.
const PLAIN_KINDS: [(i64, i64); 6] = [(1, 0), (1, 0), (2, 0), (9, 0), (4, 1), (4, -1)];

pub fn search(
    problem: &Problem,
    subject: &Subject,
    solver: &dyn Solver,
    progress: &dyn Fn(Stage),
) -> Result<Found, Refusal> {
    let format = &problem.format;
    let tricky = (0..100).map(|seed| draw(format, 1 + seed % 7, seed).tricky());
    let plain = iproduct!(0..3, [5, 8, 12], PLAIN_KINDS)
        .enumerate()
        .map(|(seed, (_, n, kind))| plain(draw(format, n, seed), kind));
    let shaped = problem.shapes().map(|shape| shape.case(format, Scale::Statement, 7, 0));
    let inputs = tricky.interleave(plain).chain(shaped).map(|case| problem.arguments(&case)).collect_vec();

    let bounds = format.arguments().flat_map(|(index, _)| format.bounds(index, subject.scale));
    let fixed = bounds.map(|bound| bound.parts(subject.scale)).filter(|(other, _)| other.is_none());
    let limits = fixed.map(|(_, limit)| i128::from(limit).abs()).filter(|&limit| limit > 9).collect_vec();
    find_invariants(problem.name, subject, &inputs, &limits, solver, progress)
}

/// Of two sizes, either may be the smaller. Otherwise they would be taken for each other.
fn draw(format: &Format, n: usize, seed: usize) -> Draw<'_> {
    let size = |position: usize, range: RangeInclusive<i64>| match format.has_queries() && position == seed % 3 {
        true => (range.start() + range.end()) / 2,
        false => *range.end(),
    };
    Draw::with_sizes(format, Scale::Statement, format.shortest().max(n), seed as u64, size)
}

fn plain(mut draw: Draw, (spread, drift): (i64, i64)) -> Case {
    draw.case(|draw, range| {
        let (lowest, rows) = (*range.start().max(&(-(spread + 1) / 2)), draw.n);
        let first = lowest - drift.min(0) * rows as i64;
        let values = (0..).zip(draw.uniform(rows, 0..=spread)).map(|(row, noise)| first + drift * row + noise);
        values.map(|value| value.clamp(*range.start(), *range.end())).collect()
    })
}
