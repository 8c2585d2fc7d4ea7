//! Which inputs are tried, and in which order. It depends on the problem and the seed, and never on the clock.

use std::borrow::Cow;
use std::collections::HashSet;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::boundaries;
use crate::lab::cases::{COMMON_SHAPES, Draw, Shape, exhaustive};
use crate::lab::catalogue::Problem;
use crate::lab::format::{Case, Format, Scale};

/// An input of at most this many elements is small: any sensible solution answers it at once.
pub const SMALL: usize = 64;
/// The longest input that is tried before the largest.
pub const MEDIUM: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Patterns,
    Boundaries,
    Random,
    Largest,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Patterns => "order patterns",
            Self::Boundaries => "boundary values",
            Self::Random => "random inputs",
            Self::Largest => "largest inputs",
        }
    }
}

/// How many inputs to try. A run of machine code costs about a tenth of an interpreter's.
#[derive(Clone, Copy)]
pub enum Effort {
    Usual = 1,
    High = 6,
}

pub struct Step {
    pub stage: Stage,
    pub recipe: Recipe,
}

pub enum Recipe {
    Ready(Case),
    /// A long input, which is made only when its turn comes.
    Drawn(Family, usize),
}

/// Inputs that are alike in all but length.
#[derive(Clone, Copy)]
pub struct Family {
    pub shape: &'static Shape,
    seed: u64,
    /// Whether the parameters are put where they cause the most work, instead of being drawn.
    is_demanding: bool,
}

impl Family {
    pub fn case(self, format: &Format, n: usize) -> Case {
        let mut case = self.shape.case(format, Scale::Statement, n, self.seed);
        if self.is_demanding {
            // A window is dearest when it covers half of the input, whether by its length or by its sum.
            let sum = case.columns[0].iter().fold(0_i64, i64::saturating_add).saturating_abs();
            for (index, limit) in format.parameters.iter().enumerate() {
                let (min, max) = limit.range(Scale::Statement, n, &case.parameters).into_inner();
                case.parameters[index] = (sum / 2).clamp(min, min.midpoint(max));
            }
        }
        case
    }
}

impl Step {
    pub fn case(&self, format: &Format) -> Cow<'_, Case> {
        match &self.recipe {
            Recipe::Ready(case) => Cow::Borrowed(case),
            Recipe::Drawn(family, n) => Cow::Owned(family.case(format, *n)),
        }
    }
}

/// Sums and products are largest on these.
const AT_THE_LIMITS: &[Shape] = &[
    Shape {
        name: "all-highest",
        about: "the upper limit throughout",
        draw: |draw| draw.case(|draw, range| vec![*range.end(); draw.n]),
    },
    Shape {
        name: "all-lowest",
        about: "the lower limit throughout",
        draw: |draw| draw.case(|draw, range| vec![*range.start(); draw.n]),
    },
];

pub struct Plan {
    pub steps: Vec<Step>,
    /// For each n whose order patterns are all among the steps: how many there are, and the step after their last.
    complete: Vec<(usize, usize)>,
    format: &'static Format,
    rng: Xoshiro256PlusPlus,
    planned: HashSet<Case>,
    /// They are never left to chance, and take the place of as many random inputs.
    corners: HashSet<Case>,
}

impl Plan {
    pub fn new(problem: &'static Problem, seed: u64, effort: Effort) -> Self {
        let (format, effort) = (&problem.format, effort as usize);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (planned, corners) = Default::default();
        let mut plan = Self { steps: Vec::new(), complete: Vec::new(), format, rng, planned, corners };
        let (shortest, longest) = format.n.clone().into_inner();

        plan.add_patterns(60);
        plan.add(Stage::Boundaries, boundaries::alone(format));
        plan.add_corners(shortest);
        plan.add_some(Stage::Boundaries, exhaustive::near_zero(format, shortest.max(2)), 20 * effort);
        let [at_limits, inner] = boundaries::combined(format);
        plan.add_some(Stage::Boundaries, at_limits, 50 * effort);
        plan.add_some(Stage::Boundaries, inner, 30 * effort);
        plan.add_corners(shortest + 1);
        plan.add_some(Stage::Boundaries, boundaries::runs(format), 20 * effort);
        plan.add_some(Stage::Boundaries, exhaustive::near_zero(format, shortest.max(3)), 20 * effort);
        plan.add_corners(shortest + 2);
        // The longer patterns are many, so they wait until the short inputs of every kind have been tried.
        if !plan.add_patterns(110 * effort) {
            let n = shortest + plan.complete.len();
            plan.add_some(Stage::Patterns, exhaustive::order_patterns(format, n), 60 * effort);
        }

        let random =
            random_cases(problem, plan.rng.random(), 30).take((82 * effort).saturating_sub(plan.corners.len()).max(50));
        plan.add(Stage::Random, random.sorted_by_key(Case::n));
        for n in [100, MEDIUM].into_iter().filter(|&n| n < longest) {
            plan.add_drawn(Stage::Random, problem.shapes(), n, false);
        }
        plan.add_drawn(Stage::Largest, problem.own_shapes.iter(), longest, false);
        plan.add_drawn(Stage::Largest, COMMON_SHAPES.iter().chain(AT_THE_LIMITS), longest, true);
        plan
    }

