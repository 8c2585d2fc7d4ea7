//! What a report opens with: the layout that was taken, and what was kept apart.

use std::cmp::Reverse;

use itertools::Itertools;

use super::register::Pupil;
use super::{Evidence, Handed, Pattern};
use crate::engine::catalogue::Task;
use crate::engine::format::text::count;
use crate::lab::classroom::grade::upload::some_of;
use crate::lab::classroom::grade::upload::words::{named_in, without_problems};

pub fn on(files: &[(&Handed, &Pupil)], known: &[Task], layout: Option<&Pattern>) -> Vec<String> {
    let programs = files.iter().filter(|(file, _)| file.place.is_work());
    let forms = programs.clone().counts_by(|(file, _)| form(file, known, layout));
    let forms = forms.into_iter().sorted_by_key(|(form, files)| (Reverse(*files), form.clone()));
    let forms = forms.map(|(form, files)| format!("{form} for {}", count(files, "file")));
    let mut remarks = vec![format!("Layout: {}.", some_of(forms.collect()))];

    let loose = programs.filter(|(file, _)| matches!(file.claim.evidence, Evidence::None));
    let folders = loose.clone().filter_map(|(file, pupil)| {
        let (folder, _) = file.unwrapped(&file.place.path).rsplit_once('/')?;
        (!without_problems(folder, known).is_empty()).then_some((folder, &pupil.name))
    });
    let shared = folders.unique().map(|(folder, _)| folder).duplicates().map(|it| format!("the files in {it}/"));
    let apart =
        if layout.is_some() { loose.map(|(_, pupil)| pupil.name.clone()).collect_vec() } else { shared.collect() };
    let namesakes = files.iter().filter(|(_, pupil)| pupil.has_a_namesake).map(|(_, pupil)| pupil.name.clone());
    let apart = namesakes.unique().chain(apart).collect_vec();
    remarks.extend((!apart.is_empty()).then(|| {
        format!(
            "Kept apart, since nothing shows that they are one pupil's: {}. To join files, give a --layout that says \
             whose they are.",
            some_of(apart)
        )
    }));
    remarks
}

/// The layout of one path, as a teacher would write it.
fn form(file: &Handed, known: &[Task], layout: Option<&Pattern>) -> String {
    let Handed { place, claim, above } = file;
    match (&claim.evidence, layout) {
        (Evidence::Id(platform, _), _) => return format!("{platform:?}'s names"),
        (Evidence::Word { .. }, Some(Pattern(text))) => return format!("`{text}`"),
        (_, Some(_)) => return "no match".to_owned(),
        _ => {}
    }
    let kind = |folder: &String| if named_in(folder, known).is_empty() { "*" } else { "{problem}" };
    let wrapping = place.parts[..claim.depth - above.len()].iter().map(String::as_str);
    let own = match place.parts[claim.depth].split_once(&claim.name) {
        Some(("", "")) | None => "{pupil}".to_owned(),
        Some((before, after)) => {
            let [before, after] = [before.chars().last(), after.chars().next()];
            let [before, after] = [before.map(|it| format!("*{it}")), after.map(|it| format!("{it}*"))];
            format!("{}{{pupil}}{}", before.unwrap_or_default(), after.unwrap_or_default())
        }
    };
    let ending = if claim.depth == place.depth() { ".*" } else { "/*" };
    format!("`{}{ending}`", wrapping.chain(above.iter().map(kind)).chain([&*own]).join("/"))
}
