//! The failures that the book prints are real: these tests run the others, with each mistake in turn.

use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::book_snapshot::snapshot;
use crate::solutions::MISTAKES;

const SNAPSHOT: &str = "tests/course/snapshots/course__snapshot__examples.snap";

/// A folder that insta takes for the repository, so that no wrong answer is left in the real one.
struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("tests/course/snapshots")).unwrap();
        fs::copy(format!("{}/{SNAPSHOT}", env!("CARGO_MANIFEST_DIR")), folder.path().join(SNAPSHOT)).unwrap();
        Self(folder)
    }

    /// Whether the test passes, and all that it prints.
    fn run(&self, test: &str, mistake: Option<&str>) -> (bool, String) {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([test, "--exact", "--show-output"]).current_dir(&self.0);
        command.env_clear().env("INSTA_WORKSPACE_ROOT", self.0.path()).envs(mistake.map(|name| ("MISTAKE", name)));
        let output = command.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("running 1 test"), "{printed}");
        (output.status.success(), printed)
    }
}

/// The test's verdict and its own words, without those that depend on the computer.
fn abridged(printed: &str) -> String {
    let verdict = printed.lines().find(|line| line.starts_with("test ")).unwrap();
    let words = printed.split_once(" stdout ----\n").map_or(String::new(), |(_, rest)| rest.replace('\\', "/"));
    let is_noise = |line: &str| {
        ["thread '", "note: ", "stored new", "Source: ", "Stopped on"].iter().any(|start| line.starts_with(start))
    };
    let lines = words
        .lines()
        .take_while(|line| !["failures:", "successes:"].contains(line))
        .filter(|line| !line.is_empty() && !is_noise(line));
    [verdict].into_iter().chain(lines).map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn the_book_shows_what_each_stage_prints() {
    for (name, test, mistake) in [
        ("course-first-property", "first_property::agrees_with_naive", "prefix-maximum"),
        ("course-never-fall", "laws::answers_never_fall", "bare-else"),
        ("course-order", "laws::order_does_not_matter", "previous-maximum"),
        ("course-spread", "generator::spread", "drops-duplicates"),
        ("course-tied", "generator::tied", "drops-duplicates"),
        ("course-stock", "shrinking::stock", "drops-duplicates"),
        ("course-ranked", "shrinking::ranked", "drops-duplicates"),
        ("course-exhaustion", "exhaustion::every_short_row", "forgets-old-best"),
        ("course-snapshot", "snapshot::examples", "drops-duplicates"),
    ] {
        let (_, printed) = Workspace::new().run(test, Some(mistake));
        snapshot(name, &format!("$ MISTAKE={mistake} cargo test --test course {test}\n{}", abridged(&printed)));
    }
    let test = "invariant::the_draft_is_wrong";
    let (_, printed) = Workspace::new().run(test, None);
    snapshot(
        "course-invariant",
        &format!("$ cargo test --test course {test} -- --show-output\n{}", abridged(&printed)),
    );
}

#[test]
fn the_book_shows_which_test_catches_which_mistake() {
    let tests = [
        ("first property", "first_property::agrees_with_naive"),
        ("never fall", "laws::answers_never_fall"),
        ("order", "laws::order_does_not_matter"),
        ("spread", "generator::spread"),
        ("tied", "generator::tied"),
        ("short rows", "exhaustion::every_short_row"),
        ("snapshot", "snapshot::examples"),
    ];
    let headings = tests.map(|(heading, _)| heading).join(" | ");
    let mut table = format!("| mistake | {headings} |\n|---|{}\n", ":-:|".repeat(tests.len()));
    for (mistake, _) in MISTAKES {
        let marks =
            tests.map(|(_, test)| if Workspace::new().run(test, Some(mistake)).0 { "**missed**" } else { "caught" });
        table += &format!("| `{mistake}` | {} |\n", marks.join(" | "));
    }
    snapshot("course-teeth", &table);
}

#[test]
fn a_snapshot_that_was_accepted_unread_defends_the_mistake() {
    let workspace = Workspace::new();
    let passes = |mistake| workspace.run("snapshot::examples", mistake).0;
    assert!(passes(None) && !passes(Some("drops-duplicates")));

    let stored = workspace.0.path().join(SNAPSHOT);
    fs::rename(stored.with_extension("snap.new"), stored).unwrap();
    assert!(passes(Some("drops-duplicates")) && !passes(None));
}

#[test]
fn a_misspelt_mistake_is_not_taken_for_a_finding() {
    let (passes, printed) = Workspace::new().run("generator::tied", Some("prefix"));
    assert!(
        !passes && printed.contains("must be one of: prefix-maximum, ") && !printed.contains("FAILED"),
        "{printed}"
    );
}
