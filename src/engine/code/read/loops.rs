//! `for`, `while` and `loop`, and the ways out of a turn.

use super::items::spelling;
use super::{Reader, Result, line_of, outside};
use crate::engine::code::tree::{Action, Expr, Head, Invariant, Label, Loop, Slot, Statement, flattened};

/// A loop whose body is being read.
#[derive(Default)]
pub struct OpenLoop {
    /// The variables that exist at its first `continue`.
    alive_at_continue: Option<Vec<Slot>>,
}

impl Reader<'_> {
    pub(super) fn for_loop(&mut self, text: &syn::ExprForLoop) {
        self.refuse_label(text.label.as_ref());
        self.scoped_once(|reader| {
            let head = reader.walk(&text.expr, &text.pat).map(|(beforehand, walk)| {
                reader.assign_all(beforehand);
                Head::For(walk)
            });
            let head = reader.noted(head).unwrap_or_else(|| {
                reader.refuse_names(&text.pat);
                Head::While(Expr::Bool(false))
            });
            reader.repetition(head, &text.body, reader.next_slot());
        });
    }

    /// A `loop` is a `while` without a condition.
    pub(super) fn while_loop(&mut self, label: Option<&syn::Label>, condition: Option<&syn::Expr>, body: &syn::Block) {
        self.refuse_label(label);
        self.scoped_once(|reader| {
            let first_declared = reader.next_slot();
            let goes_on = reader.not_once(|reader| condition.map_or(Expr::Bool(true), |text| reader.condition(text)));
            reader.repetition(Head::While(goes_on), body, first_declared);
        });
    }

    fn refuse_label(&mut self, label: Option<&syn::Label>) {
        self.noted::<()>(label.map_or(Ok(()), outside));
    }

    pub(super) fn leave_the_turn(&mut self, text: &syn::ExprContinue) -> Result<()> {
        let Some(innermost) = self.open_loops.last_mut() else { return outside(text) };
        innermost.alive_at_continue.get_or_insert_with(|| self.alive.clone());
        self.act(Action::Leave(self.open_loops.len()));
        Ok(())
    }

    fn repetition(&mut self, head: Head, block: &syn::Block, first_declared: Slot) {
        let (pass, alive_at_top) = (self.next_pass(), self.existing());
        let mut body = self.turn(block);

        // A `for` loop is cut at its last invariant, and a `while` loop at its first.
        let mut written = (0..body.len()).filter(|&index| matches!(body[index].action, Action::Invariant(_)));
        let (written, default, alive) = match head {
            Head::For(_) => (written.next_back(), body.len(), self.existing()),
            Head::While(_) => (written.next(), 0, alive_at_top),
        };
        if written.is_none() {
            let action = Action::Invariant(Invariant { alive, ..Invariant::default() });
            body.insert(default, Statement { line: line_of(&block.brace_token.span.open()), action });
        }
        let (cut, declared) = (written.unwrap_or(default), first_declared..self.next_slot());
        self.act(Action::Loop(Box::new(Loop { head, body, cut, declared, pass })));
    }

    /// Counts a loop that begins here, if it is not inside another.
    pub(super) fn next_pass(&mut self) -> Option<usize> {
        let passes = &mut self.functions[self.current].passes;
        let pass = self.open_loops.is_empty().then_some(*passes);
        *passes += usize::from(pass.is_some());
        pass
    }

    /// A `continue` skips the rest of the work, but not the invariants that close the body: they hold after every turn.
    fn turn(&mut self, block: &syn::Block) -> Vec<Statement> {
        let closing = block.stmts.iter().rev().take_while(|statement| is_invariant(statement)).count();
        let (work, closing) = block.stmts.split_at(block.stmts.len() - closing);
        self.open_loops.push(OpenLoop::default());
        let (mut body, label) = (self.statements(work, false), self.open_loops.len());
        if let Some(first) = body.iter().position(|statement| leaves(statement, label)) {
            let skippable = body.split_off(first);
            body.push(Statement { line: skippable[0].line, action: Action::Block(label, skippable) });
        }
        if let Some(certain) = self.open_loops.pop().and_then(|open| open.alive_at_continue) {
            for slot in self.alive.clone().into_iter().filter(|slot| !certain.contains(slot)) {
                let local = self.local_mut(slot);
                let reason = format!("a `continue` can get here without making `{}`, so declare it first", local.name);
                local.unusable.get_or_insert(reason);
            }
        }
        body.extend(self.statements(closing, false));
        body
    }
}

fn is_invariant(statement: &syn::Stmt) -> bool {
    match statement {
        syn::Stmt::Macro(syn::StmtMacro { mac, .. })
        | syn::Stmt::Expr(syn::Expr::Macro(syn::ExprMacro { mac, .. }), _) => spelling(&mac.path) == "invariant",
        _ => false,
    }
}

fn leaves(statement: &Statement, label: Label) -> bool {
    let inside = flattened(std::slice::from_ref(statement));
    inside.iter().any(|each| matches!(each.action, Action::Leave(left) if left == label))
}

/// Whether only a `return` can end it.
pub fn is_endless(repeated: &Loop) -> bool {
    matches!(repeated.head, Head::While(Expr::Bool(true))) && !breaks(&repeated.body)
}

fn breaks(statements: &[Statement]) -> bool {
    statements.iter().any(|statement| match &statement.action {
        Action::Break => true,
        Action::If(_, yes, no) => breaks(yes) || breaks(no),
        Action::Block(_, inside) => breaks(inside),
        _ => false,
    })
}
