//! Anything that can be walked over: how many items it has, and how to translate the fetching of one.

use std::rc::Rc;

use itertools::Itertools;

use super::builder::{Atom, Known};
use super::state::{Id, Scope};
use super::values::{Shared, Value};
use super::{Halt, Result, Translator, refuse};
use crate::engine::code::Failure::{self, Beyond, Fault};
use crate::engine::code::Operator;

/// A loop over this many items is written out, and a list of so many is remembered item by item.
pub const FEW: i128 = 6;

/// Generators that feed each other count towards Python's limit on recursion.
const DEEPEST_FETCHES: usize = 200;

type Fetch = dyn Fn(&mut Translator, Atom) -> Result<Value>;

#[derive(Clone, PartialEq)]
pub struct Sequence {
    pub length: Atom,
    pub nature: Nature,
    fetch: Shared<Fetch>,
    /// The lists that it reads, with the lengths and the editions that they must keep.
    lists: Vec<(Id, Atom, Option<Id>)>,
}

/// Each allows less than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nature {
    /// Its items are the same whenever they are fetched.
    Fixed,
    /// It reads lists as they are at the time.
    Live,
    /// To fetch an item runs the script's own code, so each is fetched once, and in order.
    Lazy,
    /// A fetch may also `continue` the loop that asked for it.
    Filtered,
}

impl Sequence {
    /// `fetch` is given only indices below the length.
    pub fn new(length: Atom, fetch: impl Fn(&mut Translator, Atom) -> Result<Value> + 'static) -> Self {
        Self { length, nature: Nature::Fixed, fetch: Shared(Rc::new(fetch)), lists: Vec::new() }
    }

    pub fn of(values: Vec<Value>) -> Self {
        fn pick(this: &mut Translator, values: &[Value], index: Atom) -> Result<Value> {
            match values {
                [] => Err(Halt::Gone),
                [only] => Ok(only.clone()),
                [earlier @ .., last] => {
                    let is_last = this.code.equal(index, Known(earlier.len() as i128));
                    this.either(is_last, &|_| Ok(last.clone()), &|this| pick(this, earlier, index))
                }
            }
        }
        Self::new(Known(values.len() as i128), move |this, index| match index {
            Known(index) if let Some(value) = values.get(index as usize) => Ok(value.clone()),
            _ if (1..=FEW * FEW).contains(&(values.len() as i128)) => pick(this, &values, index),
            _ if values.is_empty() => this.code.fail(Fault("IndexError: there is no item here")),
            _ => refuse("a long tuple or text that is written out"),
        })
    }

    /// Notes that it fetches from another.
    pub fn relying_on(mut self, other: &Self) -> Self {
        let further = other.lists.iter().filter(|list| !self.lists.contains(list)).collect_vec();
        self.lists.extend(further);
        Self { nature: self.nature.max(other.nature), ..self }
    }

    pub fn item(&self, translator: &mut Translator, index: Atom) -> Result<Value> {
        translator.take_a_step()?;
        if translator.fetches == DEEPEST_FETCHES {
            return refuse("so long a chain of iterators or copies");
        }
        translator.fetches += 1;
        let item = (self.fetch)(translator, index);
        translator.fetches -= 1;
        item
    }

    /// `change` is also given the index.
    pub fn map(
        &self,
        nature: Nature,
        change: impl Fn(&mut Translator, Atom, Value) -> Result<Value> + 'static,
    ) -> Self {
        let source = self.clone();
        let fetch = move |this: &mut Translator, index| source.item(this, index).and_then(|it| change(this, index, it));
        Self { nature, ..Self::new(self.length, fetch) }.relying_on(self)
    }

    /// So many of its items, from `start` on and `step` apart.
    pub fn part(&self, start: Atom, step: i128, length: Atom) -> Self {
        let source = self.clone();
        let fetch = move |this: &mut Translator, index| {
            source.item(this, this.code.add(start, this.code.multiply(index, Known(step))))
        };
        Self::new(length, fetch).relying_on(self)
    }
}

