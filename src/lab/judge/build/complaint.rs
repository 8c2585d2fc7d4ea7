//! What a compiler's run-time checks, which judges leave off, say when one fails.

use itertools::Itertools;

use super::Language;
use super::source::{Source, regex};
use crate::engine::judge::{Checks, Complaint};

/// Marks of the checks whose own words would tell a pupil little, and what they mean.
type Glossary = [(&'static [&'static str], &'static str)];

const DOES_NOT_FIT: &str = "the result of a calculation does not fit its type";
const OUT_OF_RANGE: &str = "an index is outside its array, or a value does not fit its type";
const TOO_DEEP: &str = "its calls nest far too deep, so look for a recursion that never ends";

const OUTSIDE: &str = "an index is outside its array";

/// The standard library's assertions, and then the sanitizers' findings. A full stack is none: checks make calls larger.
const C_FAMILY: &Glossary = &[
    (&["Assertion '__n < ", "Assertion '__pos <"], "an index is outside its vector, string or the like"),
    (&["Assertion '!this->empty()'", "Assertion '!empty()'"], "an empty container is asked for an item"),
    (
        &["[*]'", "dynamic-stack-buffer-overflow"],
        "an index is outside a variable-length array, such as `int a[n]`, which ends at `a[n - 1]`",
    ),
    (
        &["-buffer-overflow", "-buffer-underflow", ": container-overflow"],
        "it reaches past an end of an array or a vector",
    ),
    (&[": heap-use-after-free"], "it uses memory that has been freed, as a vector's is when it grows"),
    (&["Sanitizer: SEGV", ": unknown-crash", ": negative-size-param"], "it touches memory that is not its own"),
];

/// Each has one form without the unit `sysutils`, and one with it.
const PASCAL: &Glossary = &[
    (&["Runtime error 200 ", "EDivByZero:"], "division by zero"),
    (&["Runtime error 201 ", "ERangeError:"], OUT_OF_RANGE),
    (&["Runtime error 215 ", "EIntOverflow:"], DOES_NOT_FIT),
];

const C_SHARP: &Glossary = &[
    (&["Arithmetic operation resulted", "Number overflow"], DOES_NOT_FIT),
    (&["IndexOutOfRangeException", "Index was out of range"], "an index is outside its array or list"),
];

/// Finds the complaint in the standard error of a program that was built from `source`.
pub fn find(language: Language, checks: Option<Checks>, source: &Source, errors: &str) -> Option<Complaint> {
    let name = &source.name;
    // The calls that led to a failure are listed latest first, and some lie in files whose names end like ours.
    let place = regex(&format!(r"(?m)(?:^|[\s/\\(]){}:(\d+)", regex::escape(name)));
    let line_in = |text: &str| place.captures(text)?[1].parse().ok();
    let (line, reason) = match language {
        Language::Python => return None,
        Language::Cpp | Language::C => {
            let own_words = || Some(errors.lines().find_map(|said| said.split_once(": runtime error: "))?.1);
            (line_in(errors), look_up(C_FAMILY, errors).or_else(own_words)?)
        }
        Language::Pascal => {
            let frame = errors.lines().find(|frame| frame.ends_with(&format!(" of {name}")));
            let line = frame.and_then(|frame| number_after(" line ", frame));
            let code = line.and_then(|line| source.text.lines().nth(line.checked_sub(1)?));
            match look_up(PASCAL, errors)? {
                OUT_OF_RANGE if checks == Some(Checks::Bounds) => (line, OUTSIDE),
                OUT_OF_RANGE if checks == Some(Checks::Overflow) || code.is_some_and(|code| !code.contains('[')) => {
                    (line, "a value does not fit its type")
                }
                reason => (line, reason),
            }
        }
        Language::Java => (line_in(errors), errors.contains("StackOverflowError").then_some(TOO_DEEP)?),
        Language::CSharp => (line_in(errors), look_up(C_SHARP, errors)?),
        Language::Rust => {
            let is_overflow = |said: &str| said.ends_with(" with overflow");
            let (place, reason) = errors.lines().tuple_windows().find(|(_, said)| is_overflow(said))?;
            (line_in(place), reason)
        }
    };
    let is_about_overflow =
        reason != OUT_OF_RANGE && ["overflow", "does not fit"].iter().any(|mark| reason.contains(mark));
    Some(Complaint { line, reason: reason.to_owned(), is_about_depth: reason == TOO_DEEP, is_about_overflow })
}

fn look_up(glossary: &Glossary, errors: &str) -> Option<&'static str> {
    let (_, meaning) = glossary.iter().find(|(marks, _)| marks.iter().any(|mark| errors.contains(mark)))?;
    Some(meaning)
}

fn number_after(mark: &str, text: &str) -> Option<usize> {
    let (_, rest) = text.split_once(mark)?;
    rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}
