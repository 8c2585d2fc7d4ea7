//! Has z3 look for a short input on which the function fails.
//!
//! A state that an invariant allows may be one that never arises. So here the invariants are ignored, and each loop
//! is written out for a few turns. That proves nothing, but whatever z3 finds is a real run.

use itertools::Itertools;

use super::formulas::{Formulas, Result};
use super::input::Input;
use super::obligations::{Proof, Subject};
use super::paths::{Exits, Follower, Path};
use super::query::{Background, Claim, Question};
use super::solver::Solver;
use super::terms::all_of;
use crate::engine::code::Loop;
use crate::engine::format::Case;

/// The paths multiply with each turn, so longer inputs are out of reach.
const LONGEST: usize = 4;

impl Subject<'_> {
    /// Inputs on which z3 expects a panic or a wrong answer, at most one of each length.
    pub fn suspects(&self, solver: &dyn Solver) -> impl Iterator<Item = Case> {
        (self.format.shortest()..=LONGEST).filter_map(move |n| self.suspect(n, solver))
    }

    fn suspect(&self, n: usize, solver: &dyn Solver) -> Option<Case> {
        let mut formulas = Formulas::new(self.program);
        let input = Input::of(self, &mut formulas);
        let mut follower = Follower::new(&mut formulas, self, &input.arguments);
        follower.unrolls = Some(n + 1);
        // If the paths are too many, those that have been followed are still worth asking about.
        _ = follower.follow();
        let failures = follower.claims.iter().filter_map(|claim| match &claim.question {
            Question::Follows(goal) if claim.obligation != "cost" => {
                Some(format!("(and {} (not {goal}))", all_of(&claim.facts)))
            }
            _ => None,
        });
        let facts = vec![format!("(= n {n})"), format!("(or false {})", failures.format(" "))];
        let background = Background { vocabulary: formulas.vocabulary, limits: input.limits(), lemmas: Vec::new() };
        let proof = Proof { obligations: Vec::new(), input, background };
        Some(proof.witness(&Claim::without_code("", facts, Question::Possible), &[], n, solver)?.case)
    }
}

impl<'a> Follower<'a, '_> {
    /// The paths that leave a loop within so many turns.
    pub(super) fn unroll(&mut self, repeated: &'a Loop, line: usize, mut path: Path, turns: usize) -> Result<Exits> {
        let entered = self.enter(repeated, line, &mut path)?;
        let (mut staying, mut exits) = (vec![path], Exits::default());
        for turn in 0..=turns {
            for path in std::mem::take(&mut staying) {
                let path = self.begin_turn(&entered, path, turn == 0, &mut exits)?;
                if turn < turns {
                    staying.extend(exits.part_from(self.block(&repeated.body, path)?));
                }
            }
        }
        Ok(exits)
    }
}
