//! Reads a table of programs and of what `check` must say about them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

pub struct Row {
    pub name: String,
    pub problem: String,
    pub path: PathBuf,
    pub verdict: String,
    pub smallest_n: Option<usize>,
    /// A part of the message.
    pub phrase: String,
}

pub fn read(set: &str) -> Vec<Row> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lab/programs").join(set);
    let row = |line: &str| {
        let cells: Vec<&str> = line.split('\t').chain([""; 2]).collect();
        Row {
            name: cells[0].to_owned(),
            problem: cells[0].split('/').next().unwrap().to_owned(),
            path: folder.join(cells[0]),
            verdict: cells[1].to_owned(),
            smallest_n: cells[2].parse().ok(),
            phrase: cells[3].to_owned(),
        }
    };
    fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1).map(row).collect()
}

/// The n of a report's failing input, which is its first token or else the length of its one word.
pub fn n_of(report: &Value) -> Option<usize> {
    let first = report["input"].as_str()?.split_whitespace().next()?;
    Some(first.parse().unwrap_or(first.len()))
}

impl Row {
    pub fn is_met_by(&self, report: &Value) -> bool {
        report["verdict"].as_str().unwrap_or("not-checked") == self.verdict
            && self.smallest_n.is_none_or(|n| n_of(report) == Some(n))
            && report["message"].as_str().unwrap_or("").contains(&self.phrase)
    }
}
