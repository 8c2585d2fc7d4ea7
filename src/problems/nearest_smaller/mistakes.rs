//! Wrong solutions to `nearest-smaller`.

use super::fast::Skyline;
use crate::lab::scan::Scan;
use crate::problems::prelude::*;

pub const ALL: &[Mistake] = &[
    Mistake {
        name: "keeps-equal",
        explanation: "It stops at a tower of the same height, but the statement asks for a strictly lower one.",
        habit: "stop at a tower of equal height",
        forms: &[Algorithm::variant::<KeepsEqual>()],
    },
    Mistake {
        name: "pops-once",
        explanation: "It pops at most one tower where it needs a loop: one low tower can rule out many taller ones.",
        habit: "pop at most one tower",
        forms: &[Algorithm::variant::<PopsOnce>()],
    },
    Mistake {
        name: "counts-from-zero",
        explanation: "It prints an array index, which starts at 0, but the statement's positions start at 1.",
        habit: "count positions from 0",
        forms: &[Algorithm::variant::<CountsFromZero<0>>(), Algorithm::variant::<CountsFromZero<-1>>()],
    },
];

struct KeepsEqual;

impl<T: Value> Variant<T> for KeepsEqual {
    type Of = Skyline<T>;

    // ANCHOR: keeps-equal
    fn must_adjust(skyline: &Skyline<T>, a: &impl Input<T>, k: T) -> bool {
        !skyline.stack.is_empty() && a.at(skyline.stack.last()) > a.at(k)
    }
    // ANCHOR_END: keeps-equal
}

struct PopsOnce;

impl<T: Value> Variant<T> for PopsOnce {
    type Of = Skyline<T>;

    fn must_adjust(_: &Skyline<T>, _: &impl Input<T>, _: T) -> bool {
        false
    }

    // ANCHOR: pops-once
    fn step(skyline: &mut Skyline<T>, a: &impl Input<T>, k: T) {
        if skyline.must_adjust(a, k) {
            skyline.stack.pop();
        }
        skyline.step(a, k);
    }
    // ANCHOR_END: pops-once
}

struct CountsFromZero<const NONE: i64>;

impl<T: Value, const NONE: i64> Variant<T> for CountsFromZero<NONE> {
    type Of = Skyline<T>;

    // ANCHOR: counts-from-zero
    fn answer(skyline: &Skyline<T>, _: &impl Input<T>) -> T {
        // NONE is 0, or −1.
        if skyline.nearest == 0 { NONE.into() } else { skyline.nearest - 1 }
    }
    // ANCHOR_END: counts-from-zero
}
