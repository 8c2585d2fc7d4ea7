//! `export`, and what Kattis's own tools make of its packages.

use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;
use walkdir::WalkDir;
use zip::{DateTime, ZipArchive};

use super::{Ran, finish, linear_lab, run, snapshot};

fn export(problem: &str, folder: &Path) -> Ran {
    let mut command = linear_lab(&format!("export {problem}"));
    command.arg(folder);
    finish(command, "")
}

fn package(problem: &str, folder: &Path) -> PathBuf {
    export(problem, folder).success().trim_end().into()
}

pub fn contents(folder: &Path) -> BTreeMap<String, String> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
    files.map(|path| (name(&path), fs::read_to_string(path).unwrap())).collect()
}

/// What `verifyproblem` says of a package, in which it must find no error.
pub fn verify(package: &Path) -> String {
    let submissions = WalkDir::new(package.join("submissions")).min_depth(2).max_depth(2).into_iter();
    let names: Vec<_> = submissions.map(|entry| entry.unwrap().path().file_stem().unwrap().to_owned()).collect();
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len(), "the format forbids namesakes: {names:?}");

    let parts = ["-p", "config", "data", "validators", "submissions"];
    // It starts `python3` for each group of tests. The one beside it starts far sooner than a version manager's.
    let (program, path) = (which::which("verifyproblem").unwrap(), env::var_os("PATH").unwrap());
    let path = env::join_paths([program.with_file_name("")].into_iter().chain(env::split_paths(&path))).unwrap();
    let output = Command::new(program).arg(package).args(parts).env("PATH", path).output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && printed.contains("tested: 0 errors"), "{printed}");
    printed
}

/// Each submission's points, from the table that `verifyproblem` prints.
pub fn scores(printed: &str) -> BTreeMap<&str, u32> {
    let rows = printed.lines().skip_while(|line| !line.contains(" Pts ")).skip(1);
    let rows = rows.take_while(|row| row.starts_with(' ')).map(|row| row.split_whitespace().collect::<Vec<_>>());
    rows.map(|cells| (cells[0], cells[cells.len() - 2].parse().unwrap())).collect()
}

/// Whether a package's validator accepts an input.
pub fn accepts(package: &Path, input: &str) -> bool {
    let (script, file) = (package.join("input_validators/limits.ctd"), package.with_extension("in"));
    fs::write(&file, input).unwrap();
    matches!(Command::new("pyctd").arg(script).arg(file).output().unwrap().status.code(), Some(0 | 42))
}

fn problems() -> Vec<String> {
    let problems: Vec<Value> = serde_json::from_str(&run("list --json", "").success()).unwrap();
    problems.iter().map(|problem| problem["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_zip_holds_the_folder_s_files_and_is_the_same_bytes_each_time() {
    let place = tempfile::tempdir().unwrap();
    let [one, other] = ["one", "и другая/папка"].map(|name| package("winner --zip", &place.path().join(name)));
    assert!(one.ends_with("one/winner.zip") && fs::read(&one).unwrap() == fs::read(other).unwrap());
    assert_eq!(place.path().join("one").read_dir().unwrap().count(), 1);

    let mut archive = ZipArchive::new(File::open(one).unwrap()).unwrap();
    assert_eq!(archive.by_name("problem.yaml").unwrap().last_modified(), Some(DateTime::DEFAULT));
    assert!(archive.by_name("submissions/accepted/").unwrap().is_dir());
    archive.extract(place.path().join("unpacked")).unwrap();
    let files = contents(&package("winner", place.path()));
    assert!(files == contents(&place.path().join("unpacked")));

    assert!(files["submissions/accepted/solution-python.py"].starts_with("#!/usr/bin/env python3\n"));

    let shown =
        ["problem.yaml", "domjudge-problem.ini", "input_validators/limits.ctd", "problem_statement/problem.en.tex"];
    snapshot("export-winner", &shown.map(|name| format!("==> {name}\n{}", files[name])).join("\n"));
    let names = files.keys().filter(|name| !name.ends_with(".ans"));
    let with_answer =
        |name: &String| if name.ends_with(".in") { format!("{name}, .ans\n") } else { format!("{name}\n") };
    snapshot("export-files", &names.map(with_answer).collect::<String>());
}

#[test]
fn a_subtask_is_a_group_of_every_test_within_its_limits() {
    let folder = tempfile::tempdir().unwrap();
    let files = contents(&package("prizes", folder.path()));
    let inputs = |prefix: &str| -> BTreeSet<&String> {
        files
            .iter()
            .filter(|(name, _)| name.starts_with(prefix) && name.ends_with(".in"))
            .map(|(_, text)| text)
            .collect()
    };
    let n = |input: &String| input.lines().next().unwrap().parse::<usize>().unwrap();
    for (group, most) in [("group1", 100), ("group2", 5000), ("group3", 100_000)] {
        let held = inputs(&format!("data/secret/{group}/"));
        assert!(held == inputs("data/").into_iter().filter(|input| n(input) <= most).collect(), "{group}");
        assert_eq!(held.into_iter().map(n).max(), Some(most));
    }
    let shown = files.iter().filter(|(name, _)| name.ends_with(".yaml") || name.starts_with("problem_statement"));
    snapshot("export-prizes", &shown.map(|(name, text)| format!("==> {name}\n{text}\n")).collect::<String>());
}

#[test]
fn an_exercise_has_a_package_with_its_solution_in_it_and_not_in_the_statement() {
    let folder = tempfile::tempdir().unwrap();
    let files = contents(&package("smallest-in-range-even", folder.path()));
    let submissions = files.keys().filter_map(|name| name.strip_prefix("submissions/"));
    assert_eq!(
        Vec::from_iter(submissions),
        ["accepted/solution-cpp.cpp", "wrong_answer/prints-sentinel.cpp", "wrong_answer/starts-at-first.cpp"]
    );
    assert!(files.iter().any(|(name, text)| name.ends_with("-longest-random.in") && text.starts_with("200000\n")));
    let with_code = files.iter().filter(|(_, text)| text.contains("% 3"));
    assert!(with_code.map(|(name, _)| name).all(|name| name.starts_with("submissions/")));
}

#[test]
fn an_empty_folder_is_filled_but_nothing_is_ever_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("winner")).unwrap();
    fs::write(package("winner", folder.path()).join("problem.yaml"), "name: Mine").unwrap();
    fs::write(folder.path().join("runningmax"), "notes").unwrap();
    fs::write(folder.path().join("winner.zip"), "").unwrap();

    let before = contents(folder.path());
    for problem in ["winner", "running-max", "winner --zip"] {
        assert!(export(problem, folder.path()).refusal().contains("already exists"));
    }
    assert!(export("winner", &folder.path().join("runningmax")).refusal().contains("cannot write"));
    assert!(contents(folder.path()) == before);
}

