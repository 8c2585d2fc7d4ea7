//! Choosing the inputs that are recorded.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::engine::cases::Draw;
use crate::engine::catalogue::{Item, Mistake, Problem};
use crate::engine::format::{Case, Scale};
use crate::engine::widgets::questions;

/// The length of most made-up examples.
const SHORT: usize = 8;
const QUERIES: usize = 5;

/// The sample, then examples that are small enough for mental arithmetic: mixed, full of ties, rising, falling, long.
pub fn for_the_stepper(problem: &Problem) -> Vec<Case> {
    let [varied, tied] = small_ranges(problem);
    let lively = |wanted: &RangeInclusive<i64>, kinds: usize, arrange| {
        let kinds = kinds.min(wanted.clone().count());
        drawn(problem, wanted.clone(), arrange).filter(move |case| is_lively(case, kinds))
    };
    let kinds: [&mut dyn Iterator<Item = Case>; 4] = [
        &mut lively(&varied, SHORT - 2, |_| ()).filter(|case| keeps_a_pupil_guessing(problem, case)),
        &mut lively(&tied, SHORT - 1, |_| ()),
        &mut lively(&varied, SHORT - 1, |values| values.sort()),
        &mut lively(&varied, SHORT - 1, |values| values.sort_by(|a, b| b.cmp(a))),
    ];
    let mut cases = vec![problem.sample_case()];
    for kind in kinds {
        // Where the limits put every row in order, three of the kinds are one.
        let new = kind.filter(|case| !cases.contains(case)).take(1).collect_vec();
        assert!(!new.is_empty(), "{} lacks a lively example", problem.name);
        cases.extend(new);
    }
    cases.push(long_worst_case(problem));
    cases
}

/// What Break it offers where nothing can be typed: the examples, and one more like them for a mistake that they miss.
pub fn for_breaking(problem: &Problem, examples: &[Case]) -> Vec<Case> {
    let mut cases = examples.to_vec();
    for Mistake { name, solution, .. } in problem.mistakes {
        let breaks = |case: &Case| !problem.is_right(solution.compiled, case);
        if !cases.iter().any(breaks) {
            let large = [99, 99_999, 9_999_999_999].into_iter().flat_map(|most| [-most..=most, -most..=-1]);
            let ranges = small_ranges(problem).into_iter().chain(large);
            let found = ranges.flat_map(|wanted| drawn(problem, wanted, |_| ()).take(300)).find(breaks);
            cases.push(found.unwrap_or_else(|| panic!("no ordinary input breaks {name}")));
        }
    }
    // So that a case's place in the list says nothing about it.
    cases.sort_by_key(|case| (case.n(), case.values()));
    cases
}

/// Values that are mostly different, and values that are full of ties.
fn small_ranges(problem: &Problem) -> [RangeInclusive<i64>; 2] {
    if problem.format.columns().any(|(_, column)| column.letters.is_some()) { [1..=3, 1..=2] } else { [-9..=15, 1..=3] }
}

/// Short cases with those of the wanted values that the limits allow.
fn drawn(problem: &Problem, wanted: RangeInclusive<i64>, arrange: fn(&mut [i64])) -> impl Iterator<Item = Case> {
    let format = &problem.format;
    (0..20_000).map(move |seed| {
        let sizes = |size: usize, _| [SHORT, QUERIES][size] as i64;
        let case = Draw::with_sizes(format, Scale::Statement, SHORT, seed, sizes).case(|draw, allowed| {
            if format.points_into(draw.field).is_some() {
                return draw.uniform(draw.n, allowed);
            }
            let [least, most] = [wanted.start(), wanted.end()].map(|end| *end.clamp(allowed.start(), allowed.end()));
            let mut values = draw.uniform(draw.n, least..=most);
            arrange(&mut values);
            values
        });
        case.with_plain_words(format)
    })
}

/// Too few kinds of value make a dull example, and so does a parameter at the edge of its limits.
fn is_lively(case: &Case, kinds: usize) -> bool {
    let is_middling = |parameter: &i64| (2..=30).contains(parameter) && parameter.abs_diff(SHORT as i64) > 2;
    case.columns[0].iter().unique().count() >= kinds.min(case.columns[0].len() - 1)
        && case.parameters.iter().all(is_middling)
        && case.parameters.iter().all_unique()
}

/// Whether the answers in Predict are of several kinds, and sometimes stay the same, but never twice running.
fn keeps_a_pupil_guessing(problem: &Problem, case: &Case) -> bool {
    let answers = questions::answers(problem, case);
    let longest_run = answers.iter().dedup_with_count().map(|(length, _)| length).max();
    // Each turn of a loop that is not a scan has to change the state.
    let wanted_run = if problem.stepper.step_takes == Item::Turn { 1 } else { 2 };
    answers.iter().unique().count() >= 4 && longest_run == Some(wanted_run)
}

/// The naive solution's worst case, with each value replaced by its rank. It is as long as may be, because on a
/// short input a fast solution's bookkeeping can cost more than it saves.
fn long_worst_case(problem: &Problem) -> Case {
    let format = &problem.format;
    let mut case = problem.worst_case(*format.lengths(Scale::Widget).end()).with_plain_words(format);
    for ((index, _), column) in format.columns().zip(&mut case.columns) {
        let distinct = column.iter().sorted().dedup().collect_vec();
        if format.points_into(index).is_none() {
            *column = column.iter().map(|number| distinct.partition_point(|&other| other <= number) as i64).collect();
        }
    }
    let work = |solution| problem.operations(solution, &case);
    let fast_wins = work(&problem.fast) < work(&problem.naive);
    assert!(fast_wins && case.keeps(format, Scale::Statement), "the stepper recommends this example");
    case
}
