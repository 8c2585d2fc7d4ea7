//! Writes small random programs, in the subset or just outside it, whose few names keep hiding each other.
//!
//! It keeps only a rough account of scopes and types. What a program means, if anything, is for rustc to say.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// The `spec.rs` of every program.
pub const SPECIFICATION: &str = "
    pub fn statement(a: &[i64], answer: i64) -> bool { answer == 0 }
    pub fn small(x: u8) -> bool { x < 9 }";

/// Our formulas' words, SMT-LIB's, Rust's and the specification's, and some that look like neither variable nor constant.
const NAMES: [&str; 20] = [
    "captured", "held", "total", "at", "end", "n", "i", "x0", "key", "times", "select", "and", "vec", "i64", "drop",
    "small", "_0", "_ZERO", "N", "__",
];

const INTEGERS: [&str; 7] = ["i64", "i64", "usize", "u8", "i32", "u32", "u64"];

type Integer = &'static str;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fixed(Integer),
    Mutable(Integer),
    /// A number whose type the code has not settled yet.
    Loose,
    List(Integer),
    /// Of `a`.
    Window,
    Dictionary(Integer),
    Constant(Integer),
    /// It takes nothing, and is mistaken for a constant.
    Function,
    /// It takes `a` and a number, and gives one of the same type.
    Helper(Integer),
}

pub struct Author {
    rng: Xoshiro256PlusPlus,
    /// Oldest first.
    scope: Vec<(&'static str, Kind)>,
    loops: usize,
    /// Whether to use `all`, `any`, `count` and `sum`, and therefore no loop, list or assertion.
    hides_loops: bool,
}

impl Author {
    /// A file whose function `fast` takes two numbers, as `a`.
    pub fn write(seed: u64, hides_loops: bool) -> String {
        let mut author = Self { rng: SeedableRng::seed_from_u64(seed), scope: Vec::new(), loops: 0, hides_loops };
        let names = NAMES.sample(&mut author.rng, 2).copied().collect_vec();
        let items = names.into_iter().map(|name| author.item(name)).join("\n");
        let body = (0..5).map(|_| author.statement(2)).join("\n");
        let last = author.record();
        format!(
            "use std::collections::{{HashMap, VecDeque}};\n\
             pub fn fast(a: &[i64]) -> i64 {{\nlet mut out = 0_i64;\n{body}\n{last}\nout\n}}\n{items}\n"
        )
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.rng).unwrap()
    }

    fn below(&mut self, end: u32) -> u32 {
        self.rng.random_range(0..end)
    }

    /// A name that is in scope, and what `wanted` makes of its kind.
    fn find<T: Copy>(&mut self, wanted: impl Fn(Kind) -> Option<T>) -> Option<(&'static str, T)> {
        let visible = self.scope.iter().rev().unique_by(|(name, _)| *name);
        let found = visible.filter_map(|&(name, kind)| Some((name, wanted(kind)?))).collect_vec();
        found.choose(&mut self.rng).copied()
    }

