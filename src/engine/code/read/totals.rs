//! Sums and counts, in which a statement may speak of all the items at once.

use super::expressions::{conditional, with_bindings};
use super::inference::Unknown;
use super::methods::{called, closure, unknown_method};
use super::{Reader, Result, Typed, refuse};
use crate::engine::code::tree::{Expr, Slot, Walk};
use crate::engine::code::types::{Integer, Type};

/// The parameter and the body of `|x| …`.
type Closure<'a> = (&'a syn::Pat, &'a syn::Expr);

/// A walk with what is worked out before it, and the value of a closure at each of its turns.
struct Walked {
    beforehand: Vec<(Slot, Expr)>,
    walk: Walk,
    value: Expr,
}

/// Takes a last `.method(|x| …)` off an iterator, if it has one.
fn peeled<'a>(text: &'a syn::Expr, method: &str) -> Result<(&'a syn::Expr, Option<Closure<'a>>)> {
    match called(text, method) {
        Some((source, arguments)) if let [function] = arguments[..] => Ok((source, Some(closure(function)?))),
        _ => Ok((text, None)),
    }
}

impl Reader<'_> {
    /// `list.iter().sum()`, or `SOURCE.filter(…).map(…).sum()` with either of those or both.
    pub(super) fn sum(&mut self, call: &syn::ExprMethodCall) -> Result<Typed> {
        let integer = self.types.unknown();
        let ty = Type::Integer(integer);
        for written in call.turbofish.iter().flat_map(|turbofish| &turbofish.args) {
            let syn::GenericArgument::Type(written) = written else { return unknown_method(call) };
            let wanted = self.written_type(written)?;
            self.expect(written, ty, wanted)?;
        }
        let (source, map) = peeled(&call.receiver, "map")?;
        let walked = match (peeled(source, "filter")?, map) {
            ((source, Some(test)), map) => {
                let Walked { beforehand, walk, value: is_kept } = self.walked(source, test, Type::Bool)?;
                let term = self.mapped(call, &walk, map, ty)?;
                Walked { beforehand, walk, value: conditional(is_kept, term, Expr::Number(0)) }
            }
            ((source, None), Some(map)) => self.walked(source, map, ty)?,
            ((source, None), None) => {
                let Some((list, _)) = called(source, "iter") else { return unknown_method(call) };
                let list = self.of_type(list, Type::List(integer))?;
                return Ok((Expr::Sum(self.types.integer(integer), Box::new(list)), ty));
            }
        };
        Ok((walked.total(self.types.integer(integer)), ty))
    }

    /// `SOURCE.filter(…).count()`
    pub(super) fn count(&mut self, call: &syn::ExprMethodCall) -> Result<Typed> {
        let (source, Some(test)) = peeled(&call.receiver, "filter")? else { return unknown_method(call) };
        let walked = self.walked(source, test, Type::Bool)?;
        let value = conditional(walked.value, Expr::Number(1), Expr::Number(0));
        Ok((Walked { value, ..walked }.total(Integer::Usize), self.usize()))
    }

    fn walked(&mut self, source: &syn::Expr, (parameter, body): Closure, ty: Type<Unknown>) -> Result<Walked> {
        self.scoped(|reader| {
            let (beforehand, walk) = reader.walk(source, parameter)?;
            let index = reader.types.resolve(reader.local(walk.index).ty);
            if reader.types.is_settled && matches!(index, Type::Integer(integer) if integer.min() < 0) {
                return refuse(source, format_args!("a sum or a count cannot run over `{index}`, which has a sign"));
            }
            Ok(Walked { beforehand, walk, value: reader.of_type(body, ty)? })
        })
    }

    /// What is added for an item that a filter has kept: the item itself, or what `map` makes of it.
    fn mapped(
        &mut self,
        call: &syn::ExprMethodCall,
        walk: &Walk,
        map: Option<Closure>,
        ty: Type<Unknown>,
    ) -> Result<Expr> {
        let item = match walk.bindings[..] {
            [] => walk.index,
            [(item, _)] => item,
            _ => return unknown_method(call),
        };
        let (item, item_type) = (Expr::Variable(item), self.local(item).ty);
        let Some((parameter, body)) = map else { return self.expect(call, item_type, ty).map(|()| item) };
        self.scoped(|reader| {
            let slot = reader.declare_immutable(parameter, item_type)?;
            Ok(with_bindings(vec![(slot, item)], reader.of_type(body, ty)?))
        })
    }
}

impl Walked {
    fn total(self, integer: Integer) -> Expr {
        with_bindings(self.beforehand, Expr::Total(integer, Box::new(self.walk), Box::new(self.value)))
    }
}
