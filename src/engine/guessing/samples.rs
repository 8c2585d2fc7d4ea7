//! Runs a function on short inputs, and notes its variables at each loop's invariant.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::liveness::Liveness;
use super::terms::Quantity;
use crate::engine::code::{Action, Datum, Event, Function, Interpreter, Loop, Memory, Program, Slot, flattened};

/// How much of a list is noted. Only one of a fixed size is longer.
pub const KEPT: usize = 64;

/// The most states of one run.
const MOST_TURNS: usize = 120;

/// For one run, and for all of them.
const STEPS: [u64; 2] = [10_000_000, 100_000_000];

pub struct State {
    pub run: usize,
    /// Its place among the states of all the loops.
    pub time: usize,
    pub values: BTreeMap<Slot, Datum>,
}

/// A loop, and what has been seen of it.
pub struct Site<'a> {
    pub repeated: &'a Loop,
    pub line: usize,
    /// The index of the loop that it is in.
    pub outer: Option<usize>,
    /// The variables that an invariant here should speak of.
    pub live: BTreeSet<Slot>,
    /// Those that may differ from one turn to the next.
    pub changing: BTreeSet<Slot>,
    /// Those that its own head sets, or the outer loop's.
    pub indices: Vec<Slot>,
    /// Whatever else should be spoken of, because an inner loop spends it.
    pub spent: Vec<Quantity>,
    pub states: Vec<State>,
    pub is_ever_skipped: bool,
}

/// In the order of the text.
pub fn sites<'a>(program: &'a Program, function: &'a Function, inputs: &[Vec<Datum>]) -> Vec<Site<'a>> {
    let (liveness, mut sites) = (Liveness::of(&function.body), Vec::<Site>::new());
    for statement in flattened(&function.body) {
        let Action::Loop(repeated) = &statement.action else { continue };
        let outer = sites.iter().rposition(|site| site.repeated.pass.is_some()).filter(|_| repeated.pass.is_none());
        let (own, changes) = (repeated.head.sets(), repeated.changes());
        let mut live = liveness.at(repeated);
        live.retain(|slot| {
            repeated.invariant().alive.contains(slot) || !(changes.contains(slot) || repeated.declared.contains(slot))
        });
        let indices = [own.clone(), outer.map(|outer| sites[outer].indices.clone()).unwrap_or_default()].concat();
        live.extend(function.parameters.iter().chain(&indices));
        let changing = changes.into_iter().chain(own).collect();
        sites.push(Site {
            repeated,
            line: statement.line,
            outer,
            live,
            changing,
            indices,
            spent: Vec::new(),
            states: Vec::new(),
            is_ever_skipped: false,
        });
    }

    let (mut time, mut steps_left) = (0, STEPS[1]);
    for (run, input) in inputs.iter().enumerate() {
        let start = time;
        let mut watcher = |event: Event, memory: &mut Memory| {
            memory.accesses.clear();
            let (Event::Reached(invariant) | Event::Skipped(invariant)) = event else { return };
            let Some(site) = sites.iter_mut().find(|site| std::ptr::eq(site.repeated.invariant(), invariant)) else {
                return;
            };
            if matches!(event, Event::Skipped(_)) {
                site.is_ever_skipped = true;
            } else if time < start + MOST_TURNS {
                let slots = site.live.iter().chain(&invariant.alive).unique();
                let values = slots.filter_map(|&slot| Some((slot, memory.beginning(slot, KEPT)?))).collect();
                site.states.push(State { run, time, values });
                time += 1;
            }
        };
        let mut interpreter = Interpreter::new(program, function);
        let steps = STEPS[0].min(steps_left);
        interpreter.steps_left = steps;
        interpreter.watcher = Some(&mut watcher);
        _ = interpreter.run(input.clone());
        steps_left -= steps - interpreter.steps_left;
    }
    for site in &mut sites {
        site.live.retain(|slot| site.states.iter().all(|state| state.values.contains_key(slot)));
    }
    sites
}

impl Site<'_> {
    /// Whether it has been seen to change from one turn to the very next.
    pub fn moves(&self, quantity: &Quantity) -> bool {
        let mut turns = self.states.iter().tuple_windows().filter(|(one, next)| one.time + 1 == next.time);
        turns.any(|(one, next)| one.run == next.run && quantity.of(one) != quantity.of(next))
    }

    pub fn pops(&self, list: Slot) -> bool {
        flattened(&self.repeated.body)
            .iter()
            .any(|statement| matches!(statement.action, Action::Pop(it, _) if it == list))
    }

    /// Whether a turn may change the list's length.
    pub fn resizes(&self, list: Slot) -> bool {
        let mut actions = flattened(&self.repeated.body).into_iter().map(|statement| &statement.action);
        actions.any(|action| action.changes() == Some(list) && !matches!(action, Action::Store { .. }))
    }
}
