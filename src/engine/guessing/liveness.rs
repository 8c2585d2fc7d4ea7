//! Which variables still matter at each loop's invariant. There is nothing worth saying of the others.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::code::{Action, Head, Invariant, Label, Loop, Slot, Statement};

type Slots = BTreeSet<Slot>;

#[derive(Default)]
pub struct Liveness {
    at_invariants: BTreeMap<*const Invariant, Slots>,
    after_blocks: BTreeMap<Label, Slots>,
}

impl Liveness {
    pub fn of(body: &[Statement]) -> Self {
        let mut liveness = Self::default();
        liveness.before(body, Slots::new(), &Slots::new());
        liveness
    }

    pub fn at(&self, repeated: &Loop) -> Slots {
        self.at_invariants[&std::ptr::from_ref(repeated.invariant())].clone()
    }

    /// Works backwards from what matters after some statements, and after the loop that they are in.
    fn before(&mut self, statements: &[Statement], mut live: Slots, after_loop: &Slots) -> Slots {
        for Statement { action, .. } in statements.iter().rev() {
            match action {
                _ if action.changes().is_some_and(|slot| !live.contains(&slot)) => continue,
                Action::Assign(slot, _)
                | Action::Empty(slot)
                | Action::Fill { list: slot, .. }
                | Action::Tabulate { list: slot, .. } => _ = live.remove(slot),
                Action::If(_, yes, no) => {
                    live = &self.before(yes, live.clone(), after_loop) | &self.before(no, live, after_loop);
                }
                Action::Block(label, inside) => {
                    self.after_blocks.insert(*label, live.clone());
                    live = self.before(inside, live, after_loop);
                }
                Action::Loop(repeated) => live = self.before_loop(repeated, &live),
                Action::Leave(label) => live = self.after_blocks[label].clone(),
                Action::Break => live = after_loop.clone(),
                Action::Return(_) => live.clear(),
                Action::Invariant(invariant) => _ = self.at_invariants.insert(invariant, &live | &action.reads()),
                _ => (),
            }
            live.extend(action.reads());
        }
        live
    }

    fn before_loop(&mut self, repeated: &Loop, after: &Slots) -> Slots {
        let mut at_head = match &repeated.head {
            Head::For(walk) => walk.bindings.iter().flat_map(|(_, value)| value.reads()).collect(),
            Head::While(condition) => condition.reads(),
        };
        at_head.extend(after);
        loop {
            let again = &at_head | &self.before(&repeated.body, at_head.clone(), after);
            if again == at_head {
                return &at_head - &Slots::from_iter(repeated.head.sets());
            }
            at_head = again;
        }
    }
}
