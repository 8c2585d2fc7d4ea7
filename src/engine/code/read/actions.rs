//! One statement of the text may come to several actions, such as a loop that it hides and then an assignment.

use super::{Reader, Result};
use crate::engine::code::tree::{Action, Expr, Slot, Statement};

/// What the statement that is being read has come to so far.
pub struct OpenStatement {
    line: usize,
    done: Vec<Statement>,
}

impl Reader<'_> {
    /// All that `read` does, in order. A refusal is only noted.
    pub(super) fn statement(&mut self, line: usize, read: impl FnOnce(&mut Self) -> Result<()>) -> Vec<Statement> {
        let outer = self.statement.replace(OpenStatement { line, done: Vec::new() });
        let result = read(self);
        if self.noted(result).is_none() {
            // It might have returned, so the function is not blamed for lacking a value.
            self.act(Action::Return(Expr::Bool(false)));
        }
        std::mem::replace(&mut self.statement, outer).map(|open| open.done).unwrap_or_default()
    }

    /// Reads a part of a statement that may be skipped, or worked out many times.
    pub(super) fn not_once<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.statement.take(), self.extremes.take());
        let result = read(self);
        (self.statement, self.extremes) = outer;
        result
    }

    pub(super) fn act(&mut self, action: Action) {
        let OpenStatement { line, done } = self.open_statement();
        done.push(Statement { line: *line, action });
    }

    /// For actions that have lines of their own.
    pub(super) fn act_all(&mut self, statements: Vec<Statement>) {
        self.open_statement().done.extend(statements);
    }

    fn open_statement(&mut self) -> &mut OpenStatement {
        self.statement.as_mut().expect("only a statement acts")
    }

    pub(super) fn assign_all(&mut self, values: Vec<(Slot, Expr)>) {
        values.into_iter().for_each(|(slot, value)| self.act(Action::Assign(slot, value)));
    }
}
