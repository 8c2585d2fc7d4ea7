//! Boyer and Moore's vote finds the only possible winner, and a second pass counts that person's votes: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The votes surveyed cancel in pairs, except for `lead` votes for `candidate`.
/// In the second pass, `support` of the votes so far are for the candidate.
pub struct Tally<T> {
    pub candidate: T,
    pub lead: T,
    pub support: T,
}

impl<T: Value> Scan<T> for Tally<T> {
    type Answer = Option<T>;
    const SURVEYS: bool = true;

    fn start(a: &impl Input<T>) -> Self {
        Self { candidate: a.at(1.into()), lead: 0.into(), support: 0.into() }
    }

    fn survey(&mut self, a: &impl Input<T>, k: T) {
        let vote = a.at(k);
        if self.lead == 0 {
            self.candidate = vote;
        }
        if vote == self.candidate {
            self.lead += 1;
        } else {
            self.lead -= 1;
        }
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        if a.at(k) == self.candidate {
            self.support += 1;
        }
    }

    fn answer(&self, a: &impl Input<T>) -> Option<T> {
        (self.support * 2 > a.n()).then_some(self.candidate)
    }
}
// ANCHOR_END: fast

state!(Tally { candidate, lead, support });
