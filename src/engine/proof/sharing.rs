//! What the formulas take for granted about a tree. It is checked here, whichever language the tree was read from.
//!
//! A formula gives each variable a value of its own, so a change made through one name would not show through another.
//! And a `for` loop finds its next index from the last one.

use super::formulas::Result;
use crate::engine::code::{Action, Expr, Function, Head, Program, Refusal, Slot, Statement, flattened};

pub fn refuse_sharing(program: &Program, function: &Function) -> Result<()> {
    let statements = flattened(&function.body);
    let changes_in_place = |collection: Slot| {
        let mut actions = statements.iter().map(|statement| &statement.action);
        actions.any(|action| !matches!(action, Action::Assign(..)) && action.changes() == Some(collection))
    };
    for &&Statement { line, ref action } in &statements {
        let reason = match action {
            Action::Assign(slot, value)
                if program.variables[*slot].ty.is_collection()
                    && (changes_in_place(*slot) || viewed(value).is_none_or(changes_in_place)) =>
            {
                "a collection that changes may not have a second name"
            }
            Action::Loop(repeated)
                if let Head::For(walk) = &repeated.head
                    && repeated.changes().contains(&walk.index) =>
            {
                "a loop may not change its own index"
            }
            _ => continue,
        };
        return Err(Refusal { line, reason: reason.to_owned() });
    }
    Ok(())
}

/// The variable that a collection is, or is a part of.
fn viewed(collection: &Expr) -> Option<Slot> {
    match collection {
        Expr::Variable(slot) => Some(*slot),
        Expr::Slice(parts) => viewed(&parts[0]),
        _ => None,
    }
}
