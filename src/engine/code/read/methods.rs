//! The methods of numbers, options, lists and iterators that are understood.

use super::expressions::{conditional, implied, ungrouped, with_bindings};
use super::items::spelling;
use super::{Reader, Result, Typed, outside, refuse};
use crate::engine::code::tree::{Comparison, End, Expr, Operator, Quantifier};
use crate::engine::code::types::{Integer, Type};

pub fn unknown_method<T>(call: &syn::ExprMethodCall) -> Result<T> {
    refuse(&call.method, format_args!("`.{}(…)`, used so, is outside the part of Rust that can be proved", call.method))
}

/// The parameter and the body of `|x| …`.
pub fn closure(text: &syn::Expr) -> Result<(&syn::Pat, &syn::Expr)> {
    match text {
        syn::Expr::Closure(closure) if closure.inputs.len() == 1 && spelling(text).starts_with('|') => {
            match closure.output {
                syn::ReturnType::Default => Ok((&closure.inputs[0], &closure.body)),
                syn::ReturnType::Type(..) => outside(text),
            }
        }
        _ => outside(text),
    }
}

/// The receiver and the arguments, if this is a call of that method.
pub fn called<'a>(text: &'a syn::Expr, method: &str) -> Option<(&'a syn::Expr, Vec<&'a syn::Expr>)> {
    match ungrouped(text) {
        syn::Expr::MethodCall(call) if call.method == method && call.turbofish.is_none() => {
            Some((&call.receiver, call.args.iter().collect()))
        }
        _ => None,
    }
}

fn is_zero(number: Expr) -> Expr {
    Expr::Compare(Comparison::Equal, Type::Integer(Integer::Usize), Box::new([number, Expr::Number(0)]))
}

