//! The variables of a running program.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

use itertools::Itertools;

use super::tree::{Program, Slot};
use super::types::Type;

/// How many items of a list are printed. They are the last ones, which are those that change.
pub const PRINTED: usize = 12;

/// A value apart from any program: an argument, a result, or the content of a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Datum {
    Bool(bool),
    Number(i128),
    /// `None`. A `Some` is just its number.
    Nothing,
    /// With how many earlier items have been left out.
    List(Vec<i128>, usize),
    /// In the order of the keys, and with how many entries have been left out.
    Dictionary(Vec<(i128, i128)>, usize),
}

/// A read or a write of one item of a list, or of one key of a dictionary.
#[derive(Clone, Copy)]
pub struct Access {
    pub owner: Slot,
    pub at: i128,
    pub is_write: bool,
}

/// A value inside a program. A truth value is 0 or 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Held {
    Unset,
    Number(i128),
    Nothing,
    /// Some items of the list that `owner` keeps. `None` is all of them, however many there come to be.
    List {
        owner: Slot,
        part: Option<(usize, usize)>,
    },
    /// The dictionary that this slot keeps.
    Dictionary(Slot),
}

/// No function is recursive, so one place for each variable is enough.
pub struct Memory<'a> {
    pub program: &'a Program,
    pub(super) values: Vec<Held>,
    pub(super) lists: Vec<VecDeque<i128>>,
    pub(super) dictionaries: Vec<BTreeMap<i128, i128>>,
    /// The comparisons and calculations so far, leaving out those on positions, lengths and counts.
    pub operations: u64,
    /// These are noted only while somebody is watching.
    pub accesses: Vec<Access>,
    /// The index of the outer `for` loop, in its current or first turn. A `while` loop's turns are counted from 0.
    pub index: usize,
}

impl<'a> Memory<'a> {
    pub(super) fn new(program: &'a Program) -> Self {
        let slots = program.variables.len();
        let (values, lists) = (vec![Held::Unset; slots], vec![VecDeque::new(); slots]);
        let dictionaries = vec![BTreeMap::new(); slots];
        Self { program, values, lists, dictionaries, operations: 0, accesses: Vec::new(), index: 0 }
    }

    pub fn put(&mut self, slot: Slot, datum: Datum) {
        self.values[slot] = match datum {
            Datum::Bool(truth) => Held::Number(truth.into()),
            Datum::Number(number) => Held::Number(number),
            Datum::Nothing => Held::Nothing,
            Datum::List(items, _) => {
                self.lists[slot] = items.into();
                Held::List { owner: slot, part: None }
            }
            Datum::Dictionary(entries, _) => {
                self.dictionaries[slot] = entries.into_iter().collect();
                Held::Dictionary(slot)
            }
        };
    }

    /// Makes a variable a second name for another's collection, or gives it the same number.
    pub fn share(&mut self, slot: Slot, other: Slot) {
        self.values[slot] = self.values[other];
    }

    /// A variable's content, with at most the first `kept` items of a list.
    pub fn beginning(&self, slot: Slot, kept: usize) -> Option<Datum> {
        let Held::List { .. } = self.values[slot] else { return self.get(slot, usize::MAX) };
        let (owner, from, to) = self.bounds(self.values[slot]);
        Some(Datum::List(self.lists[owner].range(from..to).take(kept).copied().collect(), 0))
    }

    /// What is now in the place that was accessed, if anything.
    pub fn at(&self, Access { owner, at, .. }: Access) -> Option<i128> {
        self.dictionaries[owner].get(&at).or_else(|| self.lists[owner].get(usize::try_from(at).ok()?)).copied()
    }

    /// A variable's content, with at most the last `kept` items of a collection. `None` before it has been set.
    pub fn get(&self, slot: Slot, kept: usize) -> Option<Datum> {
        self.datum(self.values[slot], self.program.variables[slot].ty, kept)
    }

    pub(super) fn datum(&self, held: Held, ty: Type, kept: usize) -> Option<Datum> {
        Some(match held {
            Held::Unset => return None,
            Held::Number(number) if ty == Type::Bool => Datum::Bool(number != 0),
            Held::Number(number) => Datum::Number(number),
            Held::Nothing => Datum::Nothing,
            Held::List { .. } => {
                let (owner, from, to) = self.bounds(held);
                let left_out = (to - from).saturating_sub(kept);
                Datum::List(self.lists[owner].range(from + left_out..to).copied().collect(), left_out)
            }
            Held::Dictionary(owner) => {
                let entries = self.dictionaries[owner].iter().map(|(&key, &value)| (key, value));
                let left_out = entries.len().saturating_sub(kept);
                Datum::Dictionary(entries.rev().take(kept).sorted().collect(), left_out)
            }
        })
    }

    /// Who keeps the entries of the dictionary in a variable.
    pub(super) fn keeper(&self, dictionary: Slot) -> Slot {
        let Held::Dictionary(owner) = self.values[dictionary] else { unreachable!("the type says what this is") };
        owner
    }

    /// Who keeps a list's items, and where they begin and end.
    pub(super) fn bounds(&self, list: Held) -> (Slot, usize, usize) {
        match list {
            Held::List { owner, part: Some((from, to)) } => (owner, from, to),
            Held::List { owner, part: None } => (owner, 0, self.lists[owner].len()),
            _ => unreachable!("the type says that this is a list"),
        }
    }
}

impl Datum {
    /// The two arguments that a `&[String]` becomes: where the words start and end, and all their letters.
    pub fn of_words(words: &[String]) -> [Self; 2] {
        let (mut starts, mut letters) = (vec![0], Vec::new());
        for word in words {
            letters.extend(word.bytes().map(i128::from));
            starts.push(letters.len() as i128);
        }
        [Self::List(starts, 0), Self::List(letters, 0)]
    }

    /// What is printed for it, where an empty list is `none`.
    pub fn output(&self) -> Vec<Option<i64>> {
        Some(self.answers()).filter(|answers| !answers.is_empty()).unwrap_or(vec![None])
    }

    /// Its numbers, with `None` for `None`.
    pub fn answers(&self) -> Vec<Option<i64>> {
        match self {
            Self::Bool(truth) => vec![Some(i64::from(*truth))],
            Self::Number(number) => vec![Some(*number as i64)],
            Self::Nothing => vec![None],
            Self::List(items, _) => items.iter().map(|&item| Some(item as i64)).collect(),
            Self::Dictionary(entries, _) => entries.iter().map(|&(_, value)| Some(value as i64)).collect(),
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = |kept: usize, left_out: usize| if left_out > 0 || kept > PRINTED { "… " } else { "" };
        match self {
            Self::Bool(truth) => write!(formatter, "{truth}"),
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Nothing => write!(formatter, "none"),
            Self::List(items, left_out) => {
                write!(formatter, "[{}{}]", gap(items.len(), *left_out), items.iter().tail(PRINTED).format(" "))
            }
            Self::Dictionary(entries, left_out) => {
                let printed = entries.iter().tail(PRINTED).map(|(key, value)| format!("{key}:{value}"));
                write!(formatter, "{{{}{}}}", gap(entries.len(), *left_out), printed.format(" "))
            }
        }
    }
}
