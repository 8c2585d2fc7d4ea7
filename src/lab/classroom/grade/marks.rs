//! What each pupil has earned. Their best file for a problem counts.

use std::cmp::Reverse;

use itertools::Itertools;

use super::upload::natural_order;
use super::{Cause, Grades, Row};
use crate::engine::catalogue::Task;
use crate::engine::format::text::count;
use crate::engine::judge::FULL_SCORE;

/// One pupil's.
pub struct Marks<'a> {
    pub pupil: String,
    tasks: &'a [Task],
    /// Everything that they handed in, best first.
    pub rows: Vec<&'a Row>,
}

impl<'a> Marks<'a> {
    /// The files for one of the tasks that have a score, best first.
    pub fn scored(&self, task: usize) -> impl Iterator<Item = &'a Row> {
        self.rows.iter().copied().filter(move |row| row.task == Some(task) && row.score.is_some())
    }

    pub fn best(&self, task: usize) -> Option<&'a Row> {
        self.scored(task).next()
    }

    /// Whether a file that could not be checked may deserve more for this task than their best has earned.
    pub fn is_open(&self, task: usize) -> bool {
        let may_be_for_it = |row: &&Row| row.cause == Cause::Unchecked && row.task.is_none_or(|own| own == task);
        self.best(task).is_none_or(|best| best.score < Some(FULL_SCORE)) && self.rows.iter().any(may_be_for_it)
    }

    /// It is absent, and not 0, where there was nothing to score or the mark is open.
    pub fn score(&self, task: usize) -> Option<u32> {
        self.best(task)?.score.filter(|&score| score > 0 || !self.is_open(task))
    }

    pub fn scores(&self) -> impl Iterator<Item = Option<u32>> {
        (0..self.tasks.len()).map(|task| self.score(task))
    }

    /// There is none while a mark is open, since a sum would count the unchecked file as 0.
    pub fn total(&self) -> Option<u32> {
        (0..self.tasks.len()).all(|task| !self.is_open(task)).then(|| self.scores().flatten().sum())
    }

    /// The files that have no score, and that someone should look at. A document matters if a score is missing.
    pub fn unscored(&self) -> impl Iterator<Item = &'a Row> {
        let has_gaps = self.scores().contains(&None);
        self.rows.iter().copied().filter(move |row| row.score.is_none() && (has_gaps || row.cause != Cause::Skipped))
    }

    /// "prizes: best of 2 files; unmatched: 1 file"
    pub fn notes(&self) -> String {
        let files = self.tasks.iter().enumerate().map(|(index, task)| (task.name(), self.scored(index).count()));
        let several =
            files.filter(|&(_, files)| files > 1).map(|(name, files)| format!("{name}: best of {files} files"));
        let unscored = self.unscored().sorted_by_key(|row| &row.cause).map(Row::status).dedup_with_count();
        let unscored = unscored.map(|(files, status)| format!("{status}: {}", count(files, "file")));
        let misnamed =
            self.rows.iter().filter_map(|row| Some([row.task?, row.likely_task?].map(|it| self.tasks[it].name())));
        let misnamed = misnamed.unique().map(|[named, likely]| format!("{named}: perhaps meant for {likely}"));
        let namesake = self.rows.iter().any(|row| row.has_a_namesake).then(|| "kept apart from a namesake".to_owned());
        several.chain(misnamed).chain(unscored).chain(namesake).join("; ")
    }
}

/// Each pupil once, in order of name.
pub fn register(pupils: impl Iterator<Item = String>) -> Vec<String> {
    pupils.unique().sorted_by_cached_key(|pupil| natural_order(pupil)).collect()
}

impl Grades {
    pub fn marks(&self) -> Vec<Marks<'_>> {
        let handed_in = self.rows.iter().filter(|row| row.is_handed_in);
        let best_first = handed_in.clone().sorted_by_key(|row| Reverse(row.merit()));
        let mut rows = best_first.into_group_map_by(|row| &row.pupil);
        let marks = |pupil: String| Marks { rows: rows.remove(&pupil).unwrap_or_default(), pupil, tasks: &self.tasks };
        register(handed_in.map(|row| row.pupil.clone())).into_iter().map(marks).collect()
    }

    /// The greatest total that there can be.
    pub fn full_total(&self) -> u32 {
        FULL_SCORE * self.tasks.len() as u32
    }

    /// The heading and a row for each pupil, as a sheet and a terminal have them.
    pub fn table_of_marks(&self) -> Vec<Vec<String>> {
        let heading = ["pupil"].into_iter().chain(self.tasks.iter().map(|task| task.name())).chain(["total", "notes"]);
        let row = |marks: Marks| {
            let scores = marks.scores().chain([marks.total()]);
            let cells = scores.map(|score| score.map(|score| score.to_string()).unwrap_or_default());
            [marks.pupil.clone()].into_iter().chain(cells).chain([marks.notes()]).collect()
        };
        [heading.map(str::to_owned).collect()].into_iter().chain(self.marks().into_iter().map(row)).collect()
    }
}