impl Reader<'_> {
    pub(super) fn method(&mut self, call: &syn::ExprMethodCall) -> Result<Typed> {
        let (name, arguments) = (call.method.to_string(), call.args.iter().collect::<Vec<_>>());
        let is_in_range = name == "contains" && matches!(ungrouped(&call.receiver), syn::Expr::Range(_));
        match (&*name, &arguments[..]) {
            ("sum", []) => return self.sum(call),
            ("collect", []) => {
                return refuse(&call.method, "`.collect()` makes a list, so give it a `let` of its own");
            }
            ("all" | "any" | "contains", [_]) if self.is_in_fast() && !is_in_range => {
                return refuse(
                    &call.method,
                    "`all`, `any` and `contains` hide a loop, so only an invariant may use them",
                );
            }
            _ if call.turbofish.is_some() => return unknown_method(call),
            _ if let Some(answer) = self.method_of_dictionary(call)? => return Ok(answer),
            ("all", [test]) => return self.quantified(Quantifier::All, &call.receiver, test),
            ("any", [test]) => return self.quantified(Quantifier::Any, &call.receiver, test),
            ("contains", [value]) if let syn::Expr::Range(range) = ungrouped(&call.receiver) => {
                return self.is_in_range(range, value);
            }
            ("count", []) => return self.count(call),
            ("max", [other]) => return self.arithmetic(Operator::Max, &call.receiver, other),
            ("min", [other]) => return self.arithmetic(Operator::Min, &call.receiver, other),
            ("max", []) => return self.extreme(call, Operator::Max),
            ("min", []) => return self.extreme(call, Operator::Min),
            ("fold" | "position", _) => {
                return refuse(&call.method, format_args!("`.{name}()` hides a loop, so write the loop"));
            }
            _ => (),
        }
        let (receiver, ty) = self.expression(&call.receiver)?;
        Ok(match (ty, &*name, &arguments[..]) {
            (Type::Optional(_), ..) => self.method_of_optional(call, (receiver, ty))?,
            (Type::List(_), "len", []) => (Expr::Length(Box::new(receiver)), self.usize()),
            (Type::List(_), "is_empty", []) => (is_zero(Expr::Length(Box::new(receiver))), Type::Bool),
            (Type::List(_), "first" | "front", []) => self.item_at_end((receiver, ty), End::Front),
            (Type::List(_), "last" | "back", []) => self.item_at_end((receiver, ty), End::Back),
            (Type::List(integer), "contains", [wanted]) => {
                let (list, held) = (self.unnamed(ty), self.unnamed(Type::Integer(integer)));
                let bindings = vec![(list, receiver), (held, self.of_type(wanted, Type::Integer(integer))?)];
                let (walk, item) = self.walk_over(list, Expr::Number(0), Expr::Length(Box::new(Expr::Variable(list))));
                let ty = self.types.resolve(Type::Integer(integer));
                let is_it = Expr::Compare(Comparison::Equal, ty, Box::new([item, Expr::Variable(held)]));
                (
                    with_bindings(bindings, Expr::Quantified(Quantifier::Any, Box::new(walk), Box::new(is_it))),
                    Type::Bool,
                )
            }
            (Type::Integer(integer), "abs", []) => {
                let held = self.unnamed(ty);
                let is_negative = self.comparing(Comparison::Less, held, Expr::Number(0));
                let choice =
                    conditional(is_negative, self.negated(call, Expr::Variable(held), integer).0, Expr::Variable(held));
                (with_bindings(vec![(held, receiver)], choice), ty)
            }
            (Type::Integer(integer), "saturating_sub", [other]) => {
                if self.types.depends_on_an_invariant(integer) {
                    self.object(
                        integer,
                        call,
                        "the result depends on a type that only an `invariant!` gives, so write it",
                    );
                }
                let (least, most) = self.types.integer(integer).range().into_inner();
                let mut difference = implied(Operator::Subtract, receiver, self.of_type(other, ty)?);
                if least < 0 {
                    difference = implied(Operator::Min, difference, Expr::Number(most));
                }
                (implied(Operator::Max, difference, Expr::Number(least)), ty)
            }
            (Type::Bool, "then_some", [value]) => {
                let (value, integer) = self.integer(value)?;
                let held = self.unnamed(Type::Integer(integer));
                let some = Expr::Optional(Some(Box::new(Expr::Variable(held))));
                let choice = conditional(receiver, some, Expr::Optional(None));
                (with_bindings(vec![(held, value)], choice), Type::Optional(integer))
            }
            _ => return unknown_method(call),
        })
    }

    pub(super) fn item_at_end(&mut self, (list, ty): Typed, end: End) -> Typed {
        let Type::List(integer) = ty else { unreachable!("only a list has ends") };
        let (held, bindings) = match list {
            Expr::Variable(slot) => (slot, Vec::new()),
            part => {
                let held = self.unnamed(ty);
                (held, vec![(held, part)])
            }
        };
        let length = || Expr::Length(Box::new(Expr::Variable(held)));
        let index =
            if end == End::Front { Expr::Number(0) } else { implied(Operator::Subtract, length(), Expr::Number(1)) };
        let item = Expr::Optional(Some(Box::new(Expr::Item(Box::new([Expr::Variable(held), index])))));
        let choice = conditional(is_zero(length()), Expr::Optional(None), item);
        (with_bindings(bindings, choice), Type::Optional(integer))
    }

    pub(super) fn method_of_optional(&mut self, call: &syn::ExprMethodCall, (optional, ty): Typed) -> Result<Typed> {
        let Type::Optional(integer) = ty else { unreachable!("the receiver is an option") };
        let (inner, optional) = (Type::Integer(integer), Box::new(optional));
        let arguments: Vec<&syn::Expr> = call.args.iter().collect();
        let ((default, result), function) = match (&*call.method.to_string(), &arguments[..]) {
            ("copied" | "cloned", []) => return Ok((*optional, ty)),
            ("unwrap", []) | ("expect", [syn::Expr::Lit(_)]) => return Ok((Expr::Unwrap(optional), inner)),
            ("is_some", []) => return Ok((Expr::IsSome(self.unnamed(inner), optional), Type::Bool)),
            ("is_none", []) => {
                return Ok((Expr::Not(Box::new(Expr::IsSome(self.unnamed(inner), optional))), Type::Bool));
            }
            ("is_some_and", [test]) => ((Expr::Bool(false), Type::Bool), Some(test)),
            ("is_none_or", [test]) => ((Expr::Bool(true), Type::Bool), Some(test)),
            ("map_or", [default, function]) => (self.expression(default)?, Some(function)),
            ("unwrap_or", [default]) => ((self.of_type(default, inner)?, inner), None),
            ("unwrap_or_default", []) => ((Expr::Number(0), inner), None),
            _ => return unknown_method(call),
        };
        let (slot, if_some) =
            self.scoped(|reader| match function.map(|function| closure(function)).transpose()? {
                _ if result.is_collection() => unknown_method(call),
                Some((parameter, body)) => {
                    Ok((reader.declare_immutable(parameter, inner)?, reader.of_type(body, result)?))
                }
                None => {
                    let slot = reader.unnamed(inner);
                    Ok((slot, Expr::Variable(slot)))
                }
            })?;
        // Rust works out the default even when it is not needed, and that can panic.
        let held = self.unnamed(result);
        let choice = conditional(Expr::IsSome(slot, optional), if_some, Expr::Variable(held));
        Ok((with_bindings(vec![(held, default)], choice), result))
    }

    /// `(low..=high).contains(&value)`
    fn is_in_range(&mut self, range: &syn::ExprRange, value: &syn::Expr) -> Result<Typed> {
        let (value, integer) = self.integer(value)?;
        let ty = Type::Integer(integer);
        let (Some(from), Some(to)) = self.ends(range, ty)? else { return outside(range) };
        let slots = [(); 3].map(|()| self.unnamed(ty));
        let [low, inside, past] = slots.map(Expr::Variable);
        let compared = |comparison, operands| Expr::Compare(comparison, self.types.resolve(ty), Box::new(operands));
        let both = [compared(Comparison::AtMost, [low, inside.clone()]), compared(Comparison::Less, [inside, past])];
        Ok((with_bindings(slots.into_iter().zip([from, value, to]).collect(), Expr::And(Box::new(both))), Type::Bool))
    }

    fn quantified(&mut self, quantifier: Quantifier, over: &syn::Expr, test: &syn::Expr) -> Result<Typed> {
        let mut sequence = self.sequence(over)?;
        let test = Box::new(self.applied(test, &mut sequence, Type::Bool)?);
        let quantified = Expr::Quantified(quantifier, Box::new(sequence.walk), test);
        Ok((with_bindings(sequence.beforehand, quantified), Type::Bool))
    }
}
