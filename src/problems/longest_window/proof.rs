//! The inner loop has an invariant of its own, and a count of the turns that it has left.

use crate::lab::proof::{InnerLoop, Lemma, Proof, Total};

pub const PROOF: Proof = Proof {
    totals: &[TOTAL],
    definitions: WORDS,
    statement: STATEMENT,
    lemmas: &[BOUNDED],
    invariant: INVARIANT,
    inner_loop: Some(MAKING_ROOM),
    ..Proof::EMPTY
};

// ANCHOR: statement
const TOTAL: Total = Total { name: "total", argument: None, term: "(a i)" };

const WORDS: &str = "
    ; A run starts after song i and ends at song j. It has j − i songs, which may be none.
    (define-fun lasts ((i Int) (j Int)) Int (- (total j) (total i)))
    (define-fun fits ((i Int) (j Int)) Bool (<= (lasts i j) budget))

    ; Some run in the first k songs fits and is this long, and none that fits is longer.
    (define-fun longest ((k Int) (songs Int)) Bool (and
      (exists ((i Int) (j Int)) (and (<= 0 i j k) (fits i j) (= (- j i) songs)))
      (forall ((i Int) (j Int)) (=> (and (<= 0 i j k) (fits i j)) (<= (- j i) songs)))))";

const STATEMENT: &str = "(longest n answer)";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and
      ; Songs left to k last sum seconds, and fit.
      (<= 1 left (+ k 1)) (= sum (lasts (- left 1) k)) (<= sum budget)
      ; No run that starts earlier and ends at song k fits.
      (forall ((i Int)) (=> (<= 0 i (- left 2)) (not (fits i k))))
      ; Best is the answer for the first k songs.
      (longest k best))";

const MAKING_ROOM: InnerLoop = InnerLoop {
    invariant: "
        (and
          ; The same, except that song k is not in sum or in best yet.
          (<= 1 left k) (= sum (lasts (- left 1) (- k 1))) (<= sum budget)
          (forall ((i Int)) (=> (<= 0 i (- left 2)) (not (fits i k))))
          (longest (- k 1) best))",
    turns_left: "(- (+ n 1) left)",
};
// ANCHOR_END: invariant

/// The lower bound is why a song that is too long empties the window. The upper one keeps the sums within 64 bits.
const BOUNDED: Lemma = Lemma {
    name: "bounded",
    about: "a run that ends at song k lasts from 0 to k · 10⁹ seconds",
    claim: "(forall ((i Int)) (=> (<= 0 i k) (<= 0 (lasts i k) (* k 1000000000))))",
};
