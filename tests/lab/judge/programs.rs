//! The programs in `tests/lab/programs`, each with its right result.

use std::fs;

use serde_json::{Value, json};

use super::lab::{Lab, repository};
use super::table::{self, Row};

fn check(setting: &str, row: &Row) -> Value {
    let lab = Lab::new();
    let mut command = lab.after_shell(setting, &["check", &row.problem, row.path.to_str().unwrap(), "--json"]);
    let ran = lab.finish(command.output().unwrap());
    if ran.code == 2 { json!({ "message": ran.stderr }) } else { ran.json() }
}

fn grade(row: &Row) -> Value {
    let lab = Lab::new();
    lab.write(&format!("class/{}", row.name), fs::read(&row.path).unwrap());
    lab.run(&["grade", &row.problem, "class", "--json"]).json()[0].clone()
}

fn assert_met(rows: impl IntoIterator<Item = Row>, report: impl Fn(&Row) -> Value) {
    let reports: Vec<_> = rows.into_iter().map(|row| (report(&row), row)).collect();
    assert!(!reports.is_empty());
    let unmet = reports.iter().filter(|(report, row)| !row.is_met_by(report)).map(|(report, row)| {
        format!("{}: {} at n = {:?}: {}", row.name, report["verdict"], table::n_of(report), report["message"])
    });
    assert_eq!(unmet.collect::<Vec<_>>(), [""; 0]);
}

fn is_among(row: &Row, marks: &[&str]) -> bool {
    marks.iter().any(|mark| row.name.contains(mark))
}

fn some_of(set: &str, marks: &[&str]) -> impl Iterator<Item = Row> {
    table::read(set).into_iter().filter(|row| is_among(row, marks))
}

/// These are checked only in the sandbox, which asks more of them.
const SANDBOXED: [&str; 7] =
    ["Pinball", "Program.cs", "PastTheEnd", "sleeps", "past_the_vector", "past_malloc", "constant_index"];

fn outside_the_sandbox(set: &str) -> impl Iterator<Item = Row> {
    table::read(set).into_iter().filter(|row| !is_among(row, &SANDBOXED))
}

#[test]
#[ignore = "needs python3, g++ and fpc"]
fn the_sample_programs_get_their_verdicts() {
    assert_met(table::read("sample"), |row| check("", row));
}

#[test]
#[ignore = "needs python3, gcc, g++ and fpc"]
fn the_further_programs_get_their_verdicts() {
    assert_met(table::read("further"), |row| check("", row));
}

#[test]
#[ignore = "needs python3 and g++"]
fn answers_to_the_exercises_get_their_verdicts() {
    assert_met(table::read("exercises"), |row| check("", row));
}

#[test]
#[ignore = "needs python3, gcc, g++, fpc, javac and mcs"]
fn ordinary_habits_get_their_verdicts_and_causes() {
    assert_met(outside_the_sandbox("habits"), |row| check("", row));
}

#[test]
#[ignore = "needs python3, gcc, g++ and fpc"]
fn the_stack_is_a_judge_s_even_where_the_shell_has_capped_it() {
    assert_met(some_of("habits", &["deep_recursion", "local_array"]), |row| check("ulimit -s 2048", row));
}

#[test]
#[ignore = "needs bwrap, g++, javac and mcs"]
fn the_sandbox_has_every_runtime_and_the_same_patience() {
    assert_met(some_of("habits", &SANDBOXED), grade);
}

#[test]
#[ignore = "needs python3, gcc, g++, fpc and mcs"]
fn luck_earns_no_pass_and_another_dialect_no_verdict() {
    assert_met(outside_the_sandbox("luck"), |row| check("", row));
}

#[test]
#[ignore = "needs bwrap, gcc, g++ and fpc"]
fn the_run_time_checks_work_in_the_sandbox() {
    assert_met(some_of("luck", &SANDBOXED), grade);
}

#[test]
#[ignore = "needs gcc"]
fn what_was_printed_before_a_crash_is_shown() {
    let program = repository("tests/lab/programs/habits/running-max/print_then_crash.c");
    Lab::new().run(&["check", "running-max", program.to_str().unwrap()]).assert_says(1, "Actual reached step one");
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_mistake_is_named_however_it_is_written_and_no_other_fault_is() {
    let (mut misnamed, mut programs) = (Vec::new(), 0);
    for file in fs::read_dir(repository("tests/lab/programs/mistakes")).unwrap().map(|entry| entry.unwrap().path()) {
        let problem = file.file_stem().unwrap().to_str().unwrap();
        for program in fs::read_to_string(&file).unwrap().split("=== ").skip(1) {
            let (heading, source) = program.split_once('\n').unwrap();
            let words: Vec<_> = heading.split(' ').collect();
            let name = format!("my.{}", words[1]);
            let report = Lab::new().write(&name, source).run(&["check", problem, &name, "--json"]).json();
            if report["verdict"] == "passed" || report["mistake"].as_str().unwrap_or("none") != words[0] {
                misnamed.push(format!("{problem} {heading}: {} {}", report["verdict"], report["mistake"]));
            }
            programs += 1;
        }
    }
    assert!(programs > 100 && misnamed.is_empty(), "{misnamed:#?}");
}
