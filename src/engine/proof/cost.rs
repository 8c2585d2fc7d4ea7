//! Why a function is linear: every loop's turns are paid for out of a purse that the input fills.
//!
//! A `for` loop pays on entry. A `while` loop *spends* some quantity, such as a stack's length, which each of its
//! turns must lower and which cannot go below zero. Its purse must always hold as much as that quantity.

use itertools::Itertools;

use super::formulas::{Formulas, Result};
use super::terms::{State, plus};
use crate::engine::code::{Action, Comparison, Expr, Head, Invariant, Loop, Operator, Slot, flattened};
use crate::engine::format::LARGE_N;

/// What an outer loop may spend for each element of the input.
const PER_ELEMENT: usize = 10;

/// The constants that O(n) may hide. They depend on the greatest n, so that neither n nor √n can pass for one.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// What an outer loop may spend besides, however short the input.
    pub besides: usize,
    /// What an inner loop may spend in each turn of the outer.
    pub per_turn: usize,
}

impl Allowance {
    pub fn up_to(greatest_n: usize) -> Self {
        Self { besides: LARGE_N.min(50 * greatest_n), per_turn: 2000.min(greatest_n.isqrt() - 1) }
    }

    /// The most turns, or items of a new list, that can be paid for at once.
    pub(super) fn at_once(self, is_inside_a_loop: bool) -> String {
        if is_inside_a_loop { self.per_turn.to_string() } else { format!("(+ (* {PER_ELEMENT} n) {})", self.besides) }
    }
}

/// The `while` loops among this loop and those inside it, each with its line.
pub fn spenders(repeated: &Loop, line: usize) -> Vec<(&Loop, usize)> {
    let inner = flattened(&repeated.body).into_iter().filter_map(|statement| match &statement.action {
        Action::Loop(inner) => Some((&**inner, statement.line)),
        _ => None,
    });
    [(repeated, line)].into_iter().chain(inner).filter(|(each, _)| matches!(each.head, Head::While(_))).collect()
}

/// What a `while` loop says that it spends. If it says nothing, then the lists that it pops, and the distance
/// that is left to each pointer that it moves.
pub fn spent_by(repeated: &Loop, at: &Invariant, formulas: &mut Formulas, state: &mut State) -> Result<String> {
    if let Some(spends) = &repeated.invariant().spends {
        return formulas.scalar(spends, state);
    }
    let mut parts = Vec::new();
    for statement in flattened(&repeated.body) {
        match &statement.action {
            Action::Pop(list, _) if at.alive.contains(list) => parts.push(state[list].list().2.to_owned()),
            Action::Assign(pointer, Expr::Arithmetic(operator, _, operands))
                if let [Expr::Variable(old), Expr::Number(1..)] = **operands
                    && old == *pointer
                    && at.alive.contains(pointer) =>
            {
                let end =
                    fixed_end(repeated, *pointer).map_or(Ok("n".to_owned()), |end| formulas.scalar(end, state))?;
                let position = &state[pointer];
                parts.extend(match operator {
                    Operator::Add => Some(format!("(- {end} {})", position.scalar())),
                    Operator::Subtract => Some(position.scalar().to_owned()),
                    _ => None,
                });
            }
            _ => (),
        }
    }
    Ok(parts.iter().unique().fold("0".to_owned(), |sum, part| plus(&sum, part)))
}

/// The constant in a condition such as `pointer < 26`.
fn fixed_end(repeated: &Loop, pointer: Slot) -> Option<&Expr> {
    let Head::While(condition) = &repeated.head else { return None };
    condition.conjuncts().into_iter().find_map(|test| {
        let Expr::Compare(Comparison::Less | Comparison::AtMost, _, operands) = test else { return None };
        match &**operands {
            [Expr::Variable(slot), end @ Expr::Number(_)] if *slot == pointer => Some(end),
            [Expr::Variable(slot), end @ Expr::Call(_, arguments)] if *slot == pointer && arguments.is_empty() => {
                Some(end)
            }
            _ => None,
        }
    })
}
