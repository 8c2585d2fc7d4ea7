//! The numbers that solutions compute with.

use std::collections::VecDeque;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use super::Cells;

/// A whole number of one of three kinds: `i64` to solve, `Counted` to count operations, `Symbol` to prove.
///
/// Values compare, add, subtract and multiply, with each other and with literals.
pub trait Value: Copy + Ord + PartialOrd<i64> + From<i64> + Arithmetic<Self> + Arithmetic<i64> + 'static {
    /// Where a [`super::List`] of these values keeps them.
    type Cells: Cells<Self>;

    /// What a 32-bit variable would hold if it were given this value. Only mistakes need it.
    fn in_32_bits(self) -> Self;
}

/// The operators `+`, `-`, `*`, `+=` and `-=`, with an `Other` on the right.
pub trait Arithmetic<Other>:
    Sized
    + Add<Other, Output = Self>
    + Sub<Other, Output = Self>
    + Mul<Other, Output = Self>
    + AddAssign<Other>
    + SubAssign<Other>
{
}

impl Arithmetic<i64> for i64 {}

impl Value for i64 {
    type Cells = VecDeque<Self>;

    fn in_32_bits(self) -> Self {
        i64::from(self as i32)
    }
}

/// Gives a type every operator that a [`Value`] needs, from its own `calculate` and `compare` methods.
///
/// Each operator is passed as its symbol and as its meaning on machine integers.
macro_rules! operators {
    (@compare $($method:ident $symbol:tt),*) => {$(
        fn $method(&self, other: &Other) -> bool {
            self.compare(stringify!($symbol), (*other).into(), |left, right| left $symbol right)
        }
    )*};
    ($type:ty) => {
        operators!($type, Add add +, Sub sub -, Mul mul *);

        impl<Other: Into<Self>> std::ops::AddAssign<Other> for $type {
            fn add_assign(&mut self, other: Other) {
                *self = *self + other;
            }
        }

        impl<Other: Into<Self>> std::ops::SubAssign<Other> for $type {
            fn sub_assign(&mut self, other: Other) {
                *self = *self - other;
            }
        }

        impl<Other: Into<Self>> $crate::lab::scan::Arithmetic<Other> for $type {}

        impl<Other: Copy + Into<Self>> PartialEq<Other> for $type {
            fn eq(&self, other: &Other) -> bool {
                self.compare("=", (*other).into(), |left, right| left == right)
            }
        }

        impl Eq for $type {}

        impl<Other: Copy + Into<Self>> PartialOrd<Other> for $type {
            fn partial_cmp(&self, other: &Other) -> Option<std::cmp::Ordering> {
                Some(self.cmp(&(*other).into()))
            }

            operators!(@compare lt <, le <=, gt >, ge >=);
        }
    };
    ($type:ty, $($trait:ident $method:ident $symbol:tt),*) => {$(
        impl<Other: Into<Self>> std::ops::$trait<Other> for $type {
            type Output = Self;

            fn $method(self, other: Other) -> Self {
                self.calculate(stringify!($symbol), other.into(), |left, right| left $symbol right)
            }
        }
    )*};
}
pub(crate) use operators;
