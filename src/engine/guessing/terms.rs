//! The numbers that a guess may speak of: variables, lengths and some items of lists.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::samples::{Site, State};
use crate::engine::code::{Comparison, Datum, Expr, Function, Head, Integer, Operator, Program, Slot, Type};

#[derive(Clone, PartialEq, Eq)]
pub enum Quantity {
    Zero,
    Number(Slot),
    Truth(Slot),
    IsSome(Slot),
    Unwrapped(Slot),
    Length(Slot),
    First(Slot),
    Last(Slot),
    /// A list, and the variable that is the index.
    Item(Slot, Slot),
}

/// A quantity plus a number, and its value in each state of a loop, where it has one.
#[derive(Clone)]
pub struct Term {
    pub quantity: Quantity,
    pub offset: i128,
    pub values: Vec<Option<i128>>,
    pub changes: bool,
    /// Whether it is never much outside the input's positions.
    pub is_position: bool,
}

pub struct Terms {
    /// No two differ by a constant. The first is zero.
    pub distinct: Vec<Term>,
    /// Each of the others that changes, with a distinct one that equals it.
    pub equal: Vec<[Term; 2]>,
}

pub fn calculation(left: Expr, operator: Operator, right: Expr) -> Expr {
    match (left, operator, right) {
        (Expr::Number(0), Operator::Add, same) | (same, Operator::Add, Expr::Number(0)) => same,
        (Expr::Number(1), Operator::Multiply, same) => same,
        (left, _, right) => Expr::Arithmetic(operator, Integer::Unbounded, Box::new([left, right])),
    }
}

pub fn comparison(left: Expr, comparison: Comparison, right: Expr) -> Expr {
    Expr::Compare(comparison, Type::Integer(Integer::Unbounded), Box::new([left, right]))
}

pub fn implication(condition: Expr, fact: Expr) -> Expr {
    Expr::Or(Box::new([Expr::Not(Box::new(condition)), fact]))
}

impl Quantity {
    pub fn of(&self, state: &State) -> Option<i128> {
        let list = |slot| if let Datum::List(items, _) = state.values.get(slot)? { Some(items) } else { None };
        match self {
            Self::Zero => Some(0),
            Self::Number(slot) | Self::Unwrapped(slot) | Self::Truth(slot) => match state.values.get(slot)? {
                Datum::Number(number) => Some(*number).filter(|number| number.abs() < 1 << 120),
                Datum::Bool(truth) => Some((*truth).into()),
                _ => None,
            },
            Self::IsSome(slot) => Some((*state.values.get(slot)? != Datum::Nothing).into()),
            Self::Length(slot) => Some(list(slot)?.len() as i128),
            Self::First(slot) => list(slot)?.first().copied(),
            Self::Last(slot) => list(slot)?.last().copied(),
            Self::Item(slot, index) => list(slot)?.get(usize::try_from(Self::Number(*index).of(state)?).ok()?).copied(),
        }
    }

    pub fn expr(&self) -> Expr {
        let variable = |slot: &Slot| Box::new(Expr::Variable(*slot));
        let item = |list: &Slot, index| Expr::Item(Box::new([Expr::Variable(*list), index]));
        let one_if = |test| Expr::If(Box::new([test, Expr::Number(1), Expr::Number(0)]));
        match self {
            Self::Zero => Expr::Number(0),
            Self::Number(slot) => Expr::Variable(*slot),
            Self::Truth(slot) => one_if(Expr::Variable(*slot)),
            Self::IsSome(slot) => one_if(is_some(*slot)),
            Self::Unwrapped(slot) => Expr::Unwrap(variable(slot)),
            Self::Length(list) => Expr::Length(variable(list)),
            Self::First(list) => item(list, Expr::Number(0)),
            Self::Last(list) => {
                item(list, calculation(Expr::Length(variable(list)), Operator::Subtract, Expr::Number(1)))
            }
            Self::Item(list, index) => item(list, Expr::Variable(*index)),
        }
    }

    pub fn slots(&self) -> BTreeSet<Slot> {
        self.expr().reads()
    }
}

fn is_some(optional: Slot) -> Expr {
    let operands = Box::new([Expr::Variable(optional), Expr::Optional(None)]);
    Expr::Compare(Comparison::Unequal, Type::Optional(Integer::Unbounded), operands)
}

impl Term {
    pub fn expr(&self) -> Expr {
        calculation(self.quantity.expr(), Operator::Add, Expr::Number(self.offset))
    }

    pub fn plus(&self, offset: i128) -> Self {
        let values = self.values.iter().map(|value| value.map(|value| value + offset)).collect();
        Self { offset: self.offset + offset, values, ..self.clone() }
    }

    pub fn is_partial(&self) -> bool {
        self.values.contains(&None)
    }

