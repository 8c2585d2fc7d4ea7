//! Tells from a file's path whose it is, and which problem it may be for.
//!
//! Two files are one pupil's only on evidence. Otherwise they are kept apart, and the report says so.

mod folders;
mod pattern;
mod place;
mod platforms;
mod register;
mod remarks;

use anyhow::{Result, ensure};
use itertools::Itertools;

pub use self::pattern::Pattern;
use self::place::Place;
use self::platforms::Platform;
use super::File;
use super::words::named_in;
use crate::engine::catalogue::Task;
use crate::engine::course;
use crate::engine::format::text::printable;

/// What a path says.
pub struct Label {
    pub pupil: String,
    pub has_a_namesake: bool,
    /// The path without the folders around the class, and without what a platform adds to a pupil's name.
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

/// What one path says, before namesakes are joined or told apart.
struct Claim {
    /// Which of its parts names the pupil.
    depth: usize,
    name: String,
    evidence: Evidence,
    /// What comes before the name and after it, where a problem may be named.
    title: String,
    rest: String,
}

/// Why other files may be the same pupil's.
enum Evidence {
    /// The id is empty if the name is one.
    Id(Platform, String),
    Folder,
    /// The teacher's.
    Word {
        group: String,
    },
    None,
}

/// A file that someone has handed in.
struct Handed<'a> {
    place: &'a Place<'a>,
    claim: Claim,
    /// The folders between those around the whole class and the pupil's name.
    above: &'a [String],
}

impl Handed<'_> {
    /// The names that may be a problem's. The last such decides.
    fn topics(&self) -> impl Iterator<Item = &str> {
        self.above.iter().chain([&self.claim.title]).map(String::as_str).chain(self.claim.rest.split('/'))
    }

    /// Positions among the known problems.
    fn problems(&self, known: &[Task]) -> Vec<usize> {
        self.topics().map(|name| named_in(name, known)).filter(|named| !named.is_empty()).last().unwrap_or_default()
    }

    /// A path, without the folders around the whole class.
    fn unwrapped<'p>(&self, path: &'p str) -> &'p str {
        path.splitn(self.claim.depth - self.above.len() + 1, '/').last().unwrap_or(path)
    }
}

/// A label for each file, and some sentences on how the paths were read.
pub fn label(files: &[File], tasks: &[Task], layout: Option<&Pattern>) -> Result<(Vec<Label>, Vec<String>)> {
    let course = course::problems().map(Task::Course);
    let known = tasks.iter().copied().chain(course).unique_by(|task| task.name()).collect_vec();
    let places = files.iter().map(Place::of).collect_vec();
    let handed = handed(&places, claims(&places, &known, layout)?);
    let pupils = register::pupils(&handed.iter().flatten().collect_vec(), &known);
    let remarks = remarks::on(&handed.iter().flatten().zip(&pupils).collect_vec(), &known, layout);

    let mut pupils = pupils.into_iter();
    let label = |(handed, file): (&Option<Handed>, &File)| {
        let Some(handed) = handed else {
            let (pupil, short_name) = (String::new(), file.name.clone());
            return Label { pupil, has_a_namesake: false, short_name, is_handed_in: false, problem: None };
        };
        let register::Pupil { name, has_a_namesake } = pupils.next().expect("each file has a pupil");
        let short_name = match handed.claim.evidence {
            Evidence::Id(..) => handed.above.iter().chain([&name, &handed.claim.rest]).join("/"),
            _ => handed.unwrapped(&file.name).to_owned(),
        };
        let problems = handed.problems(&known);
        let set = problems.iter().filter(|&&index| index < tasks.len()).at_most_one().ok();
        let problem = set.filter(|_| !problems.is_empty()).map(|set| set.map_or(Named::Another, |&it| Named::Set(it)));
        Label { pupil: name, has_a_namesake, short_name, is_handed_in: true, problem }
    };
    Ok((handed.iter().zip(files).map(label).collect(), remarks))
}

fn claims(places: &[Place], known: &[Task], layout: Option<&Pattern>) -> Result<Vec<Option<Claim>>> {
    let Some(layout) = layout else {
        let both = platforms::claims(places, known).into_iter().zip(folders::claims(places, known));
        return Ok(both.map(|(by_id, by_folder)| by_id.or(by_folder)).collect());
    };
    let claims = layout.claims(places, known)?;
    let programs = places.iter().zip(&claims).filter(|(place, _)| place.is_work()).collect_vec();
    ensure!(
        programs.iter().any(|(_, claim)| claim.is_some()),
        "the layout matches no program. It must match whole paths, such as {}",
        programs.first().map(|(place, _)| printable(&place.path)).unwrap_or_default()
    );
    let by_its_path = |place: &Place| {
        let (name, rest) = (place.path.clone(), place.parts.join("/"));
        place.is_work().then(|| Claim { depth: 0, name, evidence: Evidence::None, title: String::new(), rest })
    };
    Ok(claims.into_iter().zip(places).map(|(claim, place)| claim.or_else(|| by_its_path(place))).collect())
}

/// Leaves out clutter, and whatever is outside the folders around the whole class, such as `up/dz3`.
fn handed<'a>(places: &'a [Place<'a>], claims: Vec<Option<Claim>>) -> Vec<Option<Handed<'a>>> {
    let programs = places.iter().zip(&claims).filter(|(place, _)| place.is_work());
    let folders = programs.filter_map(|(place, claim)| Some(&place.parts[..claim.as_ref()?.depth]));
    let shared =
        |one: &'a [String], other: &[String]| &one[..one.iter().zip(other).take_while(|(a, b)| a == b).count()];
    let wrapping = folders.reduce(shared).unwrap_or_default();
    let handed = |(place, claim): (&'a Place, Option<Claim>)| {
        let claim = claim.filter(|_| !place.is_clutter())?;
        Some(Handed { place, above: place.parts[..claim.depth].strip_prefix(wrapping)?, claim })
    };
    places.iter().zip(claims).map(handed).collect()
}

#[cfg(test)]
mod tests;
