//! What a program earns: the points of the subtasks that it solves, or all or nothing.

use itertools::Itertools;

use super::{Finding, Report};
use crate::engine::catalogue::Subtask;

pub const FULL_SCORE: u32 = 100;

impl Report {
    /// It is rounded down, so only all the points make a full score.
    pub fn score(&self) -> u32 {
        if let Finding::Passed(_) = self.finding {
            return FULL_SCORE;
        }
        let points = |subtask: &Subtask| u64::from(subtask.points);
        let earned: u64 = self.solved.iter().copied().map(points).sum();
        let offered: u64 = self.task.subtasks().iter().map(points).sum();
        (u64::from(FULL_SCORE) * earned).checked_div(offered).unwrap_or(0) as u32
    }

    /// "48 of 100, for the subtasks n ≤ 100; n ≤ 5000"
    pub fn describe_score(&self) -> String {
        let score = format!("{} of {FULL_SCORE}", self.score());
        let limits = self.solved.iter().map(|subtask| subtask.describe(self.task.format())).join("; ");
        match (&self.finding, self.solved.len()) {
            (Finding::Passed(_), _) | (_, 0) => score,
            (_, 1) => format!("{score}, for the subtask {limits}"),
            _ => format!("{score}, for the subtasks {limits}"),
        }
    }
}
