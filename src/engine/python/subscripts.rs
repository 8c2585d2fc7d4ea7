//! Indices and slices.

use itertools::Itertools;

use super::builder::{Atom, Known};
use super::sequences::Sequence;
use super::syntax::Node;
use super::text::{Piece, Text};
use super::values::{Kinds, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::Fault;
use crate::engine::code::Operator;

impl Translator<'_> {
    /// `whole[index]`
    pub(super) fn item_of(&mut self, whole: &Value, index: &Value) -> Result<Value> {
        if let Value::Dictionary(dictionary) = *whole {
            return self.read_entry(dictionary, index);
        }
        let items = self.items_of(whole)?;
        let position = self.reach(whole, index, items.length)?;
        items.item(self, position)
    }

    /// The position that an index means. A deque has to be walked to it, from its nearer end.
    pub(super) fn reach(&mut self, whole: &Value, index: &Value, length: Atom) -> Result<Atom> {
        let position = self.position(index, length)?;
        if let Value::List(list) = *whole
            && self.list(list)?.is_deque
            && !matches!(self.whole(index)?, Known(-9..=9))
        {
            self.pay(self.code.calculate(position, Operator::Min, self.code.subtract(length, position)));
        }
        Ok(position)
    }

    /// `whole[start:stop:step]`
    pub(super) fn part_of(&mut self, whole: &Value, ends: [&Option<Box<Node>>; 3]) -> Result<Value> {
        let given = ends.into_iter().map(|end| end.as_ref().map(|end| self.evaluate(end)).transpose());
        let given: Vec<Option<Value>> = given.map_ok(|end| end.filter(|end| *end != Value::none())).try_collect()?;
        if given.iter().flatten().flat_map(Value::scalars).any(|end| end.kinds.meet(Kinds::NONE)) {
            return refuse("a slice whose end may be `None`");
        }
        let [start, stop] = [&given[0], &given[1]].map(|end| end.as_ref().map(|end| self.whole(end)).transpose());
        let (start, stop, step) = (start?, stop?, given[2].as_ref().map_or(Ok(1), |step| self.step(step))?);
        match *whole {
            Value::Text(Text { ref pieces, flavour })
                if (start, stop, step) == (None, Some(Known(-1)), 1)
                    && let Some(line) = pieces.strip_suffix(&[Piece::Space("\n".to_owned())]) =>
            {
                self.pay_for(line);
                Ok(Text::new(line.to_vec(), flavour).into_value())
            }
            Value::List(list) if self.list(list)?.is_deque => refuse("a slice of a deque"),
            Value::List(_) => {
                let items = self.items_now(whole)?;
                self.list_of(&self.slice(&items, start, stop, step)).map(Value::List)
            }
            _ => {
                let items = self.items_of(whole).map(|items| self.slice(&items, start, stop, step))?;
                self.pay(items.length);
                Ok(Value::Sequence(items))
            }
        }
    }

    pub(super) fn step(&self, step: &Value) -> Result<i128> {
        match self.whole(step)? {
            Known(step) if step != 0 => Ok(step),
            _ => refuse("a step that is 0, or is not a fixed number,"),
        }
    }

    /// Where `index` points among so many items. A negative one counts from the end.
    pub(super) fn position(&self, index: &Value, length: Atom) -> Result<Atom> {
        let (code, index) = (&self.code, self.whole(index)?);
        let position = code.choose(code.less(index, Known(0)), code.add(index, length), index);
        code.require(code.within(Known(0), position, length), Fault("IndexError: there is no item here"))?;
        Ok(position)
    }

    /// `items[start:stop:step]`. An end that overshoots needs no correction where it makes the slice empty.
    pub(super) fn slice(&self, items: &Sequence, start: Option<Atom>, stop: Option<Atom>, step: i128) -> Sequence {
        let code = &self.code;
        let (bottom, top) = if step > 0 { (0, items.length) } else { (-1, code.subtract(items.length, Known(1))) };
        let from_the_end = |end| (code.less(end, Known(0)), code.add(end, items.length));
        let low = |end: Option<Atom>| {
            end.map_or(Known(bottom), |end| {
                let (is_negative, moved) = from_the_end(end);
                code.choose(is_negative, code.at_least(moved, bottom), end)
            })
        };
        let high = |end: Option<Atom>| {
            end.map_or(top, |end| {
                let (is_negative, moved) = from_the_end(end);
                code.choose(is_negative, moved, code.calculate(end, Operator::Min, top))
            })
        };
        let (start, stop) = if step > 0 { (low(start), high(stop)) } else { (high(start), low(stop)) };
        items.part(start, step, self.count(start, stop, step))
    }
}
