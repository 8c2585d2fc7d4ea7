//! The standard input, laid out as the statement says: single spaces, and a line's end after every line.

use itertools::Itertools;

use super::builder::{Atom, Held, Known, NUMBER};
use super::sequences::Sequence;
use super::text::{Flavour, Joined, Piece, Text, from_pieces};
use super::values::{Kinds, Scalar, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::{self, Beyond, Fault};
use crate::engine::code::Slot;
use crate::engine::format::{Bound, Line, Place};

/// How many lines of the format are behind, and how many lines of the current row.
const PLACE: &str = "place in the input";
const ROW: &str = "rows read";

/// The names under which it can be read. Each has a buffer of its own, so a script may use only one.
pub const SOURCES: [&str; 3] = ["sys.stdin", "sys.stdin.buffer", "open(0)"];

fn space(text: &str) -> Piece {
    Piece::Space(text.to_owned())
}

impl Translator<'_> {
    pub(super) fn move_to(&mut self, line: usize, part: usize, row: Atom) {
        let place = Value::Tuple([line, part].map(|count| Value::int(Known(count as i128))).into());
        self.set(self.streams, PLACE, place);
        self.set(self.streams, ROW, Value::int(row));
    }

    fn place(&mut self, source: &str) -> Result<(usize, usize, Atom)> {
        if *self.source.get_or_insert_with(|| source.to_owned()) != source {
            return refuse("reading the input through two different buffers");
        }
        let row = self.get(self.streams, ROW)?.scalars()[0].value;
        match self.get(self.streams, PLACE)?.scalars()[..] {
            [Scalar { value: Known(line), .. }, Scalar { value: Known(part), .. }] => {
                Ok((line as usize, part as usize, row))
            }
            _ => refuse("reading lines of different sorts in one loop, or a line that only some runs read,"),
        }
    }

    fn argument(&self, field: usize) -> Option<Slot> {
        self.format.arguments().zip(&self.parameters).find(|((index, _), _)| *index == field).map(|(_, &slot)| slot)
    }

    fn number(&self, field: usize) -> Atom {
        let measured = self.format.columns().find(|(_, list)| list.length == Some(Bound::Of(field, 0)));
        match (self.argument(field), measured.and_then(|(list, _)| self.argument(list))) {
            (Some(slot), _) => Held(slot),
            (_, list) => self.code.length(list.expect("a number that is not an argument is a length")),
        }
    }

    fn rows(&self, list: usize) -> Atom {
        self.number(self.format.fields[list].length.and_then(Bound::field).expect("a list is as long as a size"))
    }

    fn cell(&self, list: usize, row: Atom) -> Scalar {
        match (self.format.fields[list].place, self.argument(list)) {
            (Place::Column(_), Some(column)) => Scalar::new(Kinds::DIGITS, self.code.item(column, row)),
            _ => Scalar::new(Kinds::NAME, row),
        }
    }

    fn line_of_a_row(&self, fields: &[usize], row: Atom) -> Vec<Piece> {
        Itertools::intersperse(fields.iter().map(|&list| Piece::Word(self.cell(list, row))), space(" ")).collect()
    }

    fn single_line(&mut self, fields: &[usize]) -> Vec<Piece> {
        let whole = |&index: &usize| {
            let field = &self.format.fields[index];
            if !field.is_list() {
                return Piece::Word(Scalar::new(Kinds::DIGITS, self.number(index)));
            }
            let items = Sequence::new(self.rows(index), move |this, row| Ok(Value::Scalar(this.cell(index, row))));
            let sample = vec![Piece::Word(Scalar::new(Kinds::DIGITS, Known(0)))];
            if field.is_one_word() {
                Piece::Letters(items)
            } else {
                Piece::Joined(Joined { separator: " ".into(), items, sample })
            }
        };
        Itertools::intersperse(fields.iter().map(whole), space(" ")).collect()
    }

    /// The next line, with its end. Past the last, there is this failure, or else an empty text.
    pub(super) fn read_line(&mut self, source: &str, failure: Option<Failure>) -> Result<Text> {
        let past_the_end = failure.unwrap_or(Beyond("it reads on after the last line"));
        let (line, part, row) = self.place(source)?;
        let pieces = match self.format.lines.get(line) {
            None if failure.is_some() => return self.code.fail(past_the_end),
            None => return Ok(Text::new([], flavour(source))),
            Some(Line::Once(fields)) => {
                self.move_to(line + 1, 0, row);
                self.single_line(fields)
            }
            // In the course, rows come last.
            Some(Line::Repeated(parts)) => {
                self.code.require(self.code.less(row, self.rows(parts[0][0])), past_the_end)?;
                let is_whole = part + 1 == parts.len();
                self.move_to(line, (part + 1) % parts.len(), self.code.add(row, Known(is_whole.into())));
                self.line_of_a_row(&parts[part], row)
            }
        };
        Ok(Text::new(pieces.into_iter().chain([space("\n")]), flavour(source)))
    }

    /// `input()`
    pub(super) fn input(&mut self) -> Result<Value> {
        let mut pieces = self.read_line("sys.stdin", Some(Fault("EOFError: the input has no further line")))?.pieces;
        pieces.pop_if(|last| matches!(last, Piece::Space(_)));
        Ok(from_pieces(pieces))
    }

    /// `open(0)`. It may be called only once, since the file that it makes closes the input when it is dropped.
    pub(super) fn open(&mut self) -> Result<Value> {
        if !self.is_first_time("opening") {
            return refuse("opening the input again");
        }
        self.place("open(0)").map(|_| Value::Library("open(0)".to_owned()))
    }

    pub(super) fn read_all(&mut self, source: &str) -> Result<Text> {
        let ((line, part, first), mut pieces) = (self.place(source)?, Vec::new());
        for line in &self.format.lines[line..] {
            match line {
                Line::Once(fields) => pieces.extend(self.single_line(fields)),
                Line::Repeated(_) if part > 0 => return refuse("reading the rest of the input from within a row"),
                Line::Repeated(parts) => {
                    let (left, parts) = (self.code.subtract(self.rows(parts[0][0]), first), parts.clone());
                    self.code.require(self.code.less(Known(0), left), Beyond("it reads on after the last line"))?;
                    let items = Sequence::new(left, move |this, index| {
                        let row = this.code.add(first, index);
                        let lines = parts.iter().map(|fields| this.line_of_a_row(fields, row));
                        Ok(from_pieces(Itertools::intersperse(lines, vec![space("\n")]).concat()))
                    });
                    let sample = self.apart(|this| items.item(this, Held(this.code.slot("", NUMBER)))).1?.pieces()?;
                    pieces.push(Piece::Joined(Joined { separator: "\n".to_owned(), items, sample }));
                }
            }
            pieces.push(space("\n"));
        }
        self.move_to(self.format.lines.len(), 0, Known(0));
        Ok(Text::new(pieces, flavour(source)))
    }

    /// For a loop over the input itself, if that is what the name is.
    pub(super) fn take_lines(&mut self, source: &str) -> Result<Option<Sequence>> {
        if !SOURCES.contains(&source) {
            return Ok(None);
        }
        let text = self.read_all(source)?;
        self.set(self.streams, PLACE, Value::Unusable(Some("reading the input during or after a loop over it")));
        self.lines(&text, "\n", false).map(Some)
    }
}

fn flavour(source: &str) -> Flavour {
    if source.ends_with("buffer") { Flavour::Bytes } else { Flavour::Str }
}
