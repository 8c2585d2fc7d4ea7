//! The tree. Most of Rust's conveniences are spelt out in these few forms while the text is read.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;

pub use super::order::Order;
use super::types::{Integer, Type};

/// An index into [`Program::variables`]. Every `let` has its own, so nothing here is shadowed.
pub type Slot = usize;

/// Functions that call each other, but never in a circle.
#[derive(Clone, Default)]
pub struct Program {
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
}

#[derive(Clone)]
pub struct Variable {
    /// Empty for a value that the text does not name.
    pub name: String,
    pub ty: Type,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub line: usize,
    /// A constant is kept as a function of no arguments.
    pub is_constant: bool,
    pub parameters: Vec<Slot>,
    pub returns: Type,
    /// Every way through it ends in a `Return`.
    pub body: Vec<Statement>,
    /// How many of its loops are not inside another.
    pub passes: usize,
}

#[derive(Clone)]
pub struct Statement {
    pub line: usize,
    pub action: Action,
}

#[derive(Clone)]
pub enum Action {
    Assign(Slot, Expr),
    /// Makes a list of `length` copies of `item`. No other variable ever shares a list that can change.
    Fill {
        list: Slot,
        item: Expr,
        length: Expr,
    },
    /// Makes a list of what `item` is at each `index` below `length`. Both may read the list that it replaces.
    Tabulate {
        list: Slot,
        index: Slot,
        length: Expr,
        item: Expr,
    },
    Store {
        list: Slot,
        index: Expr,
        item: Expr,
    },
    Push(Slot, Expr),
    /// Does nothing to an empty list.
    Pop(Slot, End),
    /// Adds copies of another list's items. Like the next, it stands only in an exercise, and is never proved.
    Extend(Slot, Expr),
    Reorder(Slot, Order),
    /// Makes an empty dictionary, which is never shared either.
    Empty(Slot),
    Insert {
        dictionary: Slot,
        key: Expr,
        value: Expr,
    },
    If(Expr, Vec<Statement>, Vec<Statement>),
    Loop(Box<Loop>),
    Break,
    /// Statements that a `Leave` with the same label ends early, from any depth.
    Block(Label, Vec<Statement>),
    Leave(Label),
    Return(Expr),
    Assert(Expr, Failure),
    Invariant(Invariant),
}

pub type Label = usize;

