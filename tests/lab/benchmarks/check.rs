//! How well and how fast `check` finds faults. It needs python3, gcc, g++ and fpc.

#[path = "../programs/table.rs"]
mod table;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

/// The runs that Hypothesis 6.177 needs for the sample's seven wrong answers: the sum of medians over three seeds.
const HYPOTHESIS_RUNS: u64 = 311;

const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(2, 8)
print(n)
print(*(random.randint(1, 10**9) for _ in range(n)))";

const BRUTE_FORCE: &str = "n = int(input())
a = list(map(int, input().split()))
print(*(sorted(a[:k])[-2] for k in range(2, n + 1)))";

const LOOP_CASES: u32 = 200;
const SHELL_LOOP: &str = r#"for i in $(seq "$2"); do
    "$1" generator.py "$i" > in; ./program < in > out; "$1" brute.py < in > answer; diff -w out answer || exit 1
done"#;

/// The report, and the seconds that it took.
fn check(problem: &str, source: &Path, seed: u64) -> (Value, f64) {
    let started = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_linear-lab"));
    let output = command.args(["check", problem, "--json", "--seed", &seed.to_string()]).arg(source).output().unwrap();
    assert!(!output.stdout.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    (serde_json::from_slice(&output.stdout).unwrap(), started.elapsed().as_secs_f64())
}

fn runs(report: &Value) -> u64 {
    report["runs"].as_u64().unwrap()
}

/// Prints a line for each program, and returns how many missed their row.
fn verdicts(set: &str) -> usize {
    println!("\n{set:46} {:14} {:>7} {:>5} {:>7}  mistake", "verdict", "n", "runs", "seconds");
    let misses = table::read(set).into_iter().filter(|row| {
        let (report, seconds) = check(&row.problem, &row.path, 1);
        let [verdict, mistake] = ["verdict", "mistake"].map(|key| report[key].as_str().unwrap_or(""));
        let n = table::n_of(&report).map_or(String::new(), |n| n.to_string());
        let mark = if row.is_met_by(&report) { "" } else { " MISSED" };
        println!("{:46} {verdict:14} {n:>7} {:5} {seconds:7.1}  {mistake}{mark}", row.name, runs(&report));
        !row.is_met_by(&report)
    });
    misses.count()
}

fn runs_against_hypothesis() {
    let median = |row: table::Row| {
        let mut counts = [1, 2, 3].map(|seed| runs(&check(&row.problem, &row.path, seed).0));
        counts.sort_unstable();
        counts[1]
    };
    let total: u64 = table::read("sample").into_iter().filter(|row| row.verdict == "wrong-answer").map(median).sum();
    let ratio = total as f64 / HYPOTHESIS_RUNS as f64;
    println!("\nruns on the sample's wrong answers: {total}, which is {ratio:.2} of Hypothesis's {HYPOTHESIS_RUNS}");
}

fn time_to_pass() {
    for listing in ["solution.py", "solution.cpp"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("book/listings/prizes").join(listing);
        let (report, seconds) = check("prizes", &source, 1);
        assert_eq!(report["verdict"], "passed");
        println!("the book's prizes/{listing} passes {} inputs in {seconds:.1} s", runs(&report));
    }
}

/// The loop gets every advantage: a program that is already built, only small inputs, and Python without a shim.
fn cases_against_the_shell_loop() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lab/programs/sample/prizes/correct.cpp");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("generator.py"), GENERATOR).unwrap();
    fs::write(folder.path().join("brute.py"), BRUTE_FORCE).unwrap();
    let run = |command: &mut Command| {
        let output = command.current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{command:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    run(Command::new("g++").args(["-O2", "-o", "program"]).arg(&source));
    let python = run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));

    let started = Instant::now();
    run(Command::new("sh").args(["-c", SHELL_LOOP, "loop", python.trim(), &LOOP_CASES.to_string()]));
    let theirs = f64::from(LOOP_CASES) / started.elapsed().as_secs_f64();
    let (report, seconds) = check("prizes", &source, 1);
    let ours = runs(&report) as f64 / seconds;
    println!(
        "cases a second: {ours:.0} with compiling, against the shell loop's {theirs:.0}: {:.1} times",
        ours / theirs
    );
}

/// Only the programs that are called `right` should pass. Returns how many got the other result.
fn problems_in_folders() -> usize {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let within = |folder: &Path| BTreeSet::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    println!("\n{:46} {:14} {:>5} {:>7}", "problems in folders", "verdict", "runs", "seconds");
    let programs = root.join("tests/lab/programs/folders");
    let misses = within(&programs).into_iter().flat_map(|problem| within(&problem)).filter(|source| {
        let name = source.strip_prefix(&programs).unwrap();
        let places = ["tests/lab/folders", "book/examples"].map(|place| root.join(place).join(name.parent().unwrap()));
        let (report, seconds) = check(places.iter().find(|it| it.exists()).unwrap().to_str().unwrap(), source, 1);
        println!("{:46} {:14} {:5} {seconds:7.1}", name.display(), report["verdict"].as_str().unwrap(), runs(&report));
        (report["verdict"] == "passed") != (source.file_stem().unwrap() == "right")
    });
    misses.count()
}

fn main() {
    let misses = verdicts("sample") + verdicts("further") + problems_in_folders();
    runs_against_hypothesis();
    time_to_pass();
    cases_against_the_shell_loop();
    assert_eq!(misses, 0, "programs missed their rows");
}
