//! Statements.

use itertools::Itertools;

use super::builder::{Atom, Known};
use super::refusals::REFUSED;
use super::sequences::{Nature, Sequence};
use super::syntax::{Line, Node, Stmt};
use super::values::Value;
use super::{Halt, Result, Translator, refuse};
use crate::engine::code::End;
use crate::engine::code::Failure::{Beyond, Fault};

impl Translator<'_> {
    pub(super) fn block(&mut self, lines: &[Line]) -> Result<()> {
        for Line { line, form } in lines {
            // Within the prelude, the line is still the one that called it.
            if self.scopes[self.frame].is_shown {
                self.code.line.set(*line);
            }
            self.take_a_step()?;
            let line = self.code.line.get();
            let result = self.statement(form);
            if matches!(result, Err(Halt::Refused(_))) {
                self.code.line.set(line);
                self.noted(result)?;
                self.pass_over(form)?;
            } else {
                result?;
            }
        }
        Ok(())
    }

    fn condition(&mut self, test: &Node) -> Result<Atom> {
        let truth = self.test(test);
        Ok(self.noted(truth)?.unwrap_or_else(|| self.unknown()))
    }

    fn statement(&mut self, statement: &Stmt) -> Result<()> {
        match statement {
            Stmt::Pass | Stmt::Global => Ok(()),
            Stmt::Expr { value } => self.evaluate(value).map(drop),
            Stmt::Assign { targets, value } => {
                let value = self.evaluate(value)?;
                targets.iter().try_for_each(|target| self.assign(target, value.clone()))
            }
            Stmt::AnnAssign { target, annotation, value, simple } => {
                match value {
                    Some(value) => self.evaluate(value).and_then(|value| self.assign(target, value))?,
                    None if *simple == 1 => (),
                    None => return refuse("an annotation of anything but a plain name"),
                }
                // Python ignores those of a function's variables.
                let is_ignored = self.scopes[self.frame].parent.is_some();
                if is_ignored { Ok(()) } else { self.annotation(annotation) }
            }
            Stmt::AugAssign { target, op, value } => self.update(target, op, value),
            Stmt::Delete { targets } => self.delete(targets),
            Stmt::If { test, body, orelse } => {
                let test = self.condition(test)?;
                self.branch(test, &|this| this.block(body), &|this| this.block(orelse))
            }
            Stmt::For { target, iter, body, orelse } => self.for_loop(target, iter, body, orelse),
            Stmt::While { test, body, orelse } => self.while_loop(test, body, orelse),
            Stmt::Continue | Stmt::Break => {
                let [next, out] = *self.loops.last().expect("Python allows these only in a loop");
                self.jump(if matches!(statement, Stmt::Break) { out } else { next })
            }
            Stmt::Return { value } => {
                let value = value.as_ref().map_or(Ok(Value::none()), |value| self.evaluate(value))?;
                self.give_back(value)
            }
            Stmt::Assert { test, msg } => {
                let failure = match msg {
                    _ if !self.scopes[self.frame].is_shown => Fault("ValueError: there is no such item"),
                    None | Some(Node::Constant { .. }) => Fault("AssertionError"),
                    // The message may call `exit`.
                    Some(_) => Beyond("this `assert` works out its message"),
                };
                self.test(test).and_then(|holds| self.code.require(holds, failure))
            }
            Stmt::FunctionDef(definition) => self.define(definition).and_then(|it| self.bind(&definition.name, it)),
            Stmt::ClassDef { name, bases, keywords, body, decorator_list }
                if keywords.len() + decorator_list.len() == 0 =>
            {
                self.class(bases, body).and_then(|class| self.bind(name, class))
            }
            Stmt::Import { names } => self.import(None, names),
            Stmt::ImportFrom { module: Some(module), names, level: 0 } => self.import(Some(module), names),
            Stmt::Generic => refuse("a type parameter, as in `def first[T]`,"),
            _ => refuse("`try`, `with`, `raise`, `match`, or a statement like those,"),
        }
    }

    fn for_loop(&mut self, target: &Node, source: &Node, body: &[Line], otherwise: &[Line]) -> Result<()> {
        let taken = self.evaluate(source).and_then(|source| Ok((self.take_items(&source)?, source)));
        let (items, source) =
            self.noted(taken)?.unwrap_or_else(|| (Sequence::new(self.unknown(), |_, _| Ok(REFUSED)), REFUSED));
        let turn = |this: &mut Self, item| {
            let assigned = if item == REFUSED { Err(Halt::Refused(None)) } else { this.assign(target, item) };
            if this.noted(assigned)?.is_none() {
                target.names().iter().for_each(|name| _ = this.bind(name, REFUSED));
            }
            this.block(body)
        };
        self.labelled(|this, out| {
            this.for_each(&items, out, &turn)?;
            this.use_up(&source);
            this.block(otherwise)
        })
    }

    fn while_loop(&mut self, test: &Node, body: &[Line], otherwise: &[Line]) -> Result<()> {
        let line = self.code.line.get();
        self.labelled(|this, out| {
            this.labelled(|this, done| {
                let test = |this: &mut Self| {
                    this.code.line.set(line);
                    let goes_on = this.condition(test)?;
                    this.branch(goes_on, &|_| Ok(()), &|this| this.jump(done))
                };
                this.forever(&test, &|this| this.turn(out, |this| this.block(body)))
            })?;
            this.block(otherwise)
        })
    }

    pub(super) fn assign(&mut self, target: &Node, value: Value) -> Result<()> {
        match target {
            Node::Name { id } => self.bind(id, value),
            Node::Tuple { elts } | Node::List { elts } => {
                let values = self.unpack(elts, &value)?;
                elts.iter().zip(values).try_for_each(|(target, value)| self.assign(target, value))?;
                // In early releases of CPython 3.11, `x, x = 1, 2` may leave 1.
                let doubtful = Value::Unusable(Some("a variable that one assignment sets twice"));
                target.names().iter().duplicates().try_for_each(|name| self.bind(name, doubtful.clone()))
            }
            Node::Starred { value: target } => self.assign(target, value),
            _ => self.place_of(target).and_then(|(whole, index)| self.put(target, &whole, &index, value)),
        }
    }

    /// One value for each target.
    fn unpack(&mut self, targets: &[Node], value: &Value) -> Result<Vec<Value>> {
        let (star, wanted) = (targets.iter().position(|it| matches!(it, Node::Starred { .. })), targets.len() as i128);
        let mut items = self.take_items(value)?;
        if star.is_some() || items.nature == Nature::Filtered {
            items = self.list_of(&items).and_then(|list| self.items_now(&Value::List(list)))?;
        }
        let suits = match star {
            None => self.code.equal(items.length, Known(wanted)),
            Some(_) => self.code.less(Known(wanted - 2), items.length),
        };
        self.code.require(suits, Fault("ValueError: there are more or fewer values than names"))?;
        let mut values = self.first(&items, star.unwrap_or(targets.len()))?;
        if let Some(star) = star {
            let (first, spare) = (Known(star as i128), self.code.subtract(items.length, Known(wanted - 1)));
            values.push(Value::List(self.list_of(&items.part(first, 1, spare))?));
            let last = items.part(self.code.add(first, spare), 1, Known(0));
            values.extend(self.first(&last, targets.len() - 1 - star)?);
        }
        self.use_up(value);
        Ok(values)
    }

    /// For `whole[index]` or `whole.name`, the values that say where it is.
    fn place_of(&mut self, target: &Node) -> Result<(Value, Value)> {
        match target {
            Node::Subscript { slice, .. } if matches!(**slice, Node::Slice { .. }) => refuse("changing a slice"),
            Node::Subscript { value, slice } => Ok((self.evaluate(value)?, self.evaluate(slice)?)),
            Node::Attribute { value, .. } => Ok((self.evaluate(value)?, Value::none())),
            _ => refuse("this target"),
        }
    }

    fn put(&mut self, target: &Node, whole: &Value, index: &Value, value: Value) -> Result<()> {
        match (target, whole) {
            (Node::Attribute { attr, .. }, &Value::Instance(own, class)) => self.set_member([own, class], attr, value),
            (Node::Subscript { .. }, &Value::Dictionary(dictionary)) => self.insert(dictionary, index, &value),
            (Node::Subscript { .. }, &Value::List(list)) => {
                let position = self.list_length(list).and_then(|length| self.reach(whole, index, length))?;
                self.store(list, position, value)
            }
            _ => refuse(format!("changing a part of {}", whole.description())),
        }
    }

    /// `target += change`, and its like.
    fn update(&mut self, target: &Node, operator: &str, change: &Node) -> Result<()> {
        let place = (!matches!(target, Node::Name { .. })).then(|| self.place_of(target)).transpose()?;
        let old = match (target, &place) {
            (Node::Attribute { attr, .. }, Some((whole, _))) => self.attribute(whole.clone(), attr)?,
            (_, Some((whole, index))) => self.item_of(whole, index)?,
            (_, None) => self.evaluate(target)?,
        };
        let change = self.evaluate(change)?;
        let new = match old {
            Value::List(list) if operator == "Add" => self.list_method(list, "extend", &[change]).map(|_| old)?,
            Value::List(_) => return refuse("changing a list with this operator"),
            _ => self.operate(&old, operator, &change)?.unless_huge(),
        };
        match place {
            Some((whole, index)) => self.put(target, &whole, &index, new),
            None => self.assign(target, new),
        }
    }

    fn delete(&mut self, targets: &[Node]) -> Result<()> {
        if let [target @ Node::Subscript { .. }] = targets
            && let (Value::List(list), index) = self.place_of(target)?
            && let Known(index @ (-1 | 0)) = self.whole(&index)?
        {
            return self.pop(list, if index == 0 { End::Front } else { End::Back }).map(drop);
        }
        refuse("`del` of anything but a list's first or last item")
    }
}