/// What it means when an assertion is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The program is wrong, for this reason.
    Fault(&'static str),
    /// The tree no longer says what the program does, which may yet be right.
    Beyond(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Front,
    Back,
}

#[derive(Clone)]
pub struct Loop {
    pub head: Head,
    pub body: Vec<Statement>,
    /// The index in `body` of the loop's own invariant, which is `true` if the text gives none.
    pub cut: usize,
    /// The variables that a `while` loop's condition, or any loop's body, declares. Each turn has its own.
    pub declared: Range<Slot>,
    /// Which of the function's passes this is, from 0. An inner loop is not a pass.
    pub pass: Option<usize>,
}

#[derive(Clone)]
pub enum Head {
    For(Walk),
    While(Expr),
}

/// `index` runs over `from..to`, whose ends are worked out once, and `bindings` follow it.
#[derive(Clone)]
pub struct Walk {
    pub index: Slot,
    pub from: Expr,
    pub to: Expr,
    pub backwards: bool,
    pub bindings: Vec<(Slot, Expr)>,
}

/// Neighbouring `invariant!` lines.
#[derive(Clone, Default)]
pub struct Invariant {
    /// Each with its line.
    pub facts: Vec<(usize, Expr)>,
    /// What each turn of a `while` loop uses up.
    pub spends: Option<Expr>,
    /// The variables that exist here, shadowed ones included.
    pub alive: Vec<Slot>,
    /// That the loop's head always allows a first turn. This is proved, and spares the proof a path.
    pub has_a_turn: bool,
}

/// An expression may panic, but it changes no variable that was declared outside it.
#[derive(Clone)]
pub enum Expr {
    Number(i128),
    Bool(bool),
    Variable(Slot),
    Arithmetic(Operator, Integer, Box<[Expr; 2]>),
    Compare(Comparison, Type, Box<[Expr; 2]>),
    /// `as`, to a type that cannot hold every value of the old one.
    Wrap(Integer, Box<Expr>),
    Not(Box<Expr>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    If(Box<[Expr; 3]>),
    /// Gives the slot the first value, and then has the second.
    Let(Slot, Box<[Expr; 2]>),
    Optional(Option<Box<Expr>>),
    /// `let Some(slot) = …`, as a condition.
    IsSome(Slot, Box<Expr>),
    Unwrap(Box<Expr>),
    Length(Box<Expr>),
    /// A list and an index.
    Item(Box<[Expr; 2]>),
    /// A list, and the two ends of a half-open range.
    Slice(Box<[Expr; 3]>),
    Call(usize, Vec<Expr>),
    Quantified(Quantifier, Box<Walk>, Box<Expr>),
    Sum(Integer, Box<Expr>),
    /// The sum of a term over a walk whose index is never negative.
    Total(Integer, Box<Walk>, Box<Expr>),
    /// What a dictionary has under a key, as an option.
    Lookup(Slot, Box<Expr>),
    /// A dictionary, the slots that take each of its keys and values, and a test of those.
    EveryEntry(Slot, [Slot; 2], Box<Expr>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

/// Only integers have an order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantifier {
    All,
    Any,
}

/// What a stretch of a run is called, in a trace and in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Start,
    /// A turn of any pass but the last.
    Survey,
    /// A turn of an inner loop.
    Adjust,
    /// A turn of the last pass.
    Step,
}

impl Program {
    /// The latest function of this name, so a file's own comes before the specification's.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().rev().find(|function| function.name == name)
    }
}

impl Function {
    pub fn turn_of(&self, repeated: &Loop) -> Move {
        match repeated.pass {
            None => Move::Adjust,
            Some(pass) if pass + 1 == self.passes => Move::Step,
            Some(_) => Move::Survey,
        }
    }

    /// The move that has to establish a loop's invariant. A pass's first turn relies on whatever came before it.
    pub fn answerable_for(&self, repeated: &Loop, is_first_turn: bool) -> Move {
        match repeated.pass {
            Some(0) if is_first_turn => Move::Start,
            Some(_) if is_first_turn => Move::Survey,
            _ => self.turn_of(repeated),
        }
    }
}

impl Action {
    /// The variable that it gives a new value, or whose items it changes.
    pub fn changes(&self) -> Option<Slot> {
        match *self {
            Self::Assign(slot, _) | Self::Push(slot, _) | Self::Pop(slot, _) | Self::Empty(slot) => Some(slot),
            Self::Fill { list, .. } | Self::Tabulate { list, .. } | Self::Store { list, .. } => Some(list),
            Self::Extend(list, _) | Self::Reorder(list, _) => Some(list),
            Self::Insert { dictionary, .. } => Some(dictionary),
            Self::If(..) | Self::Loop(_) | Self::Block(..) | Self::Break | Self::Leave(_) | Self::Return(_) => None,
            Self::Assert(..) | Self::Invariant(_) => None,
        }
    }
}

impl Expr {
    /// Its parts between `&&` signs.
    pub fn conjuncts(&self) -> Vec<&Self> {
        match self {
            Self::And(both) => both.iter().flat_map(Self::conjuncts).collect(),
            _ => vec![self],
        }
    }
}

impl Invariant {
    /// The variables that a report shows as the state here: those that the text names, apart from the input.
    pub fn state<'a>(&'a self, program: &'a Program, function: &'a Function) -> impl Iterator<Item = (Slot, &'a str)> {
        let locals = self.alive.iter().filter(|slot| !function.parameters.contains(slot));
        locals.map(|&slot| (slot, &*program.variables[slot].name)).filter(|(_, name)| !name.is_empty())
    }
}

impl Loop {
    pub fn invariant(&self) -> &Invariant {
        let Action::Invariant(invariant) = &self.body[self.cut].action else { unreachable!("a cut is an invariant") };
        invariant
    }

    pub fn invariant_mut(&mut self) -> &mut Invariant {
        let Action::Invariant(invariant) = &mut self.body[self.cut].action else { unreachable!("as above") };
        invariant
    }

    /// Every variable to which a statement of its body gives a value.
    pub fn changes(&self) -> BTreeSet<Slot> {
        let changes = |statement: &Statement| match &statement.action {
            Action::Loop(inner) => inner.head.sets(),
            action => Vec::from_iter(action.changes()),
        };
        flattened(&self.body).into_iter().flat_map(changes).collect()
    }
}

impl Head {
    /// The variables that a `for` loop sets before each turn.
    pub fn sets(&self) -> Vec<Slot> {
        let Self::For(walk) = self else { return Vec::new() };
        walk.bindings.iter().map(|&(slot, _)| slot).chain([walk.index]).collect()
    }
}

/// These statements and all those inside them, in the order of the text.
pub fn flattened(statements: &[Statement]) -> Vec<&Statement> {
    let inside = |statement| match statement {
        &Statement { action: Action::If(_, ref yes, ref no), .. } => [flattened(yes), flattened(no)].concat(),
        Statement { action: Action::Loop(repeated), .. } => flattened(&repeated.body),
        Statement { action: Action::Block(_, inside), .. } => flattened(inside),
        _ => Vec::new(),
    };
    statements.iter().flat_map(|statement| [vec![statement], inside(statement)].concat()).collect()
}

impl Comparison {
    pub fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
            Self::AtLeast => left >= right,
            Self::Greater => left > right,
        }
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }
}

impl Move {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Survey => "survey",
            Self::Adjust => "adjust",
            Self::Step => "step",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
