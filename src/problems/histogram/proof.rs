//! Take any poster. At every moment it is still open, or else it is no larger than the best.

use crate::lab::proof::{InnerLoop, Lemma, Proof};

pub const PROOF: Proof = Proof {
    definitions: WORDS,
    statement: STATEMENT,
    lemmas: &[BOUNDED, GROWS],
    arbitrary: &["left", "width", "height"],
    invariant: INVARIANT,
    inner_loop: Some(InnerLoop { invariant: ADJUSTING, turns_left: TURNS_LEFT }),
    ..Proof::EMPTY
};

// ANCHOR: statement
const WORDS: &str = "
    ; A poster that starts at board `left` stays on the fence, and has wood behind it.
    (define-fun fits ((left Int) (width Int) (height Int)) Bool (and
      (<= 1 left) (<= 1 width) (<= (+ left width) (+ n 1))
      (<= 0 height (a left))
      (forall ((i Int)) (=> (< left i (+ left width)) (<= height (a i))))))

    ; Some poster has this area.
    (define-fun possible ((area Int)) Bool
      (exists ((left Int) (width Int) (height Int))
        (and (fits left width height) (= (times height width) area))))

    ; A poster of this height fits on the boards from `left` to k.
    (define-fun reaches ((left Int) (k Int) (height Int)) Bool
      (fits left (+ (- k left) 1) height))

    ; As in nearest-smaller, each board on the stack lies on its nearest lower one, or 0.
    (define-fun at ((stack (Array Int Int)) (place Int)) Int
      (ite (< place 1) 0 (select stack place)))
    (define-fun nearest-lower ((k Int) (i Int)) Bool (and
      (<= 0 i) (< i k) (or (= i 0) (< (a i) (a k)))
      (forall ((j Int)) (=> (< i j k) (>= (a j) (a k))))))
    (define-fun chain ((stack (Array Int Int)) (size Int) (k Int)) Bool (and
      (<= 0 size k)
      (forall ((place Int)) (=> (<= 1 place size)
        (and (<= (at stack place) k)
             (nearest-lower (at stack place) (at stack (- place 1))))))))";

const STATEMENT: &str = "
    (and (possible answer)
      (forall ((left Int) (width Int) (height Int))
        (=> (fits left width height) (<= (times height width) answer))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const INVARIANT: &str = "
    (and (= stack.first 1) (chain stack stack.last k)
      (=> (<= k n) (= (at stack stack.last) k))
      ; Until the first pop the best is 0, and then it is some poster's area.
      (ite (= stack.last k) (= best 0) (possible best))
      ; Any poster on the first k boards is no larger than the best, or it is open.
      (=> (and (fits left width height) (<= (+ left width) (+ k 1)))
        (or (<= (times height width) best) (reaches left k height))))";

const ADJUSTING: &str = "
    (let ((top (at stack stack.last)) (wall (at stack (- stack.last 1))))
      (and (= stack.first 1) (chain stack stack.last (- k 1))
        ; The boards between the top and k are at least as tall as both.
        (=> (> top 0) (reaches (+ wall 1) (- k 1) (a top)))
        (=> (<= k n) (reaches (+ top 1) k (a k)))
        (ite (= stack.last (- k 1)) (= best 0) (possible best))
        ; A poster may also be waiting: it was open, and starts no later than the top.
        (=> (and (fits left width height) (<= (+ left width) k))
          (or (<= (times height width) best) (reaches left k height)
              (and (reaches left (- k 1) height) (<= left top))))))";

// Only the boards on the stack, and those still to come, can be popped.
const TURNS_LEFT: &str = "(+ stack.last (- (+ n 1) k))";
// ANCHOR_END: invariant

// All that the proof needs to know about multiplication. A `:pattern` tells z3 which products to try a lemma on.

// ANCHOR: lemmas
const BOUNDED: Lemma = Lemma {
    name: "bounded",
    about: "an area is between 0 and 10¹⁶",
    claim: "
        (forall ((h Int) (w Int))
          (! (=> (and (<= 0 h 1000000000) (<= 0 w 10000000))
                 (<= 0 (times h w) 10000000000000000))
             :pattern ((times h w))))",
};

const GROWS: Lemma = Lemma {
    name: "grows",
    about: "making a poster taller, and then wider, never makes it smaller",
    claim: "
        (forall ((h Int) (w Int) (taller Int) (wider Int))
          (! (=> (and (<= 0 h taller) (<= 0 w wider))
                 (<= (times h w) (times taller w) (times taller wider)))
             :pattern ((times h w) (times taller wider))))",
};
// ANCHOR_END: lemmas
