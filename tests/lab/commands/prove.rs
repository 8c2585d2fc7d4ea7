//! `prove`, with the real z3 and with stand-ins that misbehave.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::{Ran, finish, linear_lab, run, snapshot};

/// Runs with nothing on PATH but a `z3` that is this shell script, if there is one.
fn with_stand_in(script: Option<&str>, arguments: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    if let Some(script) = script {
        let z3 = folder.path().join("z3");
        fs::write(&z3, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&z3, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut command = linear_lab(arguments);
    command.env("PATH", folder.path());
    finish(command, "")
}

#[test]
fn without_z3_it_says_how_to_get_it() {
    assert!(with_stand_in(None, "prove").refusal().contains("apt install z3"));
}

#[test]
fn nothing_but_a_clean_unsat_is_a_proof() {
    for (script, reason) in [
        ("echo unknown", "z3 answered `unknown`"),
        ("echo timeout", r#"z3 printed "timeout""#),
        ("true", r#"z3 printed """#),
        ("kill -SEGV $$", "z3 failed"),
        ("echo unsat; exit 1", "z3 failed"),
        ("echo '(error \"line 3: unknown constant\")'; echo unsat", "z3 rejected the query"),
        ("echo unsat; echo 'out of memory' >&2", "out of memory"),
        ("echo unsupported; echo unsat", "unsupported"),
    ] {
        let ran = with_stand_in(Some(script), "prove running-max");
        assert_eq!(ran.status, 1, "{script}");
        assert!(ran.stdout.contains(reason) && !ran.stdout.contains("  holds"), "{script}: {}", ran.stdout);
    }
}

#[test]
fn a_solver_that_finds_everything_contradictory_proves_nothing() {
    let ran = with_stand_in(Some("echo unsat"), "prove running-max --json");
    super::manual::assert_has_keys(&ran.stdout, "problem proved obligations");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!((ran.status, report), (1, json!([{ "problem": "running-max", "proved": false, "obligations": 7 }])));
}

#[test]
fn a_query_can_be_read_without_z3() {
    let queries = with_stand_in(None, "prove running-max --query step").success();
    assert_eq!(queries.matches("(check-sat)").count(), 2);
    snapshot("prove-query", queries.split("(reset)").next().unwrap());
}

#[test]
#[ignore = "needs z3"]
fn every_problem_is_proved() {
    let reports: Vec<Value> = serde_json::from_str(&run("prove --json", "").success()).unwrap();
    assert_eq!(reports.len(), run("list", "").success().matches("shapes:").count());
    assert!(reports.iter().all(|report| report["proved"] == true && report["obligations"].as_u64() >= Some(6)));
    snapshot("prove-prizes", &run("prove prizes", "").success());
}

#[test]
#[ignore = "needs z3"]
fn a_mistake_breaks_a_named_obligation() {
    let ran = run("prove prizes --mistake drops-duplicates", "");
    assert_eq!(ran.status, 1);
    snapshot("prove-drops-duplicates", &ran.stdout);
}
