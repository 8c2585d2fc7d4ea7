//! The standard output, as the list of its words. As on a judge, it does not matter which spaces stand between them.

use super::builder::{Atom, FALSE, Known, TRUE};
use super::sequences::Nature;
use super::splitting::{GLUED, is_word};
use super::text::{Piece, SOME_SPACE};
use super::values::{Kinds, Scalar, Value};
use super::{Answer, Result, Translator, refuse};
use crate::engine::code::Expr;
use crate::engine::code::Failure::{Beyond, Fault};

/// Whether the last thing printed may not have been a space.
const IN_A_WORD: &str = "in a word";

impl Translator<'_> {
    pub(super) fn note_last_printed(&mut self, is_in_a_word: Atom) {
        self.set(self.streams, IN_A_WORD, Value::scalar(Kinds::BOOL, is_in_a_word));
    }

    pub(super) fn print(&mut self, arguments: &[Value], keywords: &[(String, Value)]) -> Result<()> {
        let (mut separator, mut end, mut is_seen) = (self.code.literal(" "), self.code.literal("\n"), true);
        for (keyword, value) in keywords {
            let value = if *value == SOME_SPACE { &self.code.literal(" ") } else { value };
            match (&**keyword, value) {
                ("sep", _) if value.pieces().is_ok() => separator = value.clone(),
                ("end", _) if value.pieces().is_ok() => end = value.clone(),
                ("flush", Value::Scalar(_)) => (),
                ("file", Value::Library(file)) if ["sys.stdout", "sys.stderr"].contains(&&**file) => {
                    is_seen = file == "sys.stdout";
                }
                _ => return refuse(format!("`print` with this `{keyword}`")),
            }
        }
        let texts = self.in_a_row(arguments).map(Nature::Live, |this, _, item| this.str(&item));
        let texts = [self.joined(&separator, &texts)?, end];
        texts.iter().try_for_each(|text| if is_seen { self.write(text) } else { self.write_unseen(text) })
    }

    /// To the standard error, where only the cost matters.
    pub(super) fn write_unseen(&self, text: &Value) -> Result<()> {
        text.pieces().map(|pieces| self.pay_for(&pieces))
    }

    pub(super) fn write(&mut self, text: &Value) -> Result<()> {
        for piece in text.pieces()? {
            match piece {
                Piece::Space(_) => self.note_last_printed(FALSE),
                Piece::Word(word) => {
                    let answer = self.as_answer(word)?;
                    self.require_a_space()?;
                    self.append(self.printed, answer)?;
                    self.note_last_printed(TRUE);
                }
                Piece::Joined(joined) => {
                    if is_word(joined.sample.first()) {
                        self.require_a_space()?;
                    }
                    let answers =
                        self.words_in(&joined)?.map(Nature::Live, |this, _, it| this.as_answer(it.scalars()[0]));
                    self.extend(self.printed, &answers)?;
                    if is_word(joined.sample.last()) {
                        self.note_last_printed(TRUE);
                    }
                }
                Piece::Letters(_) => return self.code.fail(Fault("it prints the word, which is no answer")),
            }
        }
        Ok(())
    }

    fn require_a_space(&self) -> Result<()> {
        let is_in_a_word = self.get(self.streams, IN_A_WORD)?.scalars()[0].value;
        self.code.require(self.code.not(is_in_a_word), GLUED)
    }

    /// A number, the index of a name, or `None` for the word `none`.
    fn as_answer(&self, word: Scalar) -> Result<Value> {
        let code = &self.code;
        let is_spelt =
            |spelling: &str| code.and(code.is(word, Kinds::WORD), code.equal(word.value, code.word(spelling)));
        let is_none = if self.answer == Answer::NumberOrNone { is_spelt("none") } else { FALSE };

        // A word such as "-" might be completed by whatever is printed next.
        let may_be_a_part = |spelling: &&String| match self.answer {
            Answer::Name => spelling.chars().all(char::is_alphabetic),
            Answer::NumberOrNone if "none".contains(*spelling) => *spelling != "none",
            _ => spelling.chars().all(|letter| letter == '-' || letter.is_ascii_digit()),
        };
        let words = code.words.borrow().clone();
        let is_a_part = words.iter().filter(may_be_a_part).fold(FALSE, |so_far, part| code.or(so_far, is_spelt(part)));
        let is_unclear = code.or(is_a_part, code.is(word, Kinds::LETTER | Kinds::EMPTY));
        code.require(code.not(is_unclear), Beyond("it prints a piece of text that may be part of an answer"))?;

        let is_plain = code.is(word, if self.answer == Answer::Name { Kinds::NAME } else { Kinds::DIGITS });
        let failure = "it prints something that is no answer, such as a word, a list in brackets or a `float`";
        code.require(code.or(is_plain, is_none), Fault(failure))?;
        Ok(Value::Scalar(match is_none {
            FALSE => Scalar::new(Kinds::INT, word.value),
            _ => Scalar {
                kind: code.choose(is_none, Kinds::NONE.code(), Kinds::INT.code()),
                kinds: Kinds::INT | Kinds::NONE,
                ..word
            },
        }))
    }

    /// What has been printed, as the value that the tree returns.
    pub(super) fn all_printed(&mut self) -> Result<Expr> {
        if self.answer == Answer::List {
            return Ok(Expr::Variable(self.list(self.printed)?.columns[0]));
        }
        let count = self.list_length(self.printed)?;
        self.code.require(self.code.equal(count, Known(1)), Fault("it ends, and has not printed just one answer"))?;
        let answer = self.list_item(self.printed, Known(0))?.scalars()[0];
        let number = self.code.as_number(answer.value);
        Ok(match self.answer {
            Answer::NumberOrNone => {
                let is_none = self.code.as_truth(self.code.is(answer, Kinds::NONE));
                Expr::If(Box::new([is_none, Expr::Optional(None), Expr::Optional(Some(Box::new(number)))]))
            }
            _ => number,
        })
    }
}
