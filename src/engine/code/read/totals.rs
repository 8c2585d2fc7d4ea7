//! Sums and counts. In code they are loops, and a statement may use them to speak of all the items at once.

use super::expressions::{conditional, with_bindings};
use super::methods::{called, unknown_method};
use super::terms::{Terms, peeled};
use super::{Reader, Result, Typed};
use crate::engine::code::tree::{Comparison, Expr, Operator, Walk};
use crate::engine::code::types::{Integer, Type};

impl Reader<'_> {
    /// `SOURCE.filter(…).map(…).sum()`, with either of those, both or neither.
    pub(super) fn sum(&mut self, call: &syn::ExprMethodCall) -> Result<Typed> {
        if let Some((list, _)) = called(&call.receiver, "iter")
            && !self.is_in_fast()
        {
            let integer = self.types.unknown();
            self.expect_as_written(call, Type::Integer(integer))?;
            let list = self.of_type(list, Type::List(integer))?;
            return Ok((Expr::Sum(self.types.integer(integer), Box::new(list)), Type::Integer(integer)));
        }
        let (source, map) = peeled(&call.receiver, "map");
        let (source, filter) = peeled(source, "filter");
        let mut sequence = self.sequence(source)?;
        let is_kept = filter.map(|test| self.applied(test, &mut sequence, Type::Bool)).transpose()?;
        let mut terms = self.mapped(call, sequence, map)?;
        if let Some(is_kept) = is_kept {
            terms.term = conditional(is_kept, terms.term, Expr::Number(0));
        }
        self.expect_as_written(call, Type::Integer(terms.integer))?;
        self.total(call, terms)
    }

    /// `SOURCE.filter(…).count()`
    pub(super) fn count(&mut self, call: &syn::ExprMethodCall) -> Result<Typed> {
        let (source, Some(test)) = peeled(&call.receiver, "filter") else { return unknown_method(call) };
        let mut sequence = self.sequence(source)?;
        let term = conditional(self.applied(test, &mut sequence, Type::Bool)?, Expr::Number(1), Expr::Number(0));
        let terms = Terms { beforehand: sequence.beforehand, walk: sequence.walk, term, integer: self.index_type() };
        self.total(call, terms)
    }

    fn total(&mut self, call: &syn::ExprMethodCall, terms: Terms) -> Result<Typed> {
        if let Type::Integer(index) = self.local(terms.walk.index).ty
            && let signed = self.types.integer(index)
            && signed.min() < 0
        {
            self.object(
                index,
                &call.receiver,
                format_args!("a sum or a count cannot run over `{signed}`, which has a sign"),
            );
        }
        let (unknown, ty) = (terms.integer, Type::Integer(terms.integer));
        let integer = self.types.integer(unknown);
        if !self.is_in_fast() {
            let total = Expr::Total(integer, Box::new(terms.walk), Box::new(terms.term));
            return Ok((with_bindings(terms.beforehand, total), ty));
        }
        let sum = self.unnamed(ty);
        let add = |reader: &mut Self, term| reader.calculated(Operator::Add, unknown, [Expr::Variable(sum), term]).0;
        let is_the_sum = |reader: &mut Self, terms: &Terms, so_far: Walk| {
            reader.comparing(Comparison::Equal, sum, sum_over(so_far, terms, integer))
        };
        Ok((self.hidden_loop(call, terms, (sum, Expr::Number(0)), add, is_the_sum)?, ty))
    }
}

/// The sum of a list's own items is said as `spec.rs` says it, so that its lemmas apply.
fn sum_over(walk: Walk, terms: &Terms, integer: Integer) -> Expr {
    if let Expr::Item(parts) = &terms.term
        && let [list @ Expr::Variable(_), Expr::Variable(index)] = &**parts
        && *index == terms.walk.index
    {
        return Expr::Sum(integer, Box::new(Expr::Slice(Box::new([list.clone(), walk.from, walk.to]))));
    }
    let term = terms.at(Expr::Variable(walk.index));
    Expr::Total(integer, Box::new(walk), Box::new(term))
}
