//! Puts a guess into words, with the program's own names.

use std::cell::RefCell;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::filled::Filled;
use super::fillers::{Filler, Guard};
use super::patterns::Patterns;
use super::samples::Site;
use super::terms::{Quantity, Term};
use crate::engine::code::{Comparison, Function, Program, Slot};
use crate::engine::python::{PRINTED, SCRIPT, kind_in_words};

const PART: &str = "[…][";

/// A sentence, and what the names in it mean that are not the program's.
#[derive(Clone)]
pub struct Words {
    pub sentence: String,
    pub legend: BTreeMap<String, String>,
}

pub struct Names<'a> {
    pub site: &'a Site<'a>,
    pub patterns: &'a Patterns,
    pub program: &'a Program,
    pub function: &'a Function,
    pub legend: RefCell<BTreeMap<String, String>>,
}

/// Some names, each with a factor, and a constant.
#[derive(Default)]
struct Sum(Vec<(i128, String)>, i128);

impl Sum {
    fn add(mut self, times: i128, other: Self) -> Self {
        self.0.extend(other.0.into_iter().map(|(factor, name)| (times * factor, name)));
        Self(self.0, self.1 + times * other.1)
    }

    fn spelt(&self) -> String {
        let parts = self.0.iter().map(|(times, name)| match times.abs() {
            1 => (*times, name.clone()),
            factor => (*times, format!("{factor}*{name}")),
        });
        let constant = (self.1 != 0 || self.0.is_empty()).then(|| (self.1, self.1.abs().to_string()));
        let parts = parts.sorted_by_key(|&(times, _)| times < 0).chain(constant);
        let text: String = parts.map(|(sign, part)| format!("{}{part}", if sign < 0 { '-' } else { '+' })).collect();
        text.trim_start_matches('+').to_owned()
    }
}

