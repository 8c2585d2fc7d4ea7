//! What folders and files' own names show, where there is no platform's id and no word from the teacher.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{Claim, Evidence, Place};
use crate::engine::catalogue::Task;
use crate::lab::classroom::grade::upload::words::{is_a_code, is_a_group, names_nobody, without_problems};

pub fn may_be_a_pupil_s(folder: &str, known: &[Task]) -> bool {
    !is_a_group(folder) && (is_a_code(folder) || !names_nobody(&without_problems(folder, known)))
}

/// A claim for each program, and for each document in a pupil's folder.
pub fn claims(places: &[Place], known: &[Task]) -> Vec<Option<Claim>> {
    let is_named = |place: &Place, depth: usize| may_be_a_pupil_s(&place.parts[depth], known);
    let is_of_work = |place: &Place, depth: usize| match &place.parts[depth] {
        file if depth == place.depth() => names_nobody(&without_problems(file, known)) && !place.file.is_a_twin,
        folder => !is_a_group(folder) && !is_named(place, depth),
    };
    // A folder is one pupil's if no name under it could be another's.
    let programs = places.iter().filter(|place| place.is_work()).collect_vec();
    let shared = programs.iter().flat_map(|&place| {
        let last_name = (0..=place.depth()).rfind(|&depth| !is_of_work(place, depth)).unwrap_or(0);
        (0..last_name).map(|depth| place.up_to(depth))
    });
    let shared: HashSet<_> = shared.collect();
    let own_folder = |place: &Place| {
        (0..place.depth()).find(|&depth| is_named(place, depth) && !shared.contains(place.up_to(depth)))
    };

    // So is a folder around one such folder or one program, such as `Anna.zip/sorting`, unless it is around everything.
    let mut contents: HashMap<&str, HashSet<&str>> = HashMap::new();
    for place in &programs {
        let inside = place.up_to(own_folder(place).unwrap_or(place.depth()));
        for folder in (0..place.depth()).map(|depth| place.up_to(depth)).chain([""]) {
            contents.entry(folder).or_default().insert(inside);
        }
    }
    let holds_one = |folder: &str| contents.get(folder).is_some_and(|inside| inside.len() == 1);
    let claim = |place: &Place| {
        let is_outer = |depth: usize| holds_one(place.up_to(depth)) && (!holds_one("") || depth + 1 == place.depth());
        let outer = (0..place.depth()).find(|&depth| is_named(place, depth) && is_outer(depth));
        match outer.into_iter().chain(own_folder(place)).min() {
            Some(depth) => Some(Claim::at(place, depth, Evidence::Folder, known)),
            None if place.is_work() => {
                let file = without_problems(&place.parts[place.depth()], known);
                let named = (is_a_code(&file) || !names_nobody(&file)).then_some(place.depth());
                let depth = named.or((0..place.depth()).rfind(|&depth| is_named(place, depth)));
                // With no name at all, it is called after the first part that it does not share with every program.
                let first_own =
                    || (0..place.depth()).find(|&depth| contents[place.up_to(depth)].len() < contents[""].len());
                Some(Claim::at(place, depth.or_else(first_own).unwrap_or(place.depth()), Evidence::None, known))
            }
            None => None,
        }
    };
    places.iter().map(claim).collect()
}

impl Claim {
    fn at(place: &Place, depth: usize, evidence: Evidence, known: &[Task]) -> Self {
        let (part, rest) = (&place.parts[depth], place.parts[depth..].join("/"));
        let name = Some(without_problems(part, known)).filter(|name| is_a_code(name) || !names_nobody(name));
        Self { depth, name: name.unwrap_or_else(|| part.clone()), evidence, title: String::new(), rest }
    }
}
