//! What one named value of an input may be, as a problem states it.

use std::str::FromStr;
use std::time::Duration;

use super::Alphabet;

/// The largest n that `--large` allows.
pub const LARGE_N: usize = 10_000_000;

/// The largest n that the book's widgets take: about as many bars as can be told apart.
pub(super) const WIDGET_N: usize = 32;

/// The most bytes that an input may have. Ten million queries of three numbers each can take 296 MiB.
pub const LARGEST_INPUT: u64 = 320 << 20;

/// The limit for one input, unless a problem's folder sets another.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);

/// Which limits are in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The statement's, with a small n.
    Widget,
    Statement,
    /// The statement's, for a problem that has no `--large`.
    Sole,
    Large,
}

/// The least and the most that a number may be, or that a word's length may.
#[derive(Clone)]
pub struct Limit {
    pub min: Bound<String>,
    pub max: Bound<String>,
    /// Only a word has these.
    pub letters: Option<Alphabet>,
    pub is_sorted: bool,
    /// No two rows agree in this value and in those named here.
    pub distinct_with: Option<Vec<String>>,
}

/// `Name` is how another value is referred to: as it is spelt, or by its index among a format's fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound<Name = usize> {
    Fixed(i64),
    /// A bound that has to grow when `--large` lifts n.
    Lifted {
        statement: i64,
        large: i64,
    },
    /// An earlier value, plus a number.
    Of(Name, i64),
}

/// Which answers a problem asks for.
#[derive(Clone, Copy)]
pub enum Output {
    List,
    /// One number, or the word `none`.
    Number,
    /// The word whose index in the input's first list of words is the answer.
    Name,
}

/// A whole number. A bound is a number, or text such as `"n - 1"`.
pub fn between(min: impl Into<Bound<String>>, max: impl Into<Bound<String>>) -> Limit {
    Limit { min: min.into(), max: max.into(), letters: None, is_sorted: false, distinct_with: None }
}

/// A word of such letters as `"a-z"`, and its least and greatest length.
pub fn word(letters: &str, shortest: impl Into<Bound<String>>, longest: impl Into<Bound<String>>) -> Limit {
    Limit { letters: Some(letters.parse().expect("our alphabets are valid")), ..between(shortest, longest) }
}

impl Limit {
    /// For a list that never decreases.
    pub fn sorted(self) -> Self {
        Self { is_sorted: true, ..self }
    }

    /// For a list without repeats.
    pub fn distinct(self) -> Self {
        Self { distinct_with: Some(Vec::new()), ..self }
    }

    /// For rows that never agree both in this number and in an earlier one.
    pub fn distinct_with(self, earlier: &str) -> Self {
        Self { distinct_with: Some(vec![earlier.to_owned()]), ..self }
    }
}

impl Scale {
    /// States a limit, and what `--large` would make of it where there is such a flag.
    pub fn rule(self, describe: impl Fn(Self) -> String) -> String {
        match (describe(self), describe(Self::Large)) {
            (now, large) if now == large || self != Self::Statement => format!("the limit is {now}"),
            (now, large) => format!("the limit is {now} (with --large, {large})"),
        }
    }
}

impl Bound {
    /// The value that it follows, if any, and the number that is added to that.
    pub fn parts(self, scale: Scale) -> (Option<usize>, i64) {
        match self {
            Self::Fixed(value) => (None, value),
            Self::Lifted { statement, large } => (None, if scale == Scale::Large { large } else { statement }),
            Self::Of(field, offset) => (Some(field), offset),
        }
    }

    pub fn field(self) -> Option<usize> {
        self.parts(Scale::Statement).0
    }
}

impl From<i64> for Bound<String> {
    fn from(value: i64) -> Self {
        Self::Fixed(value)
    }
}

impl From<&str> for Bound<String> {
    fn from(text: &str) -> Self {
        text.parse().expect("our bounds are valid")
    }
}

/// Reads `7`, `n`, `n - 1` or `l+1`.
impl FromStr for Bound<String> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.replace('−', "-");
        if let Ok(number) = text.trim().parse() {
            return Ok(Self::Fixed(number));
        }
        let (name, rest) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
        let offset: i32 = if rest.is_empty() { 0 } else { rest.replace(' ', "").parse().map_err(drop)? };
        is_name(name.trim()).then(|| Self::Of(name.trim().to_owned(), offset.into())).ok_or(())
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
