//! Random inputs that are drawn from a problem's limits and shrunk within them.

use std::sync::LazyLock;

use crate::engine::cases::{Draw, shrink};
use crate::engine::catalogue::Problem;
use crate::engine::format::{Case, Scale};

pub static SEED: LazyLock<u64> = LazyLock::new(super::inputs::seed);

/// A thousand tricky inputs of up to 24 elements.
pub fn random_cases(problem: &Problem) -> impl Iterator<Item = Case> {
    let lengths = (problem.format.shortest()..=24).cycle().take(1000);
    lengths
        .zip(0..)
        .map(|(n, index)| Draw::new(&problem.format, Scale::Statement, n, SEED.rotate_left(32) ^ index).tricky())
}

/// Fails the test, with the seed and the shrunk input, unless `property` always holds.
pub fn for_all(problem: &Problem, property: impl Fn(&Case) -> bool) {
    if let Some(case) = random_cases(problem).find(|case| !property(case)) {
        let case = shrink(&problem.format, case, |case| !property(case));
        panic!("with LINEAR_LAB_SEED={}, the property fails on\n{}", *SEED, case.text(&problem.format));
    }
}
