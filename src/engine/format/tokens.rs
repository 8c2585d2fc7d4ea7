//! Splits a stream into tokens a block at a time, so that the file itself is never held in memory.

use std::io::{self, Read};
use std::ops::{Range, RangeInclusive};

use super::diagnostic::{CONTEXT, Excerpt, InputError, Location};
use super::{LARGE_N, simd};

/// DOS editors and Windows consoles end a text with this.
pub const CTRL_Z: u8 = 0x1A;

const BLOCK: usize = 1 << 16;

pub struct Tokens<R> {
    source: R,
    exhausted: bool,
    buffer: Vec<u8>,
    /// Where in the whole text the buffer begins.
    origin: Location,
    /// The latest token. Reading goes on from its end.
    latest: Range<usize>,
}

impl<R: Read> Tokens<R> {
    pub fn new(source: R) -> Self {
        Self { source, exhausted: false, buffer: Vec::new(), origin: Location::START, latest: 0..0 }
    }

    /// Reads tokens into `numbers` for as long as they are plainly written and within `range`. Returns those read.
    ///
    /// This is the fast path. It stops short of anything unusual, the end of a block included, and leaves that to
    /// [`Self::next`].
    #[inline(never)]
    pub fn plain_numbers<'a>(&mut self, numbers: &'a mut [i64], range: &RangeInclusive<i64>) -> &'a [i64] {
        let (min, max, text) = (*range.start(), *range.end(), &self.buffer[..]);
        let (mut start, mut latest, mut count) = (self.latest.end, self.latest.clone(), 0);
        for end in simd::blanks(text, start) {
            if start < end {
                let number = text[..end].last_chunk().and_then(|window| simd::number(window, end - start));
                match (number, numbers.get_mut(count)) {
                    (Some(number), Some(slot)) if min <= number && number <= max => *slot = number,
                    _ => break,
                }
                (latest, count) = (start..end, count + 1);
            }
            start = end + 1;
        }
        self.latest = latest;
        &numbers[..count]
    }

    /// The next token, whatever it is, or `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<&[u8]>, InputError> {
        // Offsets are measured from the end of the latest token, because a refill moves the buffer's contents.
        let mut blanks = 0;
        let (first, mut length) = loop {
            match self.character(blanks)? {
                None => return Ok(None),
                Some((character, width)) if is_blank(character) => blanks += width,
                Some(start) => break start,
            }
            if blanks > BLOCK {
                self.latest = self.latest.end + blanks..self.latest.end + blanks;
                blanks = 0;
            }
        };
        // A token longer than any valid one is cut short, so that a file with no blanks cannot fill the memory.
        while first != char::from(CTRL_Z) && length <= LARGE_N {
            match self.character(blanks + length)? {
                Some((character, width)) if !is_blank(character) && character != char::from(CTRL_Z) => length += width,
                _ => break,
            }
        }
        let start = self.latest.end + blanks;
        self.latest = start..start + length;
        Ok(Some(self.latest()))
    }

    pub fn latest(&self) -> &[u8] {
        &self.buffer[self.latest.clone()]
    }

    /// The text around `part` of the latest token, for an error message.
    pub fn excerpt(&self, part: Range<usize>) -> Excerpt {
        let start = self.latest.start;
        Excerpt::new(&self.buffer, self.origin, start + part.start..start + part.end)
    }

    /// The character at `offset` past the latest token, and its width in bytes.
    fn character(&mut self, offset: usize) -> Result<Option<(char, usize)>, InputError> {
        while !self.exhausted && self.buffer.len() < self.latest.end + offset + CONTEXT {
            self.refill()?;
        }
        let rest = &self.buffer[self.latest.end + offset..];
        let Some(&byte) = rest.first() else { return Ok(None) };
        // A byte that is not UTF-8 is taken as Latin-1, where the no-break space is that of every Windows code page.
        let decoded = if byte.is_ascii() { None } else { first_character(rest) };
        Ok(Some(decoded.map_or((char::from(byte), 1), |character| (character, character.len_utf8()))))
    }

    fn refill(&mut self) -> Result<(), InputError> {
        let spent = Location::safe_cut(&self.buffer, self.latest.start.saturating_sub(CONTEXT));
        self.origin = self.origin.after(&self.buffer[..spent]);
        self.buffer.drain(..spent);
        self.latest = self.latest.start - spent..self.latest.end - spent;
        let kept = self.buffer.len();
        self.buffer.extend_from_slice(&[0; BLOCK]);
        let received = loop {
            match self.source.read(&mut self.buffer[kept..]) {
                Ok(received) => break received,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => return Err(InputError::TooLarge),
                Err(error) => return Err(InputError::Unreadable(error)),
            }
        };
        self.buffer.truncate(kept + received);
        self.exhausted = received == 0;
        Ok(())
    }
}

fn first_character(bytes: &[u8]) -> Option<char> {
    bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

fn is_blank(character: char) -> bool {
    // U+0085 counts as white space, but a lone byte 0x85 is an ellipsis on Windows.
    (character.is_whitespace() && character != '\u{85}') || character == '\u{FEFF}'
}
