//! Gives a list many items at once. Where that can be done without a loop, the proof needs no invariant for it.

use std::collections::BTreeSet;

use super::builder::{Atom, Held, NUMBER, NUMBERS};
use super::lists::cells;
use super::sequences::{Nature, Sequence};
use super::state::Id;
use super::values::Value;
use super::{Result, Translator};
use crate::engine::code::{Action, Expr, Slot, Statement};

impl Translator<'_> {
    /// `list(value)`
    pub(super) fn copy(&mut self, value: &Value) -> Result<Id> {
        let id = self.items_now(value).and_then(|items| self.list_of(&items))?;
        self.use_up(value);
        Ok(id)
    }

    pub(super) fn list_of(&mut self, items: &Sequence) -> Result<Id> {
        let few = self.few(items)?;
        let id = self.empty_list();
        if let Some(values) = few {
            values.iter().try_for_each(|value| self.append(id, value.clone()))?;
            self.list(id)?.known = Some(Sequence::of(values));
        } else if items.nature == Nature::Fixed {
            if !self.replace(id, items)? {
                self.replace(id, &Sequence::new(items.length, |_, _| Ok(Value::Opaque("a line"))))?;
            }
            self.list(id)?.known = Some(items.clone());
        } else if !self.replace(id, items)? {
            self.append_each(id, items)?;
        }
        Ok(id)
    }

    /// The items must not depend on those that are added before them.
    pub(super) fn extend(&mut self, id: Id, items: &Sequence) -> Result<()> {
        if let Some(values) = self.few(items)? {
            return values.into_iter().try_for_each(|value| self.append(id, value));
        }
        let own = self.items_now(&Value::List(id))?;
        if self.replace(id, &self.chain(own, items.clone()))? { Ok(()) } else { self.append_each(id, items) }
    }

    pub(super) fn append_each(&mut self, id: Id, items: &Sequence) -> Result<()> {
        self.labelled(|this, out| this.for_each(items, out, &|this, item| this.append(id, item)))
    }

    /// Gives a list these items without a loop, if fetching one can neither fail nor change anything.
    pub(super) fn replace(&mut self, id: Id, items: &Sequence) -> Result<bool> {
        let (first_new, index) = (self.scopes.len(), self.code.slot("", NUMBER));
        let fetched = self.attempt(|this| {
            let (steps, item) =
                this.apart(|this| (items.nature != Nature::Filtered).then(|| items.item(this, Held(index))));
            this.are_harmless(&steps, first_new).then_some((steps, item?.ok()?))
        });
        let Some((steps, item)) = fetched else { return Ok(false) };
        let list = self.list_to_change(id)?;
        (list.shape, list.length) = (None, Some(items.length));
        list.admit(&item);
        // No column reads another, so it does not matter which is replaced first.
        list.columns
            .into_iter()
            .zip(cells(&item))
            .for_each(|(list, cell)| self.fill(list, index, items.length, &steps, cell));
        self.pay(items.length);

        // Python also takes the steps that no column needs. Nothing reads this list, but its numbers must be short.
        let results = steps.iter().filter_map(|step| step.action.changes()).collect();
        let (list, length) = (self.code.slot("", NUMBERS), self.code.as_number(items.length));
        self.code.emit(Action::Tabulate { list, index, length, item: after(&steps, results, Expr::Number(0)) });
        Ok(true)
    }

    /// Whether some statements cannot fail, and change nothing that is older than `first_new`.
    fn are_harmless(&self, steps: &[Statement], first_new: Id) -> bool {
        let is_new = |slot| self.lasting.get(&slot).is_none_or(|&owner| owner >= first_new);
        steps.iter().all(|step| matches!(step.action, Action::Assign(slot, _) if is_new(slot)))
    }

    fn fill(&self, list: Slot, index: Slot, length: Atom, steps: &[Statement], cell: Atom) {
        let (length, item) = (self.code.as_number(length), self.code.as_number(cell));
        let item = after(steps, item.reads(), item);
        self.code.emit(match item {
            Expr::Let(..) => Action::Tabulate { list, index, length, item },
            _ if cell == Held(index) => Action::Tabulate { list, index, length, item },
            _ => Action::Fill { list, item, length },
        });
    }
}

/// `item`, after those of the steps that the `needed` slots rest on.
fn after(steps: &[Statement], mut needed: BTreeSet<Slot>, mut item: Expr) -> Expr {
    for step in steps.iter().rev() {
        if let Action::Assign(slot, value) = &step.action
            && needed.remove(slot)
        {
            needed.extend(value.reads());
            item = Expr::Let(*slot, Box::new([value.clone(), item]));
        }
    }
    item
}
