//! Wrong solutions that people really write, as code that runs.

use super::{Algorithm, Method, Problem};
use crate::lab::cases::{Draw, exhaustive, shrink};
use crate::lab::format::{Case, Scale};
use crate::lab::proof::Symbol;
use crate::lab::scan::counted::Counted;
use crate::lab::scan::{Field, Input, Scan, State, Supply, Value};

/// The longest counterexample that is looked for.
const LONGEST: usize = 8;

/// How many random cases of each length are tried, after all the small ones.
const TRICKY_CASES: u64 = 400;

pub struct Mistake {
    pub name: &'static str,
    /// One sentence for the pupil who made it.
    pub explanation: &'static str,
    /// What several pupils do, to follow their number: "drop equal prizes".
    pub habit: &'static str,
    /// The form that the book shows, and then any other ways of writing the same mistake.
    pub forms: &'static [Algorithm],
}

impl Mistake {
    pub fn algorithm(&self) -> &Algorithm {
        &self.forms[0]
    }

    pub fn fails_on(&self, problem: &Problem, case: &Case) -> bool {
        problem.answers(Method::Scan(self.algorithm()), case) != problem.answers(Method::Scan(&problem.fast), case)
    }

    /// The shortest input found that shows the mistake, shrunk. Each length gets every small case and some tricky ones.
    pub fn counterexample(&self, problem: &Problem) -> Option<Case> {
        let format = &problem.format;
        let mut cases = (*format.n.start()..=LONGEST).flat_map(|n| {
            let tricky = (0..TRICKY_CASES).map(move |seed| Draw::new(format, Scale::Statement, n, seed).tricky());
            exhaustive::order_patterns(format, n).chain(exhaustive::near_zero(format, n)).chain(tricky)
        });
        let fails = |case: &Case| self.fails_on(problem, case);
        Some(shrink(format, cases.find(fails)?, fails))
    }
}

/// A fast solution with some of its parts replaced. Whatever is not overridden stays right.
pub trait Variant<T: Value> {
    type Of: Scan<T>;

    fn start(a: &impl Input<T>) -> Self::Of {
        Self::Of::start(a)
    }

    fn survey(state: &mut Self::Of, a: &impl Input<T>, k: T) {
        state.survey(a, k);
    }

    fn must_adjust(state: &Self::Of, a: &impl Input<T>, k: T) -> bool {
        state.must_adjust(a, k)
    }

    fn adjust(state: &mut Self::Of, a: &impl Input<T>, k: T) {
        state.adjust(a, k);
    }

    fn step(state: &mut Self::Of, a: &impl Input<T>, k: T) {
        state.step(a, k);
    }

    fn answer(state: &Self::Of, a: &impl Input<T>) -> <Self::Of as Scan<T>>::Answer {
        state.answer(a)
    }
}

impl Algorithm {
    pub const fn variant<V: Variant<i64> + Variant<Counted> + Variant<Symbol>>() -> Self {
        Self::from_scans::<Varied<i64, V>, Varied<Counted, V>, Varied<Symbol, V>>()
    }
}

/// Lets the driver run a [`Variant`].
struct Varied<T: Value, V: Variant<T>>(V::Of);

impl<T: Value, V: Variant<T>> State<T> for Varied<T, V> {
    fn fields(&self) -> Vec<Field<'_, T>> {
        self.0.fields()
    }

    fn supplied_by(supply: &mut impl Supply<T>) -> Self {
        Self(V::Of::supplied_by(supply))
    }
}

impl<T: Value, V: Variant<T>> Scan<T> for Varied<T, V> {
    type Answer = <V::Of as Scan<T>>::Answer;

    const STARTS_WITH: i64 = V::Of::STARTS_WITH;
    const SURVEYS: bool = V::Of::SURVEYS;
    const CLOSING_STEPS: i64 = V::Of::CLOSING_STEPS;

    fn start(a: &impl Input<T>) -> Self {
        Self(V::start(a))
    }

    fn survey(&mut self, a: &impl Input<T>, k: T) {
        V::survey(&mut self.0, a, k);
    }

    fn must_adjust(&self, a: &impl Input<T>, k: T) -> bool {
        V::must_adjust(&self.0, a, k)
    }

    fn adjust(&mut self, a: &impl Input<T>, k: T) {
        V::adjust(&mut self.0, a, k);
    }

    fn step(&mut self, a: &impl Input<T>, k: T) {
        V::step(&mut self.0, a, k);
    }

    fn answer(&self, a: &impl Input<T>) -> Self::Answer {
        V::answer(&self.0, a)
    }
}
