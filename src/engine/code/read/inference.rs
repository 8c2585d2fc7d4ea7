//! Works out which integer type each number has, as rustc does: from how it is used, and else `i32`.
//!
//! rustc learns from an `invariant!` as from any other line, but a proof must still hold once those are deleted. So the
//! types are worked out with them and without, and where the two differ, a number has to fit in both.

use crate::engine::code::types::{Integer, Type};

#[derive(Clone, Copy)]
pub struct Unknown(usize);

#[derive(Clone, Copy)]
enum Knowledge {
    Nothing,
    Is(Integer),
    SameAs(Unknown),
}

/// What is known of each unknown.
#[derive(Default)]
struct Table(Vec<Knowledge>);

#[derive(Default)]
pub struct Inference {
    from_everything: Table,
    from_code_alone: Table,
    handed_out: usize,
    pub is_in_an_invariant: bool,
    /// Whether the whole text has been read once already.
    pub is_settled: bool,
    /// Whether that reading refused a line, from which there may have been more to learn.
    pub is_incomplete: bool,
    is_unbounded: bool,
}

impl Inference {
    /// For text in which every number is unbounded, whatever its type is called.
    pub fn unbounded() -> Self {
        Self { is_unbounded: true, ..Self::default() }
    }

    /// For a second reading of the same text, which gets the same unknowns in the same order, already solved.
    pub fn settled(self, is_incomplete: bool) -> Self {
        Self { handed_out: 0, is_settled: true, is_incomplete, ..self }
    }

    pub fn unknown(&mut self) -> Unknown {
        self.hand_out(Knowledge::Nothing)
    }

    pub fn known(&mut self, ty: Type) -> Type<Unknown> {
        ty.map(|integer| self.exactly(integer))
    }

    pub fn exactly(&mut self, integer: Integer) -> Unknown {
        self.hand_out(Knowledge::Is(integer))
    }

    fn hand_out(&mut self, knowledge: Knowledge) -> Unknown {
        let knowledge = if self.is_unbounded { Knowledge::Is(Integer::Unbounded) } else { knowledge };
        if !self.is_settled {
            self.from_everything.0.push(knowledge);
            self.from_code_alone.0.push(knowledge);
        }
        self.handed_out += 1;
        Unknown(self.handed_out - 1)
    }

    /// Notes that two types are the same, unless they cannot be.
    pub fn unify(&mut self, one: Type<Unknown>, other: Type<Unknown>) -> bool {
        match (one, other) {
            (Type::Bool, Type::Bool) => true,
            (Type::Integer(a), Type::Integer(b))
            | (Type::Optional(a), Type::Optional(b))
            | (Type::List(a), Type::List(b)) => self.equate(a, b),
            (Type::Dictionary(a, x), Type::Dictionary(b, y)) => self.equate(a, b) && self.equate(x, y),
            _ => false,
        }
    }

    fn equate(&mut self, one: Unknown, other: Unknown) -> bool {
        self.from_everything.equate(one, other) && (self.is_in_an_invariant || self.from_code_alone.equate(one, other))
    }

    pub fn is_determined(&self, unknown: Unknown) -> bool {
        let table = if self.is_in_an_invariant { &self.from_everything } else { &self.from_code_alone };
        table.root(unknown).1.is_some()
    }

    /// Whether the code alone leaves any part of this type open.
    pub fn is_left_open(&self, ty: Type<Unknown>) -> bool {
        ty.map(|unknown| self.from_code_alone.root(unknown).1.is_some()) != ty.map(|_| true)
    }

    /// Whether this number is in the code, and would have another type if the invariants were deleted.
    pub fn depends_on_an_invariant(&self, unknown: Unknown) -> bool {
        let differs = self.from_everything.integer(unknown) != self.from_code_alone.integer(unknown);
        self.is_settled && !self.is_in_an_invariant && differs
    }

    pub fn integer(&self, unknown: Unknown) -> Integer {
        let integer = self.from_everything.integer(unknown);
        if self.depends_on_an_invariant(unknown) { integer.within_i32() } else { integer }
    }

    pub fn resolve(&self, ty: Type<Unknown>) -> Type {
        ty.map(|unknown| self.integer(unknown))
    }
}

impl Table {
    fn equate(&mut self, one: Unknown, other: Unknown) -> bool {
        match (self.root(one), self.root(other)) {
            ((a, _), (b, _)) if a.0 == b.0 => (),
            ((_, Some(a)), (_, Some(b))) => return a == b,
            ((open, None), (settled, _)) | ((settled, _), (open, None)) => self.0[open.0] = Knowledge::SameAs(settled),
        }
        true
    }

    fn integer(&self, unknown: Unknown) -> Integer {
        self.root(unknown).1.unwrap_or(Integer::I32)
    }

    fn root(&self, mut unknown: Unknown) -> (Unknown, Option<Integer>) {
        loop {
            match self.0[unknown.0] {
                Knowledge::Nothing => return (unknown, None),
                Knowledge::Is(integer) => return (unknown, Some(integer)),
                Knowledge::SameAs(other) => unknown = other,
            }
        }
    }
}
