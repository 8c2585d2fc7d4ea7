//! Values as SMT-LIB terms.

use std::collections::BTreeMap;
use std::fmt::Display;

use itertools::Itertools;

use crate::engine::code::{Integer, Slot, Type};

pub const CELLS: &str = "(Array Int Int)";

/// What each variable holds.
pub type State = BTreeMap<Slot, Term>;

#[derive(Clone)]
pub enum Term {
    /// A number or a truth value.
    Scalar(String),
    Optional {
        is_some: String,
        value: String,
    },
    /// The items are the `length` cells that begin at `from`.
    List {
        cells: String,
        from: String,
        length: String,
    },
    /// Two arrays, by key: 1 if it is there, and its value.
    Dictionary {
        keys: String,
        values: String,
    },
}

pub fn number(number: i128) -> String {
    if number < 0 { format!("(- {})", number.unsigned_abs()) } else { number.to_string() }
}

pub fn plus(left: &str, right: &str) -> String {
    if left == "0" { right.to_owned() } else { format!("(+ {left} {right})") }
}

pub fn minus(left: &str, right: &str) -> String {
    if right == "0" { left.to_owned() } else { format!("(- {left} {right})") }
}

pub fn all_of(facts: impl IntoIterator<Item: Display>) -> String {
    match facts.into_iter().map(|fact| fact.to_string()).at_most_one() {
        Ok(only) => only.unwrap_or_else(|| "true".to_owned()),
        Err(mut several) => format!("(and {})", several.join(" ")),
    }
}

pub fn fits(integer: Integer, term: &str) -> String {
    match integer {
        Integer::Unbounded => "true".to_owned(),
        _ => format!("(<= {} {term} {})", number(integer.min()), integer.max()),
    }
}

pub fn is_index(index: &str, length: &str) -> String {
    match index.parse::<u64>() {
        Ok(_) => format!("(< {index} {length})"),
        Err(_) => format!("(and (<= 0 {index}) (< {index} {length}))"),
    }
}

impl Term {
    /// A value of this type, made of names that `declare` gives to its parts, from a suffix and a sort.
    pub fn unknown(ty: Type, mut declare: impl FnMut(&str, &str) -> String) -> Self {
        match ty {
            Type::Bool => Self::Scalar(declare("", "Bool")),
            Type::Integer(_) => Self::Scalar(declare("", "Int")),
            Type::Optional(_) => Self::Optional { is_some: declare(".some", "Bool"), value: declare("", "Int") },
            Type::List(_) => {
                Self::List { cells: declare("", CELLS), from: "0".to_owned(), length: declare(".len", "Int") }
            }
            Type::Dictionary(..) => Self::Dictionary { keys: declare(".keys", CELLS), values: declare("", CELLS) },
        }
    }

    /// The parts, in the order of [`Self::unknown`], and then where a list begins unless that is 0.
    pub fn parts(&self) -> Vec<String> {
        match self {
            Self::Scalar(term) => vec![term.clone()],
            Self::Optional { is_some, value } => vec![is_some.clone(), value.clone()],
            Self::List { cells, from, length } if from == "0" => vec![cells.clone(), length.clone()],
            Self::List { cells, from, length } => vec![cells.clone(), length.clone(), from.clone()],
            Self::Dictionary { keys, values } => vec![keys.clone(), values.clone()],
        }
    }

    /// The same arrays, with each number or truth value replaced. `replace` is given a suffix, a sort and the part.
    pub fn generalised(&self, ty: Type, mut replace: impl FnMut(&str, &str, &str) -> String) -> Self {
        match self {
            Self::Dictionary { .. } => self.clone(),
            Self::List { cells, from, length } => Self::List {
                cells: cells.clone(),
                length: replace(".len", "Int", length),
                from: if from == "0" { from.clone() } else { replace(".from", "Int", from) },
            },
            Self::Scalar(_) | Self::Optional { .. } => {
                let mut parts = self.parts().into_iter();
                Self::unknown(ty, |suffix, sort| replace(suffix, sort, &parts.next().expect("it has this type")))
            }
        }
    }

