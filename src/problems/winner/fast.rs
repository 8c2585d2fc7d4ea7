//! Tries each team against the leader alone: O(n).

use crate::lab::scan::{Input, Scan, Value, state};

// ANCHOR: fast
/// The team that beats every other so far, and its result.
pub struct Lead<T> {
    pub leader: T,
    pub best_solved: T,
    pub best_penalty: T,
}

impl<T: Value> Scan<T> for Lead<T> {
    type Answer = T;
    const STARTS_WITH: i64 = 1;

    fn start(teams: &impl Input<T>) -> Self {
        let [solved, penalty] = teams.row(1.into());
        Self { leader: 1.into(), best_solved: solved, best_penalty: penalty }
    }

    fn step(&mut self, teams: &impl Input<T>, k: T) {
        let [solved, penalty] = teams.row(k);
        let Self { best_solved, best_penalty, .. } = *self;
        if solved > best_solved || (solved == best_solved && penalty < best_penalty) {
            *self = Self { leader: k, best_solved: solved, best_penalty: penalty };
        }
    }

    fn answer(&self, _: &impl Input<T>) -> T {
        self.leader
    }
}
// ANCHOR_END: fast

state!(Lead { leader: Position, best_solved, best_penalty });