/// Between them, these have subtasks, and every kind of line and of limit.
const EACH_KIND: [&str; 7] =
    ["prizes", "winner", "range-sums", "range-adds", "z-function", "window-max", "smallest-in-range"];

#[test]
#[ignore = "needs verifyproblem, pypy3 and g++"]
fn a_package_of_each_kind_is_verified() {
    EACH_KIND.into_par_iter().for_each(|problem| {
        let folder = tempfile::tempdir().unwrap();
        let package = package(problem, folder.path());
        if problem != "prizes" {
            keep_one_longest_test(&package);
        }
        let printed = verify(&package);
        if problem == "prizes" {
            let mut earned = scores(&printed);
            earned.retain(|_, points| *points > 0);
            let expected =
                [("game.cpp", 24), ("naive.cpp", 48), ("solution-cpp.cpp", 100), ("solution-python.py", 100)];
            assert_eq!(earned, expected.into(), "{printed}");
        }
    });
}

#[test]
#[ignore = "needs g++"]
fn every_package_s_wrong_submissions_are_the_mistakes() {
    problems().par_iter().for_each(|problem| {
        let folder = tempfile::tempdir().unwrap();
        assert_wrong_submissions_print_what_the_mistakes_print(problem, &package(problem, folder.path()));
    });
}

/// The validator is in Python, and takes a second or two over each. `check` runs the solutions on the other shapes.
fn keep_one_longest_test(package: &Path) {
    for file in package.join("data/secret").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        if name.contains("-longest-") && !name.ends_with("-random") {
            fs::remove_file(file).unwrap();
        }
    }
}

fn assert_wrong_submissions_print_what_the_mistakes_print(problem: &str, package: &Path) {
    let program = package.with_file_name("program");
    let tests = contents(&package.join("data")).into_iter().filter(|(name, _)| name.ends_with(".in"));
    let mut inputs: BTreeSet<_> = tests.map(|(_, text)| text).filter(|text| text.len() < 1000).collect();
    let shapes = ["random", "few-distinct", "extremes", "descending"];
    inputs.extend(shapes.map(|shape| run(&format!("generate {problem} --n 60 --shape {shape}"), "").success()));

    for source in package.join("submissions/wrong_answer").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        assert!(Command::new("g++").arg(&source).arg("-o").arg(&program).status().unwrap().success());
        let solve = format!("solve {problem} --mistake {}", source.file_stem().unwrap().display());
        for input in &inputs {
            let printed = finish(Command::new(&program), input).success();
            assert_eq!(printed, run(&solve, input).success(), "{solve} on\n{input}");
        }
    }
}

#[test]
#[ignore = "needs pyctd, which comes with verifyproblem"]
fn a_validator_enforces_the_limits() {
    let folder = tempfile::tempdir().unwrap();
    for (problem, good, bad) in [
        (
            "winner",
            "2\nA\n1 2\nB\n2 2\n",
            &["2\nA\n1 2\nA\n2 2\n", "2\nA\n1 2\nB\n1 2\n", "1\nA1\n1 2\n", "1\nA\n16 2\n"][..],
        ),
        ("smallest-in-range", "1 5 5\n1\n", &["1 5 4\n1\n", "1 5 5\n0\n", "2 5 5\n1\n", "1 5 5\n1 \n"]),
        ("window-max", "2 2\n-1 0\n", &["2 3\n-1 0\n"]),
        ("z-function", "abz\n", &["\n", "aB\n"]),
    ] {
        let package = package(problem, folder.path());
        assert!(accepts(&package, good), "{problem} {good:?}");
        bad.iter().for_each(|input| assert!(!accepts(&package, input), "{problem} {input:?}"));
    }
}
