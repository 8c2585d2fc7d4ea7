//! `prove PROBLEM FILE.py`, on a pupil's own script.

use std::fs;

use itertools::Itertools;
use walkdir::WalkDir;

use super::{Ran, finish, is_the_book_s_z3, linear_lab, snapshot};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn prove(arguments: &str, source: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.py"), source).unwrap();
    let mut command = linear_lab(&format!("prove {arguments} my.py"));
    command.current_dir(&folder);
    finish(command, "")
}

fn listing(path: &str) -> String {
    fs::read_to_string(format!("{ROOT}/book/listings/{path}.py")).unwrap()
}

#[track_caller]
fn failure(ran: Ran) -> String {
    assert_eq!(ran.status, 1, "{}{}", ran.stdout, ran.stderr);
    ran.stdout
}

/// Each script under a folder that is named for its problem, and what is said of those that are not proved.
fn unproved_in(folder: &str, is_wanted: fn(&str) -> bool) -> (usize, Vec<String>) {
    let files = WalkDir::new(format!("{ROOT}/{folder}")).min_depth(2).max_depth(2).sort_by_file_name().into_iter();
    let files = files.map(Result::unwrap).filter(|file| is_wanted(file.file_name().to_str().unwrap())).collect_vec();
    let reports = files.iter().map(|file| {
        let problem = file.path().parent().unwrap().file_name().unwrap().to_str().unwrap();
        (file, prove(problem, fs::read(file.path()).unwrap()))
    });
    let unproved = reports.filter(|(_, ran)| ran.status != 0);
    (files.len(), unproved.map(|(file, ran)| format!("{:?}: {}{}", file.path(), ran.stdout, ran.stderr)).collect())
}

#[test]
#[ignore = "needs Python and z3"]
fn the_book_s_listings_are_proved() {
    let (count, unproved) = unproved_in("book/listings", |name| name == "solution.py");
    assert!(count == 18 && unproved.len() <= if is_the_book_s_z3() { 0 } else { 4 }, "{}", unproved.join("\n"));
}

#[test]
#[ignore = "needs Python and z3"]
fn scripts_in_many_styles_are_proved() {
    assert_eq!(unproved_in("tests/lab/python/right", |_| true), (8, Vec::new()));
}

#[test]
#[ignore = "needs Python and z3"]
fn a_proof_tells_its_invariants_in_the_script_s_own_names_and_is_the_same_each_time() {
    let [first, second] = [(); 2].map(|()| prove("best-trade", listing("best-trade/solution")).success());
    assert_eq!(first, second);
    assert!(first.contains("`cheapest` is the least of `prices[:i+1]`"), "{first}");
    if is_the_book_s_z3() {
        snapshot("prove-script", &first);
    }
    let json = prove("best-trade --json", listing("best-trade/solution")).success();
    super::manual::assert_has_keys(&json, "problem proved result");
}

#[test]
#[ignore = "needs Python and z3"]
fn a_wrong_script_gets_a_real_input() {
    snapshot("prove-script-wrong", &failure(prove("best-trade", listing("best-trade/mistakes/buys-at-the-lowest"))));
    let right = listing("running-max/solution");
    for (old, new, phrase) in [
        ("print(*shown)", "print(shown)", "line 9 goes wrong: it prints something that is no answer"),
        ("scores[1:]", "scores[1:] + [scores[n]]", "line 6 goes wrong: IndexError"),
        ("append(best)", "append(0 if best == 123456 else best)", "123456"),
        ("print(*shown)", "print(*shown)\nif n == 5000: print(best)", "--n 5000"),
        ("best = scores[0]", "best = scores[0]\nroom = [0] * 20000\nroom[n - 1] = 1", "--n 20001"),
    ] {
        let report = failure(prove("running-max", right.replace(old, new))).split_whitespace().join(" ");
        assert!(report.contains("solves it: wrong") && report.contains(phrase), "{report}");
    }
}

#[test]
#[ignore = "needs Python and z3"]
fn a_slow_script_is_told_that_it_is_right() {
    let slow = "n = int(input())\na = list(map(int, input().split()))\nfor i in range(n):\n    print(max(a[:i + 1]))\n";
    let report = failure(prove("running-max", slow));
    assert!(report.contains("right, but not shown to be linear") && report.contains("line 4"), "{report}");
}

#[test]
#[ignore = "needs Python and z3"]
fn a_right_script_that_is_beyond_the_prover_is_not_blamed() {
    let shifted = listing("running-max/solution")
        .replace("best = scores[0]\nshown = [best]", "best = 3 * scores[0]\nshown = [scores[0]]")
        .replace("max(best, score)", "max(best, 3 * score)")
        .replace("append(best)", "append(best // 3)");
    snapshot("prove-script-beyond", &failure(prove("running-max", shifted)));
}

#[test]
#[ignore = "needs Python"]
fn every_line_outside_the_subset_is_told_at_once() {
    let source =
        listing("running-max/solution").replace("shown = [best]", "shown = [best]\nscores.sort()\nseen = set()");
    let message = prove("running-max", source).refusal();
    assert!(message.contains("line 6: `.sort`") && message.contains("line 7: "), "{message}");
}
