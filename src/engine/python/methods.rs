//! The methods of Python's own objects. Those of text are in `splitting`, and a dictionary's in `dictionaries`.

use super::builder::Known;
use super::input::SOURCES;
use super::lists::MIXED;
use super::sequences::Sequence;
use super::state::Id;
use super::text::Flavour;
use super::values::Value;
use super::{Result, Translator, refuse};
use crate::engine::code::End;

const LIST_METHODS: [&str; 11] =
    ["append", "extend", "pop", "clear", "insert", "reverse", "copy", "count", "index", "popleft", "appendleft"];
const TEXT_METHODS: [&str; 6] = ["split", "splitlines", "strip", "lstrip", "rstrip", "join"];

impl Translator<'_> {
    /// `value.name`. One that is not known may not exist, so even to mention it is refused.
    pub(super) fn attribute(&mut self, value: Value, name: &str) -> Result<Value> {
        let is_method = match value {
            Value::Class(class) => return self.member(&value, &[class], name),
            Value::Instance(own, class) => return self.member(&value, &[own, class], name),
            Value::Library(ref module) if self.syntax.modules.contains_key(module) => {
                return self.in_module(module, name);
            }
            Value::Library(ref file) if file == "sys.stdin" && name == "buffer" => {
                return Ok(Value::Library(format!("{file}.{name}")));
            }
            Value::Library(ref file) if SOURCES.contains(&&**file) => ["readline", "readlines", "read"].contains(&name),
            Value::Library(ref file) => {
                ["sys.stdout", "sys.stderr"].contains(&&**file) && ["write", "writelines", "flush"].contains(&name)
            }
            Value::List(list) => LIST_METHODS.contains(&name) && (self.list(list)?.is_deque || !name.ends_with("left")),
            Value::Dictionary(_) => ["get", "setdefault", "keys"].contains(&name),
            _ => value.as_text().is_some_and(|text| {
                TEXT_METHODS.contains(&name) || name == if text.flavour == Flavour::Bytes { "decode" } else { "format" }
            }),
        };
        match is_method {
            true => Ok(Value::Method(Box::new(value), name.to_owned())),
            false => refuse(format!("`.{name}` of {}", value.description())),
        }
    }

    pub(super) fn call_method(&mut self, receiver: &Value, name: &str, arguments: &[Value]) -> Result<Value> {
        match (receiver, name, arguments) {
            (Value::List(list), ..) => self.list_method(*list, name, arguments),
            (Value::Dictionary(dictionary), ..) => self.dictionary_method(*dictionary, name, arguments),
            (Value::Library(file), "readline", []) => Ok(self.read_line(file, None)?.into_value()),
            (Value::Library(file), "read", []) => Ok(self.read_all(file)?.into_value()),
            (Value::Library(file), "readlines", []) => {
                let lines = self.read_all(file).and_then(|text| self.lines(&text, "\n", false))?;
                self.list_of(&lines).map(Value::List)
            }
            (Value::Library(_), "writelines", [lines]) => {
                self.in_prelude("write_lines", vec![receiver.clone(), lines.clone()])
            }
            (Value::Library(_), "flush", []) => Ok(Value::none()),
            (Value::Library(file), "write", [text]) => {
                if file == "sys.stdout" { self.write(text) } else { self.write_unseen(text) }?;
                Ok(Value::Unusable(Some("the number that `write` returns")))
            }
            (_, "format", _) => self.filled_in(receiver, &["{}"], arguments),
            (_, "join", [parts]) if receiver.pieces().is_ok() => {
                let joined = self.items_now(parts).and_then(|items| self.joined(receiver, &items));
                self.use_up(parts);
                joined
            }
            _ if let Some(text) = receiver.as_text() => self.text_method(&text, name, arguments),
            _ => refuse(format!("`{name}` with these arguments")),
        }
    }

    /// A method of a list or a deque, if it is one that is understood.
    pub(super) fn list_method(&mut self, id: Id, name: &str, arguments: &[Value]) -> Result<Value> {
        let (list, is_deque) = (Value::List(id), self.list(id)?.is_deque);
        let is = |value: &Value, number| *value == Value::int(Known(number));
        let items = match (name, arguments) {
            ("pop", []) => return self.pop(id, End::Back),
            ("pop", [index]) if !is_deque && is(index, -1) => return self.pop(id, End::Back),
            ("pop", [index]) if !is_deque && is(index, 0) => return self.pop(id, End::Front),
            ("popleft", []) if is_deque => return self.pop(id, End::Front),
            ("clear", []) => return self.clear(id).map(|()| Value::none()),
            ("copy", []) if !is_deque => return self.copy(&list).map(Value::List),
            ("count" | "index", [item]) => return self.in_prelude(&format!("list_{name}"), vec![list, item.clone()]),
            ("append", [item]) => return self.append(id, item.clone()).map(|()| Value::none()),
            ("extend", [more]) => {
                let items = self.items_now(more)?;
                if matches!(more, Value::Iterator(_)) {
                    self.append_each(id, &items)
                } else {
                    self.extend(id, &items)
                }?;
                self.use_up(more);
                return Ok(Value::none());
            }
            ("insert", [index, item]) if is(index, 0) => return self.prepend(id, item),
            ("appendleft", [item]) if is_deque => return self.prepend(id, item),
            ("reverse", []) => self.items_now(&list).map(|items| self.slice(&items, None, None, -1))?,
            _ => return refuse(format!("`{name}` with these arguments")),
        };
        self.rearrange(id, &items)
    }

    fn prepend(&mut self, id: Id, item: &Value) -> Result<Value> {
        let own = self.items_now(&Value::List(id))?;
        self.rearrange(id, &self.chain(Sequence::of(vec![item.clone()]), own))
    }

    fn rearrange(&mut self, id: Id, items: &Sequence) -> Result<Value> {
        if self.list(id)?.shape.is_none() && items.length == Known(0) || self.replace(id, items)? {
            return Ok(Value::none());
        }
        refuse(MIXED)
    }
}
