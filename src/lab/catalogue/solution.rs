//! A solution in both its forms: as rustc compiled it, and as the text that rustc was given.

use std::borrow::Cow;

use crate::lab::format::{Case, Column, letter};

/// A number, or `none`.
pub type Answer = Option<i64>;

/// Answers leave a function's result in batches, which keeps the call out of the hot loop.
const BATCH: usize = 256;

pub struct Solution {
    pub compiled: Compiled,
    /// The function's name, and the file that defines it.
    pub name: &'static str,
    pub source: &'static str,
}

/// A function of any of the usual signatures. Given a case, this converts it to arguments and is ready to call.
#[derive(Clone, Copy)]
pub struct Compiled(pub fn(&Case) -> Ready<'_>);

pub type Ready<'a> = Box<dyn Fn() -> Box<dyn Returned> + 'a>;

/// `solution!(fast::fast)` is the function `fast` in the neighbouring `fast.rs`.
macro_rules! solution {
    ($file:ident::$function:ident) => {
        $crate::lab::catalogue::Solution {
            compiled: $crate::lab::catalogue::Compiled(|case| {
                $crate::lab::catalogue::Signature::with_arguments($file::$function, case)
            }),
            name: stringify!($function),
            source: include_str!(concat!(stringify!($file), ".rs")),
        }
    };
}
pub(crate) use solution;

/// A function that takes a case's parameters and then its columns. `Types` only keeps the impls apart.
pub trait Signature<Types> {
    fn with_arguments(self, case: &Case) -> Ready<'_>;
}

macro_rules! signature {
    ([$($parameter:ident $place:literal),*] [$($item:ident $column:ident $index:literal),*]) => {
        impl<F, R, $($parameter,)* $($item),*> Signature<(($($parameter,)*), ($($item,)*), R)> for F
        where
            F: Fn($($parameter,)* $(&[$item]),*) -> R + 'static,
            R: Returned + 'static,
            $($parameter: TryFrom<i64, Error: std::fmt::Debug>,)*
            $($item: Item,)*
        {
            fn with_arguments(self, case: &Case) -> Ready<'_> {
                $(let $column = $item::slice(&case.columns[$index]);)*
                Box::new(move || {
                    Box::new(self($(case.parameters[$place].try_into().expect("it keeps its limits"),)* $(&$column),*))
                })
            }
        }
    };
}
signature!([] [A first 0]);
signature!([P 0] [A first 0]);
signature!([P 0, Q 1] [A first 0]);
signature!([] [A first 0, B second 1]);

/// What a solution's slices may hold.
trait Item: Clone + 'static {
    fn slice(column: &Column) -> Cow<'_, [Self]>;
}

impl Item for i64 {
    fn slice(column: &Column) -> Cow<'_, [Self]> {
        match column {
            Column::Wide(numbers) => numbers.into(),
            Column::Narrow(_) => column.iter().collect(),
        }
    }
}

impl Item for u32 {
    fn slice(column: &Column) -> Cow<'_, [Self]> {
        match column {
            Column::Narrow(numbers) => wide::bytemuck::cast_slice(numbers).into(),
            Column::Wide(numbers) => numbers.iter().map(|&number| number as Self).collect(),
        }
    }
}

impl Item for u8 {
    fn slice(column: &Column) -> Cow<'_, [Self]> {
        column.iter().map(letter).collect()
    }
}

/// What a solution may return.
pub trait Returned {
    fn emit(&self, receive: &mut dyn FnMut(&[Answer]));
}

impl Returned for Answer {
    fn emit(&self, receive: &mut dyn FnMut(&[Answer])) {
        receive(&[*self]);
    }
}

macro_rules! returned {
    ($($integer:ty),*) => {$(
        impl Returned for $integer {
            fn emit(&self, receive: &mut dyn FnMut(&[Answer])) {
                receive(&[Some(*self as i64)]);
            }
        }

        impl Returned for Vec<$integer> {
            fn emit(&self, receive: &mut dyn FnMut(&[Answer])) {
                let mut batch = [None; BATCH];
                for numbers in self.chunks(BATCH) {
                    batch.iter_mut().zip(numbers).for_each(|(answer, &number)| *answer = Some(number as i64));
                    receive(&batch[..numbers.len()]);
                }
            }
        }
    )*};
}
returned!(u32, usize, i64);
