//! The invariants that a proof has used, for the pupil to read.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Guess, Sort};

/// What is true after each turn of a loop.
pub struct Lesson {
    pub line: usize,
    facts: Vec<String>,
    /// Equalities and bounds.
    sums: Vec<String>,
    /// The names in those that are not the program's, and what they mean.
    legend: BTreeMap<String, String>,
}

impl Lesson {
    pub(super) fn new<'a>(line: usize, needed: impl Iterator<Item = &'a Guess>) -> Self {
        let mut lesson = Self { line, facts: Vec::new(), sums: Vec::new(), legend: BTreeMap::new() };
        for (sort, words) in needed.filter_map(|guess| Some((&guess.sort, guess.words.clone()?))) {
            if *sort == Sort::Sum { &mut lesson.sums } else { &mut lesson.facts }.push(words.sentence);
            lesson.legend.extend(words.legend);
        }
        lesson
    }

    /// A loop with nothing but sums is left out, if another has more: it may only read or print.
    pub(super) fn worth_telling(mut all: Vec<Self>) -> Vec<Self> {
        let has_facts = all.iter().any(|lesson| !lesson.facts.is_empty());
        all.retain(|lesson| !if has_facts { &lesson.facts } else { &lesson.sums }.is_empty());
        all
    }

    pub fn heading(&self) -> String {
        format!("After each turn of the loop on line {}:", self.line)
    }

    pub fn points(&self) -> Vec<String> {
        let sums = (!self.sums.is_empty()).then(|| self.sums.iter().unique().join(", "));
        self.facts.iter().cloned().chain(sums).collect()
    }

    pub fn legend(&self) -> Option<String> {
        let by_meaning = self.legend.iter().sorted_by_key(|&(_, meaning)| meaning).chunk_by(|&(_, meaning)| meaning);
        let mut clauses = by_meaning.into_iter().map(|(meaning, names)| {
            match &names.map(|(name, _)| format!("`{name}`")).collect_vec()[..] {
                [name] => format!("{name} {meaning}"),
                names => format!("each of {} {meaning}", names.join(" and ")),
            }
        });
        (!self.legend.is_empty()).then(|| format!("Here {}.", clauses.join(", and ")))
    }
}
