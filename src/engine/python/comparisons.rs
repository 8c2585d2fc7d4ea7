//! `<`, `==`, `is`, `in` and their like.

use super::builder::{Atom, FALSE, Known};
use super::dictionaries::KEYS;
use super::expressions::NOT_GIVEN;
use super::syntax::Node;
use super::values::{Kinds, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Comparison;
use crate::engine::code::Failure::Beyond;

impl Translator<'_> {
    /// `a < b < c` works out `b` once, and `c` only if it has to.
    pub(super) fn comparisons(&mut self, left: &Value, operators: &[String], others: &[Node]) -> Result<Atom> {
        let right = self.evaluate(&others[0])?;
        let holds = self.comparison(left, &operators[0], &right)?;
        if others.len() == 1 {
            return Ok(holds);
        }
        self.choose_truth(holds, &|this| this.comparisons(&right, &operators[1..], &others[1..]), &|_| Ok(FALSE))
    }

    fn choose_truth(
        &mut self,
        test: Atom,
        yes: &dyn Fn(&mut Self) -> Result<Atom>,
        no: &dyn Fn(&mut Self) -> Result<Atom>,
    ) -> Result<Atom> {
        let as_value = |truth| Value::scalar(Kinds::BOOL, truth);
        let chosen = self.either(test, &|this| yes(this).map(as_value), &|this| no(this).map(as_value))?;
        self.truth(&chosen)
    }

    fn comparison(&mut self, left: &Value, operator: &str, right: &Value) -> Result<Atom> {
        let holds = match operator {
            "Eq" | "NotEq" => self.equal(left, right)?,
            "Is" | "IsNot" => self.identical(left, right)?,
            "In" | "NotIn" => self.contains(right, left)?,
            "Lt" => self.ordered(left, Comparison::Less, right)?,
            "LtE" => self.ordered(left, Comparison::AtMost, right)?,
            "Gt" => self.ordered(right, Comparison::Less, left)?,
            _ => self.ordered(right, Comparison::AtMost, left)?,
        };
        Ok(if operator.contains("Not") { self.code.not(holds) } else { holds })
    }

    fn equal(&mut self, left: &Value, right: &Value) -> Result<Atom> {
        let is_empty = |this: &mut Self, value: &Value| match *value {
            Value::List(list) => this.list_length(list).is_ok_and(|length| length == Known(0)),
            _ => *value == Value::scalar(Kinds::EMPTY, Known(0)),
        };
        match (left, right) {
            (Value::Scalar(left), Value::Scalar(right)) => self.code.are_equal(*left, *right),
            (Value::Tuple(left), Value::Tuple(right)) if left.len() == right.len() => {
                let mut pairs = left.iter().zip(right);
                pairs.try_fold(Known(1), |so_far, (left, right)| {
                    self.equal(left, right).map(|it| self.code.and(so_far, it))
                })
            }
            // `stack == []` and `line == ""`
            (&Value::List(one), &Value::List(other))
                if self.list(one)?.is_deque == self.list(other)?.is_deque && is_empty(self, right) =>
            {
                self.truth(left).map(|truth| self.code.not(truth))
            }
            (Value::Text(_), Value::Scalar(_)) if left.pieces().is_ok() && is_empty(self, right) => {
                self.truth(left).map(|truth| self.code.not(truth))
            }
            _ if *right == Value::none() => self.identical(left, right),
            _ => refuse(format!("comparing {} with {}", left.description(), right.description())),
        }
    }

    fn identical(&mut self, left: &Value, right: &Value) -> Result<Atom> {
        match left {
            Value::Unusable(_) | Value::Library(_) if self.scopes[self.frame].is_shown => refuse("`is` on this value"),
            Value::Unusable(_) => refuse("this argument"),
            _ if *right == NOT_GIVEN => Ok(Known((left == right).into())),
            Value::Scalar(scalar) if *right == Value::none() => Ok(self.code.is(*scalar, Kinds::NONE)),
            _ if *right == Value::none() => Ok(FALSE),
            _ => refuse("`is` with anything but `None` on its right"),
        }
    }

    fn contains(&mut self, whole: &Value, item: &Value) -> Result<Atom> {
        match *whole {
            Value::Dictionary(dictionary) => Ok(self.entry(dictionary, item)?.0),
            Value::Method(ref dictionary, ref name) if name == KEYS => self.contains(dictionary, item),
            Value::Range(start, stop, 1) if let Value::Scalar(number) = *item => {
                let number = self.code.narrow(number, Kinds::WHOLE, Beyond("this is looked for in a range"))?;
                Ok(self.code.within(start, number.value, stop))
            }
            Value::List(_) | Value::Tuple(_) | Value::Row(_) => {
                let found = self.in_prelude("list_contains", vec![whole.clone(), item.clone()])?;
                self.truth(&found)
            }
            _ => refuse(format!("`in` {}", whole.description())),
        }
    }

    /// `<` or `<=`.
    fn ordered(&mut self, left: &Value, comparison: Comparison, right: &Value) -> Result<Atom> {
        let times = |this: &Self, number, factor| {
            let number = this.code.narrow(number, Kinds::FINITE, Beyond("this is compared with a fraction"))?;
            Ok(this.code.multiply(number.value, Known(factor)))
        };
        match (left, right) {
            (&Value::Scalar(left), &Value::Scalar(right)) => self.code.in_order(left, comparison, right),
            // The rounding of such a quotient never takes it to a whole number, or past one.
            (&Value::Scalar(left), &Value::Ratio(right, by)) => {
                Ok(self.code.compare(times(self, left, by)?, comparison, right))
            }
            (&Value::Ratio(left, by), &Value::Scalar(right)) => {
                Ok(self.code.compare(left, comparison, times(self, right, by)?))
            }
            (Value::Tuple(left), Value::Tuple(right)) | (Value::Row(left), Value::Row(right)) => {
                self.in_dictionary_order(left, comparison, right)
            }
            _ => refuse(format!("comparing {} with {}", left.description(), right.description())),
        }
    }

    fn in_dictionary_order(&mut self, left: &[Value], comparison: Comparison, right: &[Value]) -> Result<Atom> {
        let ([one, left @ ..], [other, right @ ..]) = (left, right) else {
            return Ok(Known(comparison.holds(left.len() as i128, right.len() as i128).into()));
        };
        let are_equal = self.equal(one, other)?;
        let by_the_rest = |this: &mut Self| this.in_dictionary_order(left, comparison, right);
        self.choose_truth(are_equal, &by_the_rest, &|this| this.ordered(one, comparison, other))
    }
}
