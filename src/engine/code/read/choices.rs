//! `match`, which is read as a chain of `if`s.

use itertools::Itertools;

use super::expressions::{conditional, ungrouped, with_bindings};
use super::inference::Unknown;
use super::items::spelling;
use super::methods::called;
use super::names::Meaning;
use super::{Reader, Result, Typed, line_of, outside, refuse};
use crate::engine::code::tree::{Action, Comparison, Expr, Slot, Statement};
use crate::engine::code::types::Type;

/// Each arm makes the tree one level deeper.
const MOST_ARMS: usize = 50;

/// What a pattern is tried on.
enum Matched {
    Value(Slot),
    /// `one.cmp(&other)`
    Ordering([Slot; 2]),
    Tuple(Vec<Matched>),
}

impl Reader<'_> {
    pub(super) fn match_statement(&mut self, text: &syn::ExprMatch, gives_value: bool) -> Result<()> {
        let mut held = Vec::new();
        let matched = self.subject_of(text, &mut held);
        let matched = self.noted(matched);
        self.assign_all(held);
        let read = |arm: &syn::Arm| {
            self.scoped(|reader| {
                let fits = matched.as_ref().map(|matched| reader.fits(&arm.pat, matched));
                let fits = fits.and_then(|fits| reader.noted(fits)).unwrap_or_else(|| {
                    reader.refuse_names(&arm.pat);
                    Expr::Bool(true)
                });
                (line_of(arm), fits, reader.branch(&arm.body, gives_value))
            })
        };
        let mut arms = text.arms.iter().take(MOST_ARMS).map(read).collect_vec();
        let Some((line, fits, mut last)) = arms.pop() else { return outside(text) };
        let (slot, check) = self.must_fit(fits);
        last.insert(0, Statement { line, action: Action::Assign(slot, check) });
        let chain = arms
            .into_iter()
            .rfold(last, |no, (line, fits, yes)| vec![Statement { line, action: Action::If(fits, yes, no) }]);
        self.act_all(chain);
        Ok(())
    }

    pub(super) fn match_value(&mut self, text: &syn::ExprMatch) -> Result<Typed> {
        let (mut held, mut arms) = (Vec::new(), Vec::new());
        let matched = self.subject_of(text, &mut held)?;
        for arm in &text.arms {
            arms.push(
                self.scoped(|reader| Result::Ok((reader.fits(&arm.pat, &matched)?, reader.expression(&arm.body)?)))?,
            );
        }
        let Some((fits, (last, ty))) = arms.pop() else { return outside(text) };
        if ty.is_collection() {
            return refuse(text, "a `match` may choose between numbers, but not collections");
        }
        let mut chain = with_bindings(vec![self.must_fit(fits)], last);
        for ((fits, (value, found)), arm) in arms.into_iter().zip(&text.arms).rev() {
            self.expect(&arm.body, found, ty)?;
            chain = conditional(fits, value, chain);
        }
        Ok((with_bindings(held, chain), ty))
    }

    /// rustc makes sure that some arm fits, and we don't. So this panics unless the last does, and z3 rules that out.
    fn must_fit(&mut self, fits: Expr) -> (Slot, Expr) {
        let witness = conditional(fits, Expr::Optional(Some(Box::new(Expr::Number(0)))), Expr::Optional(None));
        let usize = self.usize();
        (self.unnamed(usize), Expr::Unwrap(Box::new(witness)))
    }

    fn subject_of(&mut self, text: &syn::ExprMatch, held: &mut Vec<(Slot, Expr)>) -> Result<Matched> {
        if !(1..=MOST_ARMS).contains(&text.arms.len()) {
            return refuse(text, format_args!("a `match` may have from 1 to {MOST_ARMS} arms"));
        }
        self.matched(&text.expr, held)
    }

    /// Adds to `held` the values that are worked out before any arm is tried.
    fn matched(&mut self, text: &syn::Expr, held: &mut Vec<(Slot, Expr)>) -> Result<Matched> {
        if let syn::Expr::Tuple(parts) = ungrouped(text) {
            return Ok(Matched::Tuple(parts.elems.iter().map(|part| self.matched(part, held)).try_collect()?));
        }
        if let Some((one, arguments)) = called(text, "cmp")
            && let [other] = arguments[..]
        {
            let ty = Type::Integer(self.types.unknown());
            let (values, slots) =
                ([self.of_type(one, ty)?, self.of_type(other, ty)?], [(); 2].map(|()| self.unnamed(ty)));
            held.extend(slots.into_iter().zip(values));
            return Ok(Matched::Ordering(slots));
        }
        let (value, ty) = self.expression(text)?;
        if ty.is_collection() {
            return refuse(text, "a `match` may look at numbers, truth values and options, but not collections");
        }
        let slot = self.unnamed(ty);
        held.push((slot, value));
        Ok(Matched::Value(slot))
    }

    /// Whether a pattern fits. Like `let Some(x) = …`, this condition also sets the variables that it declares.
    fn fits(&mut self, pattern: &syn::Pat, matched: &Matched) -> Result<Expr> {
        Ok(match (pattern, matched) {
            (syn::Pat::Wild(_), _) => Expr::Bool(true),
            (syn::Pat::Paren(syn::PatParen { pat, .. }), _)
            | (syn::Pat::Reference(syn::PatReference { mutability: None, pat, .. }), _) => self.fits(pat, matched)?,
            (syn::Pat::Guard(guarded), _) => and(self.fits(&guarded.pat, matched)?, self.condition(&guarded.guard)),
            (syn::Pat::Or(either), _) => {
                let before = self.alive.len();
                let cases: Vec<Expr> = either.cases.iter().map(|case| self.fits(case, matched)).try_collect()?;
                if self.alive.len() > before {
                    return refuse(pattern, "a pattern with `|` may not declare a variable, so give each its own arm");
                }
                cases.into_iter().fold(Expr::Bool(false), |one, other| Expr::Or(Box::new([one, other])))
            }
            (syn::Pat::Tuple(tuple), Matched::Tuple(parts)) if tuple.elems.len() == parts.len() => {
                let each = tuple.elems.iter().zip(parts).map(|(pattern, part)| self.fits(pattern, part));
                { each }.fold_ok(Expr::Bool(true), and)?
            }
            (syn::Pat::Path(path), &Matched::Ordering(slots)) => {
                let comparison = match spelling(path).trim_start_matches("std::").trim_start_matches("cmp::") {
                    "Ordering::Less" => Comparison::Less,
                    "Ordering::Equal" => Comparison::Equal,
                    "Ordering::Greater" => Comparison::Greater,
                    _ => return outside(pattern),
                };
                self.comparing(comparison, slots[0], Expr::Variable(slots[1]))
            }
            (_, &Matched::Value(slot)) => self.fits_a_value(pattern, slot)?,
            _ => return outside(pattern),
        })
    }

    fn fits_a_value(&mut self, pattern: &syn::Pat, slot: Slot) -> Result<Expr> {
        let ty = self.local(slot).ty;
        Ok(match (pattern, ty) {
            (syn::Pat::Lit(literal), _) => self.against(Comparison::Equal, slot, &syn::Expr::Lit(literal.clone()))?,
            (syn::Pat::Path(path), _) => self.against(Comparison::Equal, slot, &syn::Expr::Path(path.clone()))?,
            (syn::Pat::Ident(name), _) if self.is_a_value_to_match(name) => {
                let path = syn::ExprPath { attrs: Vec::new(), qself: None, path: name.ident.clone().into() };
                self.against(Comparison::Equal, slot, &syn::Expr::Path(path))?
            }
            (syn::Pat::Ident(name), _) => {
                let inner = name.subpat.as_ref().map(|(_, inner)| self.fits(inner, &Matched::Value(slot)));
                let alone = syn::Pat::Ident(syn::PatIdent { subpat: None, ..name.clone() });
                let named = (self.declare_immutable(&alone, ty)?, Expr::Variable(slot));
                with_bindings(vec![named], inner.unwrap_or(Ok(Expr::Bool(true)))?)
            }
            (syn::Pat::Range(range), Type::Integer(_)) => {
                let is_closed = matches!(range.limits, syn::RangeLimits::Closed(_));
                let below = if is_closed { Comparison::AtMost } else { Comparison::Less };
                let ends = [(Comparison::AtLeast, &range.start), (below, &range.end)].into_iter();
                let each = ends.filter_map(|(comparison, end)| Some(self.against(comparison, slot, end.as_ref()?)));
                { each }.fold_ok(Expr::Bool(true), and)?
            }
            (syn::Pat::TupleStruct(some), Type::Optional(integer))
                if some.path.is_ident("Some") && some.elems.len() == 1 =>
            {
                self.fits_inside(&some.elems[0], slot, integer)?
            }
            _ => return outside(pattern),
        })
    }

    fn fits_inside(&mut self, pattern: &syn::Pat, optional: Slot, integer: Unknown) -> Result<Expr> {
        let inside = self.unnamed(Type::Integer(integer));
        let is_some = Expr::IsSome(inside, Box::new(Expr::Variable(optional)));
        Ok(and(is_some, self.fits(pattern, &Matched::Value(inside))?))
    }

    /// `None`, or one of the file's constants. Whether rustc sees those of `spec.rs` depends on where the text stands.
    fn is_a_value_to_match(&self, name: &syn::PatIdent) -> bool {
        let is_value = match self.meaning(&name.ident) {
            Some(Meaning::Item(item)) => item >= self.earlier.functions.len() && self.functions[item].is_constant,
            _ => name.ident == "None",
        };
        is_value && name.ident == spelling(name)
    }

    fn against(&mut self, comparison: Comparison, slot: Slot, constant: &syn::Expr) -> Result<Expr> {
        let constant = self.of_type(constant, self.local(slot).ty)?;
        Ok(self.comparing(comparison, slot, constant))
    }

    pub(super) fn comparing(&self, comparison: Comparison, slot: Slot, other: Expr) -> Expr {
        Expr::Compare(comparison, self.types.resolve(self.local(slot).ty), Box::new([Expr::Variable(slot), other]))
    }
}

pub fn and(one: Expr, other: Expr) -> Expr {
    match one {
        Expr::Bool(true) => other,
        _ => Expr::And(Box::new([one, other])),
    }
}
