//! The numbers that an iterator gives to `sum`, `count`, `min`, `max` or `collect`.

use super::expressions::{implied, with_bindings};
use super::inference::Unknown;
use super::methods::{called, closure, unknown_method};
use super::walks::{Item, Sequence, minus, plus};
use super::{Reader, Result, Typed, line_of, refuse};
use crate::engine::code::tree::{Action, Expr, Head, Invariant, Loop, Operator, Slot, Statement, Walk};
use crate::engine::code::types::Type;

/// A walk with what is worked out before it, and a number for each of its turns.
pub struct Terms {
    pub beforehand: Vec<(Slot, Expr)>,
    pub walk: Walk,
    pub term: Expr,
    pub integer: Unknown,
}

impl Terms {
    /// The term at any index.
    pub fn at(&self, index: Expr) -> Expr {
        let bindings = [(self.walk.index, index)].into_iter().chain(self.walk.bindings.iter().cloned());
        with_bindings(bindings.collect(), self.term.clone())
    }
}

/// Takes a last `.method(function)` off an iterator, if it has one.
pub fn peeled<'a>(text: &'a syn::Expr, method: &str) -> (&'a syn::Expr, Option<&'a syn::Expr>) {
    match called(text, method) {
        Some((source, arguments)) if let [function] = arguments[..] => (source, Some(function)),
        _ => (text, None),
    }
}

impl Reader<'_> {
    /// The receiver of `call`, which may end in `.map(…)`.
    pub(super) fn terms(&mut self, call: &syn::ExprMethodCall) -> Result<Terms> {
        let (source, map) = peeled(&call.receiver, "map");
        let sequence = self.sequence(source)?;
        self.mapped(call, sequence, map)
    }

    pub(super) fn mapped(
        &mut self,
        call: &syn::ExprMethodCall,
        mut sequence: Sequence,
        map: Option<&syn::Expr>,
    ) -> Result<Terms> {
        let (term, integer) = match (map, &sequence.item) {
            (Some(function), _) => {
                let integer = self.types.unknown();
                (self.applied(function, &mut sequence, Type::Integer(integer))?, integer)
            }
            (None, Item::Number(item, integer)) => (item.clone(), *integer),
            (None, _) => return unknown_method(call),
        };
        Ok(Terms { beforehand: sequence.beforehand, walk: sequence.walk, term, integer })
    }

    /// What a closure makes of the current item.
    pub(super) fn applied(&mut self, function: &syn::Expr, to: &mut Sequence, gives: Type<Unknown>) -> Result<Expr> {
        let (parameter, body) = closure(function)?;
        self.scoped(|reader| {
            reader.bind(to, parameter)?;
            reader.of_type(body, gives)
        })
    }

    /// The `::<TYPE>` of a call, if it has one.
    pub(super) fn expect_as_written(&mut self, call: &syn::ExprMethodCall, ty: Type<Unknown>) -> Result<()> {
        for written in call.turbofish.iter().flat_map(|turbofish| &turbofish.args) {
            let syn::GenericArgument::Type(written) = written else { return unknown_method(call) };
            let wanted = self.written_type(written)?;
            self.expect(written, ty, wanted)?;
        }
        Ok(())
    }

    pub(super) fn collected(&mut self, call: &syn::ExprMethodCall) -> Result<Typed> {
        let mut terms = self.terms(call)?;
        let (ty, usize) = (Type::List(terms.integer), self.usize());
        self.expect_as_written(call, ty)?;
        self.assign_all(std::mem::take(&mut terms.beforehand));
        let (list, index, Walk { from, to, backwards, .. }) = (self.owned(ty), self.unnamed(usize), terms.walk.clone());
        let length = implied(Operator::Max, minus(to.clone(), from.clone()), Expr::Number(0));
        let item = terms.at(match backwards {
            false => plus(from, Expr::Variable(index)),
            true => minus(minus(to, Expr::Number(1)), Expr::Variable(index)),
        });
        self.act(Action::Tabulate { list, index, length, item });
        Ok((Expr::Variable(list), ty))
    }

    /// Writes out the loop that `call` hides, ahead of the statement that is being read. Each turn gives `result` the
    /// value that `step` makes of a term. `holds` is given a walk over the turns so far, and states the invariant.
    pub(super) fn hidden_loop(
        &mut self,
        call: &syn::ExprMethodCall,
        mut terms: Terms,
        (result, start): (Slot, Expr),
        step: impl FnOnce(&mut Self, Expr) -> Expr,
        holds: impl FnOnce(&mut Self, &Terms, Walk) -> Expr,
    ) -> Result<Expr> {
        if self.statement.is_none() {
            let name = &call.method;
            return refuse(&call.method, format_args!("`.{name}()` hides a loop, so give it a `let` of its own"));
        }
        self.assign_all(std::mem::take(&mut terms.beforehand));
        self.act(Action::Assign(result, start));

        let [index, earlier] = [(); 2].map(|()| self.unnamed(self.local(terms.walk.index).ty));
        let whole = Walk { index, bindings: Vec::new(), ..terms.walk.clone() };
        let so_far = match whole.backwards {
            false => Walk { index: earlier, to: plus(Expr::Variable(index), Expr::Number(1)), ..whole.clone() },
            true => Walk { index: earlier, from: Expr::Variable(index), ..whole.clone() },
        };
        let (line, alive) = (line_of(&call.method), [self.existing(), vec![result]].concat());
        let update = Action::Assign(result, step(self, terms.at(Expr::Variable(index))));
        let invariant = Invariant { facts: vec![(line, holds(self, &terms, so_far))], alive, ..Invariant::default() };
        let body = [update, Action::Invariant(invariant)].map(|action| Statement { line, action }).into();
        let (declared, pass) = (earlier..self.next_slot(), self.next_pass());
        self.act(Action::Loop(Box::new(Loop { head: Head::For(whole), body, cut: 1, declared, pass })));
        Ok(Expr::Variable(result))
    }
}
