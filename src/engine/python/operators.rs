//! What `+`, `*`, `%` and their like mean for each sort of value. They have the names that `ast` gives them.

use super::builder::Known;
use super::sequences::Sequence;
use super::values::{Kinds, Scalar, Value};
use super::{Result, Translator, refuse};

impl Translator<'_> {
    /// `-operand`, `+operand` or `~operand`.
    pub(super) fn signed(&self, operator: &str, operand: &Value) -> Result<Value> {
        let zero = Scalar::new(Kinds::INT, Known(0));
        match (operator, operand) {
            ("Invert", _) => Ok(Value::int(self.code.subtract(Known(-1), self.whole(operand)?))),
            ("USub", &Value::Scalar(number)) => self.code.arithmetic(zero, "Sub", number),
            (_, &Value::Scalar(number)) => self.code.arithmetic(zero, "Add", number),
            _ => refuse(format!("a sign before {}", operand.description())),
        }
    }

    pub(super) fn operate(&mut self, left: &Value, operator: &str, right: &Value) -> Result<Value> {
        let [is_left_plain, is_right_plain] = [left, right]
            .map(|side| matches!(*side, Value::List(list) if self.list(list).is_ok_and(|it| !it.is_deque)));
        let items = match (left, operator, right) {
            (_, "Add", _) if left.pieces().is_ok() && right.pieces().is_ok() => {
                return self.concatenated(&[left.clone(), right.clone()]);
            }
            (_, "Mod", Value::Tuple(values)) if left.pieces().is_ok() => {
                return self.filled_in(left, &["%d", "%s"], values);
            }
            (_, "Mod", Value::Scalar(_) | Value::Text(_)) if left.pieces().is_ok() => {
                return self.filled_in(left, &["%d", "%s"], std::slice::from_ref(right));
            }
            (Value::Masked(Known(0)), "BitXor", other) | (other, "BitXor", Value::Masked(Known(0))) => {
                return match *other {
                    Value::Masked(number) => Ok(Value::int(number)),
                    _ => self.whole(other).map(Value::Masked),
                };
            }
            (Value::Scalar(left), _, Value::Scalar(right)) => return self.code.arithmetic(*left, operator, *right),
            (_, "Add", _) if is_left_plain && is_right_plain => {
                let (first, second) = (self.items_now(left)?, self.items_now(right)?);
                self.chain(first, second)
            }
            (_, "Mult", _) if is_left_plain => self.repeated(left, right)?,
            (_, "Mult", _) if is_right_plain => self.repeated(right, left)?,
            _ => return refuse(format!("this calculation with {} and {}", left.description(), right.description())),
        };
        self.list_of(&items).map(Value::List)
    }

    fn repeated(&mut self, list: &Value, times: &Value) -> Result<Sequence> {
        match self.items_now(list).and_then(|items| self.few(&items))?.map(<[Value; 1]>::try_from) {
            Some(Ok([item])) => {
                Ok(Sequence::new(self.code.at_least(self.size(times)?, 0), move |_, _| Ok(item.clone())))
            }
            _ => refuse("repeating a list of more than one item"),
        }
    }
}
