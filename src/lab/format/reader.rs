//! Reads an input however it was saved, and checks it against a [`Format`].

use std::collections::HashMap;
use std::fs::File;
use std::hash::Hash;
use std::io::{self, Cursor, Read};
use std::num::IntErrorKind;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use arrayvec::ArrayVec;
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::diagnostic::{Diagnostic, shortened};
use super::limits::{LARGEST_INPUT, LONGEST_NAME};
use super::notation::{pretty, subscript};
use super::tokens::{CTRL_Z, Tokens};
use super::{Case, Column, Elements, Format, InputError, LARGE_N, Limit, Name, Scale};

type Result<T> = std::result::Result<T, InputError>;

/// The most numbers that an element may have.
const WIDEST_ROW: usize = 2;

pub fn read_file(path: &Path, format: &Format, scale: Scale) -> Result<Case> {
    let file = File::open(path).map_err(InputError::Unreadable)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_INPUT) {
        return Err(InputError::TooLarge);
    }
    read(file, format, scale)
}

pub fn read(mut source: impl Read, format: &Format, scale: Scale) -> Result<Case> {
    let text = as_utf8(Capped { source: &mut source, left: LARGEST_INPUT }).map_err(InputError::Unreadable)?;
    Reader { tokens: Tokens::new(text), format, scale, n: 0, parameters: Vec::new() }.case()
}

/// Drops a byte order mark, and decodes UTF-16 with or without one.
fn as_utf8<'a>(mut source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut opening = Vec::new();
    source.by_ref().take(2).read_to_end(&mut opening)?;
    let unmarked = match opening[..] {
        [1..=0x7F, 0] => Some(UTF_16LE),
        [0, 1..=0x7F] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked).utf8_passthru(true).strip_bom(true);
    Ok(Box::new(decoder.build(Cursor::new(opening).chain(source))))
}

/// A stream that fails once it has gone on for too long.
struct Capped<'a> {
    source: &'a mut dyn Read,
    left: u64,
}

impl Read for Capped<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let received = self.source.read(buffer)?;
        self.left = self.left.checked_sub(received as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(received)
    }
}

struct Reader<'a> {
    tokens: Tokens<Box<dyn Read + 'a>>,
    format: &'a Format,
    scale: Scale,
    n: usize,
    parameters: Vec<i64>,
}

