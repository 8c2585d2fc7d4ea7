//! What an exercise may use beyond the part of Rust that can be proved: copies of lists, sorting, a heap, a list of
//! words, and its chapter's functions. All of it can be run and printed.
//!
//! Only the course's own files are read so, and tests hold each of them to the compiled function.

use super::expressions::{implied, ungrouped};
use super::inference::Unknown;
use super::items::spelling;
use super::methods::called;
use super::{Reader, Result, Typed, outside, refuse};
use crate::engine::code::tree::{Action, End, Expr, Operator, Order, Slot, Walk};
use crate::engine::code::types::{Integer, Type};

/// What a list of the tree stands for, if the text does not call it a list.
#[derive(Clone, Copy)]
pub enum Disguise {
    /// A `BinaryHeap<Reverse<_>>`.
    Heap,
    /// A `&[String]`. It holds the place in `letters` where each word starts, and then where the last one ends.
    Words { letters: Slot },
}

/// An exercise's `naive` is never traced, so it may use anything.
pub fn is_left_unread(item: &syn::Item) -> bool {
    match item {
        syn::Item::Fn(function) => function.sig.ident == "naive",
        _ => matches!(item, syn::Item::Use(_) | syn::Item::Mod(_)),
    }
}

fn word_at(starts: Slot, letters: Slot, index: Expr) -> Expr {
    let ends = [index.clone(), implied(Operator::Add, index, Expr::Number(1))];
    let [from, to] = ends.map(|index| Expr::Item(Box::new([Expr::Variable(starts), index])));
    Expr::Slice(Box::new([Expr::Variable(letters), from, to]))
}

