//! An iterator's `min()` and `max()`. In code they are loops, and elsewhere they are said with `any` and `all`.

use super::choices::and;
use super::expressions::{conditional, implied, with_bindings};
use super::terms::Terms;
use super::walks::plus;
use super::{Reader, Result, Typed, refuse};
use crate::engine::code::tree::{Comparison, Expr, Operator, Quantifier, Slot, Walk};
use crate::engine::code::types::Type;

/// A `min()` or `max()` in the comparison that is being read, which knows it as the option `result`.
pub struct Extreme {
    result: Slot,
    terms: Terms,
    /// How it compares with every term.
    order: Comparison,
}

fn some(value: Expr) -> Expr {
    Expr::Optional(Some(Box::new(value)))
}

fn quantified(quantifier: Quantifier, walk: Walk, test: Expr) -> Expr {
    Expr::Quantified(quantifier, Box::new(walk), Box::new(test))
}

impl Reader<'_> {
    pub(super) fn extreme(&mut self, call: &syn::ExprMethodCall, operator: Operator) -> Result<Typed> {
        let terms = self.terms(call)?;
        let (integer, ty) = (terms.integer, Type::Optional(terms.integer));
        let order = if operator == Operator::Min { Comparison::AtMost } else { Comparison::AtLeast };
        let result = self.unnamed(ty);
        if !self.is_in_fast() {
            let Some(extremes) = &mut self.extremes else {
                let advice = "is understood only in a comparison, such as `x == …`";
                return refuse(&call.method, format_args!("outside the code of `fast`, `.{}()` {advice}", call.method));
            };
            extremes.push(Extreme { result, terms, order });
            return Ok((Expr::Variable(result), ty));
        }

        let best = self.unnamed(Type::Integer(integer));
        let has_best = || Expr::IsSome(best, Box::new(Expr::Variable(result)));
        let improve = |reader: &mut Self, term: Expr| {
            let better = reader.calculated(operator, integer, [Expr::Variable(best), term.clone()]).0;
            some(conditional(has_best(), better, term))
        };
        let is_best = |reader: &mut Self, terms: &Terms, so_far: Walk| {
            let compared = |comparison| reader.comparing(comparison, best, terms.at(Expr::Variable(so_far.index)));
            let is_a_term = quantified(Quantifier::Any, so_far.clone(), compared(Comparison::Equal));
            and(and(has_best(), is_a_term), quantified(Quantifier::All, so_far.clone(), compared(order)))
        };
        Ok((self.hidden_loop(call, terms, (result, Expr::Optional(None)), improve, is_best)?, ty))
    }

    /// Reads a comparison. If it speaks of a least term, it says: "some term is at most all the others, and with that
    /// one in its place, the comparison holds".
    pub(super) fn with_extremes(&mut self, read: impl FnOnce(&mut Self) -> Result<Expr>) -> Result<Expr> {
        let outer = self.extremes.replace(Vec::new());
        let comparison = read(self);
        let extremes = std::mem::replace(&mut self.extremes, outer).unwrap_or_default();
        Ok(extremes.into_iter().rfold(comparison?, |comparison, extreme| self.for_the_extreme(extreme, comparison)))
    }

    fn for_the_extreme(&mut self, Extreme { result, terms, order }: Extreme, comparison: Expr) -> Expr {
        let (index_type, term_type) = (self.local(terms.walk.index).ty, Type::Integer(terms.integer));
        let [chosen, other] = [(); 2].map(|()| self.unnamed(index_type));
        let [at_chosen, at_other] = [chosen, other].map(|index| terms.at(Expr::Variable(index)));
        let all = Walk { index: other, bindings: Vec::new(), ..terms.walk };
        let compared = |comparison, ty, operands| Expr::Compare(comparison, self.types.resolve(ty), Box::new(operands));

        // With no terms at all, there is still one index to choose, and it gives `None`.
        let to = implied(Operator::Max, all.to.clone(), plus(all.from.clone(), Expr::Number(1)));
        let has_terms = compared(Comparison::Less, index_type, [all.from.clone(), all.to.clone()]);
        let value = conditional(has_terms, some(at_chosen.clone()), Expr::Optional(None));
        let is_extreme = quantified(Quantifier::All, all.clone(), compared(order, term_type, [at_chosen, at_other]));
        let test = and(is_extreme, with_bindings(vec![(result, value)], comparison));
        with_bindings(terms.beforehand, quantified(Quantifier::Any, Walk { index: chosen, to, ..all }, test))
    }
}
