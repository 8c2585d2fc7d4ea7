//! The names that learning platforms give to a download of all submissions.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{Claim, Evidence, Place};
use crate::engine::catalogue::Task;
use crate::lab::classroom::grade::upload::words::{names_nobody, without_problems};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    /// Its id for a pupil differs from one assignment to the next.
    Moodle,
    Blackboard,
    Canvas,
}

static FORMS: LazyLock<[(Platform, Regex); 3]> = LazyLock::new(|| {
    [
        // `Anna Orlova_10231_assignsubmission_file/a.py`, from `mod/assign/classes/downloader.php`.
        (Platform::Moodle, r"(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?/?"),
        // `Week 3_aorlova_attempt_2026-10-14-12-00-00_a.py`. The time stays with the file, to tell attempts apart.
        (Platform::Blackboard, r"(?<name>[^/]+?_[^/]+?)_attempt_(?<time>\d{4}(?:-\d\d){5})"),
        // `orlovaanna_LATE_10231_884411_a.py`, from `lib/content_zipper.rb`. The second number is the file's.
        (
            Platform::Canvas,
            r"(?:LATE_)?(?<name>anon_[[:alnum:]]{5}|[[\w-]&&\P{Lu}]+?)(?:(?:_LATE|_late)?_(?<id>[1-9]\d*))?(?:_[1-9]\d{2,}_|_(?<time>(?:text|link)\.html$))",
        ),
    ]
    .map(|(platform, form)| (platform, Regex::new(&format!("(?:^|/){form}")).expect("it is valid")))
});

/// A claim for each path that has one of the forms.
pub fn claims(places: &[Place], known: &[Task]) -> Vec<Option<Claim>> {
    let mut claims = places.iter().map(|place| claim(&place.path, known)).collect_vec();
    let of_blackboard = places.iter().zip(&mut claims).filter_map(|(place, claim)| {
        let is_blackboard_s = |it: &&mut Claim| matches!(it.evidence, Evidence::Id(Platform::Blackboard, _));
        let claim = claim.as_mut().filter(is_blackboard_s)?;
        Some(((&place.parts[..claim.depth], claim.name.split('_').next().map(str::to_owned)), claim))
    });
    let downloads: HashMap<_, _> = of_blackboard.into_group_map();
    downloads.into_values().for_each(take_off_the_title);
    claims
}

fn claim(path: &str, known: &[Task]) -> Option<Claim> {
    let claim = |&(platform, ref form): &(Platform, Regex)| {
        let found = form.captures(path)?;
        let (name, id) = (found.name("name")?, found.name("id").map_or("", |id| id.as_str()));
        // `hw_12_2026_anna.py` and `quiz_20261030_120501_anna.py` only look like Canvas's.
        let is_a_date = id.len() == 8 && ("20000101".."20991232").contains(&id);
        let is_no_id = is_a_date || id.is_empty() && !name.as_str().starts_with("anon_");
        if platform == Platform::Canvas && (is_no_id || names_nobody(&without_problems(name.as_str(), known))) {
            return None;
        }
        let rest = &path[found.name("time").map_or(found.get_match().end(), |time| time.start())..];
        let (depth, evidence) = (path[..name.start()].matches('/').count(), Evidence::Id(platform, id.to_owned()));
        Some(Claim { depth, name: name.as_str().to_owned(), evidence, title: String::new(), rest: rest.to_owned() })
    };
    FORMS.iter().filter_map(claim).min_by_key(|claim| claim.depth)
}

/// An assignment's title and a username may both have underscores. The title is what a download's names share.
fn take_off_the_title(mut download: Vec<&mut Claim>) {
    let first = download[0].name.clone();
    let mut titles = first.rmatch_indices('_').map(|(end, _)| &first[..=end]);
    let title = titles.find(|title| download.iter().all(|claim| claim.name.starts_with(title))).unwrap_or_default();
    for claim in &mut download {
        claim.title = claim.name.drain(..title.len()).collect();
    }
}
