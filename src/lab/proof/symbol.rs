//! Values that stand for every number at once.
//!
//! Arithmetic on symbols builds a formula. A comparison cannot be decided, so [`explore`] runs the code once for each
//! way that its comparisons could come out, and notes the conditions of each run.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::lab::format::Format;
use crate::lab::scan::{Cells, Input, List, Supply, Value, operators};

/// Code that makes more comparisons than this in one move has a loop in it, which must go into `adjust`.
const MOST_BRANCHES: usize = 12;

/// An SMT-LIB term of sort `Int`. The text is leaked so that symbols are `Copy`; a proof makes a few kilobytes of it.
#[derive(Clone, Copy, Debug)]
pub struct Symbol(pub &'static str);

/// One way through a piece of code.
pub struct Path<R> {
    /// What the comparisons on the way came to.
    pub conditions: Vec<String>,
    /// What must be true for nothing on the way to overflow or go out of bounds.
    pub requirements: Vec<String>,
    /// `None` if the code panicked.
    pub result: Option<R>,
}

#[derive(Default)]
struct Run {
    /// The outcome of each comparison. Those that the run has not reached yet are planned.
    choices: Vec<bool>,
    conditions: Vec<String>,
    requirements: Vec<String>,
}

thread_local! {
    static RUN: RefCell<Option<Run>> = const { RefCell::new(None) };
}

/// Every path through `code`.
// ANCHOR: explore
pub fn explore<R>(code: impl Fn() -> R) -> Vec<Path<R>> {
    silence_explored_panics();
    let mut paths = Vec::new();
    let mut plan = Vec::new();
    loop {
        RUN.set(Some(Run { choices: plan, ..Run::default() }));
        let result = panic::catch_unwind(AssertUnwindSafe(&code)).ok();
        let Run { choices, conditions, requirements } = RUN.take().unwrap_or_default();
        paths.push(Path { conditions, requirements, result });

        // Next time, the last comparison that came out true comes out false.
        let Some(last_true) = choices.iter().rposition(|&choice| choice) else { return paths };
        plan = [&choices[..last_true], &[false]].concat();
    }
}
// ANCHOR_END: explore

/// A panic on a path is a finding for the solver to rule on, so it is not printed.
fn silence_explored_panics() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if RUN.with_borrow(Option::is_none) {
                usual(info);
            }
        }));
    });
}

fn with_run<R>(action: impl FnOnce(&mut Run) -> R) -> R {
    RUN.with_borrow_mut(|run| run.as_mut().map(action)).expect("symbols are used only while exploring")
}

fn branch(condition: String) -> bool {
    let reached = with_run(|run| run.conditions.len());
    assert!(reached < MOST_BRANCHES, "too many comparisons in one move");
    with_run(|run| {
        if reached == run.choices.len() {
            run.choices.push(true);
        }
        let choice = run.choices[reached];
        run.conditions.push(if choice { condition } else { format!("(not {condition})") });
        choice
    })
}

fn require(condition: String) {
    with_run(|run| run.requirements.push(condition));
}

impl Symbol {
    pub fn new(term: String) -> Self {
        Self(term.leak())
    }

    fn calculate(self, symbol: &str, other: Self, _operation: impl Fn(i64, i64) -> i64) -> Self {
        let function = if symbol == "*" { "times" } else { symbol };
        let result = Self::new(format!("({function} {self} {other})"));
        require(format!("(fits-64-bits {result})"));
        result
    }

    fn compare(self, symbol: &str, other: Self, _relation: impl Fn(i64, i64) -> bool) -> bool {
        branch(format!("({symbol} {self} {other})"))
    }
}

operators!(Symbol);

impl Ord for Symbol {
    fn cmp(&self, other: &Self) -> Ordering {
        if self < other {
            Ordering::Less
        } else if self == other {
            Ordering::Equal
        } else {
            Ordering::Greater
        }
    }
}

impl From<i64> for Symbol {
    fn from(number: i64) -> Self {
        Self::new(if number < 0 { format!("(- {})", number.unsigned_abs()) } else { number.to_string() })
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.0)
    }
}

impl Value for Symbol {
    type Cells = Array;

    fn in_32_bits(self) -> Self {
        Self::new(format!("(- (mod (+ {self} 2147483648) 4294967296) 2147483648)"))
    }
}

/// A list of symbols: the cells `first` to `last` of an SMT-LIB array.
pub struct Array {
    pub cells: String,
    pub first: String,
    pub last: String,
}

impl Cells<Symbol> for Array {
    fn empty() -> Self {
        Self { cells: "blank-cells".to_owned(), first: "1".to_owned(), last: "0".to_owned() }
    }

    fn length(&self) -> Symbol {
        Symbol::new(format!("(+ (- {} {}) 1)", self.last, self.first))
    }

    fn read(&self, place: Symbol) -> Symbol {
        require(format!("(<= 1 {place} {})", self.length()));
        Symbol::new(format!("(select {} (+ {} (- {place} 1)))", self.cells, self.first))
    }

    fn append(&mut self, value: Symbol) {
        self.last = format!("(+ {} 1)", self.last);
        self.cells = format!("(store {} {} {value})", self.cells, self.last);
    }

    fn drop_first(&mut self) {
        self.first = format!("(+ {} 1)", self.first);
    }

    fn drop_last(&mut self) {
        self.last = format!("(- {} 1)", self.last);
    }
}

/// Every input of a format at once.
pub struct AnyInput<'a>(pub &'a Format);

impl Input<Symbol> for AnyInput<'_> {
    fn n(&self) -> Symbol {
        Symbol("n")
    }

    fn parameters<const N: usize>(&self) -> [Symbol; N] {
        std::array::from_fn(|index| Symbol(self.0.parameters[index].name))
    }

    fn row<const N: usize>(&self, position: Symbol) -> [Symbol; N] {
        require(format!("(<= 1 {position} n)"));
        std::array::from_fn(|index| Symbol::new(format!("({} {position})", self.0.columns()[index].name)))
    }
}

/// Every state at once: fills each field with a symbol of the field's own name.
pub struct AnyState;

impl Supply<Symbol> for AnyState {
    fn number(&mut self, name: &'static str) -> Symbol {
        Symbol(name)
    }

    fn optional(&mut self, name: &'static str) -> Option<Symbol> {
        branch(format!("{name}.found")).then_some(Symbol(name))
    }

    fn list(&mut self, name: &'static str) -> List<Symbol> {
        List(Array { cells: name.to_owned(), first: format!("{name}.first"), last: format!("{name}.last") })
    }
}

#[test]
fn exploring_finds_each_path_once_with_its_conditions() {
    let (x, y) = (Symbol("x"), Symbol("y"));
    let paths = explore(|| match () {
        () if x < y => (y - x).0,
        () if x == 7 => panic!("seven"),
        () => x.0,
    });
    let found: Vec<_> =
        paths.iter().map(|path| (path.conditions.join(" "), path.requirements.len(), path.result)).collect();
    let expected = [
        ("(< x y)".to_owned(), 1, Some("(- y x)")),
        ("(not (< x y)) (= x 7)".to_owned(), 0, None),
        ("(not (< x y)) (not (= x 7))".to_owned(), 0, Some("x")),
    ];
    assert_eq!(found, expected);
}
