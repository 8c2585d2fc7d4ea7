//! quickcheck, set up to draw and shrink a problem's inputs.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::sync::LazyLock;
use std::{env, fmt};

use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::lab::cases::{Draw, shrinks};
use crate::lab::catalogue::Problem;
use crate::lab::format::{Case, Scale};

const SEED_VARIABLE: &str = "LINEAR_LAB_SEED";
const CASES: u64 = 1000;
const LONGEST: usize = 24;

pub static SEED: LazyLock<u64> = LazyLock::new(|| {
    let chosen = env::var(SEED_VARIABLE).map(|seed| seed.parse().expect("LINEAR_LAB_SEED must be a whole number"));
    let seed = chosen.unwrap_or(2016);
    // Written directly, because the test harness hides what a passing test prints.
    _ = writeln!(io::stderr(), "quickcheck seed: {seed} (set {SEED_VARIABLE} to try another)");
    seed
});

type Property = Box<dyn Fn(&Case) -> bool>;

// quickcheck takes only plain functions and types, so the problem and the property reach them through the thread.
thread_local! {
    static PROBLEM: Cell<Option<&'static Problem>> = const { Cell::new(None) };
    static PROPERTY: RefCell<Option<Property>> = const { RefCell::new(None) };
    static LAST_FAILURE: RefCell<Option<Case>> = const { RefCell::new(None) };
}

#[derive(Clone)]
struct ValidInput(&'static Problem, Case);

// ANCHOR: arbitrary
impl Arbitrary for ValidInput {
    fn arbitrary(generator: &mut Gen) -> Self {
        let problem = PROBLEM.get().expect("a property is being checked");
        // quickcheck's integers favour a few special values, so several go into one seed.
        let seed = u64::from_le_bytes(Arbitrary::arbitrary(generator));
        let lengths: Vec<usize> = (*problem.format.n.start()..=generator.size()).collect();
        let n = *generator.choose(&lengths).expect("short inputs are allowed");
        Self(problem, Draw::new(&problem.format, Scale::Statement, n, seed).tricky())
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let Self(problem, case) = self;
        let simpler: Vec<Self> = shrinks(&problem.format, case).map(|case| Self(problem, case)).collect();
        Box::new(simpler.into_iter())
    }
}
// ANCHOR_END: arbitrary

impl fmt::Debug for ValidInput {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.text(&self.0.format).fmt(formatter)
    }
}

/// The shrunk input on which quickcheck finds `property` false, if it finds one.
pub fn counterexample(problem: &'static Problem, property: impl Fn(&Case) -> bool + 'static) -> Option<Case> {
    fn holds(ValidInput(_, case): ValidInput) -> bool {
        // Noted beforehand, so that a panic counts as a failure on this case too.
        let earlier = LAST_FAILURE.replace(Some(case.clone()));
        let holds = PROPERTY.with_borrow(|property| property.as_ref().is_some_and(|property| property(&case)));
        if holds {
            LAST_FAILURE.set(earlier);
        }
        holds
    }

    PROBLEM.set(Some(problem));
    PROPERTY.set(Some(Box::new(property)));
    let mut checker = QuickCheck::new().rng(Gen::from_size_and_seed(LONGEST, *SEED)).tests(CASES).max_tests(CASES);
    checker.quicktest(holds as fn(ValidInput) -> bool).err().and(LAST_FAILURE.take())
}

/// Fails the test, with the seed and the shrunk input, unless `property` always holds.
pub fn for_all(problem: &'static Problem, property: impl Fn(&Case) -> bool + 'static) {
    if let Some(case) = counterexample(problem, property) {
        panic!("with {SEED_VARIABLE}={}, the property fails on\n{}", *SEED, case.text(&problem.format));
    }
}
