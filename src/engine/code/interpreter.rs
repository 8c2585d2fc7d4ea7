//! Runs a tree as a debug build would, with overflow checks, while counting and showing what it does.

use super::memory::{Access, Datum, Held, Memory, PRINTED};
use super::tree::*;
use super::types::{Integer, Type};

/// What a watcher is told. Helper functions run unwatched.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// Just before the first pass, and at the end of each turn of a loop. An inner `for` is part of its outer turn.
    Made(Move),
    Reached(&'a Invariant),
    /// The head of the loop with this invariant has allowed no turn.
    Skipped(&'a Invariant),
    Returned,
}

/// Why a run did not return.
#[derive(Debug)]
pub struct Stop {
    /// In the function that was called, even if a helper failed.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    Panic(String),
    /// The run cannot be followed any further, though the program may be right.
    Beyond(&'static str),
    OutOfSteps,
    FalseInvariant {
        /// `None` outside any loop.
        during: Option<Move>,
        /// Why it could not be worked out, if that is the trouble.
        panic: Option<String>,
        state: Vec<(String, Datum)>,
    },
}

/// A run that makes a collection of more items than this is stopped, before the memory is gone.
const MOST_ITEMS: usize = 30_000_000;

pub type Watcher<'a> = dyn FnMut(Event, &mut Memory) + 'a;

/// Boxed, so that the usual result is small.
type Result<T> = std::result::Result<T, Box<Cause>>;

pub struct Interpreter<'a> {
    pub memory: Memory<'a>,
    /// Each expression, and each item of a new list, takes one.
    pub steps_left: u64,
    pub checks_invariants: bool,
    pub watcher: Option<&'a mut Watcher<'a>>,
    function: &'a Function,
    /// The latest line of `function` that was reached.
    pub line: usize,
    during: Option<Move>,
    helpers_running: usize,
}

enum Flow {
    Next,
    Break,
    Leave(Label),
    Return(Held),
}

fn panic<T>(message: String) -> Result<T> {
    Err(Box::new(Cause::Panic(message)))
}

fn make_room(items: usize) -> Result<()> {
    if items > MOST_ITEMS { Err(Box::new(Cause::OutOfSteps)) } else { Ok(()) }
}

impl<'a> Interpreter<'a> {
    pub fn new(program: &'a Program, function: &'a Function) -> Self {
        Self {
            memory: Memory::new(program),
            steps_left: u64::MAX,
            checks_invariants: false,
            watcher: None,
            function,
            line: function.line,
            during: None,
            helpers_running: 0,
        }
    }

    pub fn run(&mut self, arguments: Vec<Datum>) -> std::result::Result<Datum, Stop> {
        let function = self.function;
        function.parameters.iter().zip(arguments).for_each(|(&slot, argument)| self.memory.put(slot, argument));
        let returned = self.body(function).map_err(|cause| Stop { line: self.line, cause: *cause })?;
        self.tell(Event::Returned);
        Ok(self.memory.datum(returned, function.returns, usize::MAX).expect("a returned value is set"))
    }

    /// Whether a fact holds of the memory as it is.
    pub fn holds(&mut self, fact: &'a Expr) -> std::result::Result<bool, Cause> {
        self.truth(fact).map_err(|cause| *cause)
    }

    fn tell(&mut self, event: Event<'a>) {
        if let (0, Some(watcher)) = (self.helpers_running, &mut self.watcher) {
            watcher(event, &mut self.memory);
        }
    }

    fn note(&mut self, owner: Slot, at: i128, is_write: bool) {
        if self.watcher.is_some() && self.helpers_running == 0 {
            self.memory.accesses.push(Access { owner, at, is_write });
        }
    }

    fn spend(&mut self, steps: u64) -> Result<()> {
        if steps > self.steps_left {
            return Err(Box::new(Cause::OutOfSteps));
        }
        self.steps_left -= steps;
        Ok(())
    }

    fn body(&mut self, function: &'a Function) -> Result<Held> {
        match self.block(&function.body)? {
            Flow::Return(value) => Ok(value),
            Flow::Next | Flow::Break | Flow::Leave(_) => unreachable!("every way through a function returns"),
        }
    }

    fn block(&mut self, statements: &'a [Statement]) -> Result<Flow> {
        for statement in statements {
            match self.statement(statement)? {
                Flow::Next => (),
                flow => return Ok(flow),
            }
        }
        Ok(Flow::Next)
    }

    fn reach(&mut self, line: usize) {
        if self.helpers_running == 0 {
            self.line = line;
        }
    }

    fn statement(&mut self, statement: &'a Statement) -> Result<Flow> {
        self.reach(statement.line);
        match &statement.action {
            Action::Assign(slot, value) => self.memory.values[*slot] = self.value(value)?,
            Action::Fill { list, item, length } => {
                let (item, length) = (self.number(item)?, self.new_length(length)?);
                self.memory.put(*list, Datum::List(vec![item; length], 0));
            }
            Action::Tabulate { list, index, length, item } => {
                let items = (0..self.new_length(length)?).map(|at| {
                    self.memory.values[*index] = Held::Number(at as i128);
                    self.number(item)
                });
                let items = items.collect::<Result<_>>()?;
                self.memory.put(*list, Datum::List(items, 0));
            }
            Action::Store { list, index, item } => {
                let (item, index) = (self.number(item)?, self.number(index)?);
                let (owner, at) = self.place(self.memory.values[*list], index)?;
                self.note(owner, at as i128, true);
                self.memory.lists[owner][at] = item;
            }
            Action::Push(list, item) => {
                let item = self.number(item)?;
                make_room(self.memory.lists[*list].len())?;
                self.note(*list, self.memory.lists[*list].len() as i128, true);
                self.memory.lists[*list].push_back(item);
            }
            Action::Pop(list, End::Back) => _ = self.memory.lists[*list].pop_back(),
            Action::Pop(list, End::Front) => _ = self.memory.lists[*list].pop_front(),
            Action::Extend(list, more) => {
                let more = self.value(more)?;
                let (owner, from, to) = self.memory.bounds(more);
                make_room(self.memory.lists[*list].len() + to - from)?;
                self.spend((to - from) as u64)?;
                let copies = Vec::from_iter(self.memory.lists[owner].range(from..to).copied());
                self.memory.lists[*list].extend(copies);
            }
            Action::Reorder(list, order) => order.impose(&mut self.memory.lists[*list]),
            Action::Empty(dictionary) => self.memory.put(*dictionary, Datum::Dictionary(Vec::new(), 0)),
            Action::Insert { dictionary, key, value } => {
                let (key, value) = (self.number(key)?, self.number(value)?);
                make_room(self.memory.dictionaries[*dictionary].len())?;
                self.note(*dictionary, key, true);
                self.memory.operations += 1;
                self.memory.dictionaries[*dictionary].insert(key, value);
            }
            Action::If(condition, yes, no) => {
                let taken = if self.truth(condition)? { yes } else { no };
                return self.block(taken);
            }
            Action::Loop(repeated) => return self.repeat(repeated, statement.line),
            Action::Break => return Ok(Flow::Break),
            Action::Block(label, inside) => match self.block(inside)? {
                Flow::Leave(left) if left == *label => (),
                flow => return Ok(flow),
            },
            Action::Leave(label) => return Ok(Flow::Leave(*label)),
            Action::Return(value) => return Ok(Flow::Return(self.value(value)?)),
            Action::Assert(condition, _) if self.truth(condition)? => (),
            Action::Assert(_, Failure::Fault(reason)) => return panic((*reason).to_owned()),
            Action::Assert(_, Failure::Beyond(reason)) => return Err(Box::new(Cause::Beyond(reason))),
            Action::Invariant(invariant) => self.invariant(invariant)?,
        }
        Ok(Flow::Next)
    }

    fn new_length(&mut self, length: &'a Expr) -> Result<usize> {
        let length = self.number(length)?;
        if length < 0 {
            return panic(format!("no list has the length {length}"));
        }
        make_room(usize::try_from(length).unwrap_or(usize::MAX))?;
        self.spend(length as u64)?;
        Ok(length as usize)
    }

    fn repeat(&mut self, repeated: &'a Loop, line: usize) -> Result<Flow> {
        let (mut from, mut to) = match &repeated.head {
            Head::For(walk) => (self.number(&walk.from)?, self.number(&walk.to)?),
            Head::While(_) => (0, 0),
        };
        let is_outer = repeated.pass.is_some() && self.helpers_running == 0;
        if is_outer && repeated.pass == Some(0) {
            self.memory.index = from as usize;
            self.tell(Event::Made(Move::Start));
        }
        let (before, mut turns, mut has_begun) = (self.during, 0, false);
        let flow = loop {
            self.reach(line);
            let index = match &repeated.head {
                Head::While(condition) if !self.truth(condition)? => break Flow::Next,
                Head::While(_) => turns,
                Head::For(_) if from >= to => break Flow::Next,
                Head::For(walk) => self.advance(walk, &mut from, &mut to)? as usize,
            };
            has_begun = true;
            if is_outer {
                self.memory.index = index;
            }
            self.during = Some(self.function.answerable_for(repeated, turns == 0));
            match self.block(&repeated.body)? {
                Flow::Next if repeated.pass.is_none() && matches!(repeated.head, Head::For(_)) => (),
                Flow::Next => self.tell(Event::Made(self.function.turn_of(repeated))),
                Flow::Break => break Flow::Next,
                returned => break returned,
            }
            turns += 1;
        };
        if !has_begun {
            self.tell(Event::Skipped(repeated.invariant()));
        }
        self.during = before;
        Ok(flow)
    }

    /// Takes the next index out of `from..to`, and sets the walk's variables.
    fn advance(&mut self, walk: &'a Walk, from: &mut i128, to: &mut i128) -> Result<i128> {
        self.spend(1)?;
        let index = if walk.backwards { *to - 1 } else { *from };
        if walk.backwards {
            *to -= 1
        } else {
            *from += 1
        }
        self.memory.values[walk.index] = Held::Number(index);
        for (slot, value) in &walk.bindings {
            self.memory.values[*slot] = self.value(value)?;
        }
        Ok(index)
    }

    fn invariant(&mut self, invariant: &'a Invariant) -> Result<()> {
        self.tell(Event::Reached(invariant));
        if !self.checks_invariants {
            return Ok(());
        }
        for (line, fact) in &invariant.facts {
            self.reach(*line);
            let panic = match self.holds(fact) {
                Ok(true) => continue,
                Ok(false) => None,
                Err(Cause::Panic(message)) => Some(message),
                Err(cause) => return Err(Box::new(cause)),
            };
            let shown = invariant.state(self.memory.program, self.function);
            let state =
                shown.filter_map(|(slot, name)| Some((name.to_owned(), self.memory.get(slot, PRINTED)?))).collect();
            return Err(Box::new(Cause::FalseInvariant { during: self.during, panic, state }));
        }
        Ok(())
    }

    fn truth(&mut self, expr: &'a Expr) -> Result<bool> {
        Ok(self.number(expr)? != 0)
    }

    fn number(&mut self, expr: &'a Expr) -> Result<i128> {
        match self.value(expr)? {
            Held::Number(number) => Ok(number),
            _ => unreachable!("the type says that this is a number"),
        }
    }

    fn value(&mut self, expr: &'a Expr) -> Result<Held> {
        self.spend(1)?;
        Ok(Held::Number(match expr {
            Expr::Variable(slot) => return Ok(self.memory.values[*slot]),
            Expr::Number(number) => *number,
            Expr::Bool(truth) => *truth as i128,
            Expr::Arithmetic(operator, integer, operands) => {
                let (left, right) = (self.number(&operands[0])?, self.number(&operands[1])?);
                self.memory.operations += !integer.is_for_counting() as u64;
                calculate(*operator, *integer, left, right)?
            }
            Expr::Compare(comparison, Type::Integer(integer), operands) => {
                let (left, right) = (self.number(&operands[0])?, self.number(&operands[1])?);
                self.memory.operations += !integer.is_for_counting() as u64;
                comparison.holds(left, right) as i128
            }
            Expr::Compare(comparison, _, operands) => {
                let are_equal = self.value(&operands[0])? == self.value(&operands[1])?;
                (are_equal == (*comparison == Comparison::Equal)) as i128
            }
            Expr::Wrap(target, value) => {
                (self.number(value)? - target.min()).rem_euclid(target.max() - target.min() + 1) + target.min()
            }
            Expr::Not(value) => !self.truth(value)? as i128,
            Expr::And(both) => (self.truth(&both[0])? && self.truth(&both[1])?) as i128,
            Expr::Or(both) => (self.truth(&both[0])? || self.truth(&both[1])?) as i128,
            Expr::If(parts) => {
                let taken = if self.truth(&parts[0])? { 1 } else { 2 };
                return self.value(&parts[taken]);
            }
            Expr::Let(slot, parts) => {
                self.memory.values[*slot] = self.value(&parts[0])?;
                return self.value(&parts[1]);
            }
            Expr::Optional(None) => return Ok(Held::Nothing),
            Expr::Optional(Some(value)) => return self.value(value),
            Expr::IsSome(slot, optional) => {
                self.memory.values[*slot] = self.value(optional)?;
                (self.memory.values[*slot] != Held::Nothing) as i128
            }
            Expr::Unwrap(optional) => match self.value(optional)? {
                Held::Number(number) => number,
                _ => return panic("it unwraps `None`".to_owned()),
            },
            Expr::Item(parts) => {
                let (list, index) = (self.value(&parts[0])?, self.number(&parts[1])?);
                let (owner, at) = self.place(list, index)?;
                self.note(owner, at as i128, false);
                self.memory.lists[owner][at]
            }
            Expr::Lookup(dictionary, key) => {
                let (owner, key) = (self.memory.keeper(*dictionary), self.number(key)?);
                self.note(owner, key, false);
                self.memory.operations += 1;
                return Ok(self.memory.dictionaries[owner].get(&key).map_or(Held::Nothing, |&it| Held::Number(it)));
            }
            Expr::EveryEntry(dictionary, slots, test) => self.every_entry(*dictionary, *slots, test)? as i128,
            Expr::Total(integer, walk, term) => self.total(*integer, walk, term)?,
            Expr::Call(callee, arguments) => return self.call(&self.memory.program.functions[*callee], arguments),
            Expr::Quantified(quantifier, walk, test) => self.quantified(*quantifier, walk, test)? as i128,
            Expr::Length(_) | Expr::Slice(_) | Expr::Sum(..) => return self.of_list(expr),
        }))
    }

    fn of_list(&mut self, expr: &'a Expr) -> Result<Held> {
        let list = match expr {
            Expr::Length(list) | Expr::Sum(_, list) => self.value(list)?,
            Expr::Slice(parts) => self.value(&parts[0])?,
            _ => unreachable!("only these are about a whole list"),
        };
        let (owner, start, end) = self.memory.bounds(list);
        let length = (end - start) as i128;
        Ok(Held::Number(match expr {
            Expr::Slice(parts) => {
                let (from, to) = (self.number(&parts[1])?, self.number(&parts[2])?);
                if from < 0 || from > to || to > length {
                    return panic(format!("{from}..{to} is not a part of a list of length {length}"));
                }
                return Ok(Held::List { owner, part: Some((start + from as usize, start + to as usize)) });
            }
            Expr::Sum(integer, _) => {
                self.spend(length as u64)?;
                let mut items = self.memory.lists[owner].range(start..end);
                items.try_fold(0, |sum, &item| calculate(Operator::Add, *integer, sum, item))?
            }
            _ => length,
        }))
    }

    /// Who keeps the item at `index` of a list, and where.
    fn place(&self, list: Held, index: i128) -> Result<(Slot, usize)> {
        let (owner, from, to) = self.memory.bounds(list);
        if !(0..(to - from) as i128).contains(&index) {
            return panic(format!("index {index} is outside a list of length {}", to - from));
        }
        Ok((owner, from + index as usize))
    }

    fn call(&mut self, callee: &'a Function, arguments: &'a [Expr]) -> Result<Held> {
        // An argument may call the same function, so all are worked out before any is stored.
        let values: Vec<Held> = arguments.iter().map(|argument| self.value(argument)).collect::<Result<_>>()?;
        callee.parameters.iter().zip(values).for_each(|(&slot, value)| self.memory.values[slot] = value);
        self.helpers_running += 1;
        let returned = self.body(callee);
        self.helpers_running -= 1;
        returned
    }

    fn quantified(&mut self, quantifier: Quantifier, walk: &'a Walk, test: &'a Expr) -> Result<bool> {
        let (mut from, mut to) = (self.number(&walk.from)?, self.number(&walk.to)?);
        let decisive = quantifier == Quantifier::Any;
        while from < to {
            self.advance(walk, &mut from, &mut to)?;
            if self.truth(test)? == decisive {
                return Ok(decisive);
            }
        }
        Ok(!decisive)
    }

    fn total(&mut self, integer: Integer, walk: &'a Walk, term: &'a Expr) -> Result<i128> {
        let (mut from, mut to, mut total) = (self.number(&walk.from)?, self.number(&walk.to)?, 0);
        while from < to {
            self.advance(walk, &mut from, &mut to)?;
            total = calculate(Operator::Add, integer, total, self.number(term)?)?;
        }
        Ok(total)
    }

    fn every_entry(&mut self, dictionary: Slot, [key, value]: [Slot; 2], test: &'a Expr) -> Result<bool> {
        let entries = self.memory.dictionaries[self.memory.keeper(dictionary)].clone();
        self.spend(entries.len() as u64)?;
        for entry in entries {
            (self.memory.values[key], self.memory.values[value]) = (Held::Number(entry.0), Held::Number(entry.1));
            if !self.truth(test)? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn calculate(operator: Operator, integer: Integer, left: i128, right: i128) -> Result<i128> {
    let (sign, result) = match operator {
        Operator::Min => return Ok(if left < right { left } else { right }),
        Operator::Max => return Ok(if left > right { left } else { right }),
        Operator::Divide | Operator::Remainder if right == 0 => return panic(format!("it divides {left} by zero")),
        Operator::Add => ('+', left.saturating_add(right)),
        Operator::Subtract => ('-', left.saturating_sub(right)),
        Operator::Multiply => ('*', left.saturating_mul(right)),
        // Rust refuses the remainder whenever it would refuse the quotient.
        Operator::Divide | Operator::Remainder => ('/', left / right),
    };
    if integer == Integer::Unbounded && result.unsigned_abs() >> 126 != 0 {
        return Err(Box::new(Cause::Beyond("a number grows to 38 digits")));
    }
    if result < integer.min() || result > integer.max() {
        return panic(format!("{left} {sign} {right} does not fit in `{integer}`"));
    }
    Ok(if let Operator::Remainder = operator { left % right } else { result })
}