impl Reader<'_> {
    /// The two parameters that a `&[String]` becomes.
    pub(super) fn words(&mut self, pattern: &syn::Pat) -> Result<[Slot; 2]> {
        let [starts, letters] = [Integer::Usize, Integer::U8].map(|integer| self.types.known(Type::List(integer)));
        let (starts, letters) = (self.declare_immutable(pattern, starts)?, self.unnamed(letters));
        self.disguises.insert(starts, Disguise::Words { letters });
        Ok([starts, letters])
    }

    /// `for word in words`. This and the `library_` methods give `None` for text that is not theirs.
    pub(super) fn walk_over_words(&mut self, source: &syn::Expr, pattern: &syn::Pat) -> Result<Option<Walk>> {
        let Some((starts, Disguise::Words { letters })) = self.disguised(source) else { return Ok(None) };
        let count = implied(Operator::Subtract, Expr::Length(Box::new(Expr::Variable(starts))), Expr::Number(1));
        let (mut walk, _) = self.walk_over(starts, Expr::Number(0), count);
        let word = self.declare_immutable(pattern, self.local(letters).ty)?;
        walk.bindings.push((word, word_at(starts, letters, Expr::Variable(walk.index))));
        Ok(Some(walk))
    }

    fn disguised(&self, text: &syn::Expr) -> Option<(Slot, Disguise)> {
        let syn::Expr::Path(path) = ungrouped(text) else { return None };
        let slot = self.variable(path.path.get_ident()?)?;
        Some((slot, *self.disguises.get(&slot)?))
    }

    /// `words[i]`, `.as_bytes()` or `heap.peek()`.
    pub(super) fn library_value(&mut self, text: &syn::Expr) -> Result<Option<Typed>> {
        Ok(Some(match ungrouped(text) {
            syn::Expr::Index(word) if let Some((starts, Disguise::Words { letters })) = self.disguised(&word.expr) => {
                let usize = self.usize();
                (word_at(starts, letters, self.of_type(&word.index, usize)?), self.local(letters).ty)
            }
            syn::Expr::MethodCall(call) => match (&*call.method.to_string(), self.disguised(&call.receiver)) {
                ("as_bytes", None) => self.expression(&call.receiver)?,
                ("peek", Some((heap, Disguise::Heap))) => {
                    self.item_at_end((Expr::Variable(heap), self.local(heap).ty), End::Front)
                }
                ("len", Some((_, Disguise::Heap))) | (_, None) => return Ok(None),
                (_, Some(_)) => return outside(text),
            },
            _ => return Ok(None),
        }))
    }

    /// `BinaryHeap::new()`, `list.to_vec()`, `[one, other].concat()`, or a list that the chapter's function returns.
    pub(super) fn library_list(&mut self, text: &syn::Expr) -> Result<Option<Typed>> {
        let is_heap = spelling(text) == "BinaryHeap::new()";
        let parts = match text {
            _ if is_heap => Vec::new(),
            _ if let Some((list, _)) = called(text, "to_vec") => vec![list],
            _ if let Some((syn::Expr::Array(lists), _)) = called(text, "concat") => lists.elems.iter().collect(),
            // The next call would fill the same list again, so the caller takes a copy.
            syn::Expr::Call(call)
                if self.in_the_chapter(call).is_some_and(|callee| self.functions[callee].returns.is_collection()) =>
            {
                vec![text]
            }
            _ => return Ok(None),
        };
        let ty = Type::List(self.types.unknown());
        let list = self.owned(ty);
        self.disguises.extend(is_heap.then_some((list, Disguise::Heap)));
        self.act(Action::Fill { list, item: Expr::Number(0), length: Expr::Number(0) });
        for part in parts {
            let part = self.of_type(part, ty)?;
            self.act(Action::Extend(list, part));
        }
        Ok(Some((Expr::Variable(list), ty)))
    }

    /// A method that is called for what it does to a collection.
    pub(super) fn library_change(&mut self, call: &syn::ExprMethodCall) -> Result<Option<Vec<Action>>> {
        let (name, arguments) = (call.method.to_string(), call.args.iter().collect::<Vec<_>>());
        if let ("or_insert", [default], Some((receiver, key))) =
            (&*name, &arguments[..], called(&call.receiver, "entry"))
            && let [key] = key[..]
        {
            return Ok(Some(vec![self.insert_if_absent(receiver, key, default)?]));
        }
        let Ok((list, integer)) = self.own_list(&call.receiver) else { return Ok(None) };
        Ok(Some(match (self.disguises.get(&list), &*name, &arguments[..]) {
            (None, "sort_unstable", []) => vec![Action::Reorder(list, Order::Sorted)],
            (None, "reverse", []) => vec![Action::Reorder(list, Order::Reversed)],
            (None, "extend", [more]) => vec![Action::Extend(list, self.of_type(more, Type::List(integer))?)],
            (None, ..) => return Ok(None),
            (Some(_), "push", [item]) => {
                vec![Action::Push(list, self.reversed(item, integer)?), Action::Reorder(list, Order::LastIntoHeap)]
            }
            (Some(_), "pop", []) => vec![Action::Reorder(list, Order::LeastOutOfHeap), Action::Pop(list, End::Back)],
            (Some(_), ..) => return outside(call),
        }))
    }

    /// The number in `Reverse(number)`.
    fn reversed(&mut self, text: &syn::Expr, integer: Unknown) -> Result<Expr> {
        match text {
            syn::Expr::Call(call) if spelling(&call.func) == "Reverse" && call.args.len() == 1 => {
                self.of_type(&call.args[0], Type::Integer(integer))
            }
            _ => refuse(text, "a heap keeps its least item on top, so write `Reverse(…)`"),
        }
    }

    /// The function that a path such as `z_function::fast` names. The chapter's files have been read before this one.
    pub(super) fn in_the_chapter(&self, call: &syn::ExprCall) -> Option<usize> {
        let path = spelling(&call.func);
        let (_, name) = path.rsplit_once("::").filter(|_| self.is_exercise)?;
        self.earlier.functions.iter().rposition(|function| function.name == name)
    }
}
