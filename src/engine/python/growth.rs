//! Keeps numbers short. A long one takes many steps to calculate with, and Python can make no `float` or text of it.
//!
//! Each slot gets a size: how many words of 64 bits its numbers may need. A product needs the words of both factors. A
//! sum needs one more than its smaller term, which is room to add that term at every step of any run. So in a loop
//! `x += 1` settles on a size, and `x += x` does not. Where a size passes the limit, the proof has to show that the
//! number is short after all.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;

use super::builder::{NUMBER, SHORT};
use crate::engine::code::Failure::Beyond;
use crate::engine::code::{Action, Comparison, Expr, Operator, Slot, Statement, flattened};

/// The greatest `float` needs one more.
const MOST_WORDS: u32 = 15;

const WORDS_IF_SHORT: u32 = 2;

pub fn bound_growth(body: &mut Vec<Statement>) {
    Sizes::default().add_bounds(body);
}

/// The slot that a statement writes, and the number that it puts there.
fn written(action: &Action) -> Option<(Slot, &Expr)> {
    match action {
        Action::Assign(_, value) | Action::Push(_, value) | Action::Insert { value, .. } => {
            action.changes().zip(Some(value))
        }
        Action::Fill { list, item, .. } | Action::Tabulate { list, item, .. } | Action::Store { list, item, .. } => {
            Some((*list, item))
        }
        _ => None,
    }
}

fn is_short(number: Slot) -> Expr {
    Expr::And(Box::new(
        [(Comparison::Less, SHORT), (Comparison::Greater, -SHORT)]
            .map(|(sign, end)| Expr::Compare(sign, NUMBER, Box::new([Expr::Variable(number), Expr::Number(end)]))),
    ))
}

#[derive(Default)]
struct Sizes(BTreeMap<Slot, u32>);

impl Sizes {
    fn add_bounds(&mut self, body: &mut Vec<Statement>) {
        for mut statement in std::mem::take(body) {
            if let Action::Loop(repeated) = &statement.action {
                self.settle(&repeated.body);
            }
            statement.action.blocks_mut().into_iter().for_each(|block| self.add_bounds(block));
            let too_long = written(&statement.action).filter(|&(target, value)| !self.admit(target, value));
            let is_assignment = matches!(statement.action, Action::Assign(..));
            let bound = too_long.map(|(target, _)| if is_assignment { is_short(target) } else { Expr::Bool(false) });
            let (line, failure) = (statement.line, Beyond("a number may grow to 38 digits"));
            body.push(statement);
            body.extend(bound.map(|fact| Statement { line, action: Action::Assert(fact, failure) }));
        }
    }

    /// Raises the sizes until no further turn of a loop would.
    fn settle(&mut self, body: &[Statement]) {
        let writes = flattened(body).into_iter().filter_map(|statement| written(&statement.action));
        let mut waiting = VecDeque::from_iter(writes);
        let readers = waiting.iter().flat_map(|&write| write.1.reads().into_iter().map(move |slot| (slot, write)));
        let readers = readers.into_group_map();
        while let Some((target, value)) = waiting.pop_front() {
            let before = self.of_slot(target);
            self.admit(target, value);
            if self.of_slot(target) > before {
                waiting.extend(readers.get(&target).into_iter().flatten());
            }
        }
    }

    /// Makes room in a slot for a value, and says whether that is within the limit.
    fn admit(&mut self, target: Slot, value: &Expr) -> bool {
        let size = self.of(value);
        let fits = size <= MOST_WORDS;
        self.0.insert(target, self.of_slot(target).max(if fits { size } else { WORDS_IF_SHORT }));
        fits
    }

    /// One that no statement writes holds a part of the input, or counts a loop's turns.
    fn of_slot(&self, slot: Slot) -> u32 {
        self.0.get(&slot).copied().unwrap_or(1)
    }

    fn of(&mut self, value: &Expr) -> u32 {
        match value {
            Expr::Number(number) if u64::try_from(number.unsigned_abs()).is_err() => WORDS_IF_SHORT,
            Expr::Variable(slot) | Expr::Lookup(slot, _) => self.of_slot(*slot),
            Expr::Item(parts) => self.of(&parts[0]),
            Expr::Let(slot, parts) => self.after_binding(*slot, &parts[0], &parts[1]),
            Expr::If(parts) if let Expr::IsSome(slot, found) = &parts[0] => self.after_binding(*slot, found, &parts[1]),
            Expr::If(parts) => self.of(&parts[1]).max(self.of(&parts[2])),
            Expr::Arithmetic(operator, _, operands) => match (operator, self.of(&operands[0]), self.of(&operands[1])) {
                (Operator::Multiply, left, right) => left + right,
                (Operator::Add | Operator::Subtract, left, right) if left == right => left + 1,
                (_, left, right) => left.max(right),
            },
            _ => 1,
        }
    }

    fn after_binding(&mut self, slot: Slot, value: &Expr, then: &Expr) -> u32 {
        if self.admit(slot, value) { self.of(then) } else { MOST_WORDS + 1 }
    }
}
