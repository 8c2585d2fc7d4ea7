//! Other people's bytes, as text that is safe to show.

use encoding_rs::{Encoding, WINDOWS_1251};
use textwrap::{Options, WordSplitter};

/// Reads UTF-8, UTF-16 with a BOM, or else CP1251, which is the usual encoding of a prompt that is not UTF-8.
pub fn decode(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into_owned();
    }
    let mut text = String::with_capacity(bytes.len());
    // Line by line, because a compiler's own words are UTF-8 even when it quotes a source that is not.
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1251.decode_without_bom_handling(line).0),
        }
    }
    text
}

/// Whether a terminal would obey or hide it. Line ends are such characters too.
pub fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Spells out each hidden character.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\t' => shown.push_str("    "),
            _ if is_hidden(character) => shown.extend(character.escape_debug()),
            _ => shown.push(character),
        }
    }
    shown
}

/// A line as it can be shown, cut to at most `width` characters.
pub fn clip(line: &str, width: usize) -> String {
    let line = printable(&line.chars().take(width + 1).collect::<String>());
    if line.chars().count() <= width {
        return line;
    }
    line.chars().take(width - 1).chain(['…']).collect()
}

/// Breaks a paragraph into lines at its spaces.
pub fn wrap(paragraph: &str, width: usize) -> String {
    textwrap::fill(paragraph, Options::new(width).break_words(false).word_splitter(WordSplitter::NoHyphenation))
}

/// The name that was probably meant by a mistyped one.
pub fn nearest<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let likeness = |name: &str| strsim::jaro(name, &typed.to_lowercase());
    names
        .iter()
        .copied()
        .max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
        .filter(|name| likeness(name) > 0.7)
}

/// The first of `a.py`, `a (2).py`, `a (3).py`, … that can be claimed.
pub fn first_free(stem: &str, extension: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{stem} ({number}){extension}"));
    [format!("{stem}{extension}")].into_iter().chain(numbered).find(|name| claim(name)).expect("numbers have no end")
}

/// "1 run", "2 runs".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_encodings_are_read() {
        assert_eq!(decode("\u{feff}да".as_bytes()), "да");
        assert_eq!(decode(b"\xff\xfe1\0 \x002\0"), "1 2");
        assert_eq!(decode(b"\xe2\x80\x98x\n\xe4\xe0"), "‘x\nда");
    }

    #[test]
    fn nothing_shown_can_steer_a_terminal() {
        assert_eq!(printable("\x1b[2Jя\r\n\u{9b}\u{202e}"), r"\u{1b}[2Jя\r\n\u{9b}\u{202e}");
    }

    #[test]
    fn a_line_is_cut_only_when_it_is_too_long() {
        assert_eq!(clip("абвг", 4), "абвг");
        assert_eq!(clip("абвгд", 4), "абв…");
    }
}
