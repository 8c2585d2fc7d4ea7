//! Writes the tree, one operation to a statement. Whatever is known beforehand is worked out here, and not written.

use std::cell::{Cell, RefCell};

use super::{Halt, Result};
use crate::engine::code::{
    Action, Comparison, Expr, Failure, Integer, Operator, Program, Slot, Statement, Type, Variable,
};

pub const NUMBER: Type = Type::Integer(Integer::Unbounded);
pub const NUMBERS: Type = Type::List(Integer::Unbounded);

/// A number, or a truth value as 0 or 1. Unless it is a variable's home, only one statement sets its slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Atom {
    Known(i128),
    Held(Slot),
}

pub use Atom::{Held, Known};

pub const FALSE: Atom = Known(0);
pub const TRUE: Atom = Known(1);

/// A greater number is too near the end of `i128` for the interpreter.
pub const SHORT: i128 = 10_i128.pow(37);

/// Whether a number may be [`Known`].
pub fn is_modest(number: &i128) -> bool {
    number.unsigned_abs() < SHORT.unsigned_abs()
}

/// Its methods take `&self`, so that calls can nest as the formulas that they write do.
#[derive(Default)]
pub struct Builder {
    pub program: RefCell<Program>,
    pub statements: RefCell<Vec<Statement>>,
    pub line: Cell<usize>,
    /// The words that the script spells out. A word's value is its index here.
    pub words: RefCell<Vec<String>>,
}

impl Builder {
    pub fn slot(&self, name: &str, ty: Type) -> Slot {
        let variables = &mut self.program.borrow_mut().variables;
        variables.push(Variable { name: name.to_owned(), ty });
        variables.len() - 1
    }

    pub fn emit(&self, action: Action) {
        self.statements.borrow_mut().push(Statement { line: self.line.get(), action });
    }

    pub fn hold(&self, ty: Type, value: Expr) -> Atom {
        let slot = self.slot("", ty);
        self.emit(Action::Assign(slot, value));
        Held(slot)
    }

    fn is_truth(&self, slot: Slot) -> bool {
        self.program.borrow().variables[slot].ty == Type::Bool
    }

    pub fn as_number(&self, atom: Atom) -> Expr {
        match atom {
            Known(number) => Expr::Number(number),
            Held(slot) if self.is_truth(slot) => {
                Expr::If(Box::new([Expr::Variable(slot), Expr::Number(1), Expr::Number(0)]))
            }
            Held(slot) => Expr::Variable(slot),
        }
    }

    pub fn as_truth(&self, atom: Atom) -> Expr {
        match atom {
            Known(number) => Expr::Bool(number != 0),
            Held(slot) if self.is_truth(slot) => Expr::Variable(slot),
            Held(slot) => Expr::Compare(Comparison::Unequal, NUMBER, Box::new([Expr::Variable(slot), Expr::Number(0)])),
        }
    }

    /// The rest of the script is translated only for the runs on which this holds.
    pub fn require(&self, condition: Atom, failure: Failure) -> Result<()> {
        if !matches!(condition, Known(1..)) {
            self.emit(Action::Assert(self.as_truth(condition), failure));
        }
        if condition == FALSE { Err(Halt::Gone) } else { Ok(()) }
    }

    pub fn fail<T>(&self, failure: Failure) -> Result<T> {
        self.require(FALSE, failure).and(Err(Halt::Gone))
    }

