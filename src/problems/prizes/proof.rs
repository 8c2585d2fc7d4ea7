//! The fast solution is proved against the game, with its removals and picks.

use crate::lab::proof::Proof;

pub const PROOF: Proof = Proof { statement: STATEMENT, invariant: INVARIANT, ..Proof::EMPTY };

// ANCHOR: statement
const STATEMENT: &str = "
    (and
      ; Whatever the host removes, the player has a pick worth at least the answer.
      (forall ((removed Int)) (=> (<= 1 removed k)
        (exists ((pick Int))
          (and (<= 1 pick k) (distinct pick removed) (>= (a pick) answer)))))
      ; And the host has a removal after which no pick is worth more.
      (exists ((removed Int)) (and (<= 1 removed k)
        (forall ((pick Int))
          (=> (and (<= 1 pick k) (distinct pick removed)) (<= (a pick) answer))))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (exists ((p Int) (q Int)) (and
      ; Two different prizes among the first k are worth best and second,
      (<= 1 p k) (<= 1 q k) (distinct p q)
      (= (a p) best) (= (a q) second) (>= best second)
      ; and no prize but p is worth more than second.
      (forall ((i Int)) (=> (and (<= 1 i k) (distinct i p)) (<= (a i) second)))))";
// ANCHOR_END: invariant
