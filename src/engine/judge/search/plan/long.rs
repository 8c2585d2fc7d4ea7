//! The part of a plan that is drawn from shapes: inputs of middling size, the largest, and the sizes in between.

use std::iter::successors;

use itertools::Itertools;
use rand::RngExt;

use super::{MEDIUM, Plan, Recipe, Stage, Step};
use crate::engine::cases::{
    AT_THE_LIMITS, COMMON_SHAPES, Family, Parameters, Shape, Sizes, THUE_MORSE, THUE_MORSE_LENGTH, WIDEST_RANGES,
};
use crate::engine::catalogue::Task;
use crate::engine::format::Scale;

/// Every n up to this one is tried.
const EVERY_SIZE: usize = 100;
/// About as far as a quadratic brute force in a problem's folder can get, if it is compiled.
const LONG: usize = 12_000;

const RANDOM: &Shape = &COMMON_SHAPES[0];

impl Plan<'_> {
    pub(super) fn add_medium(&mut self, task: Task) {
        let below_largest = self.format.shortest()..self.format.longest();
        for n in [EVERY_SIZE, MEDIUM].into_iter().filter(|n| below_largest.contains(n)) {
            self.add_drawn(Stage::Random, task.shapes(), n, Parameters::Drawn);
        }
        if self.has_long_word() && below_largest.contains(&THUE_MORSE_LENGTH) {
            self.add_drawn(Stage::Random, [&THUE_MORSE], THUE_MORSE_LENGTH, Parameters::Drawn);
        }
        // These are the largest inputs whose answers a brute force may know.
        for n in [MEDIUM, LONG].into_iter().filter(|n| matches!(task, Task::Folder(_)) && below_largest.contains(n)) {
            let shapes = self.greatest_sums().chain((n == LONG).then_some(RANDOM));
            self.add_drawn(Stage::Random, shapes, n, Parameters::Highest);
        }
    }

    pub(super) fn add_largest(&mut self, task: Task) {
        let (format, longest) = (self.format, self.format.longest());
        self.add_drawn(Stage::Largest, task.own_shapes(), longest, Parameters::Drawn);
        let shapes = COMMON_SHAPES.iter().chain(AT_THE_LIMITS).chain(format.has_ranges().then_some(&WIDEST_RANGES));
        self.add_drawn(Stage::Largest, shapes, longest, Parameters::Demanding);
        if task.own_shapes().is_empty() && self.has_long_word() {
            self.add_drawn(Stage::Largest, [&THUE_MORSE], longest, Parameters::Drawn);
        }
        if task.own_shapes().is_empty() && format.parameters().next().is_some() {
            let shapes = [RANDOM].into_iter().chain(self.greatest_sums());
            self.add_drawn(Stage::Largest, shapes, longest, Parameters::Highest);
        }
        let sizes = format.sizes().count();
        for size in (0..sizes.min(3)).filter(|_| sizes > 1) {
            for (shape, sizes) in [(&AT_THE_LIMITS[1], Sizes::Halved(size)), (RANDOM, Sizes::Least(size))] {
                let family = Family { shape, seed: self.rng.random(), sizes, parameters: Parameters::Demanding };
                self.steps.push(Step { stage: Stage::Largest, recipe: Recipe::Drawn(family, longest) });
            }
        }
    }

    /// Every short length, then each power of two and a random size before the next.
    ///
    /// They come last, so that a slow program is timed on the largest inputs.
    pub(super) fn add_other_sizes(&mut self) {
        let below_largest = self.format.shortest()..self.format.longest();
        let powers = successors(Some(EVERY_SIZE.next_power_of_two()), |power| power.checked_mul(2));
        let powers = powers.take_while(|&power| power < below_largest.end);
        let longer = powers.flat_map(|power| [power, self.rng.random_range(power..below_largest.end.min(2 * power))]);
        for n in (1..=EVERY_SIZE).chain(longer).filter(|n| below_largest.contains(n)).collect_vec() {
            self.add_drawn(Stage::OtherSizes, [RANDOM], n, Parameters::Drawn);
        }
    }

    /// Shortens the long inputs that break the limits: a subtask may leave too few values for its longest distinct list.
    pub fn keep_within_limits(&mut self) {
        let format = self.format;
        self.steps.retain_mut(|step| {
            let Recipe::Drawn(family, n) = &mut step.recipe else { return true };
            while *n > format.shortest() && !family.case(format, *n).keeps(format, Scale::Statement) {
                *n = (*n * 3 / 4).max(format.shortest());
            }
            *n > format.shortest() || family.case(format, *n).keeps(format, Scale::Statement)
        });
    }

    pub(super) fn add_drawn(
        &mut self,
        stage: Stage,
        shapes: impl IntoIterator<Item = &'static Shape>,
        n: usize,
        parameters: Parameters,
    ) {
        for shape in shapes {
            let family = Family { shape, seed: self.rng.random(), sizes: Sizes::Equal, parameters };
            self.steps.push(Step { stage, recipe: Recipe::Drawn(family, n) });
        }
    }

    fn greatest_sums(&self) -> impl Iterator<Item = &'static Shape> + use<> {
        AT_THE_LIMITS[..1].iter().chain(self.format.has_ranges().then_some(&WIDEST_RANGES))
    }

    /// Whether a word in the input can be long enough to fool a hash.
    fn has_long_word(&self) -> bool {
        self.format.longest() >= THUE_MORSE_LENGTH && self.format.columns().any(|(_, field)| field.letters.is_some())
    }
}