    fn named(&mut self, kinds: &[Kind]) -> Option<&'static str> {
        Some(self.find(|kind| kinds.contains(&kind).then_some(()))?.0)
    }

    fn list(&mut self) -> Option<(&'static str, Integer)> {
        self.find(|kind| if let Kind::List(integer) = kind { Some(integer) } else { None })
    }

    /// Often the name is one that is in use. It is never a constant's, which rustc would refuse.
    fn declare(&mut self, kind: Kind) -> &'static str {
        let taken = self.scope.iter().map(|&(name, _)| name).collect_vec();
        let is_free = |name: &&str| !self.scope.iter().any(|it| matches!(it, (own, Kind::Constant(_)) if own == name));
        let names = [&NAMES[..], &taken, &taken].concat().into_iter().filter(is_free).collect_vec();
        let name = self.one_of(&names);
        self.scope.push((name, kind));
        name
    }

    fn scoped(&mut self, write: impl FnOnce(&mut Self) -> String) -> String {
        let before = self.scope.len();
        let text = write(self);
        self.scope.truncate(before);
        text
    }

    /// `write` is given the name of a new number.
    fn with_new(&mut self, integer: Integer, write: impl FnOnce(&mut Self, &str) -> String) -> String {
        self.scoped(|author| {
            let name = author.declare(Kind::Fixed(integer));
            write(author, name)
        })
    }

    fn item(&mut self, name: &'static str) -> String {
        let (integer, digit) = (self.one_of(&INTEGERS), self.below(4));
        let (kind, text) = match self.below(5) {
            0 | 1 => (Kind::Constant(integer), format!("const {name}: {integer} = {digit};")),
            2 => (Kind::Function, format!("fn {name}() -> {integer} {{ {digit} }}")),
            _ => {
                let text = self.with_new(integer, |author, parameter| {
                    let value = author.number(integer, 2);
                    format!("fn {name}(a: &[i64], {parameter}: {integer}) -> {integer} {{ {value} }}")
                });
                (Kind::Helper(integer), text)
            }
        };
        self.scope.push((name, kind));
        text
    }
}

/// Expressions.
impl Author {
    fn number(&mut self, integer: Integer, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else { return self.leaf(integer) };
        let (other, digit) = (self.one_of(&INTEGERS), self.below(4));
        let first = self.number(integer, depth);
        match self.below(if self.hides_loops { 18 } else { 14 }) {
            0 | 1 => format!("({first} {} {})", self.one_of(&["+", "+", "+", "-"]), self.operand(integer, depth)),
            2 => format!("({first} {} {})", self.one_of(&["*", "/", "%"]), digit + 2),
            3 => {
                format!("{first}.{}({})", self.one_of(&["min", "max", "saturating_sub"]), self.operand(integer, depth))
            }
            4 => format!("({} as {integer} % 50)", self.number(other, depth)),
            5 => format!("(if {} {{ {first} }} else {{ {digit} }})", self.truth(depth)),
            6 => format!("{integer}::from({})", self.truth(depth)),
            7 => self.with_new(integer, |author, name| {
                format!("({{ let {name} = {first}; {} }})", author.number(integer, depth))
            }),
            8 => {
                let option = self.option(other, depth);
                self.with_new(other, |author, name| {
                    format!("{option}.map_or({first}, |{name}| {})", author.number(integer, depth))
                })
            }
            9 => format!("{}.unwrap_or({first})", self.option(integer, depth)),
            10 | 11 if let Some(helper) = self.named(&[Kind::Helper(integer)]) => format!("{helper}(a, {first})"),
            12 if let Some((list, _)) = self.list() => format!("({list}.len() as {integer})"),
            13 => {
                let (matched, pattern) = (self.number(other, depth), self.pattern(other));
                let arm = self.with_new(other, |author, name| {
                    format!("{name} if {} => {}", author.truth(0), author.number(integer, depth))
                });
                format!("(match {matched} {{ {pattern} => {first}, {arm}, _ => {digit} }})")
            }
            14 | 15 => self.walk(|author, walk, item| {
                format!("({walk}.filter(|&{item}| {}).count() as {integer})", author.truth(depth + 1))
            }),
            16 | 17 => self.walk(|author, walk, item| {
                format!("{walk}.map(|{item}| {}).sum::<{integer}>()", author.number(integer, depth))
            }),
            _ => first,
        }
    }

    fn leaf(&mut self, integer: Integer) -> String {
        let kinds = [Kind::Fixed(integer), Kind::Mutable(integer), Kind::Constant(integer)];
        let any_number = |kind| matches!(kind, Kind::Fixed(_) | Kind::Mutable(_)).then_some(());
        match self.below(60) {
            0 if let Some(function) = self.named(&[Kind::Function]) => {
                format!("({function}{} as {integer})", self.one_of(&["()", "()", ""]))
            }
            1..20 if let Some(window) = self.named(&[Kind::Window]) => format!("({window}[0] as {integer} % 50)"),
            1..8 if let Some(list) = self.named(&[Kind::List(integer)]) => format!("{list}[0]"),
            1..40 if let Some(name) = self.named(&kinds) => name.to_owned(),
            1..40 if let Some((name, ())) = self.find(any_number) => format!("({name} as {integer} % 50)"),
            1..50 => format!("(a[{}] as {integer} % 50)", self.below(2)),
            _ => format!("{}_{integer}", self.below(6)),
        }
    }

