//! Tells from a file's path whose it is, and which problem it may be for.

mod moodle;
mod place;

use std::collections::HashSet;

use itertools::Itertools;

use self::moodle::Moodle;
use self::place::Place;
use super::File;
use super::words::{is_named_as_work, may_be_a_pupil, named_in, without_tasks};
use crate::lab::catalogue::Task;

/// What a path says.
pub struct Label {
    pub pupil: String,
    /// The path without the folders around the class, and without what Moodle adds to a pupil's name.
    pub short_name: String,
    /// False for clutter and for the teacher's own notes, which make nobody a pupil.
    pub is_handed_in: bool,
    /// The position of the one task that it names.
    pub task: Option<usize>,
}

/// A label for each file.
pub fn label(files: &[File], tasks: &[Task]) -> Vec<Label> {
    let places = files.iter().map(Place::of).collect_vec();
    let layout = Layout::of(&places, tasks);
    let label = |place: &Place| match Moodle::of(&place.parts) {
        Some(moodle) => layout.label_from_moodle(place, &moodle),
        None => layout.label(place),
    };
    places.iter().map(label).collect()
}

/// What only the whole upload shows.
struct Layout<'a> {
    tasks: &'a [Task],
    /// The folders in which at least two names may be pupils'.
    crowded: HashSet<&'a [String]>,
    /// The folders around the whole class, such as `up/dz3`.
    wrapping: &'a [String],
    from_moodle: Vec<Moodle<'a>>,
}

impl<'a> Layout<'a> {
    fn of(places: &'a [Place], tasks: &'a [Task]) -> Self {
        let is_a_pupil = |part: &String| may_be_a_pupil(&without_tasks(part, tasks));
        let paths = places.iter().flat_map(|place| {
            (0..).take_while(|&depth| place.is_work_in(depth)).map(|depth| (&place.parts[..depth], &place.parts[depth]))
        });
        let crowded: HashSet<_> =
            paths.unique().filter(|(_, name)| is_a_pupil(name)).map(|(folder, _)| folder).duplicates().collect();
        let shared = shared_folders(places);
        // With no crowd inside, one of them is a lone pupil's.
        let lone_pupil = shared.iter().position(is_a_pupil).filter(|_| !crowded.contains(shared));
        let from_moodle = places.iter().filter_map(|place| Moodle::of(&place.parts)).collect();
        Self { tasks, crowded, wrapping: &shared[..lone_pupil.unwrap_or(shared.len())], from_moodle }
    }

    fn label(&self, place: &Place) -> Label {
        let is_inside = place.folders().starts_with(self.wrapping);
        let start = if is_inside { self.wrapping.len() } else { 0 };
        // A folder for each problem or lesson may come before the pupils.
        let pupil_at = |depth: usize| {
            let name = without_tasks(&place.parts[depth], self.tasks);
            let is_a_shelf = is_named_as_work(&name) && self.crowded.contains(&place.parts[..=depth]);
            (!name.is_empty() && !is_a_shelf).then_some((depth, name))
        };
        let (depth, pupil) =
            (start..place.parts.len()).find_map(pupil_at).unwrap_or((start, place.parts[start].clone()));
        let task = self.task_named(place.parts[start..].iter().map(String::as_str));
        Label { pupil, short_name: place.name_from(start), is_handed_in: is_inside && place.is_work_in(depth), task }
    }

    fn label_from_moodle(&self, place: &Place, moodle: &Moodle) -> Label {
        let has_namesake = self.from_moodle.iter().any(|other| moodle.is_a_namesake_of(other));
        let suffix = if has_namesake { format!(" ({})", moodle.id) } else { String::new() };
        let start = self.wrapping.len().min(moodle.above.len());
        let [above, below] = [&moodle.above[start..], moodle.below].map(|parts| parts.iter().map(String::as_str));
        Label {
            pupil: format!("{}{suffix}", moodle.name),
            short_name: moodle::tidied(&place.name_from(start), &suffix),
            is_handed_in: !place.is_clutter(),
            task: self.task_named(above.chain([moodle.file]).chain(below)),
        }
    }

    /// The last of the names that mentions any task decides.
    fn task_named<'b>(&self, names: impl DoubleEndedIterator<Item = &'b str>) -> Option<usize> {
        names.map(|name| named_in(name, self.tasks)).rfind(|named| !named.is_empty())?.into_iter().exactly_one().ok()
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

#[cfg(test)]
mod tests;
