//! Lists. Each has one identity however many names it has, and is kept as a column for each number in an item.

use itertools::Itertools;

use super::builder::{Atom, Known, NUMBERS};
use super::sequences::Sequence;
use super::state::{Id, Scope};
use super::values::{Scalar, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::Fault;
use crate::engine::code::{Action, End, Expr, Slot};

/// A value and a kind for each of four scalars.
const COLUMNS: usize = 8;

pub const MIXED: &str = "a list whose items differ in shape, or are not numbers, words or short tuples,";

#[derive(Clone, PartialEq)]
pub struct List {
    pub columns: [Slot; COLUMNS],
    /// The shape and the kinds of its items, unless it has never had any.
    pub shape: Option<Value>,
    pub length: Option<Atom>,
    /// Its items, where they are known without a look at the columns.
    pub known: Option<Sequence>,
    /// Whether a copy of it stands in another list, which would not follow a change.
    is_frozen: bool,
    pub is_deque: bool,
    /// For a deque, a number that it keeps only until it changes. Any change makes its iterators fail.
    pub edition: Option<Id>,
}

impl List {
    pub fn join(&self, other: &Self) -> Self {
        let mut joined = Self {
            length: self.length.filter(|_| self.length == other.length),
            known: self.known.clone().filter(|_| self.known == other.known),
            edition: self.edition.filter(|_| self.edition == other.edition),
            is_frozen: self.is_frozen || other.is_frozen,
            ..self.clone()
        };
        other.shape.iter().for_each(|shape| joined.admit(shape));
        joined
    }

    pub fn has_plain_items(&self) -> bool {
        self.shape.as_ref().is_none_or(Value::is_plain)
    }

    /// Widens its shape to take in an item.
    pub fn admit(&mut self, item: &Value) {
        let widened = self.shape.as_ref().unwrap_or(item).zip(item, |one, other| Scalar {
            value: Known(0),
            kind: Known(0),
            kinds: one.kinds | other.kinds,
        });
        self.shape = Some(widened.filter(fits).unwrap_or(Value::Unusable(Some(MIXED))));
    }
}

fn fits(item: &Value) -> bool {
    item.is_plain() && (2..=COLUMNS).contains(&(2 * item.scalars().len()))
}

/// What an item puts in the columns. The first always gets something, as it is the one that has the list's length.
pub fn cells(item: &Value) -> Vec<Atom> {
    let cells = item.scalars().into_iter().flat_map(|scalar| [scalar.value, scalar.kind]);
    if fits(item) { cells.collect() } else { vec![Known(0)] }
}

impl Translator<'_> {
    pub(super) fn empty_list(&mut self) -> Id {
        let (id, columns) = (self.new_id(Scope::default()), [(); COLUMNS].map(|()| self.code.slot("", NUMBERS)));
        for list in columns {
            self.lasting.insert(list, id);
            self.code.emit(Action::Fill { list, item: Expr::Number(0), length: Expr::Number(0) });
        }
        let list = List {
            columns,
            shape: None,
            length: Some(Known(0)),
            known: None,
            is_frozen: false,
            is_deque: false,
            edition: None,
        };
        self.state.lists.insert(id, list);
        id
    }

    pub(super) fn list(&mut self, id: Id) -> Result<&mut List> {
        self.state.lists.get_mut(&id).map_or_else(|| refuse("a list that only some runs have made by here"), Ok)
    }

    pub(super) fn list_to_change(&mut self, id: Id) -> Result<&mut List> {
        let list = self.list(id)?;
        (list.known, list.edition) = (None, None);
        if list.is_frozen { refuse("changing a list that has been put inside another") } else { Ok(list) }
    }

    pub(super) fn name_list(&mut self, id: Id, name: &str) {
        let Some(List { columns, .. }) = self.state.lists.get(&id) else { return };
        for (place, &column) in columns.iter().step_by(2).enumerate() {
            let shown = if place == 0 { name.to_owned() } else { format!("{name}[…][{place}]") };
            self.code.program.borrow_mut().variables[column].name = shown;
        }
    }

    pub(super) fn list_length(&mut self, id: Id) -> Result<Atom> {
        let &mut List { columns, length, ref shape, .. } = self.list(id)?;
        Ok(if shape.is_none() { Known(0) } else { length.unwrap_or_else(|| self.code.length(columns[0])) })
    }

    pub(super) fn list_item(&mut self, id: Id, index: Atom) -> Result<Value> {
        let List { columns, shape, known, .. } = self.list(id)?.clone();
        match (known, shape) {
            (Some(known), _) => known.item(self, index),
            (_, None) => self.code.fail(Fault("IndexError: there is no item here")),
            (_, Some(Value::Unusable(_))) => refuse(MIXED),
            (_, Some(shape)) => {
                let mut pairs = columns.into_iter().tuples();
                Ok(shape.map(&mut |Scalar { kinds, .. }| {
                    let (values, kind) = pairs.next().expect("the shape fits");
                    Scalar::of_kinds(kinds, self.code.item(values, index), || self.code.item(kind, index))
                }))
            }
        }
    }

    /// For copying at once, before the list can change.
    pub(super) fn items_now(&mut self, value: &Value) -> Result<Sequence> {
        match *value {
            Value::List(id) if let Some(known) = self.list(id)?.known.clone() => Ok(known),
            _ => self.take_items(value),
        }
    }

    /// An item as a list keeps it.
    fn stored(&mut self, item: Value) -> Result<Value> {
        if let Value::List(id) = item
            && !self.list(id)?.is_deque
            && let Some(parts) = self.items_of(&item).and_then(|items| self.few(&items))?
        {
            self.list(id)?.is_frozen = true;
            return Ok(Value::Row(parts));
        }
        Ok(item)
    }

    fn resize(&mut self, id: Id, by: i128) -> Result<()> {
        let length = self.list_to_change(id)?.length.map(|length| self.code.add(length, Known(by)));
        self.list(id).map(|list| list.length = length)
    }

    pub(super) fn append(&mut self, id: Id, item: Value) -> Result<()> {
        let item = self.stored(item)?;
        self.resize(id, 1)?;
        self.list(id)?.admit(&item);
        for (column, cell) in self.list(id)?.columns.into_iter().zip(cells(&item)) {
            self.code.emit(Action::Push(column, self.code.as_number(cell)));
        }
        Ok(())
    }

    pub(super) fn store(&mut self, id: Id, position: Atom, item: Value) -> Result<()> {
        let item = self.stored(item)?;
        let list = self.list_to_change(id)?;
        list.admit(&item);
        if matches!(list.shape, Some(Value::Unusable(_))) {
            return refuse(MIXED);
        }
        for (list, cell) in list.columns.into_iter().zip(cells(&item)) {
            self.code.emit(Action::Store {
                list,
                index: self.code.as_number(position),
                item: self.code.as_number(cell),
            });
        }
        Ok(())
    }

    pub(super) fn pop(&mut self, id: Id, end: End) -> Result<Value> {
        let (length, index) = (self.list_length(id)?, Known(if end == End::Front { 0 } else { -1 }));
        let item = self.list_item(id, self.position(&Value::int(index), length)?)?;
        if end == End::Front && !self.list(id)?.is_deque {
            self.pay(length);
        }
        self.resize(id, -1)?;
        self.list(id)?.columns.into_iter().for_each(|column| self.code.emit(Action::Pop(column, end)));
        Ok(item)
    }

    pub(super) fn clear(&mut self, id: Id) -> Result<()> {
        let list = self.list_to_change(id)?;
        list.length = Some(Known(0));
        for list in list.columns {
            self.code.emit(Action::Fill { list, item: Expr::Number(0), length: Expr::Number(0) });
        }
        Ok(())
    }

    /// Counts so many steps towards the cost.
    pub(super) fn pay(&self, steps: Atom) {
        self.code.emit(Action::Fill { list: self.scratch, item: Expr::Number(0), length: self.code.as_number(steps) });
    }
}
