//! The driver's states, one after another, for a table or a picture.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::algorithm::first_due;
use super::{Algorithm, Problem};
use crate::lab::format::Case;
use crate::lab::format::table::Table;
use crate::lab::scan::counted::{self, Counted, Round};
use crate::lab::scan::{Field, Meaning, Move, Part, Scan, drive};

/// A frame keeps this many items from the end of a list, so that a long trace does not cost O(n²).
const KEPT: i64 = 64;

/// How many of them a table shows.
const PRINTED: usize = 12;

/// The state after one move.
#[derive(Clone, Debug)]
pub struct Frame {
    pub made: Move,
    /// The position of the element that the move was about. After `start`, how many elements it took in.
    pub k: i64,
    pub fields: Vec<Shown>,
    /// The answer as the output has it, if one is due.
    pub answer: Option<String>,
    /// The work of this move alone.
    pub work: Round,
}

#[derive(Clone, Debug, Serialize)]
pub struct Shown {
    pub name: &'static str,
    pub meaning: Meaning,
    pub content: Content,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Content {
    Number(Option<i64>),
    List { length: usize, last_items: Vec<i64> },
}

pub(super) fn frames<S: Scan<Counted>>(problem: &Problem, case: &Case, visit: &mut dyn FnMut(Frame)) {
    let first_due = first_due::<Counted, S>(case, problem.output);
    counted::record(|| {
        drive(case, case.n() as i64, |made, k, state: &S| {
            let answer = (made.settles() && k >= first_due).then(|| state.answer(case).into().map(i64::from));
            visit(Frame {
                made,
                k,
                fields: state.fields().into_iter().map(Shown::from).collect(),
                answer: answer.map(|answer| problem.spell(case, answer)),
                work: Round { k: k as usize, ..counted::take_round() },
            });
        });
    });
}

impl From<Field<'_, Counted>> for Shown {
    fn from(Field { name, meaning, part }: Field<'_, Counted>) -> Self {
        let content = match part {
            Part::Number(number) => Content::Number(Some(number.into())),
            Part::Optional(optional) => Content::Number(optional.map(i64::from)),
            Part::List(list) => {
                let length = i64::from(list.len());
                let kept = (length - KEPT).max(0) + 1..=length;
                let last_items = kept.map(|place| list.at(place.into()).into()).collect();
                Content::List { length: length as usize, last_items }
            }
        };
        Self { name, meaning, content }
    }
}

impl fmt::Display for Content {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(Some(number)) => write!(formatter, "{number}"),
            Self::Number(None) => write!(formatter, "none"),
            Self::List { length, last_items } => {
                let gap = if *length > PRINTED { "… " } else { "" };
                write!(formatter, "[{gap}{}]", last_items.iter().tail(PRINTED).format(" "))
            }
        }
    }
}

impl Frame {
    /// The number in the field that has this name.
    pub fn number(&self, name: &str) -> Option<i64> {
        match self.fields.iter().find(|field| field.name == name)?.content {
            Content::Number(number) => number,
            Content::List { .. } => None,
        }
    }
}

impl Problem {
    /// The invariant that holds after a frame's move, in words, with the frame's values filled in.
    pub fn invariant_at(&self, case: &Case, frame: &Frame) -> String {
        let template = match frame.made {
            Move::Start | Move::Survey if !self.extras.survey_invariant.is_empty() => self.extras.survey_invariant,
            Move::Adjust => self.extras.adjust_invariant,
            _ => self.invariant,
        };
        let fields = frame.fields.iter().map(|field| (field.name, field.content.to_string()));
        let parameters = self.format.parameters.iter().map(|limit| limit.name).zip(case.parameters.iter().copied());
        let numbers = parameters.chain([("k", frame.k)]).map(|(name, number)| (name, number.to_string()));
        fields
            .chain(numbers)
            .fold(template.to_owned(), |text, (name, value)| text.replace(&format!("{{{name}}}"), &value))
    }

    /// A table with a row for each move of `algorithm`.
    pub fn trace(&self, algorithm: &Algorithm, case: &Case) -> String {
        let mut table = Table::default();
        algorithm.frames(self, case, &mut |frame| {
            if frame.made == Move::Start {
                let fields = frame.fields.iter().map(|field| field.name);
                table.row(["move", "k", self.element].into_iter().chain(fields).chain(["answer"]));
            }
            let taken_in = match frame.made {
                Move::Start => 1..=frame.k,
                _ => frame.k..=frame.k.min(case.n() as i64),
            };
            let separator = if self.format.has_names() { ", " } else { " " };
            let elements = taken_in.map(|k| case.spell(&self.format, k as usize - 1)).join(separator);
            let fields = frame.fields.iter().map(|field| field.content.to_string());
            let opening = [frame.made.to_string(), frame.k.to_string(), elements];
            table.row(opening.into_iter().chain(fields).chain(frame.answer));
        });
        table.to_string()
    }
}