    /// What the type alone says of the value.
    pub fn has_type(&self, ty: Type) -> String {
        match (self, ty) {
            (Self::Scalar(term), Type::Integer(integer)) => fits(integer, term),
            (Self::Optional { is_some, value }, Type::Optional(integer)) => {
                format!("(=> {is_some} {})", fits(integer, value))
            }
            (Self::List { length, .. }, Type::List(Integer::Unbounded)) => format!("(<= 0 {length})"),
            (_, Type::Dictionary(Integer::Unbounded, Integer::Unbounded)) => "true".to_owned(),
            (Self::List { length, .. }, Type::List(integer)) => {
                let items =
                    format!("(forall ((i Int)) (=> (and (<= 0 i) (< i {length})) {}))", fits(integer, &self.item("i")));
                format!("(and (<= 0 {length} {}) {items})", isize::MAX)
            }
            (Self::Dictionary { .. }, Type::Dictionary(key, value)) => {
                self.for_every_entry("key", |found| format!("(and {} {})", fits(key, "key"), fits(value, found)))
            }
            _ => "true".to_owned(),
        }
    }

    pub fn is_not_negative(&self) -> String {
        match self {
            Self::List { length, .. } => {
                format!("(forall ((i Int)) (=> {} (<= 0 {})))", is_index("i", length), self.item("i"))
            }
            _ => format!("(<= 0 {})", self.scalar()),
        }
    }

    pub fn equals(&self, other: &Self) -> String {
        match (self, other) {
            (Self::Optional { is_some, value }, Self::Optional { is_some: other_is_some, value: other }) => {
                format!("(and (= {is_some} {other_is_some}) (=> {is_some} (= {value} {other})))")
            }
            (Self::List { length, .. }, Self::List { length: other_length, .. }) => format!(
                "(and (= {length} {other_length}) (forall ((i Int)) (=> (and (<= 0 i) (< i {length})) (= {} {}))))",
                self.item("i"),
                other.item("i")
            ),
            _ => format!("(= {} {})", self.scalar(), other.scalar()),
        }
    }

    /// This value if `condition` holds, and otherwise the other. Nothing chooses between collections.
    pub fn or_else(&self, condition: &str, other: &Self) -> Self {
        let choose = |yes: &str, no: &str| match (yes, no) {
            ("true", "false") => condition.to_owned(),
            ("false", "true") => format!("(not {condition})"),
            _ => format!("(ite {condition} {yes} {no})"),
        };
        match (self, other) {
            (Self::Optional { is_some, value }, Self::Optional { is_some: other_is_some, value: other }) => {
                Self::Optional { is_some: choose(is_some, other_is_some), value: choose(value, other) }
            }
            _ => Self::Scalar(choose(self.scalar(), other.scalar())),
        }
    }

    pub fn scalar(&self) -> &str {
        let Self::Scalar(term) = self else { unreachable!("the type says that this is a number or a truth value") };
        term
    }

    /// Whether there is a value, and the value.
    pub fn optional(&self) -> (&str, &str) {
        let Self::Optional { is_some, value } = self else { unreachable!("the type says that this is an option") };
        (is_some, value)
    }

    /// The cells, where the items begin, and how many they are.
    pub fn list(&self) -> (&str, &str, &str) {
        let Self::List { cells, from, length } = self else { unreachable!("the type says that this is a list") };
        (cells, from, length)
    }

    pub fn item(&self, index: &str) -> String {
        let (cells, from, _) = self.list();
        format!("(select {cells} {})", plus(from, index))
    }

    /// What a dictionary has under a key.
    pub fn entry(&self, key: &str) -> Self {
        let Self::Dictionary { keys, values } = self else { unreachable!("the type says that this is a dictionary") };
        Self::Optional { is_some: format!("(= (select {keys} {key}) 1)"), value: format!("(select {values} {key})") }
    }

    pub fn with_entry(&self, key: &str, value: &str) -> Self {
        let Self::Dictionary { keys, values } = self else { unreachable!("the type says that this is a dictionary") };
        Self::Dictionary { keys: format!("(store {keys} {key} 1)"), values: format!("(store {values} {key} {value})") }
    }

    /// That a fact holds of each key of a dictionary, and of the value that `fact` is given.
    pub fn for_every_entry(&self, key: &str, fact: impl FnOnce(&str) -> String) -> String {
        let entry = self.entry(key);
        let (is_there, value) = entry.optional();
        format!("(forall (({key} Int)) (=> {is_there} {}))", fact(value))
    }
}
