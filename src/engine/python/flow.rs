//! Branches, jumps and loops, whichever statement or expression they come from.

use std::collections::{BTreeMap, BTreeSet};

use super::builder::{Atom, Held, Known, NUMBER};
use super::sequences::{FEW, Nature, Sequence};
use super::state::Scope;
use super::values::Value;
use super::{Halt, Result, Translator};
use crate::engine::code::{
    Action, Expr, Head, Invariant, Label, Loop, Operator, Slot, Statement, Type, Walk, flattened,
};

type Work<'w, 'a, T> = &'w dyn Fn(&mut Translator<'a>) -> Result<T>;

/// `None` if the work never reaches its end.
fn ending<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Halt::Gone) => Ok(None),
        result => result.map(Some),
    }
}

impl<'a> Translator<'a> {
    /// Keeps the statements that some work writes apart from the others.
    pub(super) fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (Vec<Statement>, T) {
        let before = self.code.statements.take();
        let result = work(self);
        (self.code.statements.replace(before), result)
    }

    /// Leaves no trace of work that comes to nothing.
    pub(super) fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let (state, jumps, refusals) = (self.snapshot(), self.jumps.len(), self.refusals.len());
        let (statements, result) = self.apart(work);
        if result.is_some() {
            self.code.statements.borrow_mut().extend(statements);
        } else {
            self.state = state;
            self.jumps.truncate(jumps);
            self.refusals.truncate(refusals);
        }
        result
    }

    pub(super) fn branch(&mut self, condition: Atom, yes: Work<'_, 'a, ()>, no: Work<'_, 'a, ()>) -> Result<()> {
        if let Known(truth) = condition {
            return if truth != 0 { yes(self) } else { no(self) };
        }
        let before = self.snapshot();
        let (yes, yes_ends) = self.apart(yes);
        let after_yes = std::mem::replace(&mut self.state, before);
        let (no, no_ends) = self.apart(no);
        self.effort += (yes.len() + no.len()) / 32;
        self.take_a_step()?;
        self.write_choice(condition, yes, no);
        match (ending(yes_ends)?, ending(no_ends)?) {
            (None, None) => return Err(Halt::Gone),
            (None, Some(())) => (),
            (Some(()), None) => self.state = after_yes,
            (Some(()), Some(())) => self.state = self.joined_with(&after_yes),
        }
        Ok(())
    }

    pub(super) fn either(&mut self, test: Atom, yes: Work<'_, 'a, Value>, no: Work<'_, 'a, Value>) -> Result<Value> {
        if let Known(truth) = test {
            return if truth != 0 { yes(self) } else { no(self) };
        }
        let frame = self.new_frame(Scope::default());
        let keep = |this: &mut Self, work: Work<'_, 'a, Value>| work(this).map(|value| this.set(frame, "", value));
        self.branch(test, &|this| keep(this, yes), &|this| keep(this, no))?;
        let value = self.get(frame, "");
        self.state.frames.remove(&frame);
        value
    }

    /// Each `if` in the tree doubles the paths of the proof. So branches that only work out numbers are both written
    /// out, and the choice is made between their results.
    fn write_choice(&mut self, condition: Atom, yes: Vec<Statement>, no: Vec<Statement>) {
        let code = &self.code;
        if !yes.iter().chain(&no).all(|statement| matches!(statement.action, Action::Assign(..) | Action::Assert(..))) {
            return code.emit(Action::If(code.as_truth(condition), yes, no));
        }
        let [yes, no] = [(condition, yes), (code.not(condition), no)].map(|(guard, statements)| {
            let (guard, mut homes) = (code.as_truth(guard), BTreeMap::<Slot, Expr>::new());
            for Statement { line, action } in statements {
                let action = match action {
                    Action::Assign(home, value) if self.lasting.contains_key(&home) => {
                        homes.insert(home, value);
                        continue;
                    }
                    // This is the only way in which a home is ever read.
                    Action::Assign(slot, Expr::Variable(home)) if let Some(value) = homes.get(&home) => {
                        Action::Assign(slot, value.clone())
                    }
                    Action::Assign(slot, value) if can_fail(&value) => {
                        Action::Assign(slot, Expr::If(Box::new([guard.clone(), value, Expr::Number(0)])))
                    }
                    Action::Assert(fact, failure) => {
                        Action::Assert(Expr::Or(Box::new([Expr::Not(Box::new(guard.clone())), fact])), failure)
                    }
                    action => action,
                };
                code.statements.borrow_mut().push(Statement { line, action });
            }
            homes
        });
        for &home in BTreeSet::from_iter(yes.keys().chain(no.keys())) {
            let [yes, no] = [&yes, &no].map(|homes| homes.get(&home).cloned().unwrap_or(Expr::Variable(home)));
            let chosen = code.choose(condition, code.hold(NUMBER, yes), code.hold(NUMBER, no));
            code.emit(Action::Assign(home, code.as_number(chosen)));
        }
    }

    /// Work that a [`Self::jump`] to its label may end early.
    pub(super) fn labelled(&mut self, work: impl FnOnce(&mut Self, Label) -> Result<()>) -> Result<()> {
        let label = self.new_id(Scope::default());
        let (mut statements, ends) = self.apart(|this| work(this, label));
        let is_jump = |statement: &Statement| matches!(statement.action, Action::Leave(to) if to == label);
        statements.pop_if(|last| is_jump(last));
        match flattened(&statements).into_iter().any(is_jump) {
            true => self.code.emit(Action::Block(label, statements)),
            false => self.code.statements.borrow_mut().extend(statements),
        }
        let mut arrivals = Vec::from_iter(self.jumps.extract_if(.., |(to, _)| *to == label).map(|(_, state)| state));
        arrivals.extend(ending(ends)?.map(|()| self.snapshot()));
        self.state = arrivals.into_iter().reduce(|one, other| self.join(&one, &other)).ok_or(Halt::Gone)?;
        Ok(())
    }

    pub(super) fn jump<T>(&mut self, label: Label) -> Result<T> {
        self.code.emit(Action::Leave(label));
        let state = self.snapshot();
        self.jumps.push((label, state));
        Err(Halt::Gone)
    }

    /// One turn of a loop, which `continue` ends, and from which `break` goes to `out`.
    pub(super) fn turn(&mut self, out: Label, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.labelled(|this, next| {
            this.loops.push([next, out]);
            let result = work(this);
            this.loops.pop();
            result
        })
    }

    pub(super) fn for_each(
        &mut self,
        items: &Sequence,
        out: Label,
        body: &dyn Fn(&mut Self, Value) -> Result<()>,
    ) -> Result<()> {
        let turn = |this: &mut Self, index| {
            let fetched = (items.nature != Nature::Filtered).then(|| items.item(this, index)).transpose()?;
            this.turn(out, |this| fetched.map_or_else(|| items.item(this, index), Ok).and_then(|it| body(this, it)))?;
            this.require_unchanged(items)
        };
        if let Known(length @ ..=FEW) = items.length {
            return (0..length).try_for_each(|index| turn(self, Known(index)));
        }
        let index = self.code.slot("", NUMBER);
        let body = self.settle(&|this| turn(this, Held(index)))?;
        let (to, bindings) = (self.code.as_number(items.length), Vec::new());
        self.write_loop(Head::For(Walk { index, from: Expr::Number(0), to, backwards: false, bindings }), body);
        Ok(())
    }

    /// A loop that only a jump leaves. `test` jumps if there is to be no further turn.
    pub(super) fn forever(&mut self, test: Work<'_, 'a, ()>, body: Work<'_, 'a, ()>) -> Result<()> {
        let turn = |this: &mut Self| test(this).and_then(|()| body(this));
        // Templates have `t = 1`, and then `while t > 0`.
        let is_no_loop =
            |this: &mut Self| matches!(turn(this).and_then(|()| test(this)), Err(Halt::Gone)).then_some(());
        if self.attempt(is_no_loop).is_none() {
            let body = self.settle(&turn)?;
            self.write_loop(Head::While(Expr::Bool(true)), body);
        }
        Err(Halt::Gone)
    }

    /// Translates a turn again and again, knowing less each time, until what it assumes is also what it leaves.
    fn settle(&mut self, turn: Work<'_, 'a, ()>) -> Result<Vec<Statement>> {
        loop {
            let (head, line) = (self.snapshot(), self.code.line.get());
            let jumps = self.jumps.len();
            let (body, ends) = self.apart(turn);
            self.code.line.set(line);
            self.state = if ends.is_ok() { self.joined_with(&head) } else { head.clone() };
            if self.state == head {
                return ending(ends).map(|_| body);
            }
            // The refusals stay. What they have spoilt is now in the state, and will not be reported again.
            self.jumps.truncate(jumps);
        }
    }

    fn write_loop(&mut self, head: Head, mut body: Vec<Statement>) {
        let invariant = Invariant { alive: self.visible(), ..Invariant::default() };
        body.push(Statement { line: self.code.line.get(), action: Action::Invariant(invariant) });
        self.code.emit(Action::Loop(Box::new(Loop { head, cut: body.len() - 1, body, declared: 0..0, pass: None })));
    }

    /// What stands in for a test that has been refused, so that the lines under it are still looked at.
    pub(super) fn unknown(&self) -> Atom {
        Held(self.code.slot("", Type::Bool))
    }
}

fn can_fail(value: &Expr) -> bool {
    matches!(value, Expr::Item(_) | Expr::Arithmetic(Operator::Divide | Operator::Remainder, ..))
        || value.parts().into_iter().any(can_fail)
}
