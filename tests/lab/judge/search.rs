//! What the search finds, and what it makes of it.

use serde_json::Value;

use super::lab::{LINEAR_LAB, Lab, WINNER_SH};

pub fn problems() -> Vec<Value> {
    Lab::new().run(&["list", "--json"]).json().as_array().unwrap().clone()
}

pub fn name(item: &Value) -> &str {
    item.get("name").unwrap_or(item).as_str().unwrap()
}

fn named_for(problem: &str, mistake: &str) -> Value {
    let command = ["check", problem, "--json", "--", LINEAR_LAB, "solve", problem, "--mistake", mistake];
    Lab::new().run(&command).json()["mistake"].clone()
}

#[test]
fn mistakes_that_share_a_counterexample_are_told_apart() {
    for mistake in ["prefix-maximum", "previous-maximum"] {
        assert_eq!(named_for("prizes", mistake), mistake);
    }
}

#[test]
fn a_likeness_on_one_input_names_nothing() {
    // On `1 1`, this is just what drops-duplicates prints.
    let report = Lab::new().check_script("prizes", &["--json"], "echo 0").json();
    assert_eq!((&report["input"], &report["mistake"]), (&"2\n1 1\n".into(), &Value::Null));
}

#[test]
fn a_value_is_shrunk_to_the_edge_and_keeps_its_kind_of_failure() {
    let script = "read n; read a; [ $n = 1 ] || exec \"$0\" solve running-max input.txt
        [ $a -le 30000 ] || exit 1; [ $a -le 10000 ] || [ $a -gt 20000 ] || a=0; echo $a";
    let report = Lab::new().run(&["check", "running-max", "--json", "--", "sh", "-c", script, LINEAR_LAB]).json();
    assert_eq!((&report["verdict"], &report["input"]), (&"runtime-error".into(), &"1\n30001\n".into()));
}

#[test]
fn the_same_seed_gives_the_same_counterexample() {
    let script = format!("read n < input.txt; [ $n -lt 9 ] || exit 1; {WINNER_SH}");
    let input = || Lab::new().check_script("winner", &["--json", "--seed", "5"], &script).json()["input"].clone();
    let first = input();
    assert!(first.as_str().unwrap().starts_with("9\n"), "{first}");
    assert_eq!(input(), first);
}

#[test]
#[ignore = "needs python3"]
fn a_slow_start_does_not_count_against_the_limit() {
    let lab = Lab::new();
    lab.write("echo/problem.toml", "input = 'n'\n[limits]\nn = [1, 9]").write("echo/naive.py", "print(input())");
    let script = "import time\nwhile time.process_time() < 0.08: pass\nprint(input())";
    lab.run(&["check", "echo", "--time-limit", "0.05", "--", "python3", "-c", script]).assert_says(0, "passed");
}

#[test]
#[ignore = "needs python3"]
fn a_slow_start_leaves_time_for_the_corners() {
    let lab = Lab::new();
    lab.write("winner.sh", WINNER_SH.replace("most=-1", "most=0"));
    let script = "import os, time\nwhile time.process_time() < 0.7: pass\nos.execvp('sh', ['sh', 'winner.sh'])";
    let report = lab.run(&["check", "winner", "--json", "--", "python3", "-c", script]).json();
    assert_eq!(report["input"], "1\nA\n0 5000\n");
}
