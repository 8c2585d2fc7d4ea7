//! Expressions, worked out in Python's order.

use super::builder::{Known, is_modest};
use super::dictionaries::Missing;
use super::scalars::float;
use super::syntax::{Line, Node, Stmt};
use super::values::{Kinds, Value};
use super::{Result, Translator, refuse};

/// `...` in the prelude, which no script can write.
pub const NOT_GIVEN: Value = Value::Opaque("an argument that was not given");

impl Translator<'_> {
    pub(super) fn evaluate(&mut self, node: &Node) -> Result<Value> {
        self.take_a_step()?;
        self.value_of(node).map(Value::unless_huge)
    }

    fn value_of(&mut self, node: &Node) -> Result<Value> {
        Ok(match node {
            Node::Constant { of, text } => self.constant(of, text),
            Node::Name { id } => self.look_up(id)?,
            Node::BinOp { left, op, right } => {
                let (left, right) = (self.evaluate(left)?, self.evaluate(right)?);
                self.operate(&left, op, &right)?
            }
            Node::UnaryOp { op, .. } if op == "Not" => Value::scalar(Kinds::BOOL, self.test(node)?),
            Node::UnaryOp { op, operand } => self.evaluate(operand).and_then(|operand| self.signed(op, &operand))?,
            Node::BoolOp { op, values } => {
                self.first_decisive(op == "Or", values, &|this, node| this.evaluate(node))?
            }
            Node::Compare { left, ops, comparators } => {
                let left = self.evaluate(left)?;
                Value::scalar(Kinds::BOOL, self.comparisons(&left, ops, comparators)?)
            }
            Node::IfExp { test, body, orelse } => {
                let test = self.test(test)?;
                self.either(test, &|this| this.evaluate(body), &|this| this.evaluate(orelse))?
            }
            Node::NamedExpr { .. } if self.scopes[self.frame].is_class => return refuse("`:=` in a class"),
            Node::NamedExpr { target, value } => {
                let value = self.evaluate(value)?;
                self.assign(target, value.clone()).map(|()| value)?
            }
            Node::Call { func, args, keywords } => self.call_as_written(func, args, keywords)?,
            Node::Lambda { args, body, is_unusual } => {
                let body = Line { line: self.code.line.get(), form: Stmt::Return { value: Some(*body.clone()) } };
                let function = self.function(args, vec![body], [&[], &[]])?;
                if *is_unusual { Value::Opaque("a `lambda` with `yield` or `:=`") } else { function }
            }
            Node::Attribute { value, attr } => self.evaluate(value).and_then(|value| self.attribute(value, attr))?,
            Node::Subscript { value, slice } => match (self.evaluate(value)?, &**slice) {
                (whole, Node::Slice { lower, upper, step }) => self.part_of(&whole, [lower, upper, step])?,
                (whole, index) => self.evaluate(index).and_then(|index| self.item_of(&whole, &index))?,
            },
            Node::Tuple { elts } => match self.spread(elts)? {
                parts if parts.iter().any(|part| matches!(part, Value::Spread(_))) => return refuse("`*` in a tuple"),
                parts => Value::Tuple(parts),
            },
            Node::List { elts } => {
                let items = self.spread(elts).map(|values| self.in_a_row(&values))?;
                Value::List(self.list_of(&items)?)
            }
            Node::Dict { keys, values } => {
                let dictionary = self.empty_dictionary(Missing::Fails);
                for (key, value) in keys.iter().zip(values) {
                    let Some(key) = key else { return refuse("`**` in a dictionary") };
                    let (key, value) = (self.evaluate(key)?, self.evaluate(value)?);
                    self.insert(dictionary, &key, &value)?;
                }
                Value::Dictionary(dictionary)
            }
            Node::ListComp(parts) => Value::List(self.comprehension(parts).and_then(|items| self.list_of(&items))?),
            Node::GeneratorExp(parts) => self.comprehension(parts).map(|items| self.iterator(items))?,
            Node::JoinedStr { values } => self.spread(values).and_then(|parts| self.concatenated(&parts))?,
            Node::FormattedValue { value, conversion: -1, format_spec: None } => {
                self.evaluate(value).and_then(|value| self.str(&value))?
            }
            _ => return refuse("a set, a `yield`, a format with `:` or `!`, or an expression like those"),
        })
    }

    fn constant(&self, type_name: &str, text: &str) -> Value {
        match type_name {
            "int" if let Some(number) = i128::from_str_radix(&text[2..], 16).ok().filter(is_modest) => {
                Value::int(Known(number))
            }
            "float" if let Ok(number) = text.parse() => float(number),
            "bool" => Value::scalar(Kinds::BOOL, Known((text == "True").into())),
            "NoneType" => Value::none(),
            "str" => self.code.literal(text),
            "ellipsis" if self.scopes[self.frame].is_shown => Value::Opaque("`...`"),
            "ellipsis" => NOT_GIVEN,
            _ => Value::Opaque("a number of 38 digits or more, a complex number or `bytes`"),
        }
    }
}
