//! Variables, and what is known of them at one point of the script.
//!
//! Each scalar in a variable has a *home* in the tree, which every assignment writes. So where two ways through the
//! script meet and disagree about it, nothing needs to be copied: from there on, it is read from its home.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::builder::{Atom, FALSE, Held, Known, NUMBER, TRUE};
use super::lists::List;
use super::text::SOME_SPACE;
use super::values::{Kinds, Scalar, Value};
use super::{Halt, Result, Translator, refuse};
use crate::engine::code::Failure::Fault;
use crate::engine::code::{Action, Expr, Slot};

/// Names a frame or a list. One that is made later has a greater number.
pub type Id = usize;

#[derive(Clone, Default, PartialEq)]
pub struct State {
    pub frames: BTreeMap<Id, BTreeMap<String, Binding>>,
    pub lists: BTreeMap<Id, List>,
}

#[derive(Clone, PartialEq)]
pub struct Binding {
    pub value: Value,
    pub is_set: Atom,
}

/// Which names belong to a frame.
#[derive(Default)]
pub struct Scope {
    /// Where the other names are looked for. A module's frame has them all.
    pub parent: Option<Id>,
    pub locals: Vec<String>,
    pub globals: Vec<String>,
    /// Whether the pupil wrote its names, so that a report may show them.
    pub is_shown: bool,
    /// The functions in a class do not see its names.
    pub is_class: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    IsSet,
    /// Of the variable's scalar with this number.
    Value(usize),
    Kind(usize),
}

const MIXED: &str = "a variable that may hold either of two lists, or values of different shapes,";

