//! The types that a value may have.

use std::fmt;
use std::ops::RangeInclusive;

/// `I` says which integer is meant. While types are being inferred, it is an unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type<I = Integer> {
    Bool,
    Integer(I),
    Optional(I),
    /// A slice, a `Vec` or a `VecDeque`.
    List(I),
    /// A `HashMap`, with its keys and its values.
    Dictionary(I, I),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integer {
    U8,
    U32,
    U64,
    /// Taken to be 64 bits wide.
    Usize,
    I32,
    I64,
    /// For a count that is an `i32` in the code alone, and of a wide unsigned type once rustc has read the invariants.
    U31,
    /// For Python's numbers, and for sums that Rust implies but never makes, such as the `n + 1` at which `0..=n` stops.
    Unbounded,
}

impl Integer {
    pub fn named(name: &str) -> Option<Self> {
        let written = [Self::U8, Self::U32, Self::U64, Self::Usize, Self::I32, Self::I64];
        written.into_iter().find(|integer| integer.to_string() == name)
    }

    pub fn min(self) -> i128 {
        match self {
            Self::U8 | Self::U31 | Self::U32 | Self::U64 | Self::Usize => 0,
            Self::I32 | Self::I64 | Self::Unbounded => -self.max() - 1,
        }
    }

    pub fn max(self) -> i128 {
        match self {
            Self::U8 => u8::MAX as i128,
            Self::U32 => u32::MAX as i128,
            Self::U64 | Self::Usize => u64::MAX as i128,
            Self::U31 | Self::I32 => i32::MAX as i128,
            Self::I64 => i64::MAX as i128,
            Self::Unbounded => i128::MAX,
        }
    }

    pub fn range(self) -> RangeInclusive<i128> {
        self.min()..=self.max()
    }

    /// Whether every value of the other type is one of this type too.
    pub fn holds(self, other: Self) -> bool {
        self.min() <= other.min() && other.max() <= self.max()
    }

    /// The type of the values that are both in this one and in `i32`.
    pub fn within_i32(self) -> Self {
        match self {
            Self::U8 => Self::U8,
            Self::U31 | Self::U32 | Self::U64 | Self::Usize => Self::U31,
            Self::I32 | Self::I64 | Self::Unbounded => Self::I32,
        }
    }

    /// Whether it is for positions, lengths and counts, and not for the input's values.
    pub fn is_for_counting(self) -> bool {
        matches!(self, Self::Usize | Self::U64 | Self::U31 | Self::Unbounded)
    }
}

impl<I> Type<I> {
    pub fn map<J>(self, mut change: impl FnMut(I) -> J) -> Type<J> {
        match self {
            Self::Bool => Type::Bool,
            Self::Integer(integer) => Type::Integer(change(integer)),
            Self::Optional(integer) => Type::Optional(change(integer)),
            Self::List(integer) => Type::List(change(integer)),
            Self::Dictionary(key, value) => Type::Dictionary(change(key), change(value)),
        }
    }

    pub fn is_collection(&self) -> bool {
        matches!(self, Self::List(_) | Self::Dictionary(..))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl<I: fmt::Display> fmt::Display for Type<I> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => write!(formatter, "bool"),
            Self::Integer(integer) => write!(formatter, "{integer}"),
            Self::Optional(integer) => write!(formatter, "Option<{integer}>"),
            Self::List(integer) => write!(formatter, "&[{integer}]"),
            Self::Dictionary(key, value) => write!(formatter, "HashMap<{key}, {value}>"),
        }
    }
}
