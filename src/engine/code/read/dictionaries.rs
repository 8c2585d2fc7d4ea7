//! A `HashMap` from numbers to numbers: making one, changing it, and asking it.

use super::expressions::{conditional, operator, ungrouped, with_bindings};
use super::inference::Unknown;
use super::items::spelling;
use super::methods::{called, closure, unknown_method};
use super::{Reader, Result, Typed, line_of, outside, refuse};
use crate::engine::code::tree::{Action, Expr, Slot, Statement};
use crate::engine::code::types::Type;

/// A variable that is a dictionary.
#[derive(Clone, Copy)]
pub struct Dictionary {
    slot: Slot,
    key: Unknown,
    pub value: Unknown,
}

impl Reader<'_> {
    pub(super) fn dictionary(&self, text: &syn::Expr) -> Option<Dictionary> {
        let syn::Expr::Path(path) = ungrouped(text) else { return None };
        let slot = self.variable(path.path.get_ident()?)?;
        let Type::Dictionary(key, value) = self.local(slot).ty else { return None };
        Some(Dictionary { slot, key, value })
    }

    /// `HashMap::new()`, or `HashMap::from([(key, value), …])`.
    pub(super) fn new_dictionary(&mut self, call: &syn::ExprCall) -> Result<Typed> {
        let entries = match (&*spelling(&call.func), &call.args.iter().collect::<Vec<_>>()[..]) {
            ("HashMap::new", []) => Vec::new(),
            ("HashMap::from", [syn::Expr::Array(entries)]) => entries.elems.iter().collect(),
            _ => return outside(call),
        };
        let (key, value) = (self.types.unknown(), self.types.unknown());
        let slot = self.owned(Type::Dictionary(key, value));
        self.act(Action::Empty(slot));
        for entry in entries {
            let syn::Expr::Tuple(pair) = entry else { return outside(entry) };
            let [one, other] = pair.elems.iter().collect::<Vec<_>>()[..] else { return outside(entry) };
            let insertion = self.insertion(Dictionary { slot, key, value }, one, other)?;
            self.act(insertion);
        }
        Ok((Expr::Variable(slot), Type::Dictionary(key, value)))
    }

    /// `dictionary.insert(key, value)`, as a statement.
    pub(super) fn insert(&mut self, receiver: &syn::Expr, key: &syn::Expr, value: &syn::Expr) -> Result<Action> {
        self.insertion(self.own_dictionary(receiver)?, key, value)
    }

    /// `dictionary.entry(key).or_insert(value)`, as a statement.
    pub(super) fn insert_if_absent(
        &mut self,
        receiver: &syn::Expr,
        key: &syn::Expr,
        value: &syn::Expr,
    ) -> Result<Action> {
        let dictionary = self.own_dictionary(receiver)?;
        let is_present =
            Expr::IsSome(self.unnamed(Type::Integer(dictionary.value)), Box::new(self.lookup(dictionary, key)?));
        let insertion = Statement { line: line_of(key), action: self.insertion(dictionary, key, value)? };
        Ok(Action::If(Expr::Not(Box::new(is_present)), vec![insertion], Vec::new()))
    }

    fn insertion(&mut self, into: Dictionary, key: &syn::Expr, value: &syn::Expr) -> Result<Action> {
        let (key, value) =
            (self.of_type(key, Type::Integer(into.key))?, self.of_type(value, Type::Integer(into.value))?);
        Ok(Action::Insert { dictionary: into.slot, key, value })
    }

    /// `*dictionary.entry(key).or_insert(default) += amount`, with any operator. `place` is what follows the star.
    pub(super) fn update_entry(&mut self, place: &syn::Expr, update: &syn::ExprBinary) -> Result<()> {
        self.refuse_unusable(place)?;
        let Some((entry, default)) = called(place, "or_insert").or(called(place, "or_default")) else {
            return outside(update);
        };
        let (Some((receiver, key)), Some((operator, _))) = (called(entry, "entry"), operator(update.op)) else {
            return outside(update);
        };
        let Dictionary { slot: dictionary, key: key_type, value: integer } = self.own_dictionary(receiver)?;
        let (key_type, ty) = (Type::Integer(key_type), Type::Integer(integer));
        let (key, default) = match (&key[..], &default[..]) {
            ([key], []) => (self.of_type(key, key_type)?, Expr::Number(0)),
            ([key], [default]) => (self.of_type(key, key_type)?, self.of_type(default, ty)?),
            _ => return outside(update),
        };
        let [held_key, held_default, found] = [key_type, ty, ty].map(|ty| self.unnamed(ty));
        let lookup = Box::new(Expr::Lookup(dictionary, Box::new(Expr::Variable(held_key))));
        let old = conditional(Expr::IsSome(found, lookup), Expr::Variable(found), Expr::Variable(held_default));
        let operands = [with_bindings(vec![(held_default, default)], old), self.of_type(&update.right, ty)?];
        let (value, _) = self.calculated(operator, integer, operands);
        self.act(Action::Assign(held_key, key));
        self.act(Action::Insert { dictionary, key: Expr::Variable(held_key), value });
        Ok(())
    }

    fn own_dictionary(&self, target: &syn::Expr) -> Result<Dictionary> {
        let is_owned = self.local(self.mutable(target)?).is_owned;
        match self.dictionary(target) {
            Some(dictionary) if is_owned => Ok(dictionary),
            _ => refuse(target, "only a dictionary that the function made can be changed in this way"),
        }
    }

    pub(super) fn lookup(&mut self, dictionary: Dictionary, key: &syn::Expr) -> Result<Expr> {
        Ok(Expr::Lookup(dictionary.slot, Box::new(self.of_type(key, Type::Integer(dictionary.key))?)))
    }

    /// `get` and `contains_key`, and `all` over `keys()`, `values()` or `iter()`. `None` if the call is not on one.
    pub(super) fn method_of_dictionary(&mut self, call: &syn::ExprMethodCall) -> Result<Option<Typed>> {
        let (receiver, view) = match &*call.receiver {
            syn::Expr::MethodCall(view) if call.method == "all" && view.args.is_empty() => {
                (&*view.receiver, view.method.to_string())
            }
            receiver => (receiver, String::new()),
        };
        let Some(dictionary) = self.dictionary(receiver) else { return Ok(None) };
        Ok(Some(match (&*call.method.to_string(), &call.args.iter().collect::<Vec<_>>()[..]) {
            ("get", [key]) => (self.lookup(dictionary, key)?, Type::Optional(dictionary.value)),
            ("contains_key", [key]) => {
                let found = self.unnamed(Type::Integer(dictionary.value));
                (Expr::IsSome(found, Box::new(self.lookup(dictionary, key)?)), Type::Bool)
            }
            ("all", [test]) => {
                let (parameter, body) = closure(test)?;
                let patterns = match (&*view, parameter) {
                    ("keys", key) => [Some(key), None],
                    ("values", value) => [None, Some(value)],
                    ("iter", syn::Pat::Tuple(pair)) if pair.elems.len() == 2 => [pair.elems.first(), pair.elems.last()],
                    _ => return unknown_method(call),
                };
                (self.scoped(|reader| reader.every_entry(dictionary, patterns, body))?, Type::Bool)
            }
            _ => return unknown_method(call),
        }))
    }

    fn every_entry(&mut self, of: Dictionary, [key, value]: [Option<&syn::Pat>; 2], test: &syn::Expr) -> Result<Expr> {
        let mut declare = |pattern: Option<&syn::Pat>, integer| match pattern {
            Some(pattern) => self.declare_immutable(pattern, Type::Integer(integer)),
            None => Ok(self.unnamed(Type::Integer(integer))),
        };
        let slots = [declare(key, of.key)?, declare(value, of.value)?];
        Ok(Expr::EveryEntry(of.slot, slots, Box::new(self.of_type(test, Type::Bool)?)))
    }
}
