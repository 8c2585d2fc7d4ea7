//! Two passes, so two invariants.

use crate::lab::proof::Proof;

pub const PROOF: Proof =
    Proof { definitions: GREATEST, statement: STATEMENT, survey: SURVEY, invariant: INVARIANT, ..Proof::EMPTY };

// ANCHOR: statement
const GREATEST: &str = "
    (define-fun greatest ((level Int)) Bool (and
      (exists ((i Int)) (and (<= 1 i n) (= (a i) level)))
      (forall ((i Int)) (=> (<= 1 i n) (<= (a i) level)))))";

const STATEMENT: &str = "
    (exists ((factor Int)) (and (greatest factor) (= answer (times (a k) factor))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const SURVEY: &str = "
    (and
      ; The maximum is one of the levels, and none of the first k is above it.
      (exists ((i Int)) (and (<= 1 i n) (= (a i) maximum)))
      (forall ((i Int)) (=> (<= 1 i k) (<= (a i) maximum))))";

const INVARIANT: &str = "
    (and
      ; The maximum is the greatest of all the levels, and scaled is level k times that.
      (greatest maximum)
      (=> (>= k 1) (= scaled (times (a k) maximum))))";
// ANCHOR_END: invariant
