//! Writes random scripts, by the rules in `grammar.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use regex::{Captures, Regex};

static GAP: LazyLock<Regex> = LazyLock::new(|| Regex::new("<([a-z-]+)>").unwrap());

/// The choices under each heading.
static RULES: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let rule = |section: &'static str| {
        let (heading, choices) = section.split_once('\n').unwrap();
        let choices = choices.replace("\n| ", "\r");
        (heading, choices.lines().filter(|line| !line.is_empty()).map(|line| line.replace('\r', "\n")).collect())
    };
    include_str!("grammar.txt").split("\n== ").skip(1).map(rule).collect()
});

pub struct Author {
    random: Xoshiro256PlusPlus,
    /// The problem, and then the gaps that are being filled.
    within: Vec<String>,
}

impl Author {
    /// `start` is the heading of a whole script.
    pub fn write(start: &str, problem: &str, seed: u64) -> String {
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), within: vec![problem.to_owned()] }.fill(start) + "\n"
    }

    fn fill(&mut self, gap: &str) -> String {
        let special = self.within.iter().rev().find_map(|outer| RULES.get(&*format!("{gap} in {outer}")));
        let choices = special.or(RULES.get(gap)).unwrap_or_else(|| panic!("there is no rule for <{gap}>"));
        let depth = self.within.iter().filter(|outer| *outer == gap).count();
        let is_plain = self.random.random_range(0..3) < 2 * depth || self.within.len() > 9;
        let choice = if is_plain { &choices[0] } else { choices.choose(&mut self.random).unwrap() };

        self.within.push(gap.to_owned());
        let filled = choice.lines().map(|line| {
            let new_line = format!("\n{}", " ".repeat(line.len() - line.trim_start().len()));
            GAP.replace_all(line, |found: &Captures| self.fill(&found[1]).replace('\n', &new_line))
        });
        let filled = filled.collect_vec().join("\n");
        self.within.pop();
        filled
    }
}
