//! The variables of a running program.

use std::collections::VecDeque;
use std::fmt;

use itertools::Itertools;

use super::tree::{Program, Slot};
use super::types::Type;

/// How many items of a list are printed. They are the last ones, which are those that change.
pub(super) const PRINTED: usize = 12;

/// A value apart from any program: an argument, a result, or the content of a variable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Datum {
    Bool(bool),
    Number(i128),
    /// `None`. A `Some` is just its number.
    Nothing,
    /// With how many earlier items have been left out.
    List(Vec<i128>, usize),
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
}

/// No function is recursive, so one place for each variable is enough.
pub struct Memory<'a> {
    pub program: &'a Program,
    pub(super) values: Vec<Held>,
    pub(super) lists: Vec<VecDeque<i128>>,
    /// The comparisons and calculations so far, leaving out those on positions, lengths and counts.
    pub operations: u64,
    /// The indices at which the arguments have been read, while somebody is watching.
    pub read: Vec<usize>,
    /// The index of the outer `for` loop, in its current or first turn.
    pub index: usize,
}

impl<'a> Memory<'a> {
    pub(super) fn new(program: &'a Program) -> Self {
        let slots = program.variables.len();
        let (values, lists) = (vec![Held::Unset; slots], vec![VecDeque::new(); slots]);
        Self { program, values, lists, operations: 0, read: Vec::new(), index: 0 }
    }

    pub(super) fn put(&mut self, slot: Slot, datum: Datum) {
        self.values[slot] = match datum {
            Datum::Bool(truth) => Held::Number(truth.into()),
            Datum::Number(number) => Held::Number(number),
            Datum::Nothing => Held::Nothing,
            Datum::List(items, _) => {
                self.lists[slot] = items.into();
                Held::List { owner: slot, part: None }
            }
        };
    }

    /// A variable's content, with at most the last `kept` items of a list. `None` before it has been set.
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
        })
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
    /// Its numbers, with `None` for `None`.
    pub fn answers(&self) -> Vec<Option<i64>> {
        match self {
            Self::Bool(truth) => vec![Some(i64::from(*truth))],
            Self::Number(number) => vec![Some(*number as i64)],
            Self::Nothing => vec![None],
            Self::List(items, _) => items.iter().map(|&item| Some(item as i64)).collect(),
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(truth) => write!(formatter, "{truth}"),
            Self::Number(number) => write!(formatter, "{number}"),
            Self::Nothing => write!(formatter, "none"),
            Self::List(items, left_out) => {
                let gap = if *left_out > 0 || items.len() > PRINTED { "… " } else { "" };
                write!(formatter, "[{gap}{}]", items.iter().tail(PRINTED).format(" "))
            }
        }
    }
}