    /// A fact says nothing where one of its terms has no value.
    pub fn where_defined(&self, fact: Expr) -> Expr {
        let is_inside = |list, index: Expr| {
            let is_below = comparison(index.clone(), Comparison::Less, Quantity::Length(list).expr());
            Expr::And(Box::new([comparison(Expr::Number(0), Comparison::AtMost, index), is_below]))
        };
        match self.quantity {
            _ if !self.is_partial() => fact,
            Quantity::First(list) | Quantity::Last(list) => implication(is_inside(list, Expr::Number(0)), fact),
            Quantity::Item(list, index) => implication(is_inside(list, Expr::Variable(index)), fact),
            Quantity::Unwrapped(optional) => implication(is_some(optional), fact),
            _ => fact,
        }
    }

    /// What must be added to the other, if that is the same wherever this one has a value.
    pub fn above(&self, other: &Self) -> Option<i128> {
        let pairs = self.values.iter().zip(&other.values).filter_map(|(own, other)| Some(((*own)?, *other)));
        pairs.map(|(own, other)| Some(own - other?)).all_equal_value().ok()?
    }
}

/// The longest of the input's lists or sizes.
fn size(function: &Function, state: &State) -> i128 {
    let lengths = function.parameters.iter().filter_map(|&slot| Quantity::Length(slot).of(state));
    let numbers = function.parameters.iter().filter_map(|&slot| Quantity::Number(slot).of(state));
    lengths.chain(numbers.filter(|number| (0..=20).contains(number))).max().unwrap_or(0)
}

impl Terms {
    pub fn at(site: &Site, program: &Program, function: &Function) -> Self {
        let term = |quantity: Quantity| {
            let values = site.states.iter().map(|state| quantity.of(state)).collect_vec();
            let is_near = |(value, state): (&Option<i128>, _)| {
                value.is_none_or(|it| (-2..=size(function, state) + 3).contains(&it))
            };
            let changes = match quantity {
                Quantity::Length(list) => site.resizes(list),
                _ => !quantity.slots().is_disjoint(&site.changing),
            };
            Term { is_position: values.iter().zip(&site.states).all(is_near), quantity, offset: 0, values, changes }
        };
        // The input and the loop's own index come first, as the proof knows them without being told. A
        // variable reads better than a length.
        let own = site.repeated.head.sets();
        let order = |slot: &&Slot| {
            let place = site.indices.iter().position(|index| index == *slot).unwrap_or(usize::MAX);
            (
                !function.parameters.contains(slot),
                site.changing.contains(slot),
                place,
                program.variables[**slot].ty.is_collection(),
            )
        };
        let (mut all, mut items) = (vec![term(Quantity::Zero)], Vec::new());
        for &slot in site.live.iter().sorted_by_key(order) {
            match program.variables[slot].ty {
                Type::Integer(_) => all.push(term(Quantity::Number(slot))),
                Type::Bool => all.push(term(Quantity::Truth(slot))),
                Type::Optional(_) => all.extend([Quantity::IsSome(slot), Quantity::Unwrapped(slot)].map(term)),
                Type::List(_) => {
                    all.push(term(Quantity::Length(slot)));
                    items.extend(site.resizes(slot).then_some(Quantity::Last(slot)));
                    items.extend(site.pops(slot).then_some(Quantity::First(slot)));
                }
                Type::Dictionary(..) => (),
            }
        }
        // An item matters where a variable points into the input, or where an inner loop counts in a list's cell.
        let indices = all.iter().filter(|term| term.is_position).filter_map(|term| match term.quantity {
            Quantity::Number(slot) if !function.parameters.contains(&slot) => Some(slot),
            _ => None,
        });
        for (index, &list) in indices.cartesian_product(&site.live) {
            let matters = match function.parameters.contains(&list) {
                true => !site.indices.contains(&index),
                false => {
                    site.outer.is_some() && !site.changing.contains(&index) && site.moves(&Quantity::Item(list, index))
                }
            };
            items.extend(
                (matters && matches!(program.variables[list].ty, Type::List(_))).then_some(Quantity::Item(list, index)),
            );
        }
        all.extend(
            items
                .into_iter()
                .chain(site.spent.iter().cloned())
                .map(term)
                .filter(|term| term.values.iter().any(Option::is_some)),
        );

        let mut terms = Self { distinct: Vec::new(), equal: Vec::new() };
        for term in all {
            let is_given = matches!(term.quantity, Quantity::Number(slot) if own.contains(&slot) && matches!(site.repeated.head, Head::For(_)));
            match terms.distinct.iter().find_map(|earlier| Some(earlier.plus(term.above(earlier)?))) {
                Some(equal) if term.changes && !is_given => terms.equal.push([term, equal]),
                Some(_) => (),
                None if matches!(term.quantity, Quantity::Last(list) if !site.pops(list)) => (),
                None => terms.distinct.push(term),
            }
        }
        terms
    }
}
