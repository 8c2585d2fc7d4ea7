//! The unknown input, and the limits that it keeps. In every formula, `n` is the greatest of its sizes.

use std::collections::HashMap;

use itertools::Itertools;

use super::formulas::Formulas;
use super::obligations::Subject;
use super::terms::{Term, all_of, number};
use crate::engine::code::{Integer, Type};
use crate::engine::format::{Bound, Format, Scale};

pub struct Input<'a> {
    pub format: &'a Format,
    scale: Scale,
    /// One for each of the function's parameters.
    pub arguments: Vec<Term>,
    /// By the index of the field. These are the arguments, and the sizes.
    fields: HashMap<usize, Term>,
}

impl<'a> Input<'a> {
    pub fn of(&Subject { format, scale, function, .. }: &Subject<'a>, formulas: &mut Formulas) -> Self {
        let sizes = format.sizes().map(|(index, size)| match format.sizes().count() {
            1 => (index, Term::Scalar("n".to_owned())),
            _ => (index, formulas.vocabulary.unknown(&size.name, Type::Integer(Integer::Usize))),
        });
        let mut input = Self { format, scale, arguments: Vec::new(), fields: sizes.collect() };
        for ((index, field), &slot) in format.arguments().zip(&function.parameters) {
            let variable = &formulas.program.variables[slot];
            let argument = match (formulas.vocabulary.unknown(&variable.name, variable.ty), field.length) {
                (Term::List { cells, from, .. }, Some(length)) => {
                    Term::List { cells, from, length: input.bound(length, 0) }
                }
                (number, _) => number,
            };
            input.arguments.push(input.fields.entry(index).or_insert(argument).clone());
        }
        input
    }

    pub fn sizes(&self) -> impl Iterator<Item = &str> {
        self.format.sizes().map(|(index, _)| self.fields[&index].scalar())
    }

    /// A single number, or a list's item in a row.
    fn value(&self, index: usize, row: &str) -> String {
        match &self.fields[&index] {
            list @ Term::List { .. } => list.item(row),
            single => single.scalar().to_owned(),
        }
    }

    /// In row `i`. A fixed bound is moved by `offset`.
    fn bound(&self, bound: Bound, offset: i64) -> String {
        match bound.parts(self.scale) {
            (None, fixed) => number((fixed + offset).into()),
            (Some(other), 0) => self.value(other, "i"),
            (Some(other), more) => format!("(+ {} {})", self.value(other, "i"), number(more.into())),
        }
    }

    /// That it keeps its limits.
    pub fn limits(&self) -> Vec<String> {
        let (format, mut facts) = (self.format, Vec::new());
        if let Err(sizes) = self.sizes().exactly_one() {
            facts.push(format!(
                "(= n {})",
                sizes.fold("0".to_owned(), |most, size| format!("(greatest {most} {size})"))
            ));
        }
        for (index, field) in format.sizes().chain(format.parameters()).chain(format.columns()) {
            let [min, max] = format.bounds(index, self.scale).map(|bound| self.bound(bound, field.offset()));
            let within = format!("(<= {min} {} {max})", self.value(index, "i"));
            let Term::List { length, .. } = &self.fields[&index] else {
                facts.push(within);
                continue;
            };
            facts.push(format!("(forall ((i Int)) (=> (and (<= 0 i) (< i {length})) {within}))"));
            let of_two_rows = |fact| format!("(forall ((i Int) (j Int)) (=> (and (<= 0 i) (< i j {length})) {fact}))");
            let compared = |sign, index| format!("({sign} {} {})", self.value(index, "i"), self.value(index, "j"));
            if field.is_sorted {
                facts.push(of_two_rows(compared("<=", index)));
            }
            if !field.key.is_empty() {
                facts.push(of_two_rows(format!("(not {})", all_of(field.key.iter().map(|&part| compared("=", part))))));
            }
        }
        facts
    }
}
