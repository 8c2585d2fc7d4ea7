//! Joins the files that bear one name for different problems, and gives every other namesake a name of their own.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::folders::may_be_a_pupil_s;
use super::{Evidence, Handed, Platform};
use crate::engine::catalogue::Task;
use crate::engine::format::text::{first_free, printable};
use crate::lab::classroom::grade::upload::words::{is_a_code, is_a_group, names_nobody, numbered_in, without_problems};

#[derive(Clone)]
pub struct Pupil {
    pub name: String,
    pub has_a_namesake: bool,
}

/// Files with the same owner are one pupil's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Owner<'a> {
    name: &'a str,
    group: String,
    /// An id, or the path of a folder or of one file.
    mark: &'a str,
}

/// The pupil of each file. No two pupils have the same name.
pub fn pupils(files: &[&Handed], known: &[Task]) -> Vec<Pupil> {
    let mut owners = files.iter().map(|file| Owner::of(file, known)).collect_vec();
    let namesakes = (0..files.len()).into_group_map_by(|&index| (owners[index].name, owners[index].group.clone()));
    for indices in namesakes.into_values() {
        let marked = indices.iter().map(|&index| (files[index], owners[index].mark)).collect_vec();
        if are_for_different_problems(&marked, known) {
            indices.into_iter().for_each(|index| owners[index].mark = "");
        }
    }
    let firsts = owners.iter().zip(files).unique_by(|&(owner, _)| owner).collect_vec();
    let by_name = firsts.iter().into_group_map_by(|(owner, _)| owner.name);
    let mut taken = HashSet::new();
    let mut pupil = |owner: &Owner, file: &Handed| {
        let namesakes = &by_name[owner.name];
        let suffix = match namesakes.len() {
            1 if !is_in_a_named_folder(file, known) => String::new(),
            _ if namesakes.iter().map(|(_, file)| whereabouts(file)).all_unique() => whereabouts(file),
            _ => owner.mark.to_owned(),
        };
        let name = if suffix.is_empty() { owner.name.to_owned() } else { format!("{} ({suffix})", owner.name) };
        let name = first_free(&name, "", |name| taken.insert(printable(name)));
        Pupil { name, has_a_namesake: namesakes.len() > 1 }
    };
    let pupils: HashMap<_, _> = firsts.iter().map(|&(owner, file)| (owner, pupil(owner, file))).collect();
    owners.iter().map(|owner| pupils[owner].clone()).collect()
}

impl<'a> Owner<'a> {
    fn of(file: &'a Handed, known: &[Task]) -> Self {
        let folders = file.above.iter().map(|folder| without_problems(folder, known));
        // `late` is no group, but `A` may be.
        let is_telling = |it: &String| !names_nobody(it) || is_a_group(it) || is_a_code(it) || it.chars().count() == 1;
        let (group, folder) =
            (folders.filter(is_telling).join("/"), file.unwrapped(file.place.up_to(file.claim.depth)));
        let (group, mark) = match &file.claim.evidence {
            Evidence::Id(Platform::Moodle, id) if id.is_empty() => (file.above.join("/"), ""),
            Evidence::Id(Platform::Moodle, id) => (group, &**id),
            Evidence::Id(_, id) => (id.clone(), &**id),
            Evidence::Word { group } => (group.clone(), ""),
            Evidence::Folder => (group, folder),
            Evidence::None => (group, file.unwrapped(&file.place.path)),
        };
        Self { name: &file.claim.name, group, mark }
    }
}

/// Whether each program names its problem, each mark has one, and no problem comes under two marks.
fn are_for_different_problems(files: &[(&Handed, &str)], known: &[Task]) -> bool {
    let problem = |file: &Handed| match (&file.problems(known)[..], file.topics().filter_map(numbered_in).last()) {
        (&[position], _) => Some((String::new(), position)),
        ([], Some(numbered)) => Some((numbered[1].to_lowercase(), numbered[2].parse().ok()?)),
        _ => None,
    };
    let work = files.iter().filter_map(|&(file, mark)| Some((problem(file)?, mark))).unique().collect_vec();
    let ids = files.iter().filter(|(file, _)| matches!(file.claim.evidence, Evidence::Id(..)));
    let in_folders = files.iter().filter(|(file, _)| matches!(file.claim.evidence, Evidence::Folder));
    files.iter().all(|&(file, mark)| problem(file).is_some() || !file.place.is_work() && work.iter().any(|it| it.1 == mark))
        && work.iter().map(|(problem, _)| problem).all_unique()
        // `task1` and `prizes` may be the same problem.
        && work.iter().map(|((kind, _), _)| kind).all_equal()
        // Two ids in one download are two pupils.
        && ids.map(|&(file, mark)| (file.above, mark)).unique().map(|(download, _)| download).all_unique()
        // `prizes/Monday/Anna.py` and `winner/Monday/Boris.py` are not both Monday's.
        && in_folders.filter(|(file, _)| file.place.is_work()).map(|(file, _)| names_inside(file, known)).all_equal()
}

fn names_inside(file: &Handed, known: &[Task]) -> Vec<String> {
    let inside = &file.place.parts[file.claim.depth + 1..];
    inside.iter().map(|part| without_problems(part, known)).filter(|name| !names_nobody(name)).collect()
}

/// If it is, the folder's name may be the pupil's real one.
fn is_in_a_named_folder(file: &Handed, known: &[Task]) -> bool {
    matches!(file.claim.evidence, Evidence::Folder | Evidence::None)
        && file.above.iter().any(|folder| may_be_a_pupil_s(folder, known))
}

fn whereabouts(file: &Handed) -> String {
    match &file.claim.evidence {
        Evidence::Id(_, mark) | Evidence::Word { group: mark } if !mark.is_empty() => mark.clone(),
        _ => file.above.join("/"),
    }
}
