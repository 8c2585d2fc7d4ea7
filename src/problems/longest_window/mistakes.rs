//! Wrong solutions to `longest-window`.

use super::fast::Window;
use crate::lab::scan::Scan;
use crate::problems::prelude::*;

pub const ALL: &[Mistake] = &[
    Mistake {
        name: "starts-afresh",
        explanation: "When a song does not fit it empties the whole window, though dropping a few songs may be enough.",
        habit: "empty the window when a song does not fit",
        forms: &[Algorithm::variant::<StartsAfresh>(), Algorithm::variant::<StartsAfreshAndNeverEmpty>()],
    },
    Mistake {
        name: "never-empty",
        explanation: "The window always keeps the newest song, even one that is longer than the whole budget.",
        habit: "count a song that is too long by itself",
        forms: &[Algorithm::variant::<NeverEmpty>()],
    },
    Mistake {
        name: "strict-budget",
        explanation: "It rejects a run that lasts exactly as long as the budget, which is allowed.",
        habit: "reject a run that fits exactly",
        forms: &[Algorithm::variant::<StrictBudget>(), Algorithm::variant::<StrictBudgetThroughout>()],
    },
    Mistake {
        name: "thirty-two-bits",
        explanation: "Each song fits in 32 bits but a window's sum, up to 2·10¹⁴, needs a 64-bit type.",
        habit: "add up in 32 bits",
        forms: &[Algorithm::variant::<ThirtyTwoBits>()],
    },
];

struct StartsAfresh;

impl<T: Value> Variant<T> for StartsAfresh {
    type Of = Window<T>;

    // ANCHOR: starts-afresh
    fn adjust(window: &mut Window<T>, _: &impl Input<T>, k: T) {
        window.sum = 0.into();
        window.left = k;
    }
    // ANCHOR_END: starts-afresh
}

/// The usual spelling, `else { sum = a[k]; length = 1; }`, does not ask whether song k fits alone.
struct StartsAfreshAndNeverEmpty;

impl<T: Value> Variant<T> for StartsAfreshAndNeverEmpty {
    type Of = Window<T>;

    fn adjust(window: &mut Window<T>, a: &impl Input<T>, k: T) {
        StartsAfresh::adjust(window, a, k);
    }

    fn step(window: &mut Window<T>, a: &impl Input<T>, k: T) {
        NeverEmpty::step(window, a, k);
    }
}

struct NeverEmpty;

impl<T: Value> Variant<T> for NeverEmpty {
    type Of = Window<T>;

    // ANCHOR: never-empty
    fn step(window: &mut Window<T>, a: &impl Input<T>, k: T) {
        window.sum += a.at(k);
        window.best = window.best.max(k - window.left + 1);
    }
    // ANCHOR_END: never-empty
}

struct StrictBudget;

impl<T: Value> Variant<T> for StrictBudget {
    type Of = Window<T>;

    // ANCHOR: strict-budget
    fn must_adjust(window: &Window<T>, a: &impl Input<T>, k: T) -> bool {
        let [budget] = a.parameters();
        window.left < k && window.sum + a.at(k) >= budget
    }
    // ANCHOR_END: strict-budget
}

/// Also rejects a single song that lasts exactly as long as the budget.
struct StrictBudgetThroughout;

impl<T: Value> Variant<T> for StrictBudgetThroughout {
    type Of = Window<T>;

    fn must_adjust(window: &Window<T>, a: &impl Input<T>, k: T) -> bool {
        StrictBudget::must_adjust(window, a, k)
    }

    fn step(window: &mut Window<T>, a: &impl Input<T>, k: T) {
        let [budget] = a.parameters();
        if a.at(k) < budget {
            window.step(a, k);
        } else {
            window.left = k + 1;
        }
    }
}

struct ThirtyTwoBits;

impl<T: Value> Variant<T> for ThirtyTwoBits {
    type Of = Window<T>;

    // ANCHOR: thirty-two-bits
    fn must_adjust(window: &Window<T>, a: &impl Input<T>, k: T) -> bool {
        let [budget] = a.parameters();
        window.left < k && (window.sum + a.at(k)).in_32_bits() > budget
    }
    // ANCHOR_END: thirty-two-bits
}
