//! Literals, names, operators and calls.

use syn::BinOp;
use syn::spanned::Spanned;

use super::inference::Unknown;
use super::items::spelling;
use super::names::Meaning;
use super::{Reader, Result, Typed, outside, refuse};
use crate::engine::code::tree::{Comparison, Expr, Operator};
use crate::engine::code::types::{Integer, Type};

/// The expression without any brackets round it.
pub fn ungrouped(text: &syn::Expr) -> &syn::Expr {
    match text {
        syn::Expr::Paren(inner) => ungrouped(&inner.expr),
        _ => text,
    }
}

/// The operator, and whether it also assigns.
pub fn operator(sign: BinOp) -> Option<(Operator, bool)> {
    let operator = match sign {
        BinOp::Add(_) | BinOp::AddAssign(_) => Operator::Add,
        BinOp::Sub(_) | BinOp::SubAssign(_) => Operator::Subtract,
        BinOp::Mul(_) | BinOp::MulAssign(_) => Operator::Multiply,
        BinOp::Div(_) | BinOp::DivAssign(_) => Operator::Divide,
        BinOp::Rem(_) | BinOp::RemAssign(_) => Operator::Remainder,
        _ => return None,
    };
    Some((operator, spelling(&sign).ends_with('=')))
}

fn comparison(sign: BinOp) -> Option<Comparison> {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    [Less, AtMost, Equal, Unequal, AtLeast, Greater].into_iter().find(|known| known.symbol() == spelling(&sign))
}

pub fn conditional(condition: Expr, yes: Expr, no: Expr) -> Expr {
    Expr::If(Box::new([condition, yes, no]))
}

/// Arithmetic that the text only implies, and that therefore cannot overflow.
pub fn implied(operator: Operator, left: Expr, right: Expr) -> Expr {
    Expr::Arithmetic(operator, Integer::Unbounded, Box::new([left, right]))
}