const ITEMS: &str = "its items";
const POSITION: &str = "its position";
const IN_USE: Value = Value::Unusable(Some("an iterator that something else is using"));

/// This need not be an error: in a function that `map` calls, it only ends the `map`.
pub const STOP_ITERATION: Failure = Beyond("`next` finds no further item");

impl Translator<'_> {
    pub(super) fn require_unchanged(&mut self, items: &Sequence) -> Result<()> {
        items.lists.iter().try_for_each(|&(list, length, edition)| {
            if self.list(list)?.edition != edition {
                return self.code.fail(Beyond("a deque may change while it is walked over"));
            }
            let now = self.list_length(list)?;
            self.code.require(self.code.equal(now, length), Beyond("a list changes its length while it is walked over"))
        })
    }

    /// For what has a length and can be indexed.
    pub(super) fn items_of(&mut self, value: &Value) -> Result<Sequence> {
        match *value {
            Value::List(list) => self.items_of_list(list),
            Value::Tuple(ref parts) | Value::Row(ref parts) => Ok(Sequence::of(parts.clone())),
            Value::Sequence(ref items) => Ok(items.clone()),
            Value::Range(start, stop, step) => {
                let numbers = Sequence::new(Known(0), |_, index| Ok(Value::int(index)));
                Ok(numbers.part(start, step, self.count(start, stop, step)))
            }
            _ if let Some(text) = value.as_text() => self.characters(&text),
            _ => refuse(format!("taking the items of {}", value.description())),
        }
    }

    fn items_of_list(&mut self, id: Id) -> Result<Sequence> {
        let (length, fresh) = (self.list_length(id)?, self.new_id(Scope::default()));
        let list = self.list(id)?;
        list.edition = list.edition.or(list.is_deque.then_some(fresh));
        let items = Sequence::new(length, move |this, index| this.list_item(id, index));
        Ok(Sequence { nature: Nature::Live, lists: vec![(id, length, list.edition)], ..items })
    }

    /// `len(range(start, stop, step))`
    pub(super) fn count(&self, start: Atom, stop: Atom, step: i128) -> Atom {
        let (code, stride) = (&self.code, step.saturating_abs());
        let distance = if step > 0 { code.subtract(stop, start) } else { code.subtract(start, stop) };
        code.at_least(code.calculate(code.add(distance, Known(stride - 1)), Operator::Divide, Known(stride)), 0)
    }

    /// Takes over whatever an iterator has left. Until [`Self::use_up`], nothing else may use it.
    pub(super) fn take_items(&mut self, value: &Value) -> Result<Sequence> {
        match *value {
            Value::Iterator(frame) => {
                let (items, position) = self.progress(frame)?;
                self.set(frame, ITEMS, IN_USE);
                Ok(items.part(position, 1, self.code.subtract(items.length, position)))
            }
            Value::Library(ref name) if let Some(lines) = self.take_lines(name)? => Ok(lines),
            _ => self.items_of(value),
        }
    }

    /// Notes that an iterator has been walked to its end.
    pub(super) fn use_up(&mut self, value: &Value) {
        if let Value::Iterator(frame) = *value {
            self.start(frame, Sequence::of(Vec::new()));
        }
    }

    pub(super) fn iterator(&mut self, items: Sequence) -> Value {
        let frame = self.new_frame(Scope::default());
        self.start(frame, items);
        Value::Iterator(frame)
    }

    fn start(&mut self, frame: Id, items: Sequence) {
        self.set(frame, ITEMS, Value::Sequence(items));
        self.set(frame, POSITION, Value::int(Known(0)));
    }

    fn progress(&mut self, frame: Id) -> Result<(Sequence, Atom)> {
        let (Value::Sequence(items), Value::Scalar(position)) = (self.get(frame, ITEMS)?, self.get(frame, POSITION)?)
        else {
            unreachable!("an iterator's frame holds these")
        };
        self.require_unchanged(&items).map(|()| (items, position.value))
    }

    pub(super) fn next(&mut self, frame: Id) -> Result<Value> {
        let (items, position) = self.progress(frame)?;
        self.code.require(self.code.less(position, items.length), STOP_ITERATION)?;
        self.set(frame, POSITION, Value::int(self.code.add(position, Known(1))));
        self.set(frame, ITEMS, IN_USE);
        let item = unfiltered(items.clone())?.item(self, position)?;
        self.set(frame, ITEMS, Value::Sequence(items));
        Ok(item)
    }

    pub(super) fn chain(&self, first: Sequence, second: Sequence) -> Sequence {
        let (split, parts) = (first.length, [first.clone(), second.clone()]);
        let both = Sequence::new(self.code.add(split, second.length), move |this, index| {
            let [first, second] = &parts;
            let is_in_first = match (split, second.length) {
                (Known(0), _) => Known(0),
                (_, Known(0)) => Known(1),
                _ => this.code.less(index, split),
            };
            let from_second = |this: &mut Translator| second.item(this, this.code.subtract(index, split));
            this.either(is_in_first, &|this| first.item(this, index), &from_second)
        });
        both.relying_on(&first).relying_on(&second)
    }

    /// The values, with the items of each [`Value::Spread`] in its place.
    pub(super) fn in_a_row(&self, values: &[Value]) -> Sequence {
        let is_single = |value: &Value| !matches!(value, Value::Spread(_));
        let runs = values.chunk_by(|one, other| is_single(one) && is_single(other)).map(|run| match run {
            [Value::Spread(items)] => items.clone(),
            singles => Sequence::of(singles.to_vec()),
        });
        self.end_to_end(runs)
    }

    pub(super) fn end_to_end(&self, parts: impl IntoIterator<Item = Sequence>) -> Sequence {
        parts.into_iter().reduce(|first, second| self.chain(first, second)).unwrap_or(Sequence::of(Vec::new()))
    }

    pub(super) fn zip(&mut self, values: &[Value]) -> Result<Sequence> {
        let parts: Vec<Sequence> =
            values.iter().map(|value| self.take_items(value).and_then(unfiltered)).try_collect()?;
        let lengths = parts.iter().map(|part| part.length);
        let length = lengths.reduce(|one, other| self.code.calculate(one, Operator::Min, other)).unwrap_or(Known(0));
        // Python would fetch one more of its items, before it found that another had ended.
        for part in parts.iter().filter(|part| part.nature == Nature::Lazy) {
            self.code.require(self.code.equal(part.length, length), Beyond("`zip` leaves an iterator unfinished"))?;
        }
        let sources = parts.clone();
        let fetch = move |this: &mut Translator, index| {
            let mut items = Vec::new();
            for (place, source) in sources.iter().enumerate() {
                if sources[..place].iter().any(|earlier| earlier.nature == Nature::Lazy) {
                    this.require_unchanged(source)?;
                }
                items.push(source.item(this, index)?);
            }
            Ok(Value::Tuple(items))
        };
        Ok(parts.iter().fold(Sequence::new(length, fetch), Sequence::relying_on))
    }

    /// The items, if the script fixes their number and it is small.
    pub(super) fn few(&mut self, items: &Sequence) -> Result<Option<Vec<Value>>> {
        match items.length {
            Known(length @ ..=FEW) if items.nature != Nature::Filtered => self.first(items, length as usize).map(Some),
            _ => Ok(None),
        }
    }

    pub(super) fn first(&mut self, items: &Sequence, count: usize) -> Result<Vec<Value>> {
        let mut fetch = |index| {
            let item = items.item(self, Known(index as i128))?;
            self.require_unchanged(items).map(|()| item)
        };
        (0..count).map(&mut fetch).collect()
    }
}

pub fn unfiltered(items: Sequence) -> Result<Sequence> {
    if items.nature == Nature::Filtered { refuse("counting the items that pass a filter") } else { Ok(items) }
}
