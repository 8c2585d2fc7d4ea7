//! Cutting text into words and lines.

use itertools::Itertools;

use super::builder::{Atom, Known};
use super::sequences::{Nature, Sequence};
use super::text::{Flavour, Joined, Piece, Text, from_pieces, is_space};
use super::values::{Kinds, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::{self, Beyond};
use crate::engine::code::Operator;

pub const GLUED: Failure = Beyond("two words have no space between them");

pub fn is_word(piece: Option<&Piece>) -> bool {
    !matches!(piece, None | Some(Piece::Space(_)))
}

fn are_apart(pieces: &[Piece]) -> bool {
    pieces.windows(2).all(|pair| !is_word(pair.first()) || !is_word(pair.last()))
}

/// Whether no word in it can be empty, or hide a space.
pub fn has_whole_words(pieces: &[Piece]) -> bool {
    pieces.iter().all(|piece| match piece {
        Piece::Word(word) => word.kinds.are_all(Kinds::TOKEN),
        Piece::Joined(joined) => !joined.sample.is_empty() && has_whole_words(&joined.sample),
        Piece::Space(_) | Piece::Letters(_) => true,
    })
}

/// Every run of spaces in it, with the empty separators too.
fn spaces<'a>(pieces: &'a [Piece]) -> Vec<&'a str> {
    let of_piece = |piece: &'a Piece| match piece {
        Piece::Space(space) => vec![&**space],
        Piece::Joined(joined) => [vec![&*joined.separator], spaces(&joined.sample)].concat(),
        Piece::Word(_) | Piece::Letters(_) => Vec::new(),
    };
    pieces.iter().flat_map(of_piece).collect()
}

fn with_flavour(text: &Value, flavour: Flavour, ending: &str) -> Result<Value> {
    Ok(Text::new(text.pieces()?.into_iter().chain([Piece::Space(ending.to_owned())]), flavour).into_value())
}

