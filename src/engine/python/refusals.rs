//! Refusals. The translation goes on after one, so that every such line is reported at once.

use itertools::Itertools;

use super::syntax::{Node, Stmt};
use super::values::Value;
use super::{Halt, Result, Translator};
use crate::engine::code::{Action, Refusal, Refusals, Statement, flattened};

pub const REFUSED: Value = Value::Unusable(None);

/// Functions that call each other twice would otherwise double the work, and the tree, at will.
const MOST_EFFORT: usize = 50_000;
const MOST_SLOTS: usize = 60_000;

/// In the finished tree.
const MOST_STATEMENTS: usize = 5000;
const MOST_LOOPS: usize = 50;

impl Translator<'_> {
    /// `None` for a refusal.
    pub(super) fn noted<T>(&mut self, result: Result<T>) -> Result<Option<T>> {
        let Err(Halt::Refused(what)) = result else { return result.map(Some) };
        self.refusals.push((self.code.line.get(), what));
        Ok(None)
    }

    /// Whatever a refused statement would have set is refused in silence from here on.
    pub(super) fn pass_over(&mut self, statement: &Stmt) -> Result<()> {
        let names = match statement {
            Stmt::Return { .. } => return self.give_back(REFUSED),
            Stmt::Assign { targets, .. } => targets.iter().flat_map(Node::names).collect(),
            Stmt::AnnAssign { target, .. } | Stmt::AugAssign { target, .. } => target.names(),
            Stmt::FunctionDef(definition) => vec![definition.name.clone()],
            Stmt::ClassDef { name, .. } => vec![name.clone()],
            Stmt::Import { names } | Stmt::ImportFrom { names, .. } => {
                names.iter().map(|alias| alias.asname.as_ref().unwrap_or(&alias.name).clone()).collect()
            }
            _ => Vec::new(),
        };
        names.iter().for_each(|name| _ = self.bind(name, REFUSED));
        Ok(())
    }

    fn is_exhausted(&self) -> bool {
        self.effort > MOST_EFFORT || self.code.program.borrow().variables.len() > MOST_SLOTS
    }

    /// Once the script has proved too long, nothing reaches its end, and so the translation is soon over.
    pub(super) fn take_a_step(&mut self) -> Result<()> {
        self.effort += 1;
        if self.is_exhausted() { Err(Halt::Gone) } else { Ok(()) }
    }

    /// The tree is worthless unless this is `Ok`.
    pub(super) fn report_refusals(&self) -> std::result::Result<(), Refusals> {
        if self.is_exhausted() {
            return Err(too_long());
        }
        let Some(&(first, _)) = self.refusals.first() else { return Ok(()) };
        let mut causes = self.refusals.iter().filter_map(|(line, what)| Some((*line, what.as_deref()?))).collect_vec();
        if causes.is_empty() {
            causes.push((first, "this line"));
        }
        Err(Refusals(causes.into_iter().unique_by(|&(line, _)| line).sorted().map(outside).collect()))
    }
}

/// The prover would give up on such a tree too, but only after a long search.
pub fn refuse_if_too_long(body: &[Statement]) -> std::result::Result<(), Refusals> {
    let statements = flattened(body);
    let loops = statements.iter().filter(|statement| matches!(statement.action, Action::Loop(_))).count();
    if statements.len() > MOST_STATEMENTS || loops > MOST_LOOPS { Err(too_long()) } else { Ok(()) }
}

fn too_long() -> Refusals {
    Refusals(vec![outside((1, "so long a script, with each call of a function written out,"))])
}

fn outside((line, what): (usize, &str)) -> Refusal {
    Refusal { line, reason: format!("{what} is outside the part of Python that can be proved") }
}
