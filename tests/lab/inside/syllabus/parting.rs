//! `trace --mistake` has something true to say about every mistake.

use crate::engine::catalogue::{Comparison, Mistake, Problem};
use crate::engine::format::Case;

fn compared(problem: &Problem, mistake: &Mistake, case: &Case) -> String {
    let mut text = Vec::new();
    let comparison = Comparison { problem, mistake, case };
    let runs = comparison.solutions().map(|solution| {
        let mut frames = Vec::new();
        problem.frames_of(solution, case, &mut |frame| frames.push(frame));
        frames.into_iter()
    });
    comparison.write(runs, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

pub fn each_mistake_parts_from_fast_at_one_marked_row(problem: &Problem) {
    for mistake in problem.mistakes {
        let text = compared(problem, mistake, &problem.counterexample(mistake).unwrap());
        let (before, after) = text.split_once("◄ they part here").unwrap_or_else(|| panic!("no mark in\n{text}"));
        assert!(!after.contains('◄') && after.contains("\nThey part "), "{text}");
        // The row of a wrong run that differs has no move of its own, and none may come before the marked one.
        assert!(before.lines().rev().skip(1).all(|row| !row.starts_with(' ')), "{text}");
    }
}