    /// It may take its type from the other operand.
    fn operand(&mut self, integer: Integer, depth: u32) -> String {
        match self.below(4) {
            0 => self.below(6).to_string(),
            1 if let Some(name) = self.named(&[Kind::Loose]) => {
                self.scope.iter_mut().rfind(|(own, _)| *own == name).unwrap().1 = Kind::Fixed(integer);
                name.to_owned()
            }
            _ => self.number(integer, depth),
        }
    }

    fn truth(&mut self, depth: u32) -> String {
        let (integer, order) = (self.one_of(&INTEGERS), self.one_of(&["<", "<=", "==", "!=", ">=", ">"]));
        let [left, right] = [(); 2].map(|()| self.number(integer, depth.saturating_sub(1)));
        match self.below(if self.hides_loops { 12 } else { 7 }) {
            // Whether this panics shows the type.
            0 | 1 if let Some(name) = self.named(&[Kind::Loose]) => format!("({name} - 7 {order} 0)"),
            2 if depth > 0 => {
                format!("({} {} !{})", self.truth(depth - 1), self.one_of(&["&&", "||"]), self.truth(depth - 1))
            }
            3 => format!("(({left}, {}) {order} ({right}, 2))", self.leaf("i64")),
            4 => format!("({left}..={right}).contains(&{})", self.leaf(integer)),
            7.. if depth > 0 => self.walk(|author, walk, item| {
                format!("{walk}.{}(|{item}| {})", author.one_of(&["all", "any"]), author.truth(depth - 1))
            }),
            _ => format!("({left} {order} {right})"),
        }
    }

    /// Here too a constant's name is compared with.
    fn pattern(&mut self, integer: Integer) -> &'static str {
        self.named(&[Kind::Constant(integer)]).unwrap_or_else(|| self.one_of(&["0", "1 | 3", "1..3", "..=2", "4.."]))
    }

    fn option(&mut self, integer: Integer, depth: u32) -> String {
        match self.below(4) {
            0 | 1 if let Some(list) = self.named(&[Kind::List(integer)]) => {
                format!("{list}.{}().copied()", self.one_of(&["first", "last"]))
            }
            0..3 if let Some(dictionary) = self.named(&[Kind::Dictionary(integer)]) => {
                format!("{dictionary}.get(&{}).copied()", self.leaf("i64"))
            }
            0 => format!("Some({})", self.number(integer, depth)),
            _ => format!("{}.then_some({})", self.truth(depth), self.number(integer, depth)),
        }
    }

    /// `write` is given an iterator of at most two items, and a name for each.
    fn walk(&mut self, write: impl FnOnce(&mut Self, &str, &str) -> String) -> String {
        let (walk, integer) = match self.below(4) {
            0 => (format!("(0..{}.min(2))", self.leaf("usize")), "usize"),
            1 => ("(1..=2_u8)".to_owned(), "u8"),
            2 => ("a.iter().copied()".to_owned(), "i64"),
            _ => (format!("a[{}..].iter().copied()", self.below(3)), "i64"),
        };
        let walk = walk + self.one_of(&["", "", "", ".rev()", ".skip(1)"]);
        self.with_new(integer, |author, item| write(author, &walk, item))
    }
}

/// Statements. Each has a line of its own, since a test tells invariants apart by their lines.
impl Author {
    /// Lets some value show in the result.
    fn record(&mut self) -> String {
        let integer = self.one_of(&INTEGERS);
        format!("out = out * 2 + {} as i64 % 100;", self.number(integer, 2))
    }

