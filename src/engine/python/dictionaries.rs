//! A `dict`, a `defaultdict(int)` or a `Counter`, from whole numbers to whole numbers.

use super::builder::{Atom, Known, NUMBER};
use super::state::Scope;
use super::values::{Kinds, Scalar, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::{Beyond, Fault};
use crate::engine::code::{Action, Expr, Integer, Slot, Type};

#[derive(Clone, Copy, PartialEq)]
pub struct Dictionary {
    pub slot: Slot,
    missing: Missing,
}

/// What `table[key]` does if the key is not there.
#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Fails,
    GivesZero,
    InsertsZero,
}

/// The keys of one dictionary are all of one sort, so that a number can stand for each.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    Numbers,
    /// Numbers as text.
    Digits,
    /// See [`Value::Masked`].
    Masked,
}

impl Translator<'_> {
    pub(super) fn empty_dictionary(&mut self, missing: Missing) -> Dictionary {
        let slot = self.code.slot("", Type::Dictionary(Integer::Unbounded, Integer::Unbounded));
        let owner = self.new_id(Scope::default());
        self.lasting.insert(slot, owner);
        self.code.emit(Action::Empty(slot));
        Dictionary { slot, missing }
    }

    fn key(&mut self, dictionary: Dictionary, key: &Value) -> Result<Atom> {
        let (sort, number) = match *key {
            Value::Masked(number) => (Keys::Masked, number),
            Value::Scalar(Scalar { kinds: Kinds::DIGITS, value, .. }) => (Keys::Digits, value),
            Value::Scalar(key) => (
                Keys::Numbers,
                self.code.narrow(key, Kinds::FINITE, Beyond("a dictionary's key is not a number"))?.value,
            ),
            _ => return refuse(format!("{} as a key", key.description())),
        };
        let is_like_the_others = *self.keys.entry(dictionary.slot).or_insert(sort) == sort;
        if is_like_the_others { Ok(number) } else { refuse("a dictionary that has keys of different sorts") }
    }

    /// `randint(…)` or its like, which scripts `^` with their keys so that no input can make those collide.
    pub(super) fn draw_mask(&mut self, name: &str, arguments: &[Value]) -> Result<Value> {
        let as_int = |argument: &Value| match *argument {
            Value::Scalar(Scalar { kinds: Kinds::INT, value, .. }) => Some(value),
            _ => None,
        };
        let arguments: Vec<Atom> = arguments.iter().map(as_int).collect::<Option<_>>().unwrap_or_default();
        let has_a_choice = match (name, &arguments[..]) {
            ("randint", &[Known(low), Known(high)]) => low <= high,
            ("randrange", &[Known(start), Known(stop)]) => start < stop,
            ("randrange", &[Known(stop)]) => 0 < stop,
            ("getrandbits", &[Known(bits)]) => (1..=256).contains(&bits),
            _ => false,
        };
        if !has_a_choice {
            return refuse(format!("`{name}` with these arguments"));
        }
        Ok(if self.is_first_time("drawing") {
            Value::Masked(Known(0))
        } else {
            Value::Opaque("a second random number")
        })
    }

    /// Whether the key is there, and its value or else 0.
    pub(super) fn entry(&mut self, dictionary: Dictionary, key: &Value) -> Result<(Atom, Atom)> {
        let key = self.key(dictionary, key)?;
        let (code, found) = (&self.code, self.code.slot("", NUMBER));
        let is_there = Expr::IsSome(found, Box::new(Expr::Lookup(dictionary.slot, Box::new(code.as_number(key)))));
        let choice = |yes, no| Expr::If(Box::new([is_there.clone(), yes, no]));
        let value = code.hold(NUMBER, choice(Expr::Variable(found), Expr::Number(0)));
        Ok((code.hold(Type::Bool, choice(Expr::Bool(true), Expr::Bool(false))), value))
    }

    pub(super) fn read_entry(&mut self, dictionary: Dictionary, key: &Value) -> Result<Value> {
        let (is_there, value) = self.entry(dictionary, key)?;
        match dictionary.missing {
            Missing::Fails => self.code.require(is_there, Fault("KeyError: the dictionary lacks this key"))?,
            Missing::GivesZero => (),
            Missing::InsertsZero => self.insert(dictionary, key, &Value::int(value))?,
        }
        Ok(Value::int(value))
    }

    pub(super) fn insert(&mut self, dictionary: Dictionary, key: &Value, value: &Value) -> Result<()> {
        let &Value::Scalar(value) = value else { return refuse(format!("{} in a dictionary", value.description())) };
        let Scalar { value, .. } =
            self.code.narrow(value, Kinds::INT, Beyond("a dictionary's value is not an `int`"))?;
        let [key, value] = [self.key(dictionary, key)?, value].map(|atom| self.code.as_number(atom));
        self.code.emit(Action::Insert { dictionary: dictionary.slot, key, value });
        Ok(())
    }

    pub(super) fn dictionary_method(&mut self, dictionary: Dictionary, name: &str, given: &[Value]) -> Result<Value> {
        let (key, otherwise) = match (name, given) {
            ("get", [key]) => (key, Value::none()),
            ("get" | "setdefault", [key, otherwise]) => (key, otherwise.clone()),
            ("keys", []) => return Ok(Value::Method(Box::new(Value::Dictionary(dictionary)), KEYS.to_owned())),
            _ => return refuse(format!("`{name}` with these arguments")),
        };
        let (is_there, value) = self.entry(dictionary, key)?;
        let value = match otherwise == Value::int(Known(0)) {
            true => Value::int(value),
            false => self.either(is_there, &|_| Ok(Value::int(value)), &|_| Ok(otherwise.clone()))?,
        };
        if name == "setdefault" {
            self.insert(dictionary, key, &value)?;
        }
        Ok(value)
    }
}

/// In place of a method's name, for what `keys()` returns. Only `in` takes it.
pub const KEYS: &str = "its keys";