impl Reader<'_> {
    pub(super) fn expression(&mut self, text: &syn::Expr) -> Result<Typed> {
        self.refuse_unusable(text)?;
        match ungrouped(text) {
            _ if self.is_exercise
                && let Some(value) = self.library_value(text)? =>
            {
                Ok(value)
            }
            syn::Expr::Lit(literal) => self.literal(&literal.lit, 1),
            syn::Expr::Path(path) => self.path(path),
            syn::Expr::Reference(syn::ExprReference { mutability: None, expr, .. }) => self.expression(expr),
            syn::Expr::Unary(unary) => match (unary.op, ungrouped(&unary.expr)) {
                (syn::UnOp::Deref(_), inner) => self.expression(inner),
                (syn::UnOp::Not(_), inner) => Ok((Expr::Not(Box::new(self.of_type(inner, Type::Bool)?)), Type::Bool)),
                (syn::UnOp::Neg(_), syn::Expr::Lit(literal)) => self.literal(&literal.lit, -1),
                (syn::UnOp::Neg(_), inner) => {
                    let (value, integer) = self.integer(inner)?;
                    Ok(self.negated(text, value, integer))
                }
                _ => outside(text),
            },
            syn::Expr::Binary(binary) => self.binary(binary),
            syn::Expr::Cast(cast) => match Integer::named(&spelling(&cast.ty)) {
                Some(target) => self.cast(&cast.expr, target),
                None => outside(&cast.ty),
            },
            syn::Expr::Index(index) => self.indexed(index),
            syn::Expr::If(syn::ExprIf { cond, then_branch, else_branch: Some((_, no)), .. }) => {
                let (condition, (yes, ty)) =
                    self.scoped_once(|reader| Result::Ok((reader.condition(cond), reader.block_value(then_branch)?)))?;
                match ty {
                    _ if ty.is_collection() => refuse(text, "an `if` may choose between numbers, but not collections"),
                    _ => Ok((conditional(condition, yes, self.not_once(|reader| reader.of_type(no, ty))?), ty)),
                }
            }
            syn::Expr::Block(syn::ExprBlock { label: None, block, .. }) => self.block_value(block),
            syn::Expr::Match(choice) => self.match_value(choice),
            syn::Expr::Call(call) => self.call(call),
            syn::Expr::MethodCall(call) => self.method(call),
            _ => outside(text),
        }
    }

    pub(super) fn of_type(&mut self, text: &syn::Expr, wanted: Type<Unknown>) -> Result<Expr> {
        let (value, ty) = self.expression(text)?;
        self.expect(text, ty, wanted)?;
        Ok(value)
    }

    pub(super) fn integer(&mut self, text: &syn::Expr) -> Result<(Expr, Unknown)> {
        let integer = self.types.unknown();
        Ok((self.of_type(text, Type::Integer(integer))?, integer))
    }

    /// The condition of an `if` or a `while`, where `let Some(x) = …` may stand. A refusal is only noted.
    pub(super) fn condition(&mut self, text: &syn::Expr) -> Expr {
        let condition = match text {
            syn::Expr::Binary(syn::ExprBinary { op: BinOp::And(_), left, right, .. }) => {
                Ok(Expr::And(Box::new([self.condition(left), self.not_once(|reader| reader.condition(right))])))
            }
            syn::Expr::Let(test) => self.is_some(test).inspect_err(|_| self.refuse_names(&test.pat)),
            _ => self.of_type(text, Type::Bool),
        };
        self.noted(condition).unwrap_or(Expr::Bool(false))
    }

    fn is_some(&mut self, test: &syn::ExprLet) -> Result<Expr> {
        match &*test.pat {
            syn::Pat::TupleStruct(some) if some.path.is_ident("Some") && some.elems.len() == 1 => {
                let integer = self.types.unknown();
                let optional = self.of_type(&test.expr, Type::Optional(integer))?;
                Ok(Expr::IsSome(self.declare_immutable(&some.elems[0], Type::Integer(integer))?, Box::new(optional)))
            }
            pattern => outside(pattern),
        }
    }

    /// Some `let`s, and then a value that is not a collection.
    fn block_value(&mut self, block: &syn::Block) -> Result<Typed> {
        let Some((syn::Stmt::Expr(last, None), before)) = block.stmts.split_last() else { return outside(block) };
        self.scoped(|reader| {
            let mut bindings = Vec::new();
            for statement in before {
                let syn::Stmt::Local(syn::Local {
                    pat, init: Some(syn::LocalInit { expr, diverge: None, .. }), ..
                }) = statement
                else {
                    return outside(statement);
                };
                let (value, ty) = reader.expression(expr)?;
                reader.refuse_alias(expr, &value)?;
                bindings.push((reader.declare_immutable(pat, ty)?, value));
            }
            match reader.expression(last)? {
                (_, ty) if ty.is_collection() => refuse(last, "a block may give a number, but not a collection"),
                (value, ty) => Ok((with_bindings(bindings, value), ty)),
            }
        })
    }

    fn literal(&mut self, literal: &syn::Lit, sign: i128) -> Result<Typed> {
        let (magnitude, suffix) = match literal {
            syn::Lit::Bool(truth) if sign == 1 => return Ok((Expr::Bool(truth.value), Type::Bool)),
            syn::Lit::Byte(byte) => (i128::from(byte.value()), "u8"),
            syn::Lit::Int(number) => (number.base10_parse()?, number.suffix()),
            _ => return outside(literal),
        };
        let integer = match Integer::named(suffix) {
            Some(integer) => self.types.exactly(integer),
            None if suffix.is_empty() => self.types.unknown(),
            None => return outside(literal),
        };
        let (number, fitted) = (sign * magnitude, self.types.integer(integer));
        if !fitted.range().contains(&number) {
            self.object(integer, literal, format_args!("{number} does not fit in `{fitted}`"));
        }
        Ok((Expr::Number(number), Type::Integer(integer)))
    }

    fn path(&mut self, path: &syn::ExprPath) -> Result<Typed> {
        let spelt = spelling(path);
        if let Some((owner, name @ ("MIN" | "MAX"))) = spelt.split_once("::")
            && let Some(integer) = Integer::named(owner)
        {
            let extreme = if name == "MIN" { integer.min() } else { integer.max() };
            return Ok((Expr::Number(extreme), self.types.known(Type::Integer(integer))));
        }
        let Some(name) = path.path.get_ident() else { return outside(path) };
        match self.meaning(name) {
            Some(Meaning::Variable(slot)) => {
                Ok((self.local(slot).stands_for.clone().unwrap_or(Expr::Variable(slot)), self.local(slot).ty))
            }
            Some(Meaning::Item(item)) if self.functions[item].is_constant => self.own_call(name, item, &[]),
            Some(Meaning::Item(_)) => refuse(name, format_args!("`{name}` is a function, and can only be called")),
            None if name == "None" => Ok((Expr::Optional(None), Type::Optional(self.types.unknown()))),
            None => refuse(name, format_args!("there is no variable `{name}` here")),
        }
    }

    fn call(&mut self, call: &syn::ExprCall) -> Result<Typed> {
        let syn::Expr::Path(path) = &*call.func else { return outside(call) };
        let arguments: Vec<&syn::Expr> = call.args.iter().collect();
        if let (Some(target), [value]) =
            (spelling(path).strip_suffix("::from").and_then(Integer::named), &arguments[..])
        {
            return self.widened(value, target);
        }
        if let (Some(operator), [one, other]) = (self.in_std_cmp(path), &arguments[..]) {
            return self.arithmetic(operator, one, other);
        }
        if let (Some(callee), Some(last)) = (self.in_the_chapter(call), path.path.segments.last()) {
            return self.own_call(&last.ident, callee, &arguments);
        }
        let Some(name) = path.path.get_ident() else { return outside(call) };
        match (self.meaning(name), &arguments[..]) {
            (Some(Meaning::Item(item)), _) if !self.functions[item].is_constant => {
                self.own_call(name, item, &arguments)
            }
            (Some(_), _) => refuse(name, format_args!("`{name}` is not a function here, so it cannot be called")),
            (None, [value]) if name == "Some" => {
                let (value, integer) = self.integer(value)?;
                Ok((Expr::Optional(Some(Box::new(value))), Type::Optional(integer)))
            }
            (None, _) if self.is_the_problem_s_naive(name) => {
                refuse(name, "`naive` may be called only in an invariant, and there only as in `best == naive(…)`")
            }
            (None, _) => {
                refuse(name, format_args!("`{name}` is defined neither in this file nor in the problem's spec.rs"))
            }
        }
    }

    pub(super) fn own_call(&mut self, name: &syn::Ident, callee: usize, arguments: &[&syn::Expr]) -> Result<Typed> {
        let (parameters, returns) = (self.functions[callee].parameters.clone(), self.functions[callee].returns);
        if returns.is_collection() && !self.is_exercise {
            return refuse(name, format_args!("`{name}` returns a collection, so it cannot be a helper"));
        } else if parameters.len() != arguments.len() {
            return refuse(name, format_args!("`{name}` takes {} arguments", parameters.len()));
        }
        let mut values = Vec::new();
        for (slot, argument) in parameters.into_iter().zip(arguments) {
            let wanted = match self.earlier.variables.get(slot) {
                Some(variable) => self.types.known(variable.ty),
                None => self.local(slot).ty,
            };
            values.push(self.of_type(argument, wanted)?);
        }
        self.calls.push((self.current, callee));
        Ok((Expr::Call(callee, values), self.types.known(returns)))
    }

    /// `target::from(text)`, which Rust has only where no value can be lost.
    fn widened(&mut self, text: &syn::Expr, target: Integer) -> Result<Typed> {
        let value = self.expression(text)?;
        if let Type::Integer(integer) = value.1
            && let source = self.types.integer(integer)
            && !target.holds(source)
        {
            self.object(
                integer,
                text,
                format_args!("not every `{source}` fits in `{target}`, so convert it with `as`"),
            );
        }
        self.converted(text, value, target)
    }

    fn cast(&mut self, text: &syn::Expr, target: Integer) -> Result<Typed> {
        let (result, (value, ty)) = (self.types.known(Type::Integer(target)), self.expression(text)?);
        match ty {
            _ if matches!(text, syn::Expr::Lit(_)) && self.types.unify(ty, result) => return Ok((value, result)),
            // Whether rustc takes such a number for an `i32` or for the target depends on how it is written.
            Type::Integer(source) if !self.types.is_determined(source) => {
                self.object(source, text, "nothing says which type this has before it is converted, so write its type");
            }
            _ => (),
        }
        self.converted(text, (value, ty), target)
    }

    fn converted(&mut self, text: &syn::Expr, (value, ty): Typed, target: Integer) -> Result<Typed> {
        let value = match self.types.resolve(ty) {
            Type::Bool => conditional(value, Expr::Number(1), Expr::Number(0)),
            Type::Integer(source) if target.holds(source) => value,
            Type::Integer(_) => Expr::Wrap(target, Box::new(value)),
            _ => return refuse(text, "only a number or a truth value can be converted"),
        };
        Ok((value, self.types.known(Type::Integer(target))))
    }

    fn binary(&mut self, binary: &syn::ExprBinary) -> Result<Typed> {
        let syn::ExprBinary { left, op, right, .. } = binary;
        match (op, operator(*op), comparison(*op)) {
            (_, Some((operator, false)), _) => self.arithmetic(operator, left, right),
            (_, _, Some(comparison)) => {
                Ok((self.with_extremes(|reader| reader.compared(comparison, left, right))?, Type::Bool))
            }
            (BinOp::And(_) | BinOp::Or(_), ..) => {
                let left = self.of_type(left, Type::Bool)?;
                let both = Box::new([left, self.not_once(|reader| reader.of_type(right, Type::Bool))?]);
                Ok((if let BinOp::And(_) = op { Expr::And(both) } else { Expr::Or(both) }, Type::Bool))
            }
            _ => outside(binary),
        }
    }

    pub(super) fn arithmetic(&mut self, operator: Operator, left: &syn::Expr, right: &syn::Expr) -> Result<Typed> {
        let (left, integer) = self.integer(left)?;
        let right = self.of_type(right, Type::Integer(integer))?;
        Ok(self.calculated(operator, integer, [left, right]))
    }

    pub(super) fn calculated(&self, operator: Operator, integer: Unknown, operands: [Expr; 2]) -> Typed {
        (Expr::Arithmetic(operator, self.types.integer(integer), Box::new(operands)), Type::Integer(integer))
    }

    pub(super) fn negated(&mut self, text: &impl Spanned, value: Expr, integer: Unknown) -> Typed {
        if self.types.integer(integer).min() == 0 {
            self.object(integer, text, "a number of an unsigned type cannot be negated");
        }
        self.calculated(Operator::Subtract, integer, [Expr::Number(0), value])
    }

    fn compared(&mut self, comparison: Comparison, left: &syn::Expr, right: &syn::Expr) -> Result<Expr> {
        if let (syn::Expr::Tuple(one), syn::Expr::Tuple(other)) = (left, right)
            && [one.elems.len(), other.elems.len()] == [2, 2]
        {
            return self.compared_pairs(comparison, [&one.elems[0], &other.elems[0]], [&one.elems[1], &other.elems[1]]);
        }
        if let Comparison::Equal | Comparison::Unequal = comparison
            && let Some(agrees) = self.agrees_with_naive([left, right])?
        {
            return Ok(if comparison == Comparison::Equal { agrees } else { Expr::Not(Box::new(agrees)) });
        }
        let (value, ty) = self.expression(left)?;
        match (ty, comparison) {
            (Type::Integer(_), _) | (Type::Bool | Type::Optional(_), Comparison::Equal | Comparison::Unequal) => {
                let operands = Box::new([value, self.of_type(right, ty)?]);
                Ok(Expr::Compare(comparison, self.types.resolve(ty), operands))
            }
            _ => refuse(left, format_args!("`{}` cannot be used on this type", comparison.symbol())),
        }
    }

    /// The first numbers decide, unless they are equal. All four are worked out in any case.
    fn compared_pairs(&mut self, order: Comparison, first: [&syn::Expr; 2], second: [&syn::Expr; 2]) -> Result<Expr> {
        let mut bindings = Vec::new();
        let mut held = |[left, right]: [&syn::Expr; 2]| {
            let (left, integer) = self.integer(left)?;
            let ty = Type::Integer(integer);
            let slots = [self.unnamed(ty), self.unnamed(ty)];
            bindings.extend(slots.into_iter().zip([left, self.of_type(right, ty)?]));
            let ty = self.types.resolve(ty);
            Result::Ok(move |comparison| Expr::Compare(comparison, ty, Box::new(slots.map(Expr::Variable))))
        };
        let (first, second) = (held(first)?, held(second)?);
        Ok(with_bindings(bindings, conditional(first(Comparison::Equal), second(order), first(order))))
    }

    fn indexed(&mut self, index: &syn::ExprIndex) -> Result<Typed> {
        if let Some(dictionary) = self.dictionary(&index.expr) {
            let found = self.lookup(dictionary, &index.index)?;
            return Ok((Expr::Unwrap(Box::new(found)), Type::Integer(dictionary.value)));
        }
        let (integer, usize) = (self.types.unknown(), self.usize());
        let list = self.of_type(&index.expr, Type::List(integer))?;
        let syn::Expr::Range(range) = &*index.index else {
            return Ok((Expr::Item(Box::new([list, self.of_type(&index.index, usize)?])), Type::Integer(integer)));
        };
        if range.end.is_none() && !matches!(list, Expr::Variable(_)) {
            return outside(index);
        }
        let (from, to) = self.ends(range, usize)?;
        let to = to.unwrap_or_else(|| Expr::Length(Box::new(list.clone())));
        Ok((Expr::Slice(Box::new([list, from.unwrap_or(Expr::Number(0)), to])), Type::List(integer)))
    }

    /// The first number of a range, and the one just past its last.
    pub(super) fn ends(&mut self, range: &syn::ExprRange, ty: Type<Unknown>) -> Result<(Option<Expr>, Option<Expr>)> {
        let mut read = |end: &Option<Box<syn::Expr>>| end.as_ref().map(|end| self.of_type(end, ty)).transpose();
        let (from, last) = (read(&range.start)?, read(&range.end)?);
        Ok(match range.limits {
            syn::RangeLimits::HalfOpen(_) => (from, last),
            syn::RangeLimits::Closed(_) => (from, last.map(|last| implied(Operator::Add, last, Expr::Number(1)))),
        })
    }
}

pub fn with_bindings(bindings: Vec<(usize, Expr)>, value: Expr) -> Expr {
    bindings.into_iter().rev().fold(value, |value, (slot, bound)| Expr::Let(slot, Box::new([bound, value])))
}