    fn block(&mut self, depth: u32) -> String {
        self.scoped(|author| [author.statement(depth), author.statement(depth), author.record()].join("\n"))
    }

    fn statement(&mut self, depth: u32) -> String {
        let integer = self.one_of(&INTEGERS);
        let (value, other) = (self.number(integer, 2), self.leaf(integer));
        let mutable = self.named(&[Kind::Mutable(integer)]);
        match self.below(if self.hides_loops { 8 } else { 25 }) {
            0 => format!("let {} = {value};", self.declare(Kind::Fixed(integer))),
            1 => format!("let mut {}: {integer} = {value};", self.declare(Kind::Mutable(integer))),
            2 => {
                let names = [Kind::Mutable(integer), Kind::Fixed(integer)].map(|kind| self.declare(kind));
                format!("let (mut {}, {}) = ({value}, {other});", names[0], names[1])
            }
            3 | 4 if let Some(name) = mutable => format!("{name} {} {value};", self.one_of(&["=", "+="])),
            5 if depth > 0 => {
                format!("if {} {{\n{}\n}} else {{\n{}\n}}", self.truth(1), self.block(depth - 1), self.block(0))
            }
            6 if depth > 0 => self.if_let(integer, depth - 1),
            7 => format!(
                "if {} && {} {{ {}; }}",
                self.truth(0),
                self.truth(0),
                if self.loops > 0 { self.one_of(&["break", "continue"]) } else { "return out" }
            ),
            8 | 9 => self.loose_number(),
            10 => format!("let mut {} = vec![{value}, {other}];", self.declare(Kind::List(integer))),
            11 => {
                let name = self.declare(Kind::Dictionary(integer));
                format!("let mut {name} = HashMap::from([(a[0], {value}), (1, {other})]);")
            }
            12..15 => self.change().unwrap_or_else(|| self.record()),
            15 => self.whole_walk(integer),
            16 if self.loops > 0 => format!("if {} {{ continue; }}", self.truth(0)),
            16 | 17 if depth > 0 => {
                let (option, pattern, first) = (self.option(integer, 1), self.pattern(integer), self.record());
                let arm = self
                    .with_new(integer, |author, name| format!("Some({name}) => {{\n{}\n}}", author.block(depth - 1)));
                format!("match {option} {{\nSome({pattern}) => {{ {first} }}\n{arm}\nNone => (),\n}}")
            }
            18.. if depth > 0 => {
                self.loops += 1;
                let text = self.repetition(integer, depth - 1);
                self.loops -= 1;
                text
            }
            _ => self.record(),
        }
    }

    /// Here rustc allows a constant's name, and compares with it.
    fn if_let(&mut self, integer: Integer, depth: u32) -> String {
        let constant = self.find(|kind| if let Kind::Constant(integer) = kind { Some(integer) } else { None });
        let constant = constant.filter(|_| self.below(3) == 0);
        let option = self.option(constant.map_or(integer, |(_, integer)| integer), 1);
        let yes = match constant {
            Some((name, _)) => format!("Some({name}) = {option} {{\n{}", self.block(depth)),
            None => {
                self.with_new(integer, |author, name| format!("Some({name}) = {option} {{\n{}", author.block(depth)))
            }
        };
        format!("if let {yes}\n}} else {{\n{}\n}}", self.block(0))
    }

    /// A `let` of something that is made from all of an iterator's items.
    fn whole_walk(&mut self, integer: Integer) -> String {
        let terms = self.walk(|author, walk, item| format!("{walk}.map(|{item}| {})", author.number(integer, 1)));
        let (kind, last) = match self.below(4) {
            0 => (Kind::List(integer), "collect::<Vec<_>>()".to_owned()),
            1 => (Kind::Mutable(integer), format!("sum::<{integer}>()")),
            _ => (Kind::Mutable(integer), format!("{}().unwrap_or(7)", self.one_of(&["min", "max"]))),
        };
        format!("let mut {} = {terms}.{last};", self.declare(kind))
    }