/// What the next token ought to be. Names and rules are put into words only if it is not.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    N,
    Parameter(&'a Limit),
    Number(&'a Limit, usize),
    Name(usize),
    Word,
}

impl Reader<'_> {
    fn case(mut self) -> Result<Case> {
        let (columns, names) = match &self.format.elements {
            Elements::Numbers(limit) => self.first_line().and_then(|()| self.numbers(limit)).map(unnamed)?,
            Elements::Named(limits) => self.first_line().and_then(|()| self.named_rows(limits))?,
            Elements::Letters => self.word().map(unnamed)?,
        };
        self.end()?;
        Ok(Case { parameters: self.parameters, columns, names })
    }

    fn first_line(&mut self) -> Result<()> {
        let (min, max) = self.format.lengths(self.scale).into_inner();
        self.n = self.number(Wanted::N, &(min as i64..=max as i64))? as usize;
        for limit in self.format.parameters {
            let parameter = self.number(Wanted::Parameter(limit), &self.range(limit))?;
            self.parameters.push(parameter);
        }
        Ok(())
    }

    fn numbers(&mut self, limit: &Limit) -> Result<Column> {
        let range = self.range(limit);
        // The column grows with what is really there, because n is only a claim.
        let mut column = Column::default();
        let mut batch = [0; 1024];
        while column.len() < self.n {
            let room = batch.len().min(self.n - column.len());
            match self.tokens.plain_numbers(&mut batch[..room], &range) {
                [] => column.extend(&[self.number(Wanted::Number(limit, column.len() + 1), &range)?]),
                numbers => column.extend(numbers),
            }
        }
        Ok(column)
    }

    fn named_rows(&mut self, limits: &[Limit]) -> Result<(Vec<Column>, Vec<Name>)> {
        let (mut columns, mut names) = (vec![Column::default(); limits.len()], Vec::new());
        let (mut names_seen, mut results_seen) = (HashMap::new(), HashMap::new());
        for position in 1..=self.n {
            let name = self.name(position)?;
            self.first_of_its_kind("name", name, position, &mut names_seen)?;
            names.push(name);
            let mut result = ArrayVec::<i64, WIDEST_ROW>::new();
            for (limit, column) in limits.iter().zip(&mut columns) {
                let number = self.number(Wanted::Number(limit, position), &self.range(limit))?;
                result.push(number);
                column.extend(&[number]);
            }
            self.first_of_its_kind("result", result, position, &mut results_seen)?;
        }
        Ok((columns, names))
    }

    fn first_of_its_kind<K: Hash + Eq>(
        &self,
        kind: &str,
        key: K,
        at: usize,
        seen: &mut HashMap<K, usize>,
    ) -> Result<()> {
        let Some(earlier) = seen.insert(key, at) else { return Ok(()) };
        let cause = format!("{kind}{} repeats {kind}{}", subscript(at), subscript(earlier));
        Err(self.blame_token(cause, format!("no two {kind}s may be equal")))
    }

    fn name(&mut self, position: usize) -> Result<Name> {
        let wanted = Wanted::Name(position);
        let token = self.token(wanted)?;
        let name = str::from_utf8(token).ok().and_then(|name| Name::from(name).ok());
        let all_letters = token.iter().all(u8::is_ascii_alphabetic);
        match name {
            Some(name) if all_letters => Ok(name),
            _ if all_letters => Err(self.reject(wanted, "is too long")),
            _ => Err(self.reject(wanted, "is not made of Latin letters")),
        }
    }

    fn word(&mut self) -> Result<Column> {
        let lengths = self.format.lengths(self.scale);
        let word = self.token(Wanted::Word)?;
        if let Some(at) = word.iter().position(|byte| !byte.is_ascii_lowercase()) {
            let width = word[at..].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            let part = at..at + width.map_or(1, char::len_utf8);
            let cause = format!("`{}` is not a small Latin letter", shortened(&word[part.clone()]));
            return Err(self.blame(part, cause, "the word may have only the letters a to z".to_owned()));
        }
        if !lengths.contains(&word.len()) {
            return Err(self.reject(Wanted::Word, "has the wrong length"));
        }
        Ok(word.iter().map(|letter| i64::from(letter - b'a' + 1)).collect())
    }

    fn number(&mut self, wanted: Wanted, range: &RangeInclusive<i64>) -> Result<i64> {
        let token = self.token(wanted)?;
        let text = String::from_utf8_lossy(token);
        let parsed = text.strip_prefix('−').map_or_else(|| text.parse(), |digits| format!("-{digits}").parse());
        let complaint = match parsed.map_err(|error: std::num::ParseIntError| *error.kind()) {
            _ if token.contains(&b',') => "has a comma, but only spaces may separate values",
            _ if token.len() > LARGE_N => "is too long",
            Ok(number) if range.contains(&number) => return Ok(number),
            Ok(number) if number < *range.start() => "is too small",
            Ok(_) | Err(IntErrorKind::PosOverflow) => "is too large",
            Err(IntErrorKind::NegOverflow) => "is too small",
            Err(_) => "is not a whole number",
        };
        Err(self.reject(wanted, complaint))
    }

    fn token(&mut self, wanted: Wanted) -> Result<&[u8]> {
        let part = match self.tokens.next()? {
            Some([CTRL_Z]) => 0..1,
            Some(_) => return Ok(self.tokens.latest()),
            None => self.tokens.latest().len()..self.tokens.latest().len(),
        };
        let rule = match wanted {
            Wanted::Number(..) | Wanted::Name(_) => self.promise(),
            _ => self.rule(wanted),
        };
        Err(self.blame(part, format!("the input ends where {} should be", wanted.name()), rule))
    }

    fn end(&mut self) -> Result<()> {
        while let Some(token) = self.tokens.next()? {
            if token != [CTRL_Z] {
                let cause = format!("`{}` is one value too many", shortened(token));
                return Err(self.blame_token(cause, self.promise()));
            }
        }
        Ok(())
    }

    fn range(&self, limit: &Limit) -> RangeInclusive<i64> {
        limit.range(self.scale, self.n, &self.parameters)
    }

    /// How much input there ought to be.
    fn promise(&self) -> String {
        let n = pretty(self.n as i64);
        match self.format.elements {
            Elements::Numbers(ref limit) => {
                format!("n = {n}, so the last value is {}{}", limit.name, subscript(self.n))
            }
            Elements::Named(_) => format!("n = {n}, so there must be exactly that many names, each with its result"),
            Elements::Letters => "the input is a single word".to_owned(),
        }
    }

    fn rule(&self, wanted: Wanted) -> String {
        self.scale.rule(|scale| match wanted {
            Wanted::N => self.format.describe_n(scale),
            Wanted::Word => format!("{} letters", self.format.describe_n(scale)),
            Wanted::Parameter(limit) => self.format.describe_limit(limit, "", scale),
            Wanted::Number(limit, _) => self.format.describe_limit(limit, "ᵢ", scale),
            Wanted::Name(_) => format!("1 to {LONGEST_NAME} Latin letters"),
        })
    }

    fn reject(&self, wanted: Wanted, complaint: &str) -> InputError {
        let cause = format!("{} = `{}` {complaint}", wanted.name(), shortened(self.tokens.latest()));
        self.blame_token(cause, self.rule(wanted))
    }

    fn blame_token(&self, cause: String, rule: String) -> InputError {
        self.blame(0..self.tokens.latest().len(), cause, rule)
    }

    fn blame(&self, part: Range<usize>, cause: String, rule: String) -> InputError {
        InputError::Invalid(Box::new(Diagnostic { excerpt: self.tokens.excerpt(part), cause, rule }))
    }
}

impl Wanted<'_> {
    fn name(self) -> String {
        match self {
            Self::N => "n".to_owned(),
            Self::Parameter(limit) => limit.name.to_owned(),
            Self::Number(limit, position) => format!("{}{}", limit.name, subscript(position)),
            Self::Name(position) => format!("name{}", subscript(position)),
            Self::Word => "the word".to_owned(),
        }
    }
}

fn unnamed(column: Column) -> (Vec<Column>, Vec<Name>) {
    (vec![column], Vec::new())
}

#[test]
fn a_stream_may_reach_its_cap_but_not_pass_it() {
    let drain =
        |length| io::copy(&mut Capped { source: &mut io::repeat(b' ').take(length), left: 100 }, &mut io::sink());
    assert_eq!(drain(100).unwrap(), 100);
    assert_eq!(drain(101).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
}
