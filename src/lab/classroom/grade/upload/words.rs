//! The words in the name of a file or a folder, and what they may stand for.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Match, Regex};

use crate::lab::catalogue::Task;

/// What people call their work, and never themselves.
const OF_WORK: &str = "\
    assignment class code copy dz fast final hw homework lab late main naive new old problem prog program project sol \
    solution solutions source src submission submissions task test upload work \
    дз домашка домашнее домашняя задание задача задачи класс копия программа работа работы решение решения";

const SEPARATORS: [char; 7] = [' ', '_', '-', '.', ',', '(', ')'];

/// `MaxSubarray_v2` is `Max`, `Subarray`, `v` and `2`.
fn words(name: &str) -> impl Iterator<Item = Match<'_>> {
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\p{Lu}?\p{Ll}+|\p{Lu}+|\p{L}+|[0-9]+").expect("it is valid"));
    WORD.find_iter(name)
}

fn lowercase_words(name: &str) -> impl Iterator<Item = String> {
    words(name).map(|word| word.as_str().to_lowercase())
}

/// Where a name has the task's name or title, in whole words however they are joined.
fn mention(name: &str, task: Task) -> Option<Range<usize>> {
    let words = words(name).collect_vec();
    let spelt_from = |wanted: &str, start: usize| {
        let mut rest = wanted;
        for word in &words[start..] {
            rest = rest.strip_prefix(&word.as_str().to_lowercase())?;
            if rest.is_empty() {
                return Some(words[start].start()..word.end());
            }
        }
        None
    };
    let spellings = [task.name(), task.title()].map(|wanted| lowercase_words(wanted).join(""));
    let mentions = spellings.iter().cartesian_product(0..words.len());
    mentions.filter_map(|(wanted, start)| spelt_from(wanted, start)).max_by_key(Range::len)
}

/// The positions of the tasks that a name mentions. `sum` does not count inside `sum-of-squares`, if both are tasks.
pub fn named_in(name: &str, tasks: &[Task]) -> Vec<usize> {
    let mentions =
        tasks.iter().enumerate().filter_map(|(index, &task)| Some((index, mention(name, task)?))).collect_vec();
    let is_inside = |own: &Range<usize>| {
        mentions.iter().any(|(_, other)| other != own && other.start <= own.start && own.end <= other.end)
    };
    mentions.iter().filter(|(_, own)| !is_inside(own)).map(|&(index, _)| index).collect()
}

/// `anna_prizes` is `anna`.
pub fn without_tasks(name: &str, tasks: &[Task]) -> String {
    let longest_first = tasks.iter().sorted_by_key(|&&task| Reverse(mention(name, task).map(|found| found.len())));
    longest_first.fold(name.to_owned(), |name, &task| {
        let Some(found) = mention(&name, task) else { return name };
        let after = Some(&name[found.end..]).filter(|after| !is_a_version(after)).unwrap_or_default();
        let ends = [&name[..found.start], after].map(|end| end.trim_matches(SEPARATORS));
        ends.iter().filter(|end| !end.is_empty()).join(" ")
    })
}

/// Whether it is like ` (1)`, `_v2` or `_final`. A bare number may be a pupil's.
fn is_a_version(ending: &str) -> bool {
    static NUMBERED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[ _-]*(\([0-9]\)|[vV][0-9])$").expect("it is valid"));
    NUMBERED.is_match(ending) || is_named_as_work(ending)
}

/// Whether it may be a person's name or number, as `Anna` and `07` may, and `task2` and `b` may not.
pub fn may_be_a_pupil(name: &str) -> bool {
    !is_named_as_work(name) && lowercase_words(name).any(|word| is_a_number(&word) || word.chars().count() > 1)
}

/// Whether it is like `task2` or `hw_b`.
pub fn is_named_as_work(name: &str) -> bool {
    let is_of_work = |word: &String| OF_WORK.split(' ').contains(&word.as_str());
    let mut telling = lowercase_words(name).filter(|word| !is_a_number(word) && word.chars().count() > 1).peekable();
    telling.peek().is_some() && telling.all(|word| is_of_work(&word))
}

fn is_a_number(word: &str) -> bool {
    word.starts_with(|digit: char| digit.is_ascii_digit())
}

/// A key that puts 9 before 10, and pays no heed to case.
pub fn natural_order(name: &str) -> Vec<String> {
    let key =
        |word: String| word.parse::<u64>().map_or_else(|_| word.replace('ё', "е"), |number| format!("{number:020}"));
    lowercase_words(name).map(key).collect()
}

#[test]
fn pupils_come_in_the_order_of_a_register() {
    let names = ["9", "010", "anna", "Boris 2", "Boris 11", "Егоров", "Ёлкин", "Жуков"];
    assert!(names.map(natural_order).is_sorted());
}
