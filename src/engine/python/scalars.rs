//! Python's arithmetic and comparisons, on values whose type may be settled only in the run.

use super::builder::{Atom, Builder, FALSE, Known, TRUE, is_modest};
use super::values::{Kinds, Scalar, Value};
use super::{Result, refuse};
use crate::engine::code::Failure::{self, Beyond, Fault};
use crate::engine::code::{Comparison, Operator};

/// Every whole number below this is a `float` exactly.
const EXACT: i128 = 1 << 53;
const ROUNDS: Failure = Beyond("a `float` here may be rounded");
const NOT_A_NUMBER: Failure = Fault("TypeError: this is not a number");

pub fn float(number: f64) -> Value {
    match number {
        f64::INFINITY => Value::scalar(Kinds::INFINITY, Known(0)),
        f64::NEG_INFINITY => Value::scalar(Kinds::MINUS_INFINITY, Known(0)),
        _ if number.fract() == 0.0 && number.abs() < 1e37 => Value::scalar(Kinds::FLOAT, Known(number as i128)),
        _ => Value::Opaque("a `float` that is not a whole number below 10³⁷"),
    }
}

impl Scalar {
    fn as_float(self) -> Option<f64> {
        match (self.kinds, self.value) {
            (Kinds::INFINITY, _) => Some(f64::INFINITY),
            (Kinds::MINUS_INFINITY, _) => Some(f64::NEG_INFINITY),
            (Kinds::INT | Kinds::BOOL | Kinds::FLOAT, Known(number)) => Some(number as f64),
            _ => None,
        }
    }
}

impl Builder {
    pub fn is(&self, scalar: Scalar, kinds: Kinds) -> Atom {
        if scalar.kinds.are_all(kinds) {
            return TRUE;
        }
        scalar
            .kinds
            .among(kinds)
            .codes()
            .fold(FALSE, |so_far, code| self.or(so_far, self.equal(scalar.kind, Known(code))))
    }

    pub fn narrow(&self, scalar: Scalar, kinds: Kinds, otherwise: Failure) -> Result<Scalar> {
        self.require(self.is(scalar, kinds), otherwise)?;
        Ok(Scalar::of_kinds(scalar.kinds.among(kinds), scalar.value, || scalar.kind))
    }

    pub fn whole(&self, scalar: Scalar) -> Result<Atom> {
        Ok(self.narrow(scalar, Kinds::WHOLE, Fault("TypeError: this is not an `int`"))?.value)
    }

    pub fn truth(&self, scalar: Scalar) -> Atom {
        if scalar.kinds == Kinds::BOOL {
            return scalar.value;
        }
        let is_zero = self.and(self.is(scalar, Kinds::FINITE), self.equal(scalar.value, Known(0)));
        self.not(self.or(is_zero, self.is(scalar, Kinds::NONE | Kinds::EMPTY)))
    }

    pub fn require_exact(&self, unless: Atom, number: Atom) -> Result<()> {
        self.require(self.or(unless, self.within(Known(-EXACT), number, Known(EXACT))), ROUNDS)
    }

    /// 1 for infinity, −1 for minus infinity, and otherwise 0.
    fn rank(&self, number: Scalar) -> Atom {
        self.subtract(self.is(number, Kinds::INFINITY), self.is(number, Kinds::MINUS_INFINITY))
    }

    /// `operator` is as `ast` names it.
    pub fn arithmetic(&self, left: Scalar, operator: &str, right: Scalar) -> Result<Value> {
        let [left, right] = [left, right].map(|operand| {
            let operand = self.narrow(operand, Kinds::NUMBER | Kinds::NONE, Beyond("this calculates with text"))?;
            self.narrow(operand, Kinds::NUMBER, NOT_A_NUMBER)
        });
        let (left, right) = (left?, right?);
        let are_whole = (left.kinds | right.kinds).are_all(Kinds::WHOLE);
        match (left.as_float().zip(right.as_float()).filter(|_| !are_whole), operator, right.value) {
            (Some((left, right)), "Add", _) => Ok(float(left + right)),
            (Some((left, right)), "Sub", _) => Ok(float(left - right)),
            (Some((left, right)), "Mult", _) => Ok(float(left * right)),
            (_, "Add" | "Sub" | "Mult", _) if !are_whole => self.with_floats(left, operator, right),
            (_, "Div", Known(divisor @ 1..EXACT)) if are_whole => {
                self.require_exact(FALSE, left.value).map(|()| Value::Ratio(left.value, divisor))
            }
            (_, "BitAnd" | "BitOr" | "BitXor", _) if left.kinds.among(right.kinds).meet(Kinds::BOOL) => {
                refuse("`&`, `|` and `^` between truth values")
            }
            _ => {
                let whole = |operand| self.narrow(operand, Kinds::WHOLE, Beyond("this calculates with a `float`"));
                self.with_integers(whole(left)?.value, operator, whole(right)?.value).map(Value::int)
            }
        }
    }

