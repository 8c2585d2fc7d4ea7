//! No script that CPython shows to be wrong may be proved.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use serde_json::json;

use super::verdicts::is_proved_without_trial;
use super::{Script, all_agree, ask, thoroughness, try_all};
use crate::engine::catalogue::{Problem, ScriptResult, prove_script};
use crate::engine::course;
use crate::lab::z3::Z3;

/// The Python files in each problem's folder, which may not exist. Its name stands for `*` in the path.
fn scripts_in(folder: &str, is_wanted: impl Fn(&Path) -> bool) -> Vec<Script> {
    let of_problem = |problem: &'static Problem| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder.replace('*', problem.name));
        let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).sorted();
        let paths = paths.filter(|path| path.extension().is_some_and(|it| it == "py") && is_wanted(path));
        paths.map(|path| Script::new(problem, fs::read_to_string(path).unwrap())).collect_vec()
    };
    course::problems().flat_map(of_problem).collect()
}

fn right_scripts() -> Vec<Script> {
    let listings = scripts_in("book/listings/*", |path| path.ends_with("solution.py"));
    [listings, scripts_in("tests/lab/python/right/*", |_| true)].concat()
}

/// A seeded sample of all their mutants.
fn mutants(count: usize) -> Vec<Script> {
    let scripts = right_scripts();
    let sources: Vec<Vec<String>> = ask("mutate.py", &json!(scripts.iter().map(|it| &it.source).collect_vec()));
    let mut all =
        scripts.iter().zip_eq(sources).flat_map(|(it, own)| own.into_iter().map(move |own| (it, own))).collect_vec();
    all.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(0));
    all.into_iter().take(count * thoroughness()).map(|(script, source)| Script { source, ..script.clone() }).collect()
}

#[test]
#[ignore = "needs Python"]
fn the_interpreter_agrees_with_cpython_on_right_scripts_and_their_mutants() {
    let scripts = [right_scripts(), mutants(200)].concat();
    let results = all_agree(try_all(&scripts, |tried| Ok((!tried.agreements()?.is_empty(), tried.is_wrong()))));
    let [right, wrong] = [false, true].map(|is_wrong| results.iter().filter(|&&it| it == (true, is_wrong)).count());
    let figures = format!("of {} scripts, {right} are translated and seem right, and {wrong} are wrong", scripts.len());
    println!("{figures}");
    assert!(right >= 18 && wrong > 100, "{figures}");
}

#[test]
#[ignore = "needs Python and z3"]
fn the_formulas_prove_no_wrong_mutant() {
    let solver = Z3::on_path().unwrap();
    let control =
        right_scripts().into_iter().filter(|script| script.problem.name == "running-max").take(1).collect_vec();
    assert_eq!(try_all(&control, |it| is_proved_without_trial(it.script, &it.program.unwrap(), &solver)), [true]);

    let checked = all_agree(try_all(&mutants(8), |tried| match &tried.program {
        Ok(program) if tried.is_wrong() => match is_proved_without_trial(tried.script, program, &solver) {
            true => Err(format!("{}\nis proved for {}", tried.script.source, tried.script.problem.name)),
            false => Ok(1),
        },
        _ => Ok(0),
    }));
    let checked: usize = checked.into_iter().sum();
    println!("{checked} wrong mutants were put to the prover");
    assert!(checked >= 3);
}

#[test]
#[ignore = "needs Python and z3"]
fn no_catalogued_mistake_is_proved() {
    let (mistakes, solver) = (scripts_in("book/listings/*/mistakes", |_| true), Z3::on_path().unwrap());
    let called_wrong = all_agree(try_all(&mistakes, |tried| {
        tried.agreements()?;
        let Script { problem, source, .. } = tried.script;
        match tried.program.map(|program| prove_script(problem, &program, &solver, &|_| ()).result) {
            Ok(ScriptResult::Proved | ScriptResult::NotShownLinear(_)) => Err(format!("{source}is called right")),
            result => Ok(matches!(result, Ok(ScriptResult::Wrong { .. }))),
        }
    }));
    let called_wrong = called_wrong.into_iter().filter(|&is_called_wrong| is_called_wrong).count();
    println!("{called_wrong} of {} mistakes are called wrong", mistakes.len());
    assert!(called_wrong >= 45, "only {called_wrong} are called wrong");
}