    /// A division rounds towards zero here, as the tree's does.
    pub fn calculate(&self, left: Atom, operator: Operator, right: Atom) -> Atom {
        let known = match (left, operator, right) {
            (Known(left), Operator::Add, Known(right)) => left.checked_add(right),
            (Known(left), Operator::Subtract, Known(right)) => left.checked_sub(right),
            (Known(left), Operator::Multiply, Known(right)) => left.checked_mul(right),
            (Known(left), Operator::Divide, Known(right)) => left.checked_div(right),
            (Known(left), Operator::Remainder, Known(right)) => left.checked_rem(right),
            (Known(left), Operator::Min, Known(right)) => Some(left.min(right)),
            (Known(left), Operator::Max, Known(right)) => Some(left.max(right)),
            (same, Operator::Add | Operator::Subtract, Known(0))
            | (Known(0), Operator::Add, same)
            | (same, Operator::Multiply | Operator::Divide, Known(1))
            | (Known(1), Operator::Multiply, same) => return same,
            _ => None,
        };
        let operands = Box::new([left, right].map(|operand| self.as_number(operand)));
        let known = known.filter(is_modest);
        known.map_or_else(|| self.hold(NUMBER, Expr::Arithmetic(operator, Integer::Unbounded, operands)), Known)
    }

    pub fn add(&self, left: Atom, right: Atom) -> Atom {
        self.calculate(left, Operator::Add, right)
    }

    pub fn subtract(&self, left: Atom, right: Atom) -> Atom {
        self.calculate(left, Operator::Subtract, right)
    }

    pub fn multiply(&self, left: Atom, right: Atom) -> Atom {
        self.calculate(left, Operator::Multiply, right)
    }

    pub fn at_least(&self, number: Atom, floor: i128) -> Atom {
        self.calculate(number, Operator::Max, Known(floor))
    }

    pub fn compare(&self, left: Atom, comparison: Comparison, right: Atom) -> Atom {
        match (left, right) {
            (Known(left), Known(right)) => Known(comparison.holds(left, right).into()),
            _ if left == right => Known(comparison.holds(0, 0).into()),
            _ => {
                let operands = Box::new([left, right].map(|operand| self.as_number(operand)));
                self.hold(Type::Bool, Expr::Compare(comparison, NUMBER, operands))
            }
        }
    }

    pub fn less(&self, left: Atom, right: Atom) -> Atom {
        self.compare(left, Comparison::Less, right)
    }

    pub fn equal(&self, left: Atom, right: Atom) -> Atom {
        self.compare(left, Comparison::Equal, right)
    }

    /// `from <= number < to`
    pub fn within(&self, from: Atom, number: Atom, to: Atom) -> Atom {
        self.and(self.compare(from, Comparison::AtMost, number), self.less(number, to))
    }

    pub fn not(&self, truth: Atom) -> Atom {
        match truth {
            Known(number) => Known((number == 0).into()),
            Held(_) => self.hold(Type::Bool, Expr::Not(Box::new(self.as_truth(truth)))),
        }
    }

    pub fn and(&self, left: Atom, right: Atom) -> Atom {
        match (left, right) {
            (FALSE, _) | (_, FALSE) => FALSE,
            (TRUE, other) | (other, TRUE) => other,
            _ => self.hold(Type::Bool, Expr::And(Box::new([left, right].map(|side| self.as_truth(side))))),
        }
    }

    pub fn or(&self, left: Atom, right: Atom) -> Atom {
        match (left, right) {
            (TRUE, _) | (_, TRUE) => TRUE,
            (FALSE, other) | (other, FALSE) => other,
            _ => self.hold(Type::Bool, Expr::Or(Box::new([left, right].map(|side| self.as_truth(side))))),
        }
    }

    pub fn choose(&self, condition: Atom, yes: Atom, no: Atom) -> Atom {
        match condition {
            FALSE => no,
            Held(_) if yes != no => {
                let parts = [self.as_truth(condition), self.as_number(yes), self.as_number(no)];
                self.hold(NUMBER, Expr::If(Box::new(parts)))
            }
            _ => yes,
        }
    }

    pub fn item(&self, list: Slot, index: Atom) -> Atom {
        self.hold(NUMBER, Expr::Item(Box::new([Expr::Variable(list), self.as_number(index)])))
    }

    pub fn length(&self, list: Slot) -> Atom {
        self.hold(NUMBER, Expr::Length(Box::new(Expr::Variable(list))))
    }
}
