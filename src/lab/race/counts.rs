//! The book's charts. They come from counts alone, so they are the same on every machine and can be snapshots.

use std::iter::successors;

use super::chart::{self, Curve, Panel};
use super::exponent;
use crate::engine::catalogue::{Problem, Solution};

/// A curve is counted until it passes this many operations, and extrapolated from there.
const MOST_COUNTED: f64 = 25_000.0;

pub fn counted_chart(problem: &'static Problem) -> anyhow::Result<String> {
    let mut curves = Vec::new();
    curves.extend(problem.game.iter().map(|game| curve(problem, &game.played_out, Curve::game())));
    curves.push(curve(problem, &problem.naive, Curve::naive()));
    curves.push(curve(problem, &problem.fast, Curve::fast()));
    chart::in_a_page(problem, &Panel::of_operations(curves))
}

fn curve(problem: &Problem, solution: &Solution, blank: Curve) -> Curve {
    let last_n = problem.format.longest().max(100_000);
    let mut points: Vec<(f64, f64)> = Vec::new();
    for n in successors(Some(10), |n| Some(2 * n)).take_while(|&n| n < last_n) {
        points.push((n as f64, problem.operations(solution, &problem.worst_case(n)) as f64));
        if points[points.len() - 1].1 > MOST_COUNTED {
            break;
        }
    }
    let measured = points.len();
    let power = exponent(points[measured - 2..].iter().copied()).round();
    let (n, operations) = points[measured - 1];
    points.push((last_n as f64, operations * (last_n as f64 / n).powf(power)));
    Curve { points, measured, ..blank }
}