    /// A number with no type, and perhaps a line that does not run but may give it one.
    fn loose_number(&mut self) -> String {
        let name = self.declare(Kind::Loose);
        let mention = match self.below(10) {
            0 => format!("invariant!(small({name}));"),
            1 => format!("invariant!(a[{name}] < 9);"),
            2 => format!("assert!(a.len() == 2, \"{{{name}:{name}$}}\");"),
            3 => format!("assert!(a.len() == 2, \"{{{name}:5}}\");"),
            4 => format!("invariant!({name} < 9);"),
            _ => String::new(),
        };
        format!("let {name} = {};\n{mention}\nout += i64::from({});", self.below(9), self.truth(0))
    }

    fn change(&mut self) -> Option<String> {
        let changeable = |kind| matches!(kind, Kind::List(_) | Kind::Dictionary(_)).then_some(kind);
        let (name, kind @ (Kind::List(integer) | Kind::Dictionary(integer))) = self.find(changeable)? else {
            return None;
        };
        let (value, key) = (self.number(integer, 1), self.leaf("i64"));
        Some(match (kind, self.below(5)) {
            (Kind::List(_), 0) => format!("{name}.push({value});"),
            (Kind::List(_), 1) => {
                format!("let {} = {name}.pop().unwrap_or({value});", self.declare(Kind::Fixed(integer)))
            }
            (Kind::List(_), 2) if let Some(index) = self.named(&[Kind::Mutable("usize")]) => {
                format!("({index}, {name}[{index}]) = ({index} % 2, {value});")
            }
            (Kind::List(_), 2) => format!("({name}[0], {name}[1]) = ({value}, {name}[0]);"),
            (Kind::List(_), _) => format!("{name}[{} % 2] += {value};", self.leaf("usize")),
            (_, 0 | 1) => format!("{name}.insert({key}, {value});"),
            _ => format!("*{name}.entry({key}).or_insert(1) += {value};"),
        })
    }

    fn repetition(&mut self, integer: Integer, depth: u32) -> String {
        let cut = self.one_of(&["", "invariant!(out != 7);"]);
        let body = |author: &mut Self| format!("{}\n{cut}\n{}", author.statement(depth), author.record());
        let values = [(); 2].map(|()| self.leaf(integer));
        match self.below(7) {
            6 => self.scoped(|author| {
                let first = author.leaf("usize");
                let [place, window] = [Kind::Fixed("usize"), Kind::Window].map(|kind| author.declare(kind));
                format!("for ({place}, {window}) in ({first}..3).zip(a.windows(1)) {{\n{}\n}}", body(author))
            }),
            0 => {
                let turns = self.declare(Kind::Fixed("u8"));
                format!("let mut {turns} = 0_u8;\nwhile {turns} < 2 {{\n{turns} += 1;\n{}\n}}", self.scoped(body))
            }
            1 => {
                let deque = self.declare(Kind::Fixed("usize"));
                let pushes = values.iter().map(|value| format!("queue.push_back({value});")).join("\n");
                let turn = self.with_new(integer, |author, item| {
                    let pop = author.one_of(&["pop_front", "pop_back"]);
                    format!("Some(&{item}) = queue.front() {{\nqueue.{pop}();\n{cut}\n{}", author.record())
                });
                format!("let mut queue = VecDeque::new();\n{pushes}\nlet {deque} = queue.len();\nwhile let {turn}\n}}")
            }
            // rustc allows the change only if the loop takes no further turn, but the formulas must not rely on that.
            2 | 3 => self.with_new(integer, |author, item| {
                let ([first, second], new, leave) =
                    (values, author.leaf(integer), author.one_of(&["break;", "break;", ""]));
                format!(
                    "let mut walked = vec![{first}, {second}];\nfor &{item} in walked.iter() {{\n\
                     walked[0] = 1 + {new};\n{cut}\nout += {item} as i64 % 100;\n{leave}\n}}"
                )
            }),
            _ => self.walk(|author, walk, item| format!("for {item} in {walk} {{\n{}\n}}", body(author))),
        }
    }
}