impl Names<'_> {
    fn is_python(&self) -> bool {
        self.function.name == SCRIPT
    }

    /// The variables that the program names here. A script's parameters have our names, and not its own.
    fn named(&self) -> impl Iterator<Item = (Slot, &str)> {
        let given = self.function.parameters.iter().filter(|_| !self.is_python());
        let slots = given.chain(&self.site.repeated.invariant().alive);
        slots.map(|&slot| (slot, &*self.program.variables[slot].name)).filter(|(_, name)| !name.is_empty())
    }

    /// Explains a name of our own, and primes it if the program has it too.
    fn coin(&self, name: &str, meaning: &str) -> String {
        let is_taken = name != PRINTED && self.named().any(|(_, own)| own == name);
        let name = if is_taken { format!("{name}′") } else { name.to_owned() };
        self.legend.borrow_mut().insert(name.clone(), meaning.to_owned());
        name
    }

    fn collection(&self, slot: Slot) -> Option<String> {
        let is_same =
            |other: &Slot| self.site.states.iter().all(|state| state.values.get(other) == state.values.get(&slot));
        let is_used = |list| self.site.states.iter().any(|state| Quantity::Length(list).of(state) > Some(0));
        let own = self.named().find(|&(other, _)| other == slot);
        let copies = self.named().filter(|(other, name)| is_same(other) && *name != PRINTED && !name.contains(PART));
        match own.or(copies.last()) {
            Some((_, PRINTED)) => Some(self.coin(PRINTED, "is the list of what has been printed")),
            Some((_, name))
                if self.named().any(|(slot, other)| other == format!("{name}{PART}1]") && is_used(slot)) =>
            {
                Some(format!("{name}{PART}0]"))
            }
            Some((_, name)) => Some(name.to_owned()),
            None => self.input(slot, "is a list of the input, counted from 0"),
        }
    }

    fn input(&self, slot: Slot, meaning: &str) -> Option<String> {
        let place = self.function.parameters.iter().position(|&parameter| parameter == slot)?;
        Some(self.coin(&self.patterns.inputs[place].0, meaning))
    }

    /// A variable of the program's that follows a quantity exactly.
    fn follower(&self, quantity: &Quantity, distances: &[i128]) -> Option<Sum> {
        let gap = |slot| {
            let mut gaps =
                self.site.states.iter().map(|state| Some(quantity.of(state)? - Quantity::Number(slot).of(state)?));
            gaps.all_equal_value().ok().flatten().filter(|gap| distances.contains(&gap.abs()))
        };
        let found =
            self.named().filter(|(_, name)| *name != "_").filter_map(|(slot, name)| Some((gap(slot)?, slot, name)));
        let (gap, _, name) = found.min_by_key(|&(gap, slot, _)| (*quantity != Quantity::Number(slot), gap.abs()))?;
        Some(Sum(vec![(1, name.to_owned())], gap))
    }

    /// A loop over `a[1:]` counts from 0, but a reader thinks of the index into `a`.
    fn unnamed_index(&self, index: &Quantity) -> Sum {
        let length = |state| self.function.parameters.iter().find_map(|&list| Quantity::Length(list).of(state));
        let last_turns = self.site.states.chunk_by(|one, other| one.run == other.run).filter_map(<[_]>::last);
        let mut skipped = last_turns.map(|state| Some(length(state)? - 1 - index.of(state)?));
        let (meaning, skipped) = match skipped.all_equal_value() {
            Ok(Some(skipped @ 0..=2)) => ("is the index that the loop has reached", skipped),
            _ => ("counts the turns of the `for` loop, from 0", 0),
        };
        Sum(vec![(1, self.coin("i", meaning))], -skipped)
    }

    fn quantity(&self, quantity: &Quantity) -> Option<Sum> {
        let in_language = |python: String, rust: String| if self.is_python() { python } else { rust };
        let name = match *quantity {
            Quantity::Zero => return Some(Sum::default()),
            Quantity::Number(slot) if self.function.parameters.contains(&slot) => {
                return self
                    .follower(quantity, &[0])
                    .or_else(|| Some(Sum(vec![(1, self.input(slot, "is from the input")?)], 0)));
            }
            Quantity::Number(slot) if self.site.indices.contains(&slot) => {
                return Some(self.follower(quantity, &[0, 1, 2]).unwrap_or_else(|| self.unnamed_index(quantity)));
            }
            Quantity::Number(_) | Quantity::Truth(_) | Quantity::Unwrapped(_) => {
                return self.follower(quantity, &[0]).or_else(|| {
                    let own = self.named().find(|(slot, _)| quantity.slots().contains(slot))?;
                    Some(Sum(vec![(1, own.1.to_owned())], 0))
                });
            }
            Quantity::Length(list)
                if !self.site.resizes(list)
                    && let Some(size) = self.follower(quantity, &[0]) =>
            {
                return Some(size);
            }
            Quantity::IsSome(slot) => format!("{}.is_some()", self.collection(slot)?),
            Quantity::Length(list) => {
                self.collection(list).map(|it| in_language(format!("len({it})"), format!("{it}.len()")))?
            }
            Quantity::First(list) => format!("{}[0]", self.collection(list)?),
            Quantity::Last(list) => {
                self.collection(list).map(|it| in_language(format!("{it}[-1]"), format!("{it}.last()")))?
            }
            Quantity::Item(list, index) => {
                format!("{}[{}]", self.collection(list)?, self.quantity(&Quantity::Number(index))?.spelt())
            }
        };
        Some(Sum(vec![(1, name)], 0))
    }

    fn term(&self, term: &Term) -> Option<Sum> {
        Some(Sum(Vec::new(), term.offset).add(1, self.quantity(&term.quantity)?))
    }

    fn words(&self, sentence: impl FnOnce() -> Option<String>) -> Option<Words> {
        self.legend.take();
        Some(Words { sentence: with_parts_last(&sentence()?), legend: self.legend.take() })
    }

    pub fn relation(
        &self,
        left: &[(i128, &Term)],
        sign: Comparison,
        right: &[(i128, &Term)],
        constant: i128,
    ) -> Option<Words> {
        self.words(|| self.compared(left, sign, right, constant))
    }

    fn compared(
        &self,
        left: &[(i128, &Term)],
        sign: Comparison,
        right: &[(i128, &Term)],
        constant: i128,
    ) -> Option<String> {
        let sum = |side: &[(i128, &Term)]| {
            side.iter().try_fold(Sum::default(), |sum, &(times, term)| Some(sum.add(times, self.term(term)?)))
        };
        let (left, right) = (sum(left)?, sum(right)?);
        let (constant, left, right) = (constant + right.1 - left.1, left.0, right.0);
        Some(match (&left[..], &right[..]) {
            ([(_, one)], [(_, other)]) if with_parts_last(one) == with_parts_last(other) => return None,
            ([], []) => return None,
            ([(_, name)], []) if let Some(variable) = name.strip_prefix("type(") => {
                let verb =
                    [(Comparison::Equal, "is"), (Comparison::Unequal, "is not")].into_iter().find(|it| it.0 == sign)?.1;
                format!("`{}` {verb} {}", variable.trim_end_matches(')'), kind_in_words(constant))
            }
            _ if left.iter().chain(&right).any(|(_, name)| name.starts_with("type(")) => return None,
            ([], _) => format!("`{} {} {}`", -constant, sign.symbol(), Sum(right, 0).spelt()),
            _ if sign == Comparison::AtMost && constant == -1 => {
                format!("`{} < {}`", Sum(left, 0).spelt(), Sum(right, 0).spelt())
            }
            _ => format!("`{} {} {}`", Sum(left, 0).spelt(), sign.symbol(), Sum(right, constant).spelt()),
        })
    }

    pub fn sentence(&self, filled: &Filled) -> Option<Words> {
        self.words(|| {
            let index = filled.range.map(|_| if self.named().any(|(_, name)| name == "j") { "j′" } else { "j" });
            let mut text = String::new();
            for (place, piece) in filled.pattern.sentence.split(['{', '}']).enumerate() {
                text += &if place % 2 == 0 { piece.to_owned() } else { self.gap(piece, filled, index)? };
            }
            text = text.replace("[0:", "[:");
            if let (Some([from, to]), Some(index)) = (filled.range, index) {
                let [from, to] = [self.term(from)?, self.term(&to.plus(-1))?].map(|end| end.spelt());
                text = format!("for each `{index}` from `{from}` to `{to}`, {text}");
            }
            if let Some(Guard { sides: [one, other], sign, .. }) = filled.guard {
                text = format!("if {}, {text}", self.compared(&[(1, one)], *sign, &[(1, other)], 0)?);
            }
            Some(if self.is_python() { text } else { in_rust(&text) })
        })
    }

    /// What stands between braces: holes, inputs and numbers, with `+` and `-` between them.
    fn gap(&self, text: &str, filled: &Filled, index: Option<&str>) -> Option<String> {
        let name = |name: &str| Sum(vec![(1, name.to_owned())], 0);
        let mut sum = Sum::default();
        for part in text.replace('-', "+-").split('+') {
            let (sign, part) = part.strip_prefix('-').map_or((1, part), |part| (-1, part));
            let hole = filled.pattern.holes.iter().position(|(hole, _)| hole.to_string() == part);
            let input = self
                .patterns
                .inputs
                .iter()
                .position(|(name, _)| name == part)
                .map(|place| self.function.parameters[place]);
            let value = match (hole.map(|place| filled.fillers.get(place)), input) {
                (Some(Some(Filler::Number(term))), _) => self.term(term)?,
                (Some(Some(&&Filler::Collection(slot))), _) => name(&self.collection(slot)?),
                (Some(None), _) => Sum(Vec::new(), -i128::from(part == "I")).add(1, name(index?)),
                (_, Some(slot)) if self.program.variables[slot].ty.is_collection() => name(&self.collection(slot)?),
                (_, Some(slot)) => self.quantity(&Quantity::Number(slot))?,
                _ => Sum(Vec::new(), part.parse().expect("a sentence names only holes and inputs")),
            };
            sum = sum.add(sign, value);
        }
        Some(sum.spelt())
    }
}

/// A list of tuples is a list for each part. `stack[…][1][j]` is `stack[j][1]`, and `stack[…][1]` alone is `stack`.
fn with_parts_last(sentence: &str) -> String {
    let Some((before, (part, after))) =
        sentence.split_once(PART).and_then(|(before, rest)| Some((before, rest.split_once(']')?)))
    else {
        return sentence.to_owned();
    };
    match after.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((index, rest)) => format!("{before}[{index}][{part}]{}", with_parts_last(rest)),
        None => format!("{before}{}", with_parts_last(after)),
    }
}

/// Code in backticks gets Rust's slices.
fn in_rust(sentence: &str) -> String {
    let pieces = sentence.split('`').enumerate();
    pieces.map(|(place, piece)| if place % 2 == 1 { piece.replace(':', "..") } else { piece.to_owned() }).join("`")
}
