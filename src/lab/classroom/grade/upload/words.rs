//! The words in the name of a file or a folder, and what they may stand for.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Match, Regex};

use crate::engine::catalogue::Task;

/// What people call their work, and never themselves.
const OF_WORK: &str = "\
    answer app application assignment attempt code console copy dz fast final fixed hw homework homeworks lab late \
    lesson main my naive new old problem prog program programs project python sol solution solutions solve source src \
    submissions task tasks test try untitled upload version week work \
    дз домашка домашнее домашняя задание задача задачи копия программа работа работы решение решения урок";

/// What people call a class.
const OF_GROUPS: &str = "class group period pupils section students группа класс ученики";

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

/// The task's name and its title, as words.
pub fn spellings(task: Task) -> [Vec<String>; 2] {
    [task.name(), task.title()].map(|spelling| lowercase_words(spelling).collect())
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
    let spellings = spellings(task).map(|words| words.concat());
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

/// Where a name has the likes of `task2` or `дз 3`: the word, and then the number.
pub fn numbered_in(name: &str) -> Option<Captures<'_>> {
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
        let words = "assignment|dz|exercise|homework|hw|lab|problem|task|дз|задание|задача";
        Regex::new(&format!(r"(?i)(?:\b|_)({words})[ _-]?([0-9]{{1,2}})(?:\b|_)")).expect("it is valid")
    });
    NUMBERED.captures(name)
}

/// `anna_prizes`, `anna_prizes_v2` and `anna_task1` are all `anna`.
pub fn without_problems(name: &str, tasks: &[Task]) -> String {
    let named = tasks.iter().filter_map(|&task| mention(name, task)).max_by_key(Range::len);
    let Some(found) = named.or_else(|| Some(numbered_in(name)?.get_match().range())) else { return name.to_owned() };
    let after = Some(&name[found.end..]).filter(|after| !is_a_version(after)).unwrap_or_default();
    let ends = [&name[..found.start], after].map(|end| end.trim_matches(SEPARATORS));
    without_problems(&ends.iter().filter(|end| !end.is_empty()).join(" "), tasks)
}

/// Whether it is like ` (1)`, `_v2` or `_final`. A bare number may be a pupil's.
fn is_a_version(ending: &str) -> bool {
    static NUMBERED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[ _-]*(\([0-9]+\)|[vV][0-9])$").expect("it is valid"));
    NUMBERED.is_match(ending) || names_nobody(ending) && !is_a_code(ending.trim_matches(SEPARATORS))
}

/// Whether it has only words for work, and lone letters and digits: `main`, `b`, `2` or `my solution (1)`, not `A.K.`
pub fn names_nobody(name: &str) -> bool {
    // In a script with no capitals, one character may be a whole name.
    let is_lone = |word: &str| word.chars().exactly_one().is_ok_and(|it| it.is_lowercase() || it.is_ascii_digit());
    static INITIALS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:^|\P{L})\p{L}[ ._-]+\p{L}(?:$|[^\p{L}0-9])").expect("it is valid"));
    lowercase_words(name).all(|word| is_lone(&word) || OF_WORK.split(' ').contains(&&*word)) && !INITIALS.is_match(name)
}

/// Whether it is like `7` or `s12`, which a register may use in place of a name.
pub fn is_a_code(name: &str) -> bool {
    name.strip_prefix(char::is_alphabetic).unwrap_or(name).parse::<u64>().is_ok()
}

/// Whether it is like `9a`, `10-Б` or `Lesson group A`.
pub fn is_a_group(name: &str) -> bool {
    let words = lowercase_words(name).collect_vec();
    matches!(&words[..], [year, letter] if matches!(year.parse(), Ok(1..=13)) && letter.chars().count() == 1)
        || words.iter().any(|word| OF_GROUPS.split(' ').contains(&&**word))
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
