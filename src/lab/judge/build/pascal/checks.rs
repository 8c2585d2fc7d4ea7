//! Run-time checks for Pascal.
//!
//! The compiler has one switch for a bad index and for a value that does not fit, signed or not. A right program may let
//! a hash wrap round, so directives in the source turn the checks on only where they belong. No line is moved.

use std::collections::HashSet;

use regex::bytes::{Captures, Regex};

use super::COMMENT_OR_STRING;
use crate::engine::judge::Checks;
use crate::lab::judge::build::checks::Checking;
use crate::lab::judge::build::recipe::Recipe;
use crate::lab::judge::build::source::{byte_regex, regex};

const WITH_LINES: &str = "-gl";

const UNSIGNED: [&str; 10] =
    ["byte", "word", "cardinal", "longword", "dword", "qword", "uint8", "uint16", "uint32", "uint64"];

/// After these, a square bracket opens a type's size or a set, and no index.
const BEFORE_NO_INDEX: [&str; 6] = ["array", "string", "in", "of", "do", "then"];

pub fn checked(recipe: &Recipe, checks: Checks) -> Vec<Checking> {
    let rewritten = |source| Checking { rewritten: Some(source), ..Checking::by(&[WITH_LINES]) };
    // With its checks on, the compiler refuses a bad index that is a constant. Adding zero puts that off until it runs.
    let bounds = ["", "+system.paramcount"].map(|zero| rewritten(checking_indices(&recipe.contents, zero)));
    match checks {
        Checks::Bounds => bounds.into(),
        Checks::Overflow => vec![rewritten(checking_signed_numbers(&recipe.contents))],
        Checks::All => [Checking::by(&["-Cr", "-Co", WITH_LINES])].into_iter().chain(bounds).collect(),
    }
}

/// Finds a pattern in the code, as the group `code`, and steps over comments and strings.
fn in_code(pattern: &str) -> Regex {
    byte_regex(&format!("{COMMENT_OR_STRING}|(?i)(?<code>{pattern})"))
}

/// `a[i]` becomes `a[{$R+}i{$R-}]`. A directive takes effect one token late, so the bracket is still checked.
fn checking_indices(source: &[u8], added: &str) -> Vec<u8> {
    let (mut are_indices, mut is_after_a_name) = (Vec::new(), false);
    let marked = in_code(r"\w+|\S").replace_all(source, |found: &Captures| {
        let Some(token) = found.name("code").map(|token| token.as_bytes()) else { return found[0].to_vec() };
        let mut marked = token.to_vec();
        match token {
            b"[" => {
                are_indices.push(is_after_a_name);
                marked.extend(if is_after_a_name { "{$R+}" } else { "" }.bytes());
            }
            b"," if are_indices.last() == Some(&true) => marked = format!("{added},").into(),
            b"]" if are_indices.pop() == Some(true) => {
                marked = format!("{added}{}]", if are_indices.contains(&true) { "" } else { "{$R-}" }).into();
            }
            _ => {}
        }
        let is_name = token[0].is_ascii_alphabetic() || b"_]^)".contains(&token[0]);
        is_after_a_name = is_name && !BEFORE_NO_INDEX.iter().any(|word| token.eq_ignore_ascii_case(word.as_bytes()));
        marked
    });
    marked.into_owned()
}

/// Turns the checks on for each statement that has nothing unsigned in it, apart from its indices.
fn checking_signed_numbers(source: &[u8]) -> Vec<u8> {
    let not_code = regex(COMMENT_OR_STRING);
    let code = |text: &[u8]| not_code.replace_all(&String::from_utf8_lossy(text), " ").to_lowercase();
    let (unsigned, names) = (unsigned_names(&code(source)), regex(r"\[[^\]]*\]|\w+"));
    let separators = in_code(r";|\b(do|then|else)\b");
    let ends = separators.captures_iter(source).filter_map(|found| Some(found.name("code")?.end()));
    let (mut marked, mut start) = (Vec::new(), 0);
    for end in ends.chain([source.len()]) {
        let statement = &source[start..end];
        let may_wrap = names.find_iter(&code(statement)).any(|name| unsigned.contains(name.as_str()));
        marked.extend(if may_wrap { b"{$R-,Q-}" } else { b"{$R+,Q+}" }.iter().chain(statement));
        start = end;
    }
    marked
}

/// The unsigned types, and all the types, variables and functions that are declared with them.
fn unsigned_names(code: &str) -> HashSet<String> {
    let declaration = regex(concat!(
        r"(?:function\s+(\w+)\s*\([^)]*\)|(\w+(?:\s*,\s*\w+)*))",
        r"\s*[:=]\s*(?:array\s*(?:\[[^\]]*\])?\s*of\s+)*(\w+)",
    ));
    let mut unsigned = HashSet::from(UNSIGNED.map(str::to_owned));
    let mut start = 0;
    while let Some(found) = declaration.captures_at(code, start) {
        let names = found.get(1).or(found.get(2)).expect("one of the two has matched");
        if unsigned.contains(&found[3]) {
            unsigned.extend(names.as_str().split(',').map(|name| name.trim().to_owned()));
        }
        // A function's parameters come next.
        start = names.end();
    }
    unsigned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_indices_are_checked_for_bounds() {
        let marked = |source: &str, added| String::from_utf8(checking_indices(source.as_bytes(), added)).unwrap();
        let no_index = "var s: String[9]; a: ARRAY [1..2, 1..2] of char; { a[1] } if c in ['[', ','] then t := [1];";
        assert_eq!(marked(no_index, "+0"), no_index);
        assert_eq!(marked("a[b[i] + 1] := f(x, y)", ""), "a[{$R+}b[{$R+}i] + 1{$R-}] := f(x, y)");
        assert_eq!(marked("m[0, j][1]", "+0"), "m[{$R+}0+0, j+0{$R-}][{$R+}1+0{$R-}]");
    }

    #[test]
    fn what_is_declared_with_an_unsigned_type_is_unsigned() {
        let code = "type u = qword; var n: longint; h, p: array[0..9] of u; function f(x: dword; y: int64): u;";
        let mut names = Vec::from_iter(unsigned_names(code));
        names.retain(|name| !UNSIGNED.contains(&name.as_str()));
        names.sort();
        assert_eq!(names, ["f", "h", "p", "u", "x"]);
    }
}
