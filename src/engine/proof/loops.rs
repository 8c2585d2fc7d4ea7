//! Cuts a loop at its invariant.
//!
//! At a cut, all that is known of the variables that the loop changes is their types and the invariant.

use std::ptr;

use itertools::Itertools;

use super::cost::{spenders, spent_by};
use super::formulas::Result;
use super::paths::{Exits, Follower, Path};
use super::query::{Fact, Scene};
use super::terms::{Term, all_of};
use crate::engine::code::{Action, Head, Integer, Loop, Move, Slot, Statement, Type, Walk, flattened};

/// A loop that has been entered. The ends of a `for` loop's range have been worked out.
pub struct Entered<'a> {
    repeated: &'a Loop,
    line: usize,
    from: String,
    to: String,
}

impl<'a> Follower<'a, '_> {
    /// The paths that leave a loop.
    pub(super) fn repeat(&mut self, repeated: &'a Loop, line: usize, mut path: Path) -> Result<Exits> {
        let outside = path.during;
        if outside == Some(Move::Adjust) {
            return self.formulas.refuse("loops may be nested only two deep");
        }
        let entered = self.enter(repeated, line, &mut path)?;
        if let Head::For(_) = &repeated.head {
            let turns = format!("(- {} {})", entered.to, entered.from);
            self.claim("cost", &mut path, format!("(<= {turns} {})", self.allowance.at_once(outside.is_some())), &[]);
        }
        if outside.is_none() {
            path.purses = spenders(repeated, line)
                .into_iter()
                .map(|(each, _)| (ptr::from_ref(each), self.allowance.at_once(false)))
                .collect();
        }

        let mut exits = Exits::default();
        self.turn_to_the_cut(&entered, path.clone(), true, &mut exits)?;
        let at_cut = self.at_any_cut(&entered, path)?;
        let rest = self.block(&repeated.body[repeated.cut + 1..], at_cut)?;
        for path in exits.part_from(rest) {
            self.turn_to_the_cut(&entered, path, false, &mut exits)?;
        }
        for path in exits.ended.iter_mut().chain(exits.leaving.iter_mut().map(|(_, path)| path)) {
            path.during = outside;
        }
        Ok(exits)
    }

    pub(super) fn enter(&mut self, repeated: &'a Loop, line: usize, path: &mut Path) -> Result<Entered<'a>> {
        let (from, to) = match &repeated.head {
            Head::For(walk) => (self.run_scalar(&walk.from, path)?, self.run_scalar(&walk.to, path)?),
            Head::While(_) => Default::default(),
        };
        Ok(Entered { repeated, line, from, to })
    }

    /// The path that begins another turn. The one that does not is added to the loop's `exits`.
    pub(super) fn begin_turn(
        &mut self,
        entered: &Entered<'a>,
        mut path: Path,
        is_first: bool,
        exits: &mut Exits,
    ) -> Result<Path> {
        let &Entered { repeated, line, ref from, ref to } = entered;
        self.formulas.line = line;
        let goes_on = match &repeated.head {
            Head::While(condition) => self.run_scalar(condition, &mut path)?,
            Head::For(walk) => {
                let index = match (is_first, walk.backwards) {
                    (true, false) => from.clone(),
                    (true, true) => format!("(- {to} 1)"),
                    (false, false) => format!("(+ {} 1)", path.state[&walk.index].scalar()),
                    (false, true) => format!("(- {} 1)", path.state[&walk.index].scalar()),
                };
                self.set(walk.index, &Term::Scalar(index), &mut path);
                entered.includes(path.state[&walk.index].scalar())
            }
        };
        if is_first && repeated.invariant().has_a_turn {
            self.claim("safety", &mut path, goes_on, &[]);
        } else if goes_on != "true" {
            let mut left;
            (path, left) = path.split(&goes_on);
            // They have gone one turn too far, so nothing after the loop may read them.
            left.state.retain(|slot, _| !repeated.head.sets().contains(slot));
            exits.ended.push(left);
        }
        path.during = Some(self.function.answerable_for(repeated, is_first));
        if let Head::For(walk) = &repeated.head {
            for (slot, value) in &walk.bindings {
                let value = self.run(value, &mut path)?;
                self.set(*slot, &value, &mut path);
            }
        }
        Ok(path)
    }

    /// Either leaves the loop, or begins a turn and follows it as far as the invariant.
    fn turn_to_the_cut(&mut self, entered: &Entered<'a>, path: Path, is_first: bool, exits: &mut Exits) -> Result<()> {
        let repeated = entered.repeated;
        let mut path = self.begin_turn(entered, path, is_first, exits)?;
        let (spenders, per_turn) = (spenders(repeated, entered.line), self.allowance.per_turn);
        for (inner, _) in spenders.iter().filter(|(each, _)| !ptr::eq(*each, repeated)) {
            path.purses.entry(ptr::from_ref(inner)).and_modify(|purse| *purse = format!("(+ {purse} {per_turn})"));
        }

        let to_the_cut = self.block(&repeated.body[..=repeated.cut], path)?;
        for (mut path, &(spender, line)) in exits.part_from(to_the_cut).into_iter().cartesian_product(&spenders) {
            self.formulas.line = line;
            let (spent, purse) = (
                spent_by(spender, repeated.invariant(), self.formulas, &mut path.state)?,
                &path.purses[&ptr::from_ref(spender)],
            );
            let goal = match ptr::eq(spender, repeated) {
                true => format!("(<= 0 {spent} {purse})"),
                false => format!("(<= {spent} (+ {purse} {per_turn}))"),
            };
            let shown = self.shown(repeated.invariant(), &path);
            self.claim("cost", &mut path, goal, &shown);
        }
        Ok(())
    }

    /// The path that stands at the loop's invariant, in any turn, given the one that entered the loop.
    fn at_any_cut(&mut self, entered: &Entered<'a>, mut path: Path) -> Result<Path> {
        let (repeated, invariant) = (entered.repeated, entered.repeated.invariant());
        self.forget_what_changes(repeated, &mut path);
        match &repeated.head {
            Head::For(walk) => self.stand_anywhere(entered, walk, &mut path)?,
            // The condition has just been found true, and nothing has changed since.
            Head::While(condition) if repeated.cut == 0 => {
                let (holds, requirements) = self.formulas.of_code(condition, &mut path.state)?;
                path.assume(all_of(requirements.into_iter().chain(holds.parts())));
            }
            Head::While(_) => (),
        }
        for (line, fact) in &invariant.facts {
            self.formulas.line = *line;
            let text = self.formulas.scalar(fact, &mut path.state)?.into();
            path.facts.push(Fact { text, line: *line });
        }
        for (spender, line) in spenders(repeated, entered.line) {
            self.formulas.line = line;
            let spent = spent_by(spender, invariant, self.formulas, &mut path.state)?;
            // An inner loop's purse may be empty between its runs, but it is never in debt.
            let left =
                if ptr::eq(spender, repeated) { format!("(- {spent} 1)") } else { format!("(greatest {spent} 0)") };
            path.purses.insert(ptr::from_ref(spender), left);
        }

        let line = invariant.facts.first().map(|&(line, _)| line);
        if line.is_some() || has_an_effect(repeated) {
            path.bare_loop = path.bare_loop.or(line.is_none().then_some(entered.line));
            path.origin = Some(Scene { line: line.unwrap_or(entered.line), values: self.shown(invariant, &path) });
        }
        Ok(Path { during: Some(self.function.turn_of(repeated)), ..path })
    }

    fn forget_what_changes(&mut self, repeated: &Loop, path: &mut Path) {
        let (before, changed) = (path.state.clone(), repeated.changes());
        path.state.retain(|slot, _| !changed.contains(slot) && !repeated.declared.contains(slot));
        for &slot in repeated.invariant().alive.iter().filter(|slot| !repeated.head.sets().contains(slot)) {
            if path.state.contains_key(&slot) {
                continue;
            }
            let value = self.unknown(slot);
            path.assume(value.has_type(self.formulas.program.variables[slot].ty));
            if let Some(Term::List { length, .. }) = before.get(&slot)
                && keeps_its_length(slot, repeated)
            {
                path.assume(format!("(= {} {length})", value.list().2));
            }
            path.state.insert(slot, value);
        }
    }

    /// Sets a `for` loop's variables, for any of its turns.
    fn stand_anywhere(&mut self, entered: &Entered, walk: &Walk, path: &mut Path) -> Result<()> {
        let name = &self.formulas.program.variables[walk.index].name;
        let index = self.formulas.vocabulary.unknown(name, Type::Integer(Integer::Unbounded));
        path.assume(entered.includes(index.scalar()));
        path.state.insert(walk.index, index);

        // The bindings were worked out as the turn began, and whatever the loop changes may have changed since.
        let changed = entered.repeated.changes();
        for (slot, value) in &walk.bindings {
            let mut then = path.state.clone();
            then.extend(changed.iter().map(|&slot| (slot, self.unknown(slot))));
            let value = match changed.contains(slot) {
                true => self.unknown(*slot),
                false => Term::Scalar(self.formulas.scalar(value, &mut then)?),
            };
            self.set(*slot, &value, path);
            path.assume(path.state[slot].has_type(self.formulas.program.variables[*slot].ty));
        }
        Ok(())
    }

    fn unknown(&mut self, slot: Slot) -> Term {
        let variable = &self.formulas.program.variables[slot];
        self.formulas.vocabulary.unknown(&variable.name, variable.ty)
    }
}

impl Entered<'_> {
    fn includes(&self, index: &str) -> String {
        format!("(and (<= {} {index}) (< {index} {}))", self.from, self.to)
    }
}

/// A loop that changes nothing outside itself, and always runs to its end, is not to blame for a proof that fails.
fn has_an_effect(repeated: &Loop) -> bool {
    let leaves = |statement: &&Statement| matches!(statement.action, Action::Break | Action::Return(_));
    repeated.changes().iter().any(|slot| !repeated.declared.contains(slot))
        || flattened(&repeated.body).iter().any(leaves)
}

fn keeps_its_length(list: Slot, repeated: &Loop) -> bool {
    let mut actions = flattened(&repeated.body).into_iter().map(|statement| &statement.action);
    actions.all(|action| action.changes() != Some(list) || matches!(action, Action::Store { .. }))
}
