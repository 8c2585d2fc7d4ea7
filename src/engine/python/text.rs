//! Text, as words and the spaces between them. Only the script's own words are ever known letter by letter.

use itertools::Itertools;

use super::builder::{Atom, Builder, Held, Known, NUMBER};
use super::sequences::{Nature, Sequence};
use super::values::{Kinds, Scalar, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::{Beyond, Fault};

#[derive(Clone, PartialEq)]
pub struct Text {
    pub pieces: Vec<Piece>,
    pub flavour: Flavour,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flavour {
    Str,
    Bytes,
    /// A word that may still have its line's end on it. Only `int` takes it.
    Ragged,
}

#[derive(Clone, PartialEq)]
pub enum Piece {
    Space(String),
    Word(Scalar),
    /// The input's one long word.
    Letters(Sequence),
    Joined(Joined),
}

#[derive(Clone, PartialEq)]
pub struct Joined {
    /// It is all spaces, or empty.
    pub separator: String,
    pub items: Sequence,
    /// One item. The others have the same spaces, and as many words.
    pub sample: Vec<Piece>,
}

/// One of several texts that are all spaces. Only `print` takes it, to which they are all the same.
pub const SOME_SPACE: Value = Value::Opaque("a text that may be any of several spaces");

pub fn is_space(letter: char) -> bool {
    " \t\r\n".contains(letter)
}

impl Text {
    pub fn new(pieces: impl IntoIterator<Item = Piece>, flavour: Flavour) -> Self {
        let mut merged = Vec::new();
        for piece in pieces {
            match (merged.last_mut(), piece) {
                (_, Piece::Space(space)) if space.is_empty() => (),
                (Some(Piece::Space(before)), Piece::Space(space)) => *before += &space,
                (_, piece) => merged.push(piece),
            }
        }
        Self { pieces: merged, flavour }
    }

    /// A single word is a scalar, so that a variable may hold it or a number.
    pub fn into_value(self) -> Value {
        match (&self.pieces[..], self.flavour) {
            ([], Flavour::Str) => Value::scalar(Kinds::EMPTY, Known(0)),
            (&[Piece::Word(word)], Flavour::Str) => Value::Scalar(word),
            _ => Value::Text(self),
        }
    }
}

impl Value {
    pub fn as_text(&self) -> Option<Text> {
        match self {
            Self::Text(text) if text.flavour != Flavour::Ragged => Some(text.clone()),
            Self::Scalar(word) if word.kinds == Kinds::EMPTY => Some(Text::new([], Flavour::Str)),
            Self::Scalar(word) if word.kinds.are_all(Kinds::TEXT) => {
                Some(Text::new([Piece::Word(*word)], Flavour::Str))
            }
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == SOME_SPACE || matches!(self.pieces().as_deref(), Ok([Piece::Space(_)]))
    }

    /// The pieces of a `str`.
    pub fn pieces(&self) -> Result<Vec<Piece>> {
        match self.as_text() {
            Some(Text { pieces, flavour: Flavour::Str }) => Ok(pieces),
            _ => refuse(format!("{} in place of a `str`", self.description())),
        }
    }
}

pub fn from_pieces(pieces: impl IntoIterator<Item = Piece>) -> Value {
    Text::new(pieces, Flavour::Str).into_value()
}

impl Builder {
    pub fn literal(&self, text: &str) -> Value {
        if text.chars().any(|it| !is_space(it) && (it.is_whitespace() || it.is_control() || it == '\u{feff}')) {
            return Value::Opaque("text with an invisible character");
        }
        if text.split(is_space).any(|word| word.len() > 37 && word.bytes().skip(1).all(|it| it.is_ascii_digit())) {
            return Value::Opaque("text with a number of 38 digits or more");
        }
        let runs = text.chars().chunk_by(|&letter| is_space(letter));
        from_pieces(runs.into_iter().map(|(is_space, run)| match (is_space, String::from_iter(run)) {
            (true, space) => Piece::Space(space),
            (_, word) if let Some(number) = word.parse().ok().filter(|number: &i128| number.to_string() == word) => {
                Piece::Word(Scalar::new(Kinds::DIGITS, Known(number)))
            }
            (_, word) => Piece::Word(Scalar::new(Kinds::WORD, self.word(&word))),
        }))
    }

    pub fn word(&self, word: &str) -> Atom {
        let mut words = self.words.borrow_mut();
        let index = words.iter().position(|known| known == word).unwrap_or_else(|| {
            words.push(word.to_owned());
            words.len() - 1
        });
        Known(index as i128)
    }

    pub fn spelling(&self, word: Scalar) -> Option<String> {
        match (word.kinds, word.value) {
            (Kinds::DIGITS, Known(number)) => Some(number.to_string()),
            (Kinds::WORD, Known(index)) => Some(self.words.borrow()[index as usize].clone()),
            _ => None,
        }
    }

    /// A `str` that the script fixes.
    pub fn spelt_out(&self, value: &Value) -> Option<String> {
        let spelt = |piece| match piece {
            Piece::Space(space) => Some(space),
            Piece::Word(word) => self.spelling(word),
            _ => None,
        };
        value.pieces().ok()?.into_iter().map(spelt).collect()
    }
}

impl Translator<'_> {
    /// Making a text from another copies it.
    pub(super) fn pay_for(&self, pieces: &[Piece]) {
        for piece in pieces {
            if let Piece::Letters(items) | Piece::Joined(Joined { items, .. }) = piece {
                self.pay(items.length);
            }
        }
    }

    pub(super) fn concatenated(&self, parts: &[Value]) -> Result<Value> {
        let pieces: Vec<Piece> = parts.iter().map(Value::pieces).flatten_ok().try_collect()?;
        self.pay_for(&pieces);
        Ok(from_pieces(pieces))
    }

    /// `separator.join(items)`
    pub(super) fn joined(&mut self, separator: &Value, items: &Sequence) -> Result<Value> {
        let texts = items.map(Nature::Live, |this, _, item| match item {
            Value::Scalar(word) => {
                this.code.narrow(word, Kinds::TEXT, Fault("TypeError: `join` takes only text")).map(Value::Scalar)
            }
            other => Ok(other),
        });
        let copy = self.list_of(&texts)?;
        let items = self.items_of(&Value::List(copy))?;
        if let Some(few) = self.few(&items)? {
            return self.concatenated(&Itertools::intersperse(few.into_iter(), separator.clone()).collect_vec());
        }
        let Some(separator) = self.code.spelt_out(separator).filter(|text| text.chars().all(is_space)) else {
            return refuse("a long list with anything but spaces between its items");
        };
        let (_, sample) = self.apart(|this| items.item(this, Held(this.code.slot("", NUMBER))));
        Ok(from_pieces([Piece::Joined(Joined { separator, items, sample: sample?.pieces()? })]))
    }

    /// `template % values` and `template.format(*values)`, where each gap is one of `gaps`.
    pub(super) fn filled_in(&mut self, template: &Value, gaps: &[&str], values: &[Value]) -> Result<Value> {
        let template = self.code.spelt_out(template).unwrap_or_else(|| "%".to_owned());
        let alike = gaps.iter().fold(template.clone(), |text, gap| text.replace(gap, "\0"));
        if alike.contains(['%', '{', '}']) || alike.matches('\0').count() != values.len() {
            return refuse("a format with more in it than `%d`, `%s` or `{}` for each value");
        }
        let mut parts = Vec::new();
        for (place, between) in alike.split('\0').enumerate() {
            parts.push(self.code.literal(between));
            match values.get(place) {
                Some(value) if template.contains("%d") => parts.push(self.digits(value)?),
                Some(value) => parts.push(self.str(value)?),
                None => (),
            }
        }
        self.concatenated(&parts)
    }

    fn digits(&self, value: &Value) -> Result<Value> {
        let &Value::Scalar(number) = value else { return refuse(format!("`%d` of {}", value.description())) };
        Ok(Value::scalar(
            Kinds::DIGITS,
            self.code.narrow(number, Kinds::INT, Beyond("`%d` is not given an `int`"))?.value,
        ))
    }

    pub(super) fn characters(&mut self, text: &Text) -> Result<Sequence> {
        let kind = if text.flavour == Flavour::Bytes { Kinds::INT } else { Kinds::LETTER };
        let spelt = |text: &str| Sequence::of(text.chars().map(|it| Value::scalar(kind, Known(it as i128))).collect());
        let parts = text.pieces.iter().map(|piece| match piece {
            Piece::Space(space) => Ok(spelt(space)),
            Piece::Word(word) if let Some(word) = self.code.spelling(*word) => Ok(spelt(&word)),
            Piece::Word(word) if word.kinds == Kinds::LETTER => Ok(Sequence::of(vec![Value::Scalar(*word)])),
            Piece::Letters(codes) => {
                Ok(codes.map(Nature::Fixed, move |_, _, code| Ok(code.map(&mut |it| Scalar::new(kind, it.value)))))
            }
            _ => refuse("taking a number or a name apart, letter by letter,"),
        });
        parts.collect::<Result<Vec<_>>>().map(|parts| self.end_to_end(parts))
    }
}
