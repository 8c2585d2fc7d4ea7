//! Fills each pattern's holes in every way, and keeps the ways that hold in every state seen.

use std::collections::BTreeMap;

use itertools::{Itertools, izip};

use super::filled::{Filled, Setting, span};
use super::fillers::{Filler, Guard};
use super::patterns::Patterns;
use super::samples::{KEPT, Site};
use super::terms::{Quantity, Term, Terms};
use super::wording::Names;
use super::{Guess, Sort};
use crate::engine::code::{Datum, Function, Interpreter, Program};
use crate::engine::proof::Standing;

/// How many of a loop's states are tried, and how many of those are also tried in a false setting.
const TRIED: usize = 110;
const FORGED: usize = 60;

pub struct Bench<'a> {
    pub site: &'a Site<'a>,
    pub terms: &'a Terms,
    pub patterns: &'a Patterns,
    pub program: &'a Program,
    pub function: &'a Function,
    pub inputs: &'a [Vec<Datum>],
}

impl<'a> Bench<'a> {
    pub fn guesses(&self, names: &Names) -> Vec<Guess> {
        let (fillers, guards) = (self.fillers(), self.guards());
        let ranges = BTreeMap::from_iter(
            fillers[&'T'].iter().map(|list| (list.slot(), self.ranges(list.slot(), &fillers[&'K']))),
        );
        let tried = self.spread_of_states();
        let mut real = tried.iter().map(|&state| self.setting(state, state, self.input_of(state))).collect_vec();
        let mut forged = self.forgeries(&tried);

        let mut guesses = Vec::new();
        for pattern in &self.patterns.all {
            let holes =
                pattern.holes.iter().map(|&(hole, _)| hole).filter(|hole| !['I', 'J'].contains(hole)).collect_vec();
            let mut found = Vec::new();
            for chosen in holes.iter().map(|hole| &fillers[hole]).multi_cartesian_product() {
                let filled = Filled { pattern, fillers: chosen, range: None, guard: None };
                let lists = filled.fillers.iter().filter(|it| matches!(it, Filler::Collection(_))).map(|it| it.slot());
                if !filled.fillers.iter().any(|filler| self.changes(filler)) || !lists.clone().all_unique() {
                    continue;
                }
                match holes
                    .iter()
                    .position(|&hole| hole == 'T' || hole == 'P')
                    .filter(|_| holes.len() < pattern.holes.len())
                {
                    Some(table) if lists.into_iter().any(|list| self.site.changing.contains(&list)) => {
                        found.extend(widest(&filled, &ranges[&filled.fillers[table].slot()], &mut real));
                    }
                    Some(_) => (),
                    None => found.extend(guarded(&filled, &guards, &mut real)),
                }
            }
            guesses.extend(ranked(found, &mut forged).map(|(filled, rank)| Guess {
                fact: self.fact(&filled),
                standing: Standing {
                    // Without a quantifier, it can hardly lead z3 astray.
                    rank: rank - usize::from(filled.range.is_none() && pattern.quantifiers == 0),
                    is_heavy: pattern.quantifiers > 3,
                },
                sort: Sort::Pattern,
                words: names.sentence(&filled),
            }));
        }
        guesses
    }

    /// From all over the runs, in no order, so that most guesses fail on the first few.
    fn spread_of_states(&self) -> Vec<usize> {
        let mixed = (0..self.site.states.len()).sorted_by_key(|&state| (state as u32 + 1).wrapping_mul(0x9e37_79b9));
        let stacks = self.site.live.iter().filter(|&&list| self.site.pops(list)).collect_vec();
        let is_tall =
            |state: &usize| stacks.iter().any(|&&list| Quantity::Length(list).of(&self.site.states[*state]) > Some(1));
        let (tall, others): (Vec<usize>, Vec<usize>) = mixed.partition(is_tall);
        tall.into_iter().interleave(others).take(TRIED).collect()
    }

