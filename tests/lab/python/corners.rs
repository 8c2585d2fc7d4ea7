//! Written scripts, for the corners that random ones seldom reach.

use itertools::Itertools;

use super::{Agreement, Script, all_agree, try_all};
use crate::engine::course;
use crate::tests::snapshot;

const READING: &str = "n = int(input())\na = list(map(int, input().split()))\n";

/// Each begins with its heading, as a comment.
fn corners() -> Vec<Script> {
    let of_problem = |section: &str| {
        let (problem, scripts) = section.split_once('\n').unwrap();
        let blank = Script::new(course::find(problem).unwrap(), "");
        let script = |text: &str| {
            let (heading, code) = text.split_once('\n').unwrap();
            let reads = ["input(", "stdin", "open("].iter().any(|sign| code.contains(sign));
            Script { source: format!("# {heading}\n{}{code}\n", if reads { "" } else { READING }), ..blank.clone() }
        };
        scripts.split("\n== ").skip(1).map(script).collect_vec()
    };
    include_str!("corners.txt").split("\n=== ").skip(1).flat_map(of_problem).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_interpreter_agrees_with_cpython_in_every_corner() {
    let corners = corners();
    assert!(corners.len() > 100);
    all_agree(try_all(&corners, |tried| {
        let word = |run| match run {
            Agreement::SameWords => "alike",
            Agreement::BothFail => "fail",
            Agreement::Beyond => "beyond",
        };
        let ends = tried.agreements()?.into_iter().sorted().dedup().map(word).join(", ");
        let (ends, source) = (if ends.is_empty() { "refused" } else { &ends }, &tried.script.source);
        match source.starts_with(&format!("# {ends}:")) {
            true => Ok(()),
            false => Err(format!("{source}has the result \"{ends}\": {:?}", tried.program.err())),
        }
    }));
}

#[test]
#[ignore = "needs Python"]
fn every_line_that_is_refused_is_reported_at_once() {
    let source = include_str!("refused.txt");
    let script = Script { problem: course::find("running-max").unwrap(), source: source.into(), cases: Vec::new() };
    let refusals = try_all(&[script], |tried| tried.program.err().unwrap().0).pop().unwrap();
    let with_refusal = |(line, code): (usize, &str)| match refusals.iter().find(|refusal| refusal.line == line) {
        Some(refusal) => format!("{code}\n    ^ {}\n", refusal.reason),
        None => format!("{code}\n"),
    };
    snapshot("prove-python-refusals", &(1..).zip(source.lines()).map(with_refusal).join(""));
}
