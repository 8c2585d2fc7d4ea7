//! A pattern with its holes filled: whether it holds in a state, and how it is written as an invariant.

use std::ops::Range;

use itertools::Itertools;

use super::bench::Bench;
use super::fillers::{Filler, Guard};
use super::patterns::Pattern;
use super::terms::{Term, calculation, comparison, implication};
use crate::engine::code::{Cause, Datum, Expr, Interpreter, Operator, Quantifier, Walk};

/// A fact that takes longer to work out gets the benefit of the doubt.
const STEPS: u64 = 4000;

#[derive(Clone)]
pub struct Filled<'a> {
    pub pattern: &'a Pattern,
    pub fillers: Vec<&'a Filler>,
    /// The values that `J` takes.
    pub range: Option<&'a [Term; 2]>,
    pub guard: Option<&'a Guard>,
}

/// A memory in which to work facts out, and the index of the state whose terms go with it.
pub struct Setting<'a> {
    pub interpreter: Interpreter<'a>,
    pub state: usize,
}

impl<'a> Filled<'a> {
    pub fn terms(&self) -> impl Iterator<Item = &'a Term> {
        self.fillers.iter().filter_map(|filler| if let Filler::Number(term) = filler { Some(term) } else { None })
    }

    /// `None` where it has no meaning, as with an index out of range.
    pub fn holds_at<'s>(&self, setting: &mut Setting<'s>, index: i128) -> Option<bool>
    where
        'a: 's,
    {
        let Setting { interpreter, state } = setting;
        for (place, &(letter, hole)) in self.pattern.holes.iter().enumerate() {
            match self.fillers.get(place) {
                Some(Filler::Collection(list)) => interpreter.memory.share(hole, *list),
                Some(Filler::Number(term)) => match term.values[*state] {
                    Some(value) => interpreter.memory.put(hole, Datum::Number(value)),
                    None => return Some(true),
                },
                None => interpreter.memory.put(hole, Datum::Number(index - i128::from(letter == 'I'))),
            }
        }
        interpreter.steps_left = STEPS;
        interpreter.holds(&self.pattern.test).map_or_else(|cause| (cause == Cause::OutOfSteps).then_some(true), Some)
    }

    pub fn is_refuted_by<'s>(&self, setting: &mut Setting<'s>) -> bool
    where
        'a: 's,
    {
        let mut indices = self.range.map_or(0..1, |range| span(range, setting.state));
        self.guard.is_none_or(|guard| guard.holds[setting.state])
            && indices.any(|at| self.holds_at(setting, at) == Some(false))
    }
}

pub fn span([from, to]: &[Term; 2], state: usize) -> Range<i128> {
    from.values[state].unwrap_or(0)..to.values[state].unwrap_or(0)
}

impl Bench<'_> {
    pub fn fact(&self, filled: &Filled) -> Expr {
        let Filled { pattern, fillers, range, guard } = filled;
        let inputs = self
            .patterns
            .inputs
            .iter()
            .zip(&self.function.parameters)
            .map(|(&(_, own), &slot)| (own, Expr::Variable(slot)));
        let holes = pattern.holes.iter().zip(fillers).map(|(&(_, slot), filler)| match filler {
            Filler::Number(term) => (slot, term.expr()),
            Filler::Collection(list) => (slot, Expr::Variable(*list)),
        });
        let bindings = inputs.chain(holes).collect_vec();
        let bound = |test: Expr| {
            bindings.iter().fold(test, |test, (slot, value)| Expr::Let(*slot, Box::new([value.clone(), test])))
        };
        // z3 finds each side of an `&&` more easily alone.
        let parts = pattern.test.conjuncts().into_iter().map(|part| {
            let mut fact = part.clone();
            if let (Some([from, to]), Some(&(_, index))) = (range, pattern.holes.last()) {
                let walk = Walk { index, from: from.expr(), to: to.expr(), backwards: false, bindings: Vec::new() };
                // With `J - 1` for `I`, each use of the fact would give z3 a new item to use it on.
                if let Some(&(_, before)) =
                    pattern.holes.iter().find(|(hole, slot)| *hole == 'I' && fact.reads().contains(slot))
                {
                    let from = calculation(Expr::Variable(index), Operator::Subtract, Expr::Number(1));
                    let earlier = Walk { index: before, from, to: Expr::Variable(index), ..walk.clone() };
                    fact = Expr::Quantified(Quantifier::All, Box::new(earlier), Box::new(fact));
                }
                fact = Expr::Quantified(Quantifier::All, Box::new(walk), Box::new(fact));
            }
            fact = filled.terms().fold(bound(fact), |fact, term| term.where_defined(fact));
            guard.iter().fold(fact, |fact, Guard { sides: [one, other], sign, .. }| {
                implication(comparison(one.expr(), *sign, other.expr()), fact)
            })
        });
        parts.reduce(|one, other| Expr::And(Box::new([one, other]))).expect("there is at least one part")
    }
}