    /// The terms of one state, the variables of another, and any input.
    fn setting(&self, state: usize, variables: usize, input: &[Datum]) -> Setting<'a> {
        let mut interpreter = Interpreter::new(self.program, self.function);
        let values = &self.site.states[variables].values;
        self.site.live.iter().for_each(|&slot| interpreter.memory.put(slot, values[&slot].clone()));
        for (&(_, own), &slot, value) in izip!(&self.patterns.inputs, &self.function.parameters, input) {
            interpreter.memory.put(slot, value.clone());
            interpreter.memory.share(own, slot);
        }
        Setting { interpreter, state }
    }

    fn input_of(&self, state: usize) -> &[Datum] {
        &self.inputs[self.site.states[state].run]
    }

    /// States that never arise, in pairs: one with another input, and one with another state's lists too.
    fn forgeries(&self, tried: &[usize]) -> Vec<Setting<'a>> {
        let length = |value: &Datum| if let Datum::List(items, _) = value { items.len() } else { 0 };
        let is_another =
            |one: &[Datum], other: &[Datum]| one != other && one.iter().map(length).eq(other.iter().map(length));
        let pairs = tried.iter().enumerate().filter_map(|(place, &state)| {
            let own = self.input_of(state);
            let input =
                self.inputs.iter().cycle().skip(7 * place).take(self.inputs.len()).find(|it| is_another(own, it))?;
            let &other =
                tried.iter().cycle().skip(place).take(tried.len()).find(|&&it| is_another(own, self.input_of(it)))?;
            Some([self.setting(state, state, input), self.setting(state, other, self.input_of(other))])
        });
        pairs.take(FORGED).flatten().collect()
    }
}

/// The fact, if it always holds, or else under each guard that it holds under.
fn guarded<'a: 's, 's>(filled: &Filled<'a>, guards: &'a [Guard], real: &mut [Setting<'s>]) -> Vec<Filled<'a>> {
    let mut left = [None].into_iter().chain(guards.iter().map(Some)).collect_vec();
    for setting in real {
        let applies = |guard: &Option<&Guard>, state: usize| guard.is_none_or(|guard| guard.holds[state]);
        if left.iter().any(|guard| applies(guard, setting.state)) && filled.holds_at(setting, 0) != Some(true) {
            left.retain(|guard| !applies(guard, setting.state));
            if left.is_empty() {
                break;
            }
        }
    }
    left.truncate(if left.first().is_some_and(Option::is_none) { 1 } else { left.len() });
    left.into_iter().map(|guard| Filled { guard, ..filled.clone() }).collect()
}

/// The fact, over each range on which it always holds, and that is not always inside another such.
fn widest<'a: 's, 's>(filled: &Filled<'a>, ranges: &'a [[Term; 2]], real: &mut [Setting<'s>]) -> Vec<Filled<'a>> {
    let mut left = ranges.iter().collect_vec();
    for setting in real.iter_mut() {
        let (state, mut known) = (setting.state, [None; KEPT]);
        left.retain(|range| {
            span(range, state)
                .all(|at| *known[at as usize].get_or_insert_with(|| filled.holds_at(setting, at) == Some(true)))
        });
        if left.is_empty() {
            break;
        }
    }
    let is_inside = |one: &[Term; 2], other: &[Term; 2]| {
        let mut spans = real.iter().map(|setting| (span(one, setting.state), span(other, setting.state)));
        spans.all(|(one, other)| one.is_empty() || (other.start <= one.start && one.end <= other.end))
    };
    let is_beaten = |place: usize| {
        (0..left.len()).any(|other| {
            other != place
                && is_inside(left[place], left[other])
                && (other < place || !is_inside(left[other], left[place]))
        })
    };
    (0..left.len())
        .filter(|&place| !is_beaten(place))
        .map(|place| Filled { range: Some(left[place]), ..filled.clone() })
        .collect()
}

/// Leaves out those that say nothing. One that seems to say less than another is kept in reserve.
fn ranked<'a: 's, 's>(found: Vec<Filled<'a>>, forged: &mut [Setting<'s>]) -> impl Iterator<Item = (Filled<'a>, usize)> {
    let refuting = |filled: &Filled<'a>, forged: &mut [Setting<'s>]| {
        forged.iter_mut().fold(0_u128, |bits, setting| bits << 1 | u128::from(filled.is_refuted_by(setting)))
    };
    // Every second forgery has another input, and is otherwise real.
    let says_something = |bits: u128, it: &Filled| match it.pattern.reads_the_input {
        true => (bits & (u128::MAX / 3) << 1).count_ones() > 1,
        false => bits != 0 || it.range.is_some() || it.pattern.quantifiers > 0,
    };
    let rated = found
        .into_iter()
        .map(|filled| (refuting(&filled, forged), filled))
        .filter(|(bits, it)| says_something(*bits, it))
        .collect_vec();
    let all = rated.iter().map(|&(bits, _)| bits).collect_vec();
    rated.into_iter().filter_map(move |(bits, filled)| {
        let stronger = all.iter().filter(|&&other| other != bits && other & bits == bits).count();
        let rank = 1 + stronger + usize::from(filled.guard.is_some());
        (rank <= 2).then_some((filled, rank))
    })
}
