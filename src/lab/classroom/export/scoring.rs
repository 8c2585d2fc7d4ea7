//! Subtasks as groups of tests, each of which earns all its points or none.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::Package;
use super::data::Test;
use crate::engine::catalogue::{Subtask, Task};
use crate::engine::format::{Format, Scale};

pub struct Group {
    pub points: u32,
    /// The places of its tests.
    pub tests: Vec<usize>,
}

/// Subtasks that are all worth nothing leave a problem pass or fail.
pub fn subtasks(task: Task) -> &'static [Subtask] {
    if task.subtasks().iter().any(|subtask| subtask.points > 0) { task.subtasks() } else { &[] }
}

pub fn is_scored(task: Task) -> bool {
    !subtasks(task).is_empty()
}

/// The name and the format of each subtask.
pub fn formats(task: Task) -> Vec<(String, Format)> {
    let formats = subtasks(task).iter().map(|subtask| subtask.format(task.format()).expect("each has inputs"));
    (1..).map(|number| format!("subtask{number}")).zip(formats).collect()
}

/// The lines for `problem.yaml`.
pub fn description(task: Task) -> &'static str {
    if is_scored(task) { "type: scoring\ngrading:\n  show_test_data_groups: true\n" } else { "" }
}

/// A subtask has every test that keeps its limits. If that leaves a test out, a last group has them all, for no points.
pub fn groups(task: Task, tests: &[Test]) -> Result<Vec<Group>> {
    let mut groups = Vec::new();
    for (subtask, (_, format)) in subtasks(task).iter().zip(formats(task)) {
        let within = tests.iter().positions(|test| test.case.keeps(&format, Scale::Statement)).collect_vec();
        let limits = subtask.describe(task.format());
        ensure!(!within.is_empty(), "no input of the subtask {limits} could be answered in time. Add a fast.*");
        groups.push(Group { points: subtask.points, tests: within });
    }
    if groups.iter().flat_map(|group| &group.tests).unique().count() < tests.len() {
        groups.push(Group { points: 0, tests: (0..tests.len()).collect() });
    }
    Ok(groups)
}

pub fn total<'a>(groups: impl IntoIterator<Item = &'a Group>) -> u64 {
    groups.into_iter().map(|group| u64::from(group.points)).sum()
}

/// Each folder says everything for itself, because Kattis lets it inherit from its parent and DOMjudge does not.
pub fn add_rules(package: &Package, groups: &[Group], folders: &[String]) -> Result<()> {
    let sum = |flags| format!("on_reject: continue\nrange: 0 {}\ngrader_flags: sum {flags}\n", total(groups));
    let all_or_none =
        |points| format!("on_reject: break\naccept_score: {points}\nrange: 0 {points}\ngrader_flags: min\n");
    package.add("data/testdata.yaml", sum("ignore_sample"))?;
    package.add("data/sample/testdata.yaml", all_or_none(0))?;
    // Kattis gives no points to a program that it has not accepted.
    package.add("data/secret/testdata.yaml", sum("accept_if_any_accepted"))?;
    for (group, folder) in groups.iter().zip(folders) {
        package.add(&format!("data/{folder}/testdata.yaml"), all_or_none(group.points))?;
    }
    Ok(())
}
