//! A state's fields by name, so that a trace can print them and a proof can make them arbitrary.

use super::{List, Value};

/// A struct whose fields can be listed and supplied. The [`state!`] macro writes this for you.
pub trait State<T: Value>: Sized {
    fn fields(&self) -> Vec<Field<'_, T>>;

    fn supplied_by(supply: &mut impl Supply<T>) -> Self;
}

pub struct Field<'a, T: Value> {
    pub name: &'static str,
    pub meaning: Meaning,
    pub part: Part<'a, T>,
}

/// What a field's numbers stand for, which decides how they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    Amount,
    /// A position in the input, from 1 to n.
    Position,
}

/// The content of a field.
pub enum Part<'a, T: Value> {
    Number(T),
    Optional(Option<T>),
    List(&'a List<T>),
}

/// A source of contents for fields.
pub trait Supply<T: Value> {
    fn number(&mut self, name: &'static str) -> T;
    fn optional(&mut self, name: &'static str) -> Option<T>;
    fn list(&mut self, name: &'static str) -> List<T>;
}

/// A type that a field may have.
pub trait Slot<T: Value> {
    fn part(&self) -> Part<'_, T>;
    fn take(name: &'static str, supply: &mut impl Supply<T>) -> Self;
}

impl<T: Value> Slot<T> for T {
    fn part(&self) -> Part<'_, T> {
        Part::Number(*self)
    }

    fn take(name: &'static str, supply: &mut impl Supply<T>) -> Self {
        supply.number(name)
    }
}

impl<T: Value> Slot<T> for Option<T> {
    fn part(&self) -> Part<'_, T> {
        Part::Optional(*self)
    }

    fn take(name: &'static str, supply: &mut impl Supply<T>) -> Self {
        supply.optional(name)
    }
}

impl<T: Value> Slot<T> for List<T> {
    fn part(&self) -> Part<'_, T> {
        Part::List(self)
    }

    fn take(name: &'static str, supply: &mut impl Supply<T>) -> Self {
        supply.list(name)
    }
}

/// Implements [`State`], as in `state!(Leader { place: Position, solved, penalty })`.
///
/// Leaving a field out does not compile, so nothing in a state can hide from its proof.
macro_rules! state {
    (@meaning) => { $crate::lab::scan::Meaning::Amount };
    (@meaning $meaning:ident) => { $crate::lab::scan::Meaning::$meaning };
    ($state:ident { $($field:ident $(: $meaning:ident)?),* }) => {
        impl<T: $crate::lab::scan::Value> $crate::lab::scan::State<T> for $state<T> {
            fn fields(&self) -> Vec<$crate::lab::scan::Field<'_, T>> {
                vec![$($crate::lab::scan::Field {
                    name: stringify!($field),
                    meaning: state!(@meaning $($meaning)?),
                    part: $crate::lab::scan::Slot::part(&self.$field),
                }),*]
            }

            fn supplied_by(supply: &mut impl $crate::lab::scan::Supply<T>) -> Self {
                Self { $($field: $crate::lab::scan::Slot::take(stringify!($field), supply)),* }
            }
        }
    };
}
pub(crate) use state;