impl Translator<'_> {
    pub(super) fn text_method(&mut self, text: &Text, name: &str, arguments: &[Value]) -> Result<Value> {
        let given: Option<Vec<String>> = arguments.iter().map(|argument| self.code.spelt_out(argument)).collect();
        let given = given.filter(|given| given.is_empty() || text.flavour == Flavour::Str || name == "decode");
        let (Some(given), true) = (given, has_whole_words(&text.pieces)) else {
            return refuse(format!("`{name}` of this text"));
        };
        self.pay_for(&text.pieces);
        let flavour = text.flavour;
        let items = match (name, &given.iter().map(String::as_str).collect_vec()[..]) {
            ("decode", [] | ["utf-8" | "utf8" | "ascii"]) if flavour == Flavour::Bytes => {
                return Ok(from_pieces(text.pieces.clone()));
            }
            ("strip" | "lstrip" | "rstrip", []) => return self.strip(text, name, " \t\r\n"),
            ("strip" | "lstrip" | "rstrip", [these]) if these.chars().all(is_space) => {
                return self.strip(text, name, these);
            }
            ("split", []) => self.words(text)?.map(Nature::Fixed, move |_, _, word| with_flavour(&word, flavour, "")),
            ("split", [" "]) => self.words_between_single_spaces(text)?,
            ("split", ["\n"]) => self.lines(text, "", true)?,
            ("splitlines", []) => self.lines(text, "", false)?,
            _ => return refuse(format!("`{name}` with these arguments")),
        };
        self.list_of(&items).map(Value::List)
    }

    fn strip(&self, text: &Text, name: &str, these: &str) -> Result<Value> {
        let mut pieces = text.pieces.clone();
        for at_the_end in [false, true].into_iter().filter(|&end| name != if end { "lstrip" } else { "rstrip" }) {
            let edge = |pieces: &[Piece]| if at_the_end { pieces.last() } else { pieces.first() }.cloned();
            let (place, is_stripped) =
                (if at_the_end { pieces.len().saturating_sub(1) } else { 0 }, |it| these.contains(it));
            if let Some(Piece::Space(space)) = edge(&pieces) {
                let left = if at_the_end {
                    space.trim_end_matches(is_stripped)
                } else {
                    space.trim_start_matches(is_stripped)
                };
                pieces[place] = Piece::Space(left.to_owned());
                pieces = Text::new(pieces, text.flavour).pieces;
            }
            match edge(&pieces) {
                Some(Piece::Joined(joined)) if !is_word(edge(&joined.sample).as_ref()) => {
                    return refuse("stripping a long text whose items have spaces around them");
                }
                Some(Piece::Joined(joined)) if pieces.len() > 1 => self.require_items(&joined)?,
                _ => (),
            }
        }
        Ok(Text::new(pieces, text.flavour).into_value())
    }

    fn require_items(&self, joined: &Joined) -> Result<()> {
        self.code.require(self.code.less(Known(0), joined.items.length), Beyond("an empty text is taken apart"))
    }

    /// `text.split()`, with each word as a `str`.
    pub(super) fn words(&mut self, text: &Text) -> Result<Sequence> {
        if !has_whole_words(&text.pieces) || !are_apart(&text.pieces) {
            return self.code.fail(GLUED);
        }
        let mut parts = Vec::new();
        for (is_long, pieces) in &text.pieces.iter().chunk_by(|piece| matches!(piece, Piece::Joined(_))) {
            let words = pieces.filter(|piece| is_word(Some(piece))).collect_vec();
            match words[..] {
                [Piece::Joined(joined)] if is_long => parts.push(self.words_in(joined)?),
                [] => (),
                _ => parts.push(Sequence::of(words.into_iter().map(|word| from_pieces([word.clone()])).collect())),
            }
        }
        Ok(self.end_to_end(parts))
    }

    pub(super) fn words_in(&self, Joined { separator, items, sample }: &Joined) -> Result<Sequence> {
        let twice = Text::new([&sample[..], &[Piece::Space(separator.clone())], sample].concat(), Flavour::Str);
        if !are_apart(&twice.pieces) {
            return self.code.fail(GLUED);
        }
        let (each, source) = (Known(sample.iter().filter(|piece| is_word(Some(piece))).count() as i128), items.clone());
        let words = Sequence::new(self.code.multiply(items.length, each), move |this, index| {
            let item = source.item(this, this.code.calculate(index, Operator::Divide, each))?;
            let place = if each == Known(1) { Known(0) } else { this.code.calculate(index, Operator::Remainder, each) };
            Sequence::of(item.scalars().into_iter().map(Value::Scalar).collect()).item(this, place)
        });
        Ok(words.relying_on(items))
    }

    fn words_between_single_spaces(&mut self, text: &Text) -> Result<Sequence> {
        let line = text.pieces.strip_suffix(&[Piece::Space("\n".to_owned())]);
        let (pieces, flavour) = line.map_or((&text.pieces[..], Flavour::Str), |line| (line, Flavour::Ragged));
        let is_tidy = |pieces: &[Piece]| is_word(pieces.first()) && is_word(pieces.last());
        let is_regular = is_tidy(pieces) && spaces(pieces).iter().all(|&space| space == " ");
        for piece in pieces {
            match piece {
                Piece::Joined(joined) if is_tidy(&joined.sample) => self.require_items(joined)?,
                Piece::Joined(_) => return refuse("`split(\" \")` of this text"),
                _ => (),
            }
        }
        if !is_regular {
            return refuse("`split(\" \")` of more than one line");
        }
        Ok(self.words(text)?.map(Nature::Fixed, move |_, _, word| with_flavour(&word, flavour, "")))
    }

    /// The lines, each with `ending` on it. After the last line's end there may be an empty one.
    pub(super) fn lines(&mut self, text: &Text, ending: &'static str, has_empty_last: bool) -> Result<Sequence> {
        // Without items, it would not make a last line.
        if let Some(Piece::Joined(joined)) = text.pieces.last() {
            self.require_items(joined)?;
        }
        let is_end = |piece: &Piece| *piece == Piece::Space("\n".to_owned());
        let mut lines = text.pieces.split(is_end).collect_vec();
        let last = lines.pop_if(|last| last.is_empty()).filter(|_| has_empty_last);
        let rows = match lines.last() {
            Some([Piece::Joined(rows)]) if rows.separator == "\n" => lines.pop().and(Some(rows.clone())),
            _ => None,
        };
        let mut inside = lines.iter().copied().chain(rows.iter().map(|rows| &rows.sample[..])).flat_map(spaces);
        if inside.any(|space| space.contains(['\n', '\r'])) {
            return refuse("cutting this text into lines");
        }
        let flavour = text.flavour;
        let line = |pieces: &[Piece]| with_flavour(&from_pieces(pieces.to_vec()), flavour, ending);
        let Some(rows) = rows else {
            return lines.into_iter().chain(last).map(line).try_collect().map(Sequence::of);
        };
        self.require_items(&rows)?;
        let first: Vec<Value> = lines.into_iter().map(line).try_collect()?;
        let (before, items) = (Known(first.len() as i128), rows.items.clone());
        let length = self.code.add(self.code.add(before, items.length), Known(last.is_some().into()));
        let fetch = move |this: &mut Translator, index: Atom| match index {
            Known(index) if let Some(line) = first.get(index as usize) => Ok(line.clone()),
            _ => {
                let row = this.code.subtract(index, before);
                let is_a_row = this.code.within(Known(0), row, items.length);
                this.code.require(is_a_row, Beyond("one loop takes lines of different sorts"))?;
                with_flavour(&items.item(this, row)?, flavour, ending)
            }
        };
        Ok(Sequence::new(length, fetch).relying_on(&rows.items))
    }
}
