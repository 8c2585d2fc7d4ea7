//! What is known of a Python value while the script is translated. Only its [`Scalar`]s are left to the run.

use std::ops::{BitOr, Deref};
use std::rc::Rc;

use super::builder::{Atom, Known};
use super::calls::Function;
use super::dictionaries::Dictionary;
use super::sequences::Sequence;
use super::state::Id;
use super::text::{Piece, Text};

const MOST_PARTS: usize = 200;

#[derive(Clone, PartialEq)]
pub enum Value {
    Scalar(Scalar),
    /// `a / b` for a fixed `b`, which can only be compared or rounded.
    Ratio(Atom, i128),
    /// A number `^` the one that the script has drawn at random, which is thus `Masked(0)`. It can only be a key.
    Masked(Atom),
    Text(Text),
    Tuple(Vec<Value>),
    /// A short list inside another, where it may no longer change.
    Row(Vec<Value>),
    List(Id),
    Dictionary(Dictionary),
    /// With its start and its stop, and a fixed step.
    Range(Atom, Atom, i128),
    /// Items that can be read, and nothing else: part of a word, say.
    Sequence(Sequence),
    /// `*items` in a call, where the script does not fix how many there are.
    Spread(Sequence),
    /// A frame that holds a sequence and a position in it.
    Iterator(Id),
    Function(Shared<Function>),
    /// Something of Python's own, by its whole name: `builtins.len`, `sys.stdin.readline`.
    Library(String),
    /// A built-in method, and what it belongs to.
    Method(Box<Value>, String),
    /// A function of a class, and the instance that it was taken from.
    Bound(Box<[Value; 2]>),
    Class(Id),
    /// Its own frame, and its class's.
    Instance(Id, Id),
    /// A value that may be passed around, but not used.
    Opaque(&'static str),
    /// Even to read it is refused, for this reason. Without one, the cause has been reported already.
    Unusable(Option<&'static str>),
}

/// A value whose type may be one of several, as after `best = None`.
#[derive(Clone, Copy, PartialEq)]
pub struct Scalar {
    /// It is 0 for a kind that has only one value.
    pub value: Atom,
    /// The one that it has in this run.
    pub kind: Atom,
    /// All those that it may have.
    pub kinds: Kinds,
}

/// A set of types.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kinds(u16);

impl Kinds {
    pub const INT: Self = Self(1);
    pub const BOOL: Self = Self(1 << 1);
    /// A `float` that is a whole number.
    pub const FLOAT: Self = Self(1 << 2);
    pub const MINUS_INFINITY: Self = Self(1 << 3);
    pub const INFINITY: Self = Self(1 << 4);
    pub const NONE: Self = Self(1 << 5);
    /// `str(value)`
    pub const DIGITS: Self = Self(1 << 6);
    /// One of the script's own words.
    pub const WORD: Self = Self(1 << 7);
    /// The word at this index of the input's list of names.
    pub const NAME: Self = Self(1 << 8);
    /// `chr(value)`
    pub const LETTER: Self = Self(1 << 9);
    /// `""`
    pub const EMPTY: Self = Self(1 << 10);
    /// What `str` makes of anything else, such as `1.0` or `[1, 2]`.
    pub const JUNK: Self = Self(1 << 11);

    pub const WHOLE: Self = Self(Self::INT.0 | Self::BOOL.0);
    pub const FINITE: Self = Self(Self::WHOLE.0 | Self::FLOAT.0);
    pub const NUMBER: Self = Self(Self::FINITE.0 | Self::MINUS_INFINITY.0 | Self::INFINITY.0);
    /// Text that is one word for certain.
    pub const TOKEN: Self = Self(Self::DIGITS.0 | Self::WORD.0 | Self::NAME.0);
    pub const TEXT: Self = Self(Self::TOKEN.0 | Self::LETTER.0 | Self::EMPTY.0 | Self::JUNK.0);

    /// The numbers that stand for them in a run.
    pub fn codes(self) -> impl Iterator<Item = i128> {
        (0..u16::BITS).filter(move |code| self.0 >> code & 1 == 1).map(i128::from)
    }

    /// The number for a single one.
    pub fn code(self) -> Atom {
        Known(self.0.trailing_zeros().into())
    }

    pub fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn are_all(self, others: Self) -> bool {
        self.among(others) == self
    }

    pub fn meet(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl Scalar {
    pub fn new(kinds: Kinds, value: Atom) -> Self {
        Self { value, kind: kinds.code(), kinds }
    }

    /// `kind` is not needed if there is only one that it can be.
    pub fn of_kinds(kinds: Kinds, value: Atom, kind: impl FnOnce() -> Atom) -> Self {
        if kinds.is_single() { Self::new(kinds, value) } else { Self { value, kind: kind(), kinds } }
    }
}

impl Value {
    pub fn scalar(kinds: Kinds, value: Atom) -> Self {
        Self::Scalar(Scalar::new(kinds, value))
    }

    pub fn int(value: Atom) -> Self {
        Self::scalar(Kinds::INT, value)
    }

    pub fn none() -> Self {
        Self::scalar(Kinds::NONE, Known(0))
    }

    /// The same value, with each scalar replaced in turn.
    pub fn map(&self, change: &mut impl FnMut(Scalar) -> Scalar) -> Self {
        match self {
            Self::Scalar(scalar) => Self::Scalar(change(*scalar)),
            Self::Tuple(parts) => Self::Tuple(parts.iter().map(|part| part.map(change)).collect()),
            Self::Row(parts) => Self::Row(parts.iter().map(|part| part.map(change)).collect()),
            Self::Text(text) => {
                let changed = text.pieces.iter().map(|piece| match piece {
                    Piece::Word(word) => Piece::Word(change(*word)),
                    other => other.clone(),
                });
                Self::Text(Text { pieces: changed.collect(), ..*text })
            }
            other => other.clone(),
        }
    }

    pub fn scalars(&self) -> Vec<Scalar> {
        let mut scalars = Vec::new();
        self.map(&mut |scalar| *scalars.push_mut(scalar));
        scalars
    }

    /// Combines the scalars of two values that differ in nothing else.
    pub fn zip(&self, other: &Self, mut combine: impl FnMut(Scalar, Scalar) -> Scalar) -> Option<Self> {
        let [own_shape, other_shape] = [self, other].map(|value| value.map(&mut |_| Scalar::new(Kinds::INT, Known(0))));
        let mut others = other.scalars().into_iter();
        (own_shape == other_shape).then(|| self.map(&mut |own| combine(own, others.next().expect("the shapes agree"))))
    }

    /// `pair = (pair, pair)` would otherwise double the translator's memory on each line.
    pub fn unless_huge(self) -> Self {
        if self.size() > MOST_PARTS { Self::Unusable(Some("so long a text or a tuple")) } else { self }
    }

    fn size(&self) -> usize {
        let of_piece = |piece: &Piece| if let Piece::Space(space) = piece { space.len() } else { 1 };
        1 + match self {
            Self::Tuple(parts) | Self::Row(parts) => parts.iter().map(Self::size).sum(),
            Self::Text(text) => text.pieces.iter().map(of_piece).sum(),
            Self::Method(receiver, _) => receiver.size(),
            _ => 0,
        }
    }

    /// Whether its scalars are all there is to it.
    pub fn is_plain(&self) -> bool {
        match self {
            Self::Scalar(_) => true,
            Self::Tuple(parts) | Self::Row(parts) => parts.iter().all(Self::is_plain),
            Self::Text(text) => text.pieces.iter().all(|piece| matches!(piece, Piece::Word(_) | Piece::Space(_))),
            _ => false,
        }
    }

    /// For refusals.
    pub fn description(&self) -> String {
        let text = match self {
            Self::Scalar(scalar) if scalar.kinds.are_all(Kinds::NUMBER) => "a number",
            Self::Scalar(scalar) if !scalar.kinds.are_all(Kinds::TEXT) => "a value that may not be a number",
            Self::Scalar(_) | Self::Text(_) | Self::Sequence(_) => "text",
            Self::Ratio(..) => "the result of `/`",
            Self::Masked(_) => "a random number",
            Self::Tuple(_) => "a tuple",
            Self::Row(_) => "a list inside a list",
            Self::List(_) => "a list",
            Self::Dictionary(_) => "a dictionary",
            Self::Range(..) => "a range",
            Self::Spread(_) => "`*` on a long list",
            Self::Iterator(_) => "an iterator",
            Self::Function(_) | Self::Method(..) | Self::Bound(_) => "a function",
            Self::Library(name) => return format!("`{}`", name.trim_start_matches("builtins.")),
            Self::Class(_) | Self::Instance(..) => "an object",
            Self::Opaque(what) | Self::Unusable(Some(what)) => what,
            Self::Unusable(None) => "this value",
        };
        text.to_owned()
    }
}

/// Equal only to its own clones.
pub struct Shared<T: ?Sized>(pub Rc<T>);

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