    pub fn with_integers(&self, left: Atom, operator: &str, right: Atom) -> Result<Atom> {
        Ok(match (left, operator, right) {
            (_, "Add", _) => self.add(left, right),
            (_, "Sub", _) => self.subtract(left, right),
            (_, "Mult", _) => self.multiply(left, right),
            (_, "FloorDiv" | "Mod", _) => {
                self.require(self.not(self.equal(right, Known(0))), Fault("ZeroDivisionError"))?;
                // The tree rounds towards zero. Python rounds down, so its remainder has the divisor's sign.
                let rest = self.calculate(left, Operator::Remainder, right);
                let is_off =
                    self.choose(self.less(right, Known(0)), self.less(Known(0), rest), self.less(rest, Known(0)));
                match operator {
                    "Mod" => self.choose(is_off, self.add(rest, right), rest),
                    _ => self.subtract(self.calculate(left, Operator::Divide, right), is_off),
                }
            }
            (_, "LShift", Known(places @ 0..123)) => self.multiply(left, Known(1 << places)),
            (_, "RShift", Known(places @ 0..123)) => self.with_integers(left, "FloorDiv", Known(1 << places))?,
            (Known(base), "Pow", Known(power @ 0..123))
                if let Some(number) = base.checked_pow(power as u32).filter(is_modest) =>
            {
                Known(number)
            }
            (Known(left), "BitAnd", Known(right)) => Known(left & right),
            (Known(left), "BitOr", Known(right)) => Known(left | right),
            (Known(left), "BitXor", Known(right)) => Known(left ^ right),
            (_, "Div", _) => return refuse("`/` by anything but a fixed number"),
            _ => return refuse("a power or an operation on bits, other than of fixed numbers below 10³⁷,"),
        })
    }

    fn with_floats(&self, left: Scalar, operator: &str, right: Scalar) -> Result<Value> {
        let (left_rank, right_rank) = (self.rank(left), self.rank(right));
        let rank = self.with_integers(left_rank, if operator == "Sub" { operator } else { "Add" }, right_rank)?;
        let are_finite = self.and(self.is(left, Kinds::FINITE), self.is(right, Kinds::FINITE));
        let is_infinite = if operator == "Mult" { FALSE } else { self.not(self.equal(rank, Known(0))) };
        self.require(self.or(are_finite, is_infinite), Beyond("this multiplies or cancels an infinity"))?;

        let value = self.with_integers(left.value, operator, right.value)?;
        let is_float = self.or(self.is(left, Kinds::FLOAT), self.is(right, Kinds::FLOAT));
        let needs_no_rounding = self.or(is_infinite, self.not(is_float));
        [left.value, right.value, value]
            .into_iter()
            .try_for_each(|each| self.require_exact(needs_no_rounding, each))?;

        let either = left.kinds | right.kinds;
        let infinities = if either.are_all(Kinds::FINITE) { Kinds::INT } else { Kinds::NUMBER.without(Kinds::FINITE) };
        let infinite = self.choose(self.less(rank, Known(0)), Kinds::MINUS_INFINITY.code(), Kinds::INFINITY.code());
        Ok(Value::Scalar(Scalar {
            value: self.choose(is_infinite, Known(0), value),
            kind: self.choose(is_infinite, infinite, self.choose(is_float, Kinds::FLOAT.code(), Kinds::INT.code())),
            kinds: Kinds::INT | either.among(Kinds::FLOAT) | infinities,
        }))
    }

    pub fn are_equal(&self, left: Scalar, right: Scalar) -> Result<Atom> {
        let (left, right) = (self.as_letter(left, right), self.as_letter(right, left));
        // Two texts of different kinds may yet be spelt alike.
        let (vague, others) = (Kinds::LETTER | Kinds::NAME | Kinds::JUNK, Kinds::TEXT.without(Kinds::EMPTY));
        let is_alike = self.equal(left.kind, right.kind);
        for (one, other) in [(left, right), (right, left)] {
            let is_unclear = self.and(self.is(one, vague), self.is(other, others));
            let is_settled = self.and(is_alike, self.not(self.is(one, Kinds::JUNK)));
            self.require(self.or(self.not(is_unclear), is_settled), Beyond("this compares texts by their spelling"))?;
        }
        let are_finite = self.and(self.is(left, Kinds::FINITE), self.is(right, Kinds::FINITE));
        Ok(self.and(self.or(are_finite, is_alike), self.equal(left.value, right.value)))
    }

    pub fn in_order(&self, left: Scalar, comparison: Comparison, right: Scalar) -> Result<Atom> {
        let (left, right) = (self.as_letter(left, right), self.as_letter(right, left));
        if left.kinds | right.kinds == Kinds::LETTER {
            return Ok(self.compare(left.value, comparison, right.value));
        }
        let are_text = self.and(self.is(left, Kinds::TEXT), self.is(right, Kinds::TEXT));
        self.require(self.not(are_text), Beyond("this puts texts in the order of a dictionary"))?;
        let (left, right) =
            (self.narrow(left, Kinds::NUMBER, NOT_A_NUMBER)?, self.narrow(right, Kinds::NUMBER, NOT_A_NUMBER)?);
        let (left_rank, right_rank) = (self.rank(left), self.rank(right));
        let by_value = self.compare(left.value, comparison, right.value);
        Ok(self.choose(self.equal(left_rank, right_rank), by_value, self.compare(left_rank, comparison, right_rank)))
    }

    /// A word of one letter, in the form in which it can be compared with `other`.
    fn as_letter(&self, scalar: Scalar, other: Scalar) -> Scalar {
        match self.spelling(scalar).map(|word| Vec::from_iter(word.chars())).as_deref() {
            Some(&[letter]) if other.kinds == Kinds::LETTER => Scalar::new(Kinds::LETTER, Known(letter as i128)),
            _ => scalar,
        }
    }
}
