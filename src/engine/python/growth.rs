//! A calculation counts as one step, which is fair only while its numbers are short.
//!
//! In a loop, `x += 1` adds a digit now and then, but `x += x` adds one every few turns and `x *= x` doubles them all.
//! So wherever a number can come back multiplied into its own calculation, the proof has to show that it stays short.

use std::collections::{BTreeMap, BTreeSet};

use super::builder::NUMBER;
use crate::engine::code::Failure::Beyond;
use crate::engine::code::{Action, Comparison, Expr, Operator, Slot, Statement, flattened};

const SHORT: i128 = 10_i128.pow(37);

/// For each slot, those into which its value can flow.
type Flows = BTreeMap<Slot, Vec<Slot>>;

pub fn bound_growth(body: &mut Vec<Statement>) {
    for Statement { action, .. } in body {
        if let Action::Loop(repeated) = action {
            let flows = flows(&repeated.body);
            add_bounds(&mut repeated.body, &flows);
        } else {
            action.blocks_mut().into_iter().for_each(bound_growth);
        }
    }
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

fn flows(body: &[Statement]) -> Flows {
    let mut flows = Flows::new();
    for (target, value) in flattened(body).into_iter().filter_map(|statement| written(&statement.action)) {
        let sources = value.reads().into_iter().filter(|&source| gain(value, &mut BTreeMap::from([(source, 1)])) > 0);
        sources.for_each(|source| flows.entry(source).or_default().push(target));
    }
    flows
}

/// How many times over some slots are in a value, up to 2, given that for each slot. An index or a test adds nothing.
fn gain(value: &Expr, gains: &mut BTreeMap<Slot, u8>) -> u8 {
    match value {
        Expr::Variable(slot) | Expr::Lookup(slot, _) => gains.get(slot).copied().unwrap_or(0),
        Expr::Item(parts) => gain(&parts[0], gains),
        Expr::Let(slot, parts) => bound(*slot, &parts[0], &parts[1], gains),
        Expr::If(parts) if let Expr::IsSome(slot, found) = &parts[0] => bound(*slot, found, &parts[1], gains),
        Expr::If(parts) => gain(&parts[1], gains).max(gain(&parts[2], gains)),
        Expr::Arithmetic(operator, _, operands) => {
            match (operator, gain(&operands[0], gains), gain(&operands[1], gains)) {
                (Operator::Add | Operator::Subtract, left, right) => (left + right).min(2),
                (Operator::Multiply, left, right) => (2 * (left + right)).min(2),
                (_, left, right) => left.max(right),
            }
        }
        _ => 0,
    }
}

fn bound(slot: Slot, value: &Expr, then: &Expr, gains: &mut BTreeMap<Slot, u8>) -> u8 {
    let of_the_value = gain(value, gains);
    gains.insert(slot, of_the_value);
    gain(then, gains)
}

fn feeds_itself(target: Slot, value: &Expr, flows: &Flows) -> bool {
    let is_amplified = |slots: BTreeSet<Slot>| gain(value, &mut slots.into_iter().map(|slot| (slot, 1)).collect()) > 1;
    is_amplified(value.reads()) && {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![target]);
        while let Some(slot) = waiting.pop() {
            waiting.extend(flows.get(&slot).filter(|_| !reached.contains(&slot)).into_iter().flatten());
            reached.insert(slot);
        }
        is_amplified(reached)
    }
}

fn add_bounds(body: &mut Vec<Statement>, flows: &Flows) {
    for mut statement in std::mem::take(body) {
        statement.action.blocks_mut().into_iter().for_each(|block| add_bounds(block, flows));
        let growing = written(&statement.action).filter(|&(target, value)| feeds_itself(target, value, flows));
        let is_short = growing.map(|(target, _)| match statement.action {
            Action::Assign(..) => {
                Expr::And(Box::new([(Comparison::Less, SHORT), (Comparison::Greater, -SHORT)].map(|(sign, end)| {
                    Expr::Compare(sign, NUMBER, Box::new([Expr::Variable(target), Expr::Number(end)]))
                })))
            }
            _ => Expr::Bool(false),
        });
        let line = statement.line;
        body.push(statement);
        let failure = Beyond("a number may grow to 38 digits");
        body.extend(is_short.map(|fact| Statement { line, action: Action::Assert(fact, failure) }));
    }
}
