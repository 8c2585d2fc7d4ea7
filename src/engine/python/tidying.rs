//! Turns the statements that have been written into a function: drops what nothing reads, and completes the loops.

use std::collections::{BTreeMap, BTreeSet};

use super::growth::bound_growth;
use super::state::Id;
use crate::engine::code::{Action, Expr, Head, Loop, Program, Slot, Statement, Type, flattened};

/// The body, and how many passes it has. `lasting` has the slots that more than one statement may set.
pub fn tidy(program: &Program, lasting: &BTreeMap<Slot, Id>, mut body: Vec<Statement>) -> (Vec<Statement>, usize) {
    bound_growth(&mut body);
    lift_positions(&mut body);
    let needed = needed(program, &body);
    let lasting = BTreeSet::from_iter(lasting.keys().copied().filter(|slot| needed.contains(slot)));
    let mut passes = 0;
    complete(&mut body, &needed, &lasting, &mut Some(&mut passes));

    // Each then has a value on every path, even where the script could not yet read it.
    let cleared = lasting.iter().map(|&slot| match program.variables[slot].ty {
        Type::List(_) => Action::Fill { list: slot, item: Expr::Number(0), length: Expr::Number(0) },
        Type::Dictionary(..) => Action::Empty(slot),
        _ => Action::Assign(slot, Expr::Number(0)),
    });
    (cleared.map(|action| Statement { line: 1, action }).chain(body).collect(), passes)
}

/// A position that follows from a loop's index is worth more to the proof as a part of the loop's head.
fn lift_positions(statements: &mut [Statement]) {
    for Statement { action, .. } in statements {
        if let Action::Loop(repeated) = action
            && let Loop { head: Head::For(walk), body, .. } = &mut **repeated
        {
            while let Action::Assign(slot, value @ Expr::Arithmetic(..)) = &body[0].action {
                walk.bindings.push((*slot, value.clone()));
                body.remove(0);
            }
        }
        action.blocks_mut().into_iter().for_each(|block| lift_positions(block));
    }
}

/// The slots that something depends on, and those that a report may name.
fn needed(program: &Program, body: &[Statement]) -> BTreeSet<Slot> {
    let is_named =
        |slot: &Slot| !program.variables[*slot].name.is_empty() && !program.variables[*slot].name.starts_with("type(");
    let mut waiting = Vec::from_iter((0..program.variables.len()).filter(is_named));
    let mut sources = BTreeMap::<Slot, Vec<Slot>>::new();
    for Statement { action, .. } in flattened(body) {
        match action.changes() {
            Some(slot) => sources.entry(slot).or_default().extend(action.reads()),
            None => waiting.extend(action.reads()),
        }
    }
    let mut needed = BTreeSet::new();
    while let Some(slot) = waiting.pop() {
        if needed.insert(slot) {
            waiting.extend(sources.remove(&slot).unwrap_or_default());
        }
    }
    needed
}

/// `passes` is `None` inside a loop.
fn complete(
    body: &mut Vec<Statement>,
    needed: &BTreeSet<Slot>,
    lasting: &BTreeSet<Slot>,
    passes: &mut Option<&mut usize>,
) {
    body.retain(|statement| statement.action.changes().is_none_or(|slot| needed.contains(&slot)));
    for Statement { action, .. } in body {
        let Action::Loop(repeated) = action else {
            action.blocks_mut().into_iter().for_each(|block| complete(block, needed, lasting, passes));
            continue;
        };
        complete(&mut repeated.body, needed, lasting, &mut None);
        repeated.pass = passes.as_mut().map(|passes| std::mem::replace(*passes, **passes + 1));
        repeated.cut = repeated.body.len() - 1;
        let changes = repeated.changes();
        let invariant = repeated.invariant_mut();
        let alive = BTreeSet::from_iter(invariant.alive.iter().copied().chain(changes));
        invariant.alive = alive.intersection(lasting).copied().collect();
    }
}
