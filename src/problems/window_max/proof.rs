//! The deque is a line of succession: each reading in it is the maximum once those before it have gone.

use crate::lab::proof::{InnerLoop, Proof};

pub const PROOF: Proof = Proof {
    definitions: WORDS,
    statement: STATEMENT,
    invariant: INVARIANT,
    inner_loop: Some(InnerLoop { invariant: ADJUSTING, turns_left: TURNS_LEFT }),
    ..Proof::EMPTY
};

// ANCHOR: statement
const STATEMENT: &str = "
    (and
      ; The answer is a reading in the window that ends at k, and none there is higher.
      (exists ((i Int)) (and (< (- k width) i) (<= i k) (= (a i) answer)))
      (forall ((i Int)) (=> (and (< (- k width) i) (<= i k)) (<= (a i) answer))))";
// ANCHOR_END: statement

// ANCHOR: invariant
const WORDS: &str = "
    ; The last position that is too old for the window that ends at k.
    (define-fun gone ((k Int)) Int (ite (< k width) 0 (- k width)))

    ; The position at a place in the deque. Before the front is `gone`.
    (define-fun at ((deque (Array Int Int)) (first Int) (place Int) (k Int)) Int
      (ite (< place first) (gone k) (select deque place)))

    ; No reading between `from` and the heir is above it, and all after it are below it.
    (define-fun succeeds ((from Int) (heir Int) (k Int)) Bool (and
      (<= (gone k) from) (< from heir) (<= heir k)
      (forall ((i Int)) (=> (< from i heir) (<= (a i) (a heir))))
      (forall ((i Int)) (=> (and (< heir i) (<= i k)) (< (a i) (a heir))))))

    ; Each reading in the deque succeeds the one before it, and they are in order.
    (define-fun line ((deque (Array Int Int)) (first Int) (last Int) (k Int)) Bool (and
      (<= 1 first (+ last 1)) (<= last k)
      (forall ((p Int)) (=> (<= first p last)
        (succeeds (at deque first (- p 1) k) (select deque p) k)))
      (forall ((p Int) (q Int)) (=> (and (<= first p) (< p q) (<= q last))
        (< (select deque p) (select deque q))))))";

const INVARIANT: &str = "
    (and (line deque deque.first deque.last k)
      ; Reading k is at the back.
      (= (at deque deque.first deque.last k) k))";

const ADJUSTING: &str = "
    (and (line deque deque.first deque.last (- k 1))
      ; No reading between the back and k is above reading k.
      (forall ((i Int)) (=> (< (at deque deque.first deque.last (- k 1)) i k)
        (<= (a i) (a k)))))";

// Only the readings in the deque, and those still to come, can be popped.
const TURNS_LEFT: &str = "(+ (- deque.last deque.first) 1 (- n k))";
// ANCHOR_END: invariant