    /// How many order patterns have fewer than `n` elements, if the steps before `passed` hold them all.
    pub fn patterns_shorter_than(&self, n: usize, passed: usize) -> Option<usize> {
        let lengths = self.complete.get(..n - self.format.n.start())?;
        lengths.iter().map(|&(count, end)| (end <= passed).then_some(count)).sum()
    }

    /// The greatest n up to which the steps before `passed` hold every order pattern.
    pub fn complete_up_to(&self, passed: usize) -> usize {
        self.format.n.start() + self.complete.iter().filter(|&&(_, end)| end <= passed).count() - 1
    }

    pub fn is_corner(&self, step: &Step) -> bool {
        matches!(&step.recipe, Recipe::Ready(case) if self.corners.contains(case))
    }

    /// Adds all the patterns of each next length while they fit the quota. Returns whether any length did.
    fn add_patterns(&mut self, mut quota: usize) -> bool {
        let lengths_before = self.complete.len();
        for n in self.format.n.clone().skip(lengths_before) {
            let patterns = exhaustive::order_patterns(self.format, n).take(quota + 1).collect_vec();
            let count = patterns.len();
            let Some(left) = quota.checked_sub(count) else { break };
            quota = left;
            self.add(Stage::Patterns, patterns);
            self.complete.push((count, self.steps.len()));
        }
        self.complete.len() > lengths_before
    }

    fn add_corners(&mut self, n: usize) {
        let corners = boundaries::corners(self.format, n);
        self.corners.extend(corners.iter().filter(|case| case.keeps(self.format, Scale::Statement)).cloned());
        self.add(Stage::Boundaries, corners);
    }

    fn add(&mut self, stage: Stage, cases: impl IntoIterator<Item = Case>) {
        for case in cases {
            if case.keeps(self.format, Scale::Statement) && self.planned.insert(case.clone()) {
                self.steps.push(Step { stage, recipe: Recipe::Ready(case) });
            }
        }
    }

    /// Adds a random choice of the cases that are new, in their own order.
    fn add_some(&mut self, stage: Stage, cases: impl IntoIterator<Item = Case>, quota: usize) {
        let is_new = |case: &Case| case.keeps(self.format, Scale::Statement) && !self.planned.contains(case);
        let mut cases = cases.into_iter().filter(is_new).enumerate().collect_vec();
        cases.shuffle(&mut self.rng);
        cases.truncate(quota);
        cases.sort_by_key(|&(position, _)| position);
        self.add(stage, cases.into_iter().map(|(_, case)| case));
    }

    fn add_drawn(&mut self, stage: Stage, shapes: impl Iterator<Item = &'static Shape>, n: usize, is_demanding: bool) {
        for shape in shapes {
            let family = Family { shape, seed: self.rng.random(), is_demanding };
            self.steps.push(Step { stage, recipe: Recipe::Drawn(family, n) });
        }
    }
}

/// Small inputs without end: rich in ties, in one of the problem's shapes, or mixed from notable numbers.
pub fn random_cases(problem: &'static Problem, seed: u64, longest: usize) -> impl Iterator<Item = Case> {
    let format = &problem.format;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let shapes = problem.shapes().collect_vec();
    (0..).map(move |turn| {
        // Most faults need only a few elements, so short inputs are the likelier.
        let ceiling = rng.random_range(5..=longest);
        let n = rng.random_range(3..=ceiling).clamp(*format.n.start(), *format.n.end());
        let mut draw = Draw::new(format, Scale::Statement, n, rng.random());
        match turn % 6 {
            0 | 1 => (shapes[rng.random_range(0..shapes.len())].draw)(&mut draw),
            2 => draw.few_distinct(2),
            3 => draw.case(|draw, range| {
                let mut pool = boundaries::notable(&range);
                pool.shuffle(&mut draw.rng);
                draw.mix(&pool[..pool.len().min(4)])
            }),
            _ => draw.tricky(),
        }
    })
}

#[test]
fn every_planned_input_keeps_the_limits() {
    for problem in crate::problems::registry::ALL {
        let format = &problem.format;
        for step in Plan::new(problem, 1, Effort::Usual).steps {
            let case = match step.recipe {
                Recipe::Ready(case) => case,
                Recipe::Drawn(family, n) => family.case(format, n.min(300)),
            };
            assert!(case.keeps(format, Scale::Statement), "{}: {}", problem.name, case.text(format));
        }
    }
}

#[test]
fn every_corner_of_the_smallest_sizes_is_planned() {
    let planned = |name: &str, text: &str| {
        let problem = crate::problems::registry::find(name).unwrap();
        let steps = Plan::new(problem, 1, Effort::Usual).steps;
        steps.iter().any(|step| matches!(&step.recipe, Recipe::Ready(case) if case.text(&problem.format) == text))
    };
    for (solved, penalty) in [0, 15].into_iter().cartesian_product([0, 5000]) {
        assert!(planned("winner", &format!("1\nA\n{solved} {penalty}\n")), "{solved} {penalty}");
    }
    assert!(planned("window-max", "3 3\n1000000000 -1000000000 1000000000\n"));
}
