//! What a judge would make of a program, given a package's tests.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use crate::lab::classroom::export::data::Data;
use crate::lab::classroom::export::scoring::total;
use crate::lab::judge::timing::{Lap, Runner};

pub struct Trial {
    pub share: Share,
    /// The first failure of each group that has one.
    pub failures: Vec<Lap>,
}

/// How much of a problem a program solves.
pub enum Share {
    /// It passes no group.
    Nothing,
    Part,
    /// Any group that it fails is worth no points.
    All,
}

impl Trial {
    pub fn of(runner: &Runner, data: &Data, limit: Duration) -> Result<Self> {
        let (mut passed, mut failures) = (data.groups.iter().collect_vec(), Vec::new());
        for (place, test) in data.tests.iter().enumerate() {
            // A judge too leaves a group at its first failure.
            if !passed.iter().any(|group| group.tests.contains(&place)) {
                continue;
            }
            let lap = runner.lap(&test.case, limit)?;
            if !matches!(lap, Lap::Finished { .. }) {
                passed.retain(|group| !group.tests.contains(&place));
                failures.push(lap);
            }
        }
        let share = if passed.is_empty() {
            Share::Nothing
        } else if total(passed) < total(&data.groups) {
            Share::Part
        } else {
            Share::All
        };
        Ok(Self { share, failures })
    }
}
