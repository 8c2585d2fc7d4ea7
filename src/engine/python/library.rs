//! Python's own functions. Those that hide a loop are in `prelude.py`.

use super::builder::Known;
use super::calls::Keywords;
use super::dictionaries::Missing;
use super::input::SOURCES;
use super::sequences::{Nature, STOP_ITERATION, Sequence, unfiltered};
use super::syntax::{Line, Node, Stmt};
use super::values::{Kinds, Scalar, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Operator;

fn is_int(value: &Value) -> bool {
    matches!(value, Value::Scalar(Scalar { kinds: Kinds::INT, .. }))
}

/// `int`, or `lambda: 0`.
fn makes_zero(maker: &Value) -> bool {
    match maker {
        Value::Library(name) => name == "builtins.int",
        Value::Function(function) if function.parameters.all().count() == 0 => matches!(
            &function.body[..],
            [Line { form: Stmt::Return { value: Some(Node::Constant { of, text }) }, .. }] if of == "int" && text == "0x0"
        ),
        _ => false,
    }
}

impl Translator<'_> {
    pub(super) fn call_library(&mut self, name: &str, mut arguments: Vec<Value>, keywords: Keywords) -> Result<Value> {
        let (short, stand_in) = (name.trim_start_matches("builtins."), name.replace('.', "_"));
        match (short, &arguments[..], &keywords[..]) {
            ("print", ..) => return self.print(&arguments, &keywords).map(|()| Value::none()),
            ("min" | "max", [first, _, ..], []) if arguments.iter().all(is_int) => {
                let operator = if short == "min" { Operator::Min } else { Operator::Max };
                let others = arguments[1..].iter().map(|other| other.scalars()[0].value);
                let first = first.scalars()[0].value;
                return Ok(Value::int(others.fold(first, |best, other| self.code.calculate(best, operator, other))));
            }
            _ if self.binding(self.prelude, &stand_in).is_some() => {
                return self.call(&self.get(self.prelude, &stand_in)?, arguments, keywords);
            }
            ("enumerate", [_], [(keyword, start)]) if keyword == "start" => arguments.push(start.clone()),
            ("functools.lru_cache", [], [(keyword, size)]) if keyword == "maxsize" => arguments.push(size.clone()),
            (.., []) => (),
            (.., [(keyword, _), ..]) => return refuse(format!("`{short}` with `{keyword}=`")),
        }
        if let Some(items) = self.lazy_items(short, &arguments)? {
            return Ok(self.iterator(items));
        }
        Ok(match (short, &arguments[..]) {
            ("input", [] | [_]) => {
                arguments.iter().try_for_each(|prompt| self.str(prompt).and_then(|text| self.write(&text)))?;
                self.input()?
            }
            ("open", [file]) if *file == Value::int(Known(0)) => self.open()?,
            ("int", []) => Value::int(Known(0)),
            ("int", [value]) => self.int(value)?,
            ("float", [value]) => self.float(value)?,
            ("bool", [value]) => Value::scalar(Kinds::BOOL, self.truth(value)?),
            ("str", [value]) => self.str(value)?,
            ("ord", &[Value::Scalar(Scalar { kinds: Kinds::LETTER, value, .. })]) => Value::int(value),
            ("ord", [word]) if let Some(Ok(it)) = self.code.spelt_out(word).map(|it| it.parse::<char>()) => {
                Value::int(Known(it as i128))
            }
            ("len", [range @ Value::Range(..)]) => {
                let length = Value::int(self.items_of(range)?.length);
                Value::int(self.size(&length)?)
            }
            ("len", [value]) => Value::int(self.items_of(value)?.length),
            ("range", [stop]) => Value::Range(Known(0), self.whole(stop)?, 1),
            ("range", [start, stop]) => Value::Range(self.whole(start)?, self.whole(stop)?, 1),
            ("range", [start, stop, step]) => Value::Range(self.whole(start)?, self.whole(stop)?, self.step(step)?),
            ("list" | "collections.deque", [] | [_]) => {
                let list = self.copy(arguments.first().unwrap_or(&Value::Tuple(Vec::new())))?;
                self.list(list)?.is_deque = short != "list";
                Value::List(list)
            }
            ("tuple", [value]) => {
                let copy = self.copy(value)?;
                let items = self.items_now(&Value::List(copy))?;
                self.few(&items)?.map_or(Value::Sequence(items), Value::Tuple)
            }
            ("iter", [iterator @ Value::Iterator(_)]) => iterator.clone(),
            ("iter", [value]) => self.take_items(value).map(|items| self.iterator(items))?,
            ("next", [Value::Iterator(frame)]) => self.next(*frame)?,
            ("next", [Value::Library(file)]) if SOURCES.contains(&&**file) => {
                self.read_line(file, Some(STOP_ITERATION))?.into_value()
            }
            ("dict", []) => Value::Dictionary(self.empty_dictionary(Missing::Fails)),
            ("collections.defaultdict", [maker]) if makes_zero(maker) => {
                Value::Dictionary(self.empty_dictionary(Missing::InsertsZero))
            }
            ("collections.Counter", [] | [_]) => {
                let counts = Value::Dictionary(self.empty_dictionary(Missing::GivesZero));
                self.in_prelude("count_into", [vec![counts], arguments].concat())?
            }
            _ if let Some(name) = short.strip_prefix("random.") => self.draw_mask(name, &arguments)?,
            ("functools.lru_cache", [size]) if is_int(size) || *size == Value::none() => {
                (*size != Value::none()).then(|| self.size(size)).transpose()?;
                Value::Library("functools.cache".into())
            }
            ("sys.setrecursionlimit", [limit])
                if is_int(limit) && matches!(self.whole(limit)?, Known(1000..0x8000_0000)) =>
            {
                Value::none()
            }
            ("exit" | "quit" | "sys.exit", []) => return self.jump(self.end),
            ("exit" | "quit" | "sys.exit", [status]) if [Value::int(Known(0)), Value::none()].contains(status) => {
                return self.jump(self.end);
            }
            _ => return refuse(format!("this call of `{short}`")),
        })
    }

    /// The items of the iterator that a function returns, if it is such a function.
    fn lazy_items(&mut self, name: &str, arguments: &[Value]) -> Result<Option<Sequence>> {
        Ok(Some(match (name, arguments) {
            ("map", [function, source]) => {
                let function = function.clone();
                self.take_items(source)?
                    .map(Nature::Lazy, move |this, _, item| this.call(&function, vec![item], Vec::new()))
            }
            ("map", [function, sources @ ..]) if sources.len() > 1 => {
                let function = function.clone();
                self.zip(sources)?.map(Nature::Lazy, move |this, _, items| {
                    let Value::Tuple(items) = items else { unreachable!("`zip` makes tuples") };
                    this.call(&function, items, Vec::new())
                })
            }
            ("zip", _) => self.zip(arguments)?,
            ("enumerate", [source, start @ ..]) if start.len() < 2 => {
                let start = start.first().map_or(Ok(Known(0)), |start| self.whole(start))?;
                self.take_items(source).and_then(unfiltered)?.map(Nature::Fixed, move |this, index, item| {
                    Ok(Value::Tuple(vec![Value::int(this.code.add(start, index)), item]))
                })
            }
            ("reversed", [source]) => self.items_of(source).map(|items| self.slice(&items, None, None, -1))?,
            ("itertools.chain", [first, second]) => {
                let (first, second) = (self.take_items(first)?, self.take_items(second)?);
                self.chain(first, second)
            }
            _ => return Ok(None),
        }))
    }
}
