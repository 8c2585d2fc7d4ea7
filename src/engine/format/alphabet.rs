//! The letters that a word is made of.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::text::is_hidden;

const MOST_LETTERS: usize = 1000;

/// Its letters are numbered from 1, in the order in which programs compare them.
#[derive(Clone, PartialEq, Eq)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    pub fn size(&self) -> i64 {
        self.0.len() as i64
    }

    pub fn letter(&self, number: i64) -> char {
        self.0[number as usize - 1]
    }

    pub fn number(&self, letter: char) -> Option<i64> {
        self.0.binary_search(&letter).ok().map(|index| index as i64 + 1)
    }

    pub fn spell(&self, numbers: impl IntoIterator<Item = i64>) -> String {
        numbers.into_iter().map(|number| self.letter(number)).collect()
    }

    /// Counts through the words of at least this length: A, B, …, Z, AA, AB, …, like the columns of a spreadsheet.
    pub fn nth_word(&self, mut index: usize, mut length: usize) -> String {
        let base = self.0.len();
        while let Some(rest) = index.checked_sub(base.saturating_pow(length as u32)) {
            (index, length) = (rest, length + 1);
        }
        (0..length).rev().map(|place| self.0[index / base.saturating_pow(place as u32) % base]).collect()
    }

    /// The first and the last letter of each unbroken stretch.
    pub fn stretches(&self) -> impl Iterator<Item = (char, char)> {
        let stretches = self.0.chunk_by(|&one, &next| one as u32 + 1 == next as u32);
        stretches.map(|stretch| (stretch[0], stretch[stretch.len() - 1]))
    }
}

/// Reads characters and ranges, as in `A-Za-z_`. A hyphen at either end is itself.
impl FromStr for Alphabet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (written, mut letters) = (text.chars().collect_vec(), Vec::new());
        let mut rest = &written[..];
        while !rest.is_empty() && letters.len() <= MOST_LETTERS {
            let (first, last);
            (first, last, rest) = match rest {
                [first, '-', last, rest @ ..] => (*first, *last, rest),
                _ => (rest[0], rest[0], &rest[1..]),
            };
            if first > last {
                return Err(format!("the range {}-{} runs backwards", first.escape_debug(), last.escape_debug()));
            }
            letters.extend((first..=last).take(MOST_LETTERS + 1));
        }
        match letters.len() {
            0 => Err("there are no letters".to_owned()),
            count if count > MOST_LETTERS => Err(format!("there are more than {MOST_LETTERS} letters")),
            _ if letters.iter().any(|&letter| letter.is_whitespace() || is_hidden(letter) || letter == '\u{feff}') => {
                Err("a word cannot hold a space or a hidden character".to_owned())
            }
            _ => Ok(Self(letters.into_iter().sorted().dedup().collect())),
        }
    }
}

/// Completes "each letter is …".
impl fmt::Display for Alphabet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut choices = Vec::new();
        for (first, last) in self.stretches() {
            match (first..=last).count() {
                4.. => choices.push(format!("from {first} to {last}")),
                _ => choices.extend((first..=last).map(|letter| format!("‘{letter}’"))),
            }
        }
        choices.iter().format(" or ").fmt(formatter)
    }
}

#[test]
fn letters_are_listed_and_words_are_counted() {
    let alphabet = |text: &str| text.parse::<Alphabet>().unwrap();
    assert_eq!(alphabet("a-zA-Z_-").to_string(), "‘-’ or from A to Z or ‘_’ or from a to z");
    assert_eq!([0, 1, 2, 5, 6].map(|index| alphabet("ba").nth_word(index, 1)), ["a", "b", "aa", "bb", "aaa"]);
    assert_eq!(alphabet("01").nth_word(2, 70), format!("{}10", "0".repeat(68)));
}
