//! The outputs that the book prints, kept in `snapshots/`.

use itertools::Itertools;

use crate::engine::catalogue::Problem;
use crate::engine::format::{Format, Scale, TIME_LIMIT};
use crate::tests::snapshot;

pub fn the_book_shows_the_real_limits_sample_and_trace(problem: &Problem) {
    let (name, sample) = (problem.name, problem.sample_case());
    snapshot(&format!("{name}/limits"), &limits(&problem.format));
    snapshot(
        &format!("{name}/sample"),
        &labelled([("input", sample.text(&problem.format)), ("output", problem.expected(&sample))]),
    );
    let mut trace = Vec::new();
    problem.write_trace(&sample, &mut trace).unwrap();
    snapshot(&format!("{name}/trace"), str::from_utf8(&trace).unwrap());
}

pub fn each_mistake_has_its_smallest_counterexample(problem: &Problem) {
    for mistake in problem.mistakes {
        let case = problem.counterexample(mistake).unwrap_or_else(|| panic!("nothing defeats {}", mistake.name));
        let report = labelled([
            ("input", case.text(&problem.format)),
            ("right", problem.output_of(problem.naive.compiled, &case)),
            ("wrong", problem.output_of(mistake.solution.compiled, &case)),
        ]);
        snapshot(&format!("{}/mistake-{}", problem.name, mistake.name), &report);
    }
}

pub fn the_invariant_reads_as_a_sentence(problem: &Problem) {
    let sample = problem.sample_case();
    problem.frames(&sample, &mut |frame| {
        let sentence = problem.invariant_at(&sample, &frame);
        assert!(sentence.ends_with('.') && !sentence.contains('{'), "after {} {}: {sentence:?}", frame.made, frame.k);
    });
}

pub fn limits(format: &Format) -> String {
    format!("**Limits.** {}. Time limit: {} s.", format.describe(Scale::Statement).join("; "), TIME_LIMIT.as_secs())
}

/// Sets each text beside its label.
pub fn labelled<const N: usize>(texts: [(&str, String); N]) -> String {
    let beside = |(label, text): &(&str, String)| format!("{label:8}{}\n", text.lines().join("\n        "));
    texts.iter().map(beside).collect()
}