impl Translator<'_> {
    pub(super) fn new_id(&mut self, scope: Scope) -> Id {
        self.scopes.push(scope);
        self.scopes.len() - 1
    }

    pub(super) fn new_frame(&mut self, scope: Scope) -> Id {
        let (locals, frame) = (scope.locals.clone(), self.new_id(scope));
        self.state.frames.insert(frame, BTreeMap::new());
        // In a loop, the homes still hold what the last call left there.
        locals.iter().for_each(|name| self.write_home(frame, name, Part::IsSet, FALSE));
        frame
    }

    fn home(&mut self, frame: Id, name: &str, part: Part) -> Slot {
        let shown = match part {
            _ if !self.scopes[frame].is_shown || name.contains(' ') => String::new(),
            Part::Value(0) => name.to_owned(),
            Part::Value(place) => format!("{name}[{place}]"),
            Part::Kind(0) => format!("type({name})"),
            Part::IsSet | Part::Kind(_) => String::new(),
        };
        *self.homes.entry((frame, name.to_owned(), part)).or_insert_with(|| {
            let slot = self.code.slot(&shown, NUMBER);
            self.lasting.insert(slot, frame);
            slot
        })
    }

    fn rename(&mut self, frame: Id, name: &str, shown: String) {
        let home = self.home(frame, name, Part::Value(0));
        self.code.program.borrow_mut().variables[home].name = shown;
    }

    fn write_home(&mut self, frame: Id, name: &str, part: Part, atom: Atom) {
        let home = self.home(frame, name, part);
        self.code.emit(Action::Assign(home, self.code.as_number(atom)));
    }

    /// The translator's own variables have a space in their names.
    pub(super) fn set(&mut self, frame: Id, name: &str, value: Value) {
        self.write_home(frame, name, Part::IsSet, TRUE);
        for (place, scalar) in value.scalars().into_iter().enumerate() {
            self.write_home(frame, name, Part::Value(place), scalar.value);
            self.write_home(frame, name, Part::Kind(place), scalar.kind);
        }
        match value {
            _ if !self.scopes[frame].is_shown || name.contains(' ') => (),
            Value::List(list) => self.name_list(list, name),
            Value::Dictionary(dictionary) => {
                self.code.program.borrow_mut().variables[dictionary.slot].name = name.into()
            }
            // The home holds only a part of the value, or the place of a name in the input.
            Value::Tuple(ref parts) if !parts.is_empty() => self.rename(frame, name, format!("{name}[0]")),
            Value::Scalar(scalar) if scalar.kinds == Kinds::NAME => self.rename(frame, name, format!("row({name})")),
            _ => (),
        }
        self.state.frames.entry(frame).or_default().insert(name.to_owned(), Binding { value, is_set: TRUE });
    }

    /// Whether no run has done this before. It is noted in the state, so a loop that does it will ask again.
    pub(super) fn is_first_time(&mut self, deed: &str) -> bool {
        let is_first = self.binding(self.streams, deed).is_none();
        self.set(self.streams, deed, Value::none());
        is_first
    }

    pub(super) fn binding(&self, frame: Id, name: &str) -> Option<&Binding> {
        self.state.frames.get(&frame)?.get(name)
    }

    pub(super) fn get(&self, frame: Id, name: &str) -> Result<Value> {
        if !self.state.frames.contains_key(&frame) {
            return refuse("a variable of a comprehension that has moved on");
        }
        let unset = Fault("NameError: a variable is used before it has a value");
        let Some(Binding { value, is_set }) = self.binding(frame, name) else { return self.code.fail(unset) };
        if let Value::Unusable(reason) = value {
            return reason.map_or(Err(Halt::Refused(None)), refuse);
        }
        // A home may change while the value is still in use.
        let copied = |atom| match atom {
            Held(slot) if self.lasting.contains_key(&slot) => self.code.hold(NUMBER, Expr::Variable(slot)),
            _ => atom,
        };
        self.code.require(copied(*is_set), unset)?;
        Ok(value.map(&mut |scalar| Scalar { value: copied(scalar.value), kind: copied(scalar.kind), ..scalar }))
    }

    /// The frame that a name belongs to.
    fn owner(&self, name: &str) -> Result<Id> {
        // In a class, Python renames the first sort. Python itself relies on the others.
        if (name.starts_with("__") && !name.ends_with("__")) || ["__builtins__", "__annotations__"].contains(&name) {
            return refuse(format!("the name `{name}`"));
        }
        let (mut frame, mut is_global) = (self.frame, false);
        while let Scope { parent: Some(parent), locals, globals, .. } = &self.scopes[frame]
            && (is_global || !locals.iter().any(|local| local == name))
        {
            is_global |= globals.iter().any(|global| global == name);
            frame = *parent;
        }
        Ok(frame)
    }

    pub(super) fn bind(&mut self, name: &str, value: Value) -> Result<()> {
        self.owner(name).map(|frame| self.set(frame, name, value))
    }

    pub(super) fn look_up(&self, name: &str) -> Result<Value> {
        let frame = self.owner(name)?;
        let is_built_in = name.starts_with("__") || self.has("builtins", name);
        match self.binding(frame, name).map(|binding| binding.is_set) {
            None if is_built_in && self.scopes[frame].parent.is_none() => self.in_module("builtins", name),
            Some(Held(_)) if is_built_in => refuse(format!("`{name}`, which may or may not be Python's own here,")),
            _ => self.get(frame, name),
        }
    }

    /// The value of a name, if it has one on every run. Nothing is written to the tree.
    pub(super) fn certainly(&self, name: &str) -> Option<Value> {
        let frame = self.owner(name).ok()?;
        match self.binding(frame, name) {
            Some(Binding { value, is_set }) => (*is_set == TRUE).then(|| value.clone()),
            None => self.scopes[frame].parent.is_none().then(|| self.in_module("builtins", name).ok())?,
        }
    }

    /// What is known wherever either is. A frame or a list that only one of them has can no longer be reached.
    pub(super) fn join(&mut self, one: &State, other: &State) -> State {
        let mut joined = State::default();
        for (&frame, own) in &one.frames {
            let Some(others) = other.frames.get(&frame) else { continue };
            let names = own.keys().merge(others.keys()).dedup();
            let bindings =
                names.map(|name| (name.clone(), self.join_bindings(frame, name, own.get(name), others.get(name))));
            joined.frames.insert(frame, bindings.collect());
        }
        joined.lists.extend(one.lists.iter().filter_map(|(id, own)| Some((*id, own.join(other.lists.get(id)?)))));
        joined
    }

    pub(super) fn joined_with(&mut self, earlier: &State) -> State {
        let now = self.snapshot();
        self.join(earlier, &now)
    }

    /// In a long script, these copies are most of the work.
    pub(super) fn snapshot(&mut self) -> State {
        let State { frames, lists } = &self.state;
        self.effort += (lists.len() + frames.values().map(|frame| 1 + frame.len()).sum::<usize>()) / 64;
        self.state.clone()
    }

    fn join_bindings(&mut self, frame: Id, name: &str, one: Option<&Binding>, other: Option<&Binding>) -> Binding {
        let (own, others) = one.or(other).zip(other.or(one)).expect("one of them has the name");
        let is_in_both = one.is_some() && other.is_some();
        let mut agreed = |part, own: Atom, other: Atom| match own == other && (is_in_both || matches!(own, Known(_))) {
            true => own,
            false => Held(self.home(frame, name, part)),
        };
        let [is_set, is_also_set] = [one, other].map(|binding| binding.map_or(FALSE, |binding| binding.is_set));
        let (is_set, mut places) = (agreed(Part::IsSet, is_set, is_also_set), 0..);
        let value = match (&own.value, &others.value) {
            (unusable @ Value::Unusable(_), _) | (_, unusable @ Value::Unusable(_)) => Some(unusable.clone()),
            (value, _) if !is_in_both && !value.is_plain() => {
                Some(Value::Unusable(Some("a list or a function that only some runs have made by here")))
            }
            (own, others) if own != others && own.is_blank() && others.is_blank() => Some(SOME_SPACE),
            (own, others) => own.zip(others, |own, other| {
                let place = places.next().unwrap_or_default();
                Scalar {
                    value: agreed(Part::Value(place), own.value, other.value),
                    kind: agreed(Part::Kind(place), own.kind, other.kind),
                    kinds: own.kinds | other.kinds,
                }
            }),
        };
        Binding { value: value.unwrap_or(Value::Unusable(Some(MIXED))), is_set }
    }

    /// The slots that the pupil can name here.
    pub(super) fn visible(&self) -> Vec<Slot> {
        let frames = std::iter::successors(Some(self.frame), |&frame| self.scopes[frame].parent).collect_vec();
        let is_collection = |slot: Slot| self.code.program.borrow().variables[slot].ty.is_collection();
        let visible = self.lasting.iter().filter(|&(&slot, owner)| frames.contains(owner) || is_collection(slot));
        visible.map(|(&slot, _)| slot).collect()
    }
}
