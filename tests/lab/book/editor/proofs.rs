//! The Prove button's job, to each of its endings.

use serde_json::{Value, json};

use super::{job, listing};

/// Two lines, so that what follows starts on line 3.
const READING: &str = "n = int(input())\na = list(map(int, input().split()))\n";

fn proof(rest: &str) -> Value {
    let mut events = job("prove", "running-max", "py", &format!("{READING}{rest}"), "");
    assert!(events["proof"].is_object(), "{events}");
    events["proof"].take()
}

fn lines(items: &Value) -> Value {
    items.as_array().unwrap().iter().map(|item| item["line"].clone()).collect()
}

#[test]
#[ignore = "needs Python"]
fn only_a_check_that_passes_offers_a_proof() {
    let offer = |action, source: &str| {
        let outcome = job(action, "running-max", "py", source, "2\n1 5")["outcome"].take();
        json!([outcome["verdict"], outcome["offersProof"]])
    };
    let right = listing("running-max/solution.py");
    assert_eq!(offer("check", &right), json!(["passed", true]));
    assert_eq!(offer("run", &right), json!(["passed", false]));
    assert_eq!(offer("check", "print("), json!(["compile-error", false]));
}

#[test]
#[ignore = "needs Python and z3"]
fn a_proof_shows_its_progress_and_then_each_loop() {
    let events = job("prove", "running-max", "py", &listing("running-max/solution.py"), "");
    let proof = &events["proof"];
    assert!(events["progress"]["doing"].is_string(), "{events}");
    assert_eq!(json!([proof["ending"], proof["line"], lines(&proof["loops"])]), json!(["proved", null, [6]]));
    assert!(proof["loops"][0]["points"][0].is_string(), "{proof}");
}

#[test]
#[ignore = "needs Python and z3"]
fn a_costly_line_is_named_and_the_invariants_are_still_shown() {
    let proof = proof("best = a[0]\nfor x in a:\n    copy = a[:]\n    best = max(best, x)\n    print(best)\n");
    assert_eq!(json!([proof["ending"], lines(&proof["loops"])]), json!(["not-shown-linear", [4]]));
    assert!(matches!(proof["line"].as_u64(), Some(4 | 5)), "{proof}");
}

#[test]
#[ignore = "needs Python and z3"]
fn a_wrong_program_comes_with_an_input_on_which_it_really_fails() {
    let rest = "best = 0\nfor x in a:\n    best = max(best, x)\n    print(best)\n";
    let proof = proof(rest);
    assert_eq!(json!([proof["ending"], proof["counterexample"]["canBeStepped"]]), json!(["wrong", true]));
    let input = proof["counterexample"]["input"].as_str().unwrap();
    let events = job("step", "running-max", "py", &format!("{READING}{rest}"), input);
    assert_eq!(events["outcome"]["verdict"], "wrong-answer");
}

#[test]
#[ignore = "needs Python and z3"]
fn a_right_program_that_is_beyond_the_prover_is_not_called_wrong() {
    let proof =
        proof("top = a[0]\nfor x in a:\n    top = x if x*x*x*x*x > top*top*top*top*top else top\n    print(top)\n");
    assert_eq!(json!([proof["ending"], proof["line"], proof["counterexample"]]), json!(["not-proved", 5, null]));
}

#[test]
#[ignore = "needs Python"]
fn every_line_outside_the_subset_is_listed() {
    for (rest, refused) in [("eval('1')\nprint(n)\nexec('2')\n", json!([3, 5])), ("print(n))\n", json!([3]))] {
        let proof = proof(rest);
        assert_eq!(json!([proof["ending"], lines(&proof["refusals"])]), json!(["outside-the-subset", refused]));
    }
}

/// With a PATH of the test's own making.
#[cfg(target_os = "linux")]
mod tools {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::path::Path;
    use std::process::{Child, Command};

    use serde_json::json;

    use super::super::{eventually, last_events, listing, start};

    /// The job finds Python, and whatever else is in `folder`.
    fn start_proof(folder: &Path) -> Child {
        let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap();
        symlink(String::from_utf8(python.stdout).unwrap().trim_end(), folder.join("python3")).unwrap();
        let source = listing("running-max/solution.py");
        let request = json!({"action": "prove", "task": "running-max", "language": "py", "source": source});
        start(Command::new(env!("CARGO_BIN_EXE_linear-lab")).env("PATH", folder), &request)
    }

    #[test]
    #[ignore = "needs Python"]
    fn without_z3_it_says_how_to_get_it() {
        let folder = tempfile::tempdir().unwrap();
        let events = last_events(start_proof(folder.path()));
        let error = events["error"].as_str().unwrap();
        assert!(error.starts_with("z3") && error.contains("Install it"), "{error}");
    }

    #[test]
    #[ignore = "needs Python"]
    fn stopping_a_proof_ends_its_solver_too() {
        let folder = tempfile::tempdir().unwrap();
        let (z3, log) = (folder.path().join("z3"), folder.path().join("pids"));
        fs::write(&z3, format!("#!/bin/sh\necho $$ >> {log:?}\nexec /bin/sleep 100\n")).unwrap();
        fs::set_permissions(&z3, fs::Permissions::from_mode(0o700)).unwrap();
        let mut job = start_proof(folder.path());
        let pids = eventually("a solver", || fs::read_to_string(&log).ok().filter(|text| text.ends_with('\n')));

        drop(job.stdin.take());
        let events = last_events(job);
        assert!(events["proof"].is_null(), "{events}");
        // A process that has ended has no program, even before it is reaped.
        let is_running = |pid| Path::new("/proc").join(pid).join("exe").exists();
        eventually("no solver", || (!pids.lines().any(is_running)).then_some(()));
    }
}
