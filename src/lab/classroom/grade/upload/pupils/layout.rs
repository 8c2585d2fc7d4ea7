//! Which folders are pupils', which only the whole upload can show.

use std::collections::HashMap;

use itertools::Itertools;

use super::place::Place;
use crate::lab::catalogue::Task;
use crate::lab::classroom::grade::upload::words::{is_named_as_work, may_be_a_pupil, without_tasks};

pub struct Layout<'a> {
    tasks: &'a [Task],
    /// For each folder, how many of the names in it may be pupils'.
    crowds: HashMap<&'a [String], usize>,
    /// The folders around the whole class, such as `up/dz3`.
    pub wrapping: &'a [String],
}

impl<'a> Layout<'a> {
    pub fn of(places: &'a [Place], tasks: &'a [Task]) -> Self {
        let is_a_pupil = |name: &String| may_be_a_pupil(&without_tasks(name, tasks));
        let numbers_a_task =
            |name: &String| tasks.len() > 1 && (1..=tasks.len()).any(|number| number.to_string() == *name);
        let entries = places.iter().flat_map(|place| {
            (0..).take_while(|&depth| place.is_work_in(depth)).map(|depth| (&place.parts[..depth], &place.parts[depth]))
        });
        let pupils = entries.unique().filter(|(_, name)| is_a_pupil(name) && !numbers_a_task(name));
        let crowds = pupils.counts_by(|(folder, _)| folder);
        let shared = shared_folders(places);
        // With no crowd inside, one of them is a lone pupil's.
        let lone_pupil = shared.iter().position(is_a_pupil).filter(|_| crowds.get(shared) < Some(&2));
        Self { tasks, crowds, wrapping: &shared[..lone_pupil.unwrap_or(shared.len())] }
    }

    /// Whether a folder holds pupils, as one for a problem, a lesson or a whole class does.
    pub fn is_a_shelf(&self, folder: &[String]) -> bool {
        let Some((name, parent)) = folder.split_last() else { return true };
        let name = without_tasks(name, self.tasks);
        let [inside, beside] = [folder, parent].map(|folder| self.crowds.get(folder).copied().unwrap_or(0));
        // A pupil may hand in a few files with names of their own, but hardly more than there are pupils.
        name.is_empty() || is_named_as_work(&name) && inside > 1 || inside > beside + self.tasks.len() + 2
    }
}

/// The folders that all the pupils' work lies in.
fn shared_folders<'a>(places: &'a [Place]) -> &'a [String] {
    let shared = |depth: usize| {
        let work = places.iter().filter(|place| place.is_work_in(depth));
        work.map(|place| place.folders().get(..=depth)).all_equal_value().ok()?
    };
    (0..).map_while(shared).last().unwrap_or_default()
}
