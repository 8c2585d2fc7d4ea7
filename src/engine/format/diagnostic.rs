//! What is wrong with an input, and where.

use std::fmt;
use std::io;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::limits::LARGEST_INPUT;
use super::text::{clip, printable};

/// How many bytes a reader must keep on each side of a token for an [`Excerpt`].
pub const CONTEXT: usize = 4 * SHOWN + 4;

/// How many characters are shown of a token, and of the line on each side of it.
const SHOWN: usize = 24;
const SHOWN_OF_A_DESCRIPTION: usize = 60;

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("{0}")]
    Invalid(Box<Diagnostic>),
    #[error("the input is larger than {} MiB, which is the limit", LARGEST_INPUT >> 20)]
    TooLarge,
    #[error(transparent)]
    Unreadable(io::Error),
}

#[derive(Debug)]
pub struct Diagnostic {
    pub excerpt: Excerpt,
    pub cause: String,
    /// The rule that the input breaks.
    pub rule: String,
}

/// A place in a text. Both numbers count from 1, and a column is a character.
#[derive(Clone, Copy, Debug)]
pub struct Location {
    line: usize,
    column: usize,
}

/// A short piece of one line, with a part of it marked.
#[derive(Debug)]
pub struct Excerpt {
    location: Location,
    text: String,
    marked: Range<usize>,
}

impl Location {
    pub const START: Self = Self { line: 1, column: 1 };

    /// The place reached by reading `bytes` from this one. LF, CRLF and CR each end a line.
    pub fn after(self, bytes: &[u8]) -> Self {
        let Some(last_break) = memchr::memrchr2(b'\n', b'\r', bytes) else {
            return Self { column: self.column + characters(bytes), ..self };
        };
        let lone_returns = memchr::memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
        Self {
            line: self.line + bytecount::count(bytes, b'\n') + lone_returns.count(),
            column: 1 + characters(&bytes[last_break + 1..]),
        }
    }

    /// The offset at or just before `offset` that splits neither a character nor a CRLF.
    pub fn safe_cut(bytes: &[u8], offset: usize) -> usize {
        let splits = |at: usize| at > 0 && (bytes[at] & 0xC0 == 0x80 || &bytes[at - 1..=at] == b"\r\n");
        (offset.saturating_sub(3)..=offset).rev().find(|&at| !splits(at)).unwrap_or(offset)
    }
}

fn characters(bytes: &[u8]) -> usize {
    if bytes.is_ascii() { bytes.len() } else { String::from_utf8_lossy(bytes).chars().count() }
}

impl Excerpt {
    /// Marks `span` of `buffer`, whose first byte is at `origin`.
    pub fn new(buffer: &[u8], origin: Location, span: Range<usize>) -> Self {
        Self::showing(SHOWN, buffer, origin, span)
    }

    fn showing(shown: usize, buffer: &[u8], origin: Location, span: Range<usize>) -> Self {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let before =
            buffer[span.start.saturating_sub(4 * shown + 4)..span.start].rsplit(is_break).next().unwrap_or_default();
        let after = buffer[span.end..].split(is_break).next().unwrap_or_default();

        let before: Vec<char> = printable(&String::from_utf8_lossy(before)).chars().collect();
        let hidden = before.len().saturating_sub(shown);
        let mut text = if hidden > 0 { "…".to_owned() } else { String::new() };
        text.extend(&before[hidden..]);
        let start = text.len();
        text += &start_of(&buffer[span.clone()], shown);
        let marked = start..text.len();
        text += &start_of(after, shown);
        Self { location: origin.after(&buffer[..span.start]), text, marked }
    }
}

/// The start of some text from a user, safe to print.
pub fn shortened(bytes: &[u8]) -> String {
    start_of(bytes, SHOWN)
}

fn start_of(bytes: &[u8], shown: usize) -> String {
    let whole = printable(&String::from_utf8_lossy(&bytes[..bytes.len().min(4 * shown + 4)]));
    let mut characters = whole.chars();
    let mut text: String = characters.by_ref().take(shown).collect();
    text.extend(characters.next().map(|_| '…'));
    text
}

impl Diagnostic {
    /// Blames the start of `span`, as far as the end of its line, in a text that is held whole.
    pub fn at(text: &str, span: Range<usize>, cause: &str, rule: &str) -> Self {
        let end = text[span.clone()].find(['\r', '\n']).map_or(span.end, |length| span.start + length);
        let excerpt = Excerpt::showing(SHOWN_OF_A_DESCRIPTION, text.as_bytes(), Location::START, span.start..end);
        Self { excerpt, cause: clip(cause, 300), rule: clip(rule, 300) }
    }
}

impl std::error::Error for Diagnostic {}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Excerpt { location: Location { line, column }, text, marked } = &self.excerpt;
        // The added space gives a mark at the very end of a line something to stand under.
        let snippet = Snippet::source(format!("{text} "))
            .line_start(*line)
            .annotation(AnnotationKind::Primary.span(marked.clone()).label(&self.rule));
        let picture = Renderer::plain().term_width(200).render(&[Group::with_level(Level::ERROR).element(snippet)]);
        write!(formatter, "line {line}, column {column}: {}", self.cause)?;
        picture.lines().try_for_each(|line| write!(formatter, "\n{}", line.trim_end()))
    }
}
