//! Iterators. Each is read as a range of indices, and what stands at each index.

use super::expressions::{implied, ungrouped};
use super::inference::Unknown;
use super::methods::unknown_method;
use super::{Reader, Result, outside, refuse};
use crate::engine::code::tree::{Expr, Operator, Slot, Walk};
use crate::engine::code::types::Type;

pub struct Sequence {
    /// The values to be worked out once, before anything else.
    pub beforehand: Vec<(Slot, Expr)>,
    /// Its bindings are those of the patterns that [`Reader::bind`] has been given.
    pub walk: Walk,
    pub item: Item,
}

/// What an iterator gives, in terms of the walk's index.
#[derive(Clone)]
pub enum Item {
    Number(Expr, Unknown),
    Window(Expr, Unknown),
    Pair(Box<[Item; 2]>),
}

impl Reader<'_> {
    /// Declares the variables in `pattern`. Returns the values to be worked out once beforehand, and the walk.
    pub(super) fn walk(&mut self, text: &syn::Expr, pattern: &syn::Pat) -> Result<(Vec<(Slot, Expr)>, Walk)> {
        if let Some(walk) = self.walk_over_words(text, pattern)? {
            return Ok((Vec::new(), walk));
        }
        let mut sequence = self.sequence(text)?;
        self.bind(&mut sequence, pattern)?;
        Ok((sequence.beforehand, sequence.walk))
    }

    /// Declares the variables in `pattern`, which take each item in turn.
    pub(super) fn bind(&mut self, Sequence { walk, item, .. }: &mut Sequence, pattern: &syn::Pat) -> Result<()> {
        match item {
            Item::Number(Expr::Variable(index), _) if self.local(*index).name.is_empty() => {
                self.name_immutable(*index, pattern)
            }
            _ => self.bind_parts(item, pattern, &mut walk.bindings),
        }
    }

    fn bind_parts(&mut self, item: &Item, pattern: &syn::Pat, bindings: &mut Vec<(Slot, Expr)>) -> Result<()> {
        match (item, pattern) {
            (Item::Number(value, integer), _) => {
                bindings.push((self.declare_immutable(pattern, Type::Integer(*integer))?, value.clone()));
            }
            (Item::Window(part, integer), _) => {
                let window = self.declare_immutable(pattern, Type::List(*integer))?;
                self.local_mut(window).stands_for = Some(part.clone());
            }
            (Item::Pair(_), syn::Pat::Wild(_)) => (),
            (Item::Pair(_), syn::Pat::Reference(syn::PatReference { mutability: None, pat, .. })) => {
                self.bind_parts(item, pat, bindings)?;
            }
            (Item::Pair(items), syn::Pat::Tuple(pair)) if pair.elems.len() == 2 => {
                items.iter().zip(&pair.elems).try_for_each(|(item, part)| self.bind_parts(item, part, bindings))?;
            }
            (Item::Pair(_), _) => return outside(pattern),
        }
        Ok(())
    }

    pub(super) fn sequence(&mut self, text: &syn::Expr) -> Result<Sequence> {
        self.refuse_unusable(text)?;
        match ungrouped(text) {
            syn::Expr::Range(range) => {
                let integer = self.types.unknown();
                let (Some(from), Some(to)) = self.ends(range, Type::Integer(integer))? else { return outside(range) };
                let index = self.unnamed(Type::Integer(integer));
                let walk = Walk { index, from, to, backwards: false, bindings: Vec::new() };
                Ok(Sequence { beforehand: Vec::new(), walk, item: Item::Number(Expr::Variable(index), integer) })
            }
            syn::Expr::MethodCall(call) if call.turbofish.is_none() => self.adapted(call),
            _ => Ok(self.items_of(text)?.0),
        }
    }

    fn adapted(&mut self, call: &syn::ExprMethodCall) -> Result<Sequence> {
        let (name, arguments) = (call.method.to_string(), call.args.iter().collect::<Vec<_>>());
        let mut sequence = match (&*name, &arguments[..]) {
            ("iter", []) => return Ok(self.items_of(&call.receiver)?.0),
            ("windows", [width]) => return self.windows(&call.receiver, width),
            ("copied" | "cloned", []) => return self.sequence(&call.receiver),
            ("rev" | "enumerate", []) | ("skip" | "zip", [_]) => self.forwards(&call.receiver)?,
            _ => return unknown_method(call),
        };
        let usize = self.index_type();
        match (&*name, &arguments[..]) {
            ("skip", [count]) => {
                sequence.walk.from =
                    implied(Operator::Add, sequence.walk.from, self.of_type(count, Type::Integer(usize))?);
            }
            ("zip", [other]) => return self.forwards(other).map(|other| self.zipped(sequence, other)),
            ("enumerate", _) => {
                let place = Item::Number(self.place_in(&mut sequence), usize);
                sequence.item = Item::Pair(Box::new([place, sequence.item]));
            }
            _ => sequence.walk.backwards = true,
        }
        Ok(sequence)
    }

    fn forwards(&mut self, text: &syn::Expr) -> Result<Sequence> {
        let sequence = self.sequence(text)?;
        if sequence.walk.backwards {
            refuse(text, "`.rev()` is understood only as the last step")
        } else {
            Ok(sequence)
        }
    }

    /// The items of a list or of a part of one, and that list.
    fn items_of(&mut self, text: &syn::Expr) -> Result<(Sequence, Slot)> {
        let (integer, usize, mut beforehand) = (self.types.unknown(), self.usize(), Vec::new());
        // The index is one into the whole list, since z3 finds `a[i]` far more easily than `a[from + i]`.
        let (list, from, to) = match self.of_type(text, Type::List(integer))? {
            Expr::Variable(list) => (list, Expr::Number(0), Expr::Length(Box::new(Expr::Variable(list)))),
            Expr::Slice(parts) if let [Expr::Variable(list), from, to] = *parts.clone() => {
                let [first, past] = [from, to].map(|end| self.held(end, usize, &mut beforehand));
                let within_bounds = Expr::Slice(Box::new([Expr::Variable(list), first.clone(), past.clone()]));
                beforehand.push((self.unnamed(usize), Expr::Length(Box::new(within_bounds))));
                (list, first, past)
            }
            _ => return outside(text),
        };
        let (walk, item) = self.walk_over(list, from, to);
        Ok((Sequence { beforehand, walk, item: Item::Number(item, integer) }, list))
    }

    fn windows(&mut self, text: &syn::Expr, width: &syn::Expr) -> Result<Sequence> {
        let ((mut sequence, list), usize) = (self.items_of(text)?, self.usize());
        let (Expr::Number(width @ 1..), Item::Number(_, integer)) = (self.of_type(width, usize)?, sequence.item) else {
            return refuse(width, "the width of a window must be written as a number, of at least 1");
        };
        let first = Expr::Variable(sequence.walk.index);
        let past = implied(Operator::Add, first.clone(), Expr::Number(width));
        sequence.item = Item::Window(Expr::Slice(Box::new([Expr::Variable(list), first, past])), integer);
        sequence.walk.to = implied(Operator::Subtract, sequence.walk.to, Expr::Number(width - 1));
        Ok(sequence)
    }

    /// The first one's index serves for both, and stops as soon as either has run out.
    fn zipped(&mut self, mut one: Sequence, mut other: Sequence) -> Sequence {
        let place = self.place_in(&mut one);
        self.fix_the_start(&mut other);
        let item = other.item.at(other.walk.index, &plus(other.walk.from.clone(), place));
        let runs_out = plus(one.walk.from.clone(), minus(other.walk.to, other.walk.from));
        one.beforehand.extend(other.beforehand);
        one.walk.to = implied(Operator::Min, one.walk.to, runs_out);
        Sequence { item: Item::Pair(Box::new([one.item, item])), ..one }
    }

    /// How many items come before the current one.
    fn place_in(&mut self, sequence: &mut Sequence) -> Expr {
        self.fix_the_start(sequence);
        minus(Expr::Variable(sequence.walk.index), sequence.walk.from.clone())
    }

    /// For a start that is looked at again on each turn, when its variables may have changed.
    fn fix_the_start(&mut self, Sequence { beforehand, walk, .. }: &mut Sequence) {
        walk.from = self.held(walk.from.clone(), self.local(walk.index).ty, beforehand);
    }

    fn held(&mut self, value: Expr, ty: Type<Unknown>, beforehand: &mut Vec<(Slot, Expr)>) -> Expr {
        if let Expr::Number(_) = value {
            return value;
        }
        let slot = self.unnamed(ty);
        beforehand.push((slot, value));
        Expr::Variable(slot)
    }

    /// A walk over some indices of a list, and the item at the current one.
    pub(super) fn walk_over(&mut self, list: Slot, from: Expr, to: Expr) -> (Walk, Expr) {
        let usize = self.usize();
        let index = self.unnamed(usize);
        let item = Expr::Item(Box::new([list, index].map(Expr::Variable)));
        (Walk { index, from, to, backwards: false, bindings: Vec::new() }, item)
    }
}

impl Item {
    /// The item where `index` has this value.
    fn at(self, index: Slot, value: &Expr) -> Self {
        let there = |item| Expr::Let(index, Box::new([value.clone(), item]));
        match self {
            Self::Number(number, integer) => Self::Number(there(number), integer),
            Self::Window(Expr::Slice(parts), integer) => {
                let [list, first, past] = *parts;
                Self::Window(Expr::Slice(Box::new([list, there(first), there(past)])), integer)
            }
            Self::Window(..) => unreachable!("a window is a slice"),
            Self::Pair(items) => Self::Pair(Box::new(items.map(|item| item.at(index, value)))),
        }
    }
}

pub fn plus(start: Expr, distance: Expr) -> Expr {
    if let Expr::Number(0) = start { distance } else { implied(Operator::Add, start, distance) }
}

pub fn minus(end: Expr, start: Expr) -> Expr {
    if let Expr::Number(0) = start { end } else { implied(Operator::Subtract, end, start) }
}
