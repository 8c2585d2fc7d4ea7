//! `int`, `float` and `str`.

use super::builder::{Atom, FALSE, Known};
use super::scalars::float;
use super::text::{Flavour, Text};
use super::values::{Kinds, Scalar, Value};
use super::{Result, Translator, refuse};
use crate::engine::code::Failure::{Beyond, Fault};
use crate::engine::code::Operator;

impl Translator<'_> {
    /// For a place where Python wants an `int`.
    pub(super) fn whole(&self, value: &Value) -> Result<Atom> {
        match value {
            Value::Scalar(scalar) => self.code.whole(*scalar),
            _ => refuse(format!("{} in place of an `int`", value.description())),
        }
    }

    /// For a place where it has to fit in a word of the machine's.
    pub(super) fn size(&self, value: &Value) -> Result<Atom> {
        let number = self.whole(value)?;
        let fits = self.code.within(Known(-1 << 63), number, Known(1 << 63));
        self.code.require(fits, Fault("OverflowError: this number is too far from 0 to be a size")).map(|()| number)
    }

    pub(super) fn int(&mut self, value: &Value) -> Result<Value> {
        let code = &self.code;
        match *value {
            Value::Scalar(scalar) => {
                let is_hopeless = code.is(scalar, Kinds::NONE | Kinds::EMPTY | Kinds::INFINITY | Kinds::MINUS_INFINITY);
                code.require(code.not(is_hopeless), Fault("`int` fails on `None`, an infinity or an empty text"))?;
                Ok(Value::int(
                    code.narrow(scalar, Kinds::FINITE | Kinds::DIGITS, Beyond("`int` is given a word"))?.value,
                ))
            }
            Value::Ratio(number, divisor) => Ok(Value::int(code.calculate(number, Operator::Divide, Known(divisor)))),
            Value::Text(ref text) => self.parse(text),
            _ => refuse(format!("`int` of {}", value.description())),
        }
    }

    pub(super) fn float(&mut self, value: &Value) -> Result<Value> {
        match self.code.spelt_out(value).map(|word| word.to_ascii_lowercase()).as_deref() {
            Some("inf" | "+inf" | "infinity" | "+infinity") => Ok(float(f64::INFINITY)),
            Some("-inf" | "-infinity") => Ok(float(f64::NEG_INFINITY)),
            _ if matches!(value, Value::Ratio(..)) => Ok(value.clone()),
            _ if !value.scalars().iter().all(|it| it.kinds.are_all(Kinds::FINITE | Kinds::TEXT)) => {
                refuse("this `float`")
            }
            _ => match self.int(value)?.scalars()[0].value {
                Known(number) => Ok(float(number as f64)),
                number => self.code.require_exact(FALSE, number).map(|()| Value::scalar(Kinds::FLOAT, number)),
            },
        }
    }

    /// `str(value)`
    pub(super) fn str(&mut self, value: &Value) -> Result<Value> {
        let junk = Value::scalar(Kinds::JUNK, Known(0));
        match *value {
            Value::Scalar(scalar) if !scalar.kinds.are_all(Kinds::TEXT) => {
                let (code, odd) = (&self.code, (Kinds::NUMBER | Kinds::NONE).without(Kinds::INT));
                let becoming = |from, to| if scalar.kinds.meet(from) { to } else { scalar.kinds.among(Kinds::TEXT) };
                let kinds =
                    scalar.kinds.among(Kinds::TEXT) | becoming(Kinds::INT, Kinds::DIGITS) | becoming(odd, Kinds::JUNK);
                Ok(Value::Scalar(Scalar::of_kinds(kinds, scalar.value, || {
                    let otherwise = code.choose(code.is(scalar, odd), Kinds::JUNK.code(), scalar.kind);
                    code.choose(code.is(scalar, Kinds::INT), Kinds::DIGITS.code(), otherwise)
                })))
            }
            Value::Scalar(_) | Value::Text(Text { flavour: Flavour::Str, .. }) => Ok(value.clone()),
            Value::List(list) if self.list(list)?.has_plain_items() => {
                self.list_length(list).map(|length| self.pay(length)).map(|()| junk)
            }
            Value::Text(Text { ref pieces, flavour: Flavour::Bytes }) => {
                self.pay_for(pieces);
                Ok(junk)
            }
            Value::Tuple(_) | Value::Row(_) if value.is_plain() => Ok(junk),
            Value::Ratio(..) | Value::Iterator(_) => Ok(junk),
            _ => refuse(format!("making text of {}", value.description())),
        }
    }

    /// `int(text)`
    fn parse(&mut self, text: &Text) -> Result<Value> {
        let words = self.words(text)?;
        self.code.require(self.code.equal(words.length, Known(1)), Fault("ValueError: this text is not one number"))?;
        let Value::Scalar(word) = words.item(self, Known(0))? else { return refuse("`int` of a long word") };
        Ok(Value::int(self.code.narrow(word, Kinds::DIGITS, Beyond("`int` is given a word"))?.value))
    }
}
