//! Fast gives the answers that naive gives, and the tests would notice if it did not.

use itertools::iproduct;

use super::property::{SEED, random_cases};
use crate::engine::cases::{exhaustive, shrinks};
use crate::engine::catalogue::{Problem, Way};
use crate::engine::format::{self, Case, Scale};

pub fn the_sample_has_the_stated_answer(problem: &Problem) {
    for solution in [&problem.fast, &problem.naive] {
        assert_eq!(problem.output_of(solution.compiled, &problem.sample_case()), problem.sample.1);
    }
}

/// Whether a length has too many inputs for the tests that everybody waits for.
fn takes_seconds(problem: &Problem, n: usize) -> bool {
    !problem.format.has_queries() && exhaustive::count_patterns(&problem.format, n) > 100_000.0
}

fn small_inputs(problem: &Problem, is_wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Case> {
    let lengths = (problem.format.shortest()..=6).filter(move |&n| is_wanted(n));
    lengths.flat_map(|n| exhaustive::small_inputs(&problem.format, n)).flatten()
}

pub fn every_small_input(problem: &Problem) -> impl Iterator<Item = Case> {
    small_inputs(problem, |n| !takes_seconds(problem, n))
}

/// Returns how many cases there were.
fn assert_agreement(problem: &Problem, cases: impl Iterator<Item = Case>) -> usize {
    let agree = |case: &Case| problem.is_right(problem.naive.compiled, case);
    cases.inspect(|case| assert!(agree(case), "they differ on\n{}", case.text(&problem.format))).count()
}

pub fn fast_agrees_with_naive_on_every_small_input(problem: &Problem) {
    let tried = assert_agreement(problem, every_small_input(problem));
    assert!(tried > 4683, "six elements alone have 4683 order patterns, but only {tried} inputs were tried");
}

#[test]
fn fast_agrees_with_naive_where_small_inputs_are_very_many() {
    let tried = |problem: &Problem| assert_agreement(problem, small_inputs(problem, |n| takes_seconds(problem, n)));
    assert!(crate::engine::course::problems().map(tried).sum::<usize>() > 100_000);
}

/// This goes through text, so it also shows that what `generate` writes is valid and reads back unchanged.
pub fn fast_agrees_with_naive_on_every_shape(problem: &Problem) {
    let format = &problem.format;
    let sizes = [(format.shortest(), Scale::Statement), (100, Scale::Statement), (300, Scale::Large)];
    for (shape, (n, scale)) in iproduct!(problem.shapes(), sizes) {
        let case = shape.case(format, scale, n, *SEED);
        assert_eq!(format::read(case.text(format).as_bytes(), format, scale).unwrap(), case);
        assert_eq!(case.n(), n);
        assert!(problem.is_right(problem.naive.compiled, &case), "they differ on the shape {} at n = {n}", shape.name);
    }
}

pub fn every_form_of_every_mistake_is_caught(problem: &Problem) {
    assert!(problem.mistakes.len() >= 2);
    for mistake in problem.mistakes {
        let is_caught = random_cases(problem).any(|case| !problem.is_right(mistake.solution.compiled, &case));
        assert!(is_caught, "{} went unnoticed", mistake.name);
        for &form in mistake.other_forms {
            let ways = Way::all(form, &[0, -1], &problem.sample_case());
            let is_wrong =
                |case| ways.iter().any(|way| way.predict(form, &case).is_right(problem, &case) == Some(false));
            assert!(random_cases(problem).any(is_wrong), "a form of {} went unnoticed", mistake.name);
        }
    }
}

/// The reader is the judge here, since the shrinker has its own check of the limits.
pub fn shrinking_stays_within_the_limits(problem: &Problem) {
    let format = &problem.format;
    for shape in problem.shapes() {
        for simpler in shrinks(format, &shape.case(format, Scale::Statement, 3, *SEED)) {
            assert_eq!(format::read(simpler.text(format).as_bytes(), format, Scale::Statement).unwrap(), simpler);
        }
    }
}
