//! Tells from a file's path whose it is, and which problem it may be for.

mod layout;
mod moodle;
mod place;

use itertools::Itertools;

use self::layout::Layout;
use self::moodle::Moodle;
use self::place::Place;
use super::File;
use super::words::{may_be_a_pupil, named_in, without_tasks};
use crate::lab::catalogue::Task;
use crate::problems::registry;

/// What a path says.
pub struct Label {
    pub pupil: String,
    /// The path without the folders around the class, and without what Moodle adds to a pupil's name.
    pub short_name: String,
    /// False for clutter and for the teacher's own notes, which make nobody a pupil.
    pub is_handed_in: bool,
    pub problem: Option<Named>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Named {
    /// With its position among the tasks.
    Set(usize),
    /// A problem of the course that was not set.
    Another,
}

/// A label for each file.
pub fn label(files: &[File], tasks: &[Task]) -> Vec<Label> {
    let places = files.iter().map(Place::of).collect_vec();
    let course = registry::ALL.iter().map(|problem| Task::Course(problem));
    let known = tasks.iter().copied().chain(course).unique_by(|task| task.name()).collect();
    let reader = Reader { tasks, known, layout: Layout::of(&places, tasks) };
    let claims = places.iter().map(|place| reader.claim(place)).collect_vec();
    let by_name = claims.iter().filter(|claim| claim.is_handed_in).map(|claim| &claim.owner).unique();
    let by_name = by_name.into_group_map_by(|owner| &owner.name);
    let label = |(place, Claim { owner, start, is_handed_in, problem }): (&Place, &Claim)| {
        let mut others = by_name.get(&owner.name).into_iter().flatten();
        let suffix = if others.any(|other| reader.tells_apart(owner, other)) { owner.suffix() } else { String::new() };
        let short_name = moodle::tidied(&place.name_from(*start), &suffix);
        Label { pupil: format!("{}{suffix}", owner.name), short_name, is_handed_in: *is_handed_in, problem: *problem }
    };
    places.iter().zip(&claims).map(label).collect()
}

/// What one path says, before namesakes are told apart.
struct Claim<'a> {
    owner: Owner<'a>,
    /// How many of its folders are only wrapping.
    start: usize,
    is_handed_in: bool,
    problem: Option<Named>,
}

#[derive(PartialEq, Eq, Hash)]
struct Owner<'a> {
    name: String,
    /// The folders between the wrapping and the name.
    shelf: &'a [String],
    /// Moodle's number, which differs from one assignment to the next.
    id: &'a str,
}

impl Owner<'_> {
    fn suffix(&self) -> String {
        let mark = if self.id.is_empty() { self.shelf.join("/") } else { self.id.to_owned() };
        if mark.is_empty() { mark } else { format!(" ({mark})") }
    }
}

struct Reader<'a> {
    tasks: &'a [Task],
    /// The tasks, and then the rest of the course.
    known: Vec<Task>,
    layout: Layout<'a>,
}

impl Reader<'_> {
    fn claim<'a>(&self, place: &'a Place) -> Claim<'a> {
        let (parts, wrapping) = (&place.parts, self.layout.wrapping);
        if let Some(Moodle { above, name, id, file, below }) = Moodle::of(parts) {
            let start = wrapping.len().min(above.len());
            let (shelf, is_handed_in) = (&above[start..], !place.is_clutter());
            let problem = self.problem(shelf.iter().chain([&file.to_owned()]).chain(below));
            return Claim { owner: Owner { name: name.to_owned(), shelf, id }, start, is_handed_in, problem };
        }
        let is_inside = place.folders().starts_with(wrapping);
        let (start, last) = (if is_inside { wrapping.len() } else { 0 }, place.folders().len());
        let depth = (start..last).find(|&depth| !self.layout.is_a_shelf(&parts[..=depth])).unwrap_or(last);
        let name = without_tasks(&parts[depth], if depth == last { &self.known } else { self.tasks });
        let owner = Owner {
            name: if name.is_empty() { parts[start].clone() } else { name },
            shelf: &parts[start..depth],
            id: "",
        };
        Claim {
            owner,
            start,
            is_handed_in: is_inside && place.is_work_in(depth),
            problem: self.problem(&parts[start..]),
        }
    }

    /// The last of the names that mentions any problem decides.
    fn problem<'a>(&self, names: impl IntoIterator<Item = &'a String>) -> Option<Named> {
        let named =
            names.into_iter().map(|name| named_in(name, &self.known)).filter(|named| !named.is_empty()).last()?;
        match named.into_iter().filter(|&index| index < self.tasks.len()).at_most_one() {
            Ok(index) => Some(index.map_or(Named::Another, Named::Set)),
            Err(_) => None,
        }
    }

    /// A name on two shelves is one pupil's only if they are shelves for work, and not for classes.
    fn tells_apart(&self, one: &Owner, other: &Owner) -> bool {
        if one.shelf == other.shelf {
            return one.id != other.id;
        }
        let shelves = [one.shelf, other.shelf];
        let are_for_two_problems = matches!(shelves.map(|shelf| self.problem(shelf)), [Some(a), Some(b)] if a != b);
        !are_for_two_problems && shelves.concat().iter().any(|name| may_be_a_pupil(&without_tasks(name, self.tasks)))
    }
}

#[cfg(test)]
mod tests;
