//! Here the invariant is the statement itself.

use crate::lab::proof::Proof;

pub const PROOF: Proof = Proof { statement: STATEMENT, invariant: INVARIANT, ..Proof::EMPTY };

// ANCHOR: statement
const STATEMENT: &str = "
    (and
      (exists ((i Int)) (and (<= 1 i k) (= (a i) answer)))
      (forall ((i Int)) (=> (<= 1 i k) (<= (a i) answer))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and
      ; One of the first k players scored best,
      (exists ((i Int)) (and (<= 1 i k) (= (a i) best)))
      ; and none of them scored more.
      (forall ((i Int)) (=> (<= 1 i k) (<= (a i) best))))";
// ANCHOR_END: invariant
