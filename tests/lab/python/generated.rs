//! CPython, the interpreter and the formulas must agree on random scripts.

use itertools::Itertools;

use super::author::Author;
use super::{Agreement, Script, all_agree, thoroughness, try_all};
use crate::engine::code::{Action, Head, Program, Statement, flattened};
use crate::engine::course;
use crate::engine::format::Scale;
use crate::engine::proof::{Proof, Subject};
use crate::engine::python::SCRIPT;
use crate::tests::proof::agreement::assert_formulas_agree;

/// One list, queries, a word, names, and an answer that may be `none`.
const PROBLEMS: [&str; 6] = ["scale-by-max", "prizes", "range-sums", "z-function", "winner", "majority"];

fn random_scripts(start: &str, problems: &[&str], count: usize) -> Vec<Script> {
    let blanks = problems.iter().map(|name| Script::new(course::find(name).unwrap(), "")).collect_vec();
    let write = |(seed, blank): (u64, &Script)| Script {
        source: Author::write(start, blank.problem.name, seed),
        ..blank.clone()
    };
    (0..).zip(blanks.iter().cycle()).take(count * thoroughness()).map(write).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_interpreter_agrees_with_cpython_on_random_scripts() {
    let scripts = random_scripts("script", &PROBLEMS, 300);
    let results = all_agree(try_all(&scripts, |tried| tried.agreements()));
    let refused = results.iter().filter(|runs| runs.is_empty()).count();
    let runs = results.concat();
    let [same, failed, beyond] = [Agreement::SameWords, Agreement::BothFail, Agreement::Beyond]
        .map(|sort| runs.iter().filter(|&&run| run == sort).count());
    let figures =
        format!("{refused} of {} refused; runs: {same} alike, {failed} failed, {beyond} beyond", scripts.len());
    println!("{figures}");
    assert!(refused * 10 < scripts.len() && beyond * 10 < runs.len(), "{figures}");
    assert!(same * 2 > runs.len() && failed * 20 > runs.len(), "{figures}");
}

/// The states that a run reaches are filed by their invariant's line, and one line of Python may have several loops.
/// They are written out in full, so each is cut down to what its loop changes.
fn prepare_invariants(statements: &mut [Statement], next_line: &mut usize) {
    for Statement { action, .. } in statements {
        if let Action::Loop(repeated) = action {
            let changes = repeated.changes();
            repeated.invariant_mut().alive.retain(|slot| changes.contains(slot));
            (repeated.body[repeated.cut].line, *next_line) = (*next_line, *next_line + 1);
        }
        action.blocks_mut().into_iter().for_each(|block| prepare_invariants(block, next_line));
    }
}

/// Without an index, a state of the inner loop would not say which turn of the outer it belongs to.
fn has_a_loop_inside_a_while(statements: &[Statement]) -> bool {
    flattened(statements).into_iter().any(|statement| match &statement.action {
        Action::Loop(outer) if matches!(outer.head, Head::While(_)) => {
            flattened(&outer.body).into_iter().any(|inner| matches!(inner.action, Action::Loop(_)))
        }
        _ => false,
    })
}

#[test]
#[ignore = "needs Python and z3"]
fn the_formulas_agree_with_the_interpreter_on_random_scripts() {
    let scripts = random_scripts("short-script", &["max-subarray"], 16);
    let checked = try_all(&scripts, |tried| {
        let Script { problem, source, cases } = tried.script;
        let mut program: Program = tried.program.ok()?;
        let body = &mut program.functions.last_mut().unwrap().body;
        prepare_invariants(body, &mut 1);
        (!has_a_loop_inside_a_while(body)).then_some(())?;
        let (format, function) = (&problem.format, program.function(SCRIPT).unwrap());
        let (specification, scale) = (problem.program(""), Scale::Statement);
        // With many paths, and every state written into its invariants, the formulas would grow too long.
        let choices = flattened(&function.body).into_iter().filter(|it| matches!(it.action, Action::If(..))).count();
        Proof::of(&Subject { format, scale, specification, lemmas: &[], program: &program, function }).ok()?;
        (choices <= 8).then_some(())?;
        assert_formulas_agree(format, &program, SCRIPT, &problem.arguments(&cases[0].first(3)), source);
        Some(())
    });
    let checked = checked.into_iter().flatten().count();
    println!("{checked} of {} scripts were checked", scripts.len());
    assert!(checked * 3 > scripts.len());
}
