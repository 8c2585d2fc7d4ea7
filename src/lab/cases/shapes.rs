//! Random inputs: named shapes, and small tricky ones for property tests.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::lab::format::LONGEST_NAME;
use crate::lab::format::{Case, Column, Format, Name, Scale};

/// A named family of inputs, with one for every n and seed.
pub struct Shape {
    pub name: &'static str,
    pub about: &'static str,
    pub draw: fn(&mut Draw) -> Case,
}

/// The shapes that every problem has.
pub const COMMON_SHAPES: &[Shape] = &[
    Shape { name: "random", about: "values spread evenly over their limits", draw: |draw| draw.random() },
    Shape { name: "ascending", about: "random values, smallest first", draw: |draw| draw.ascending() },
    Shape { name: "descending", about: "random values, largest first", draw: |draw| draw.descending() },
    Shape { name: "all-equal", about: "one value throughout", draw: |draw| draw.few_distinct(1) },
    Shape { name: "few-distinct", about: "three values, mixed", draw: |draw| draw.few_distinct(3) },
    Shape { name: "extremes", about: "only values at their limits, or one away", draw: |draw| draw.extremes() },
];

impl Shape {
    pub const NAIVE_WORST: &str = "naive-worst";

    /// The shape on which a problem's naive solution does the most work. Every problem has one.
    pub const fn naive_worst(about: &'static str, draw: fn(&mut Draw) -> Case) -> Self {
        Self { name: Self::NAIVE_WORST, about, draw }
    }

    /// The same arguments give the same case on every machine. `n` must be within the limits.
    pub fn case(&self, format: &Format, scale: Scale, n: usize, seed: u64) -> Case {
        (self.draw)(&mut Draw::new(format, scale, n, seed))
    }
}

/// What a shape draws its case with.
pub struct Draw<'a> {
    format: &'a Format,
    scale: Scale,
    pub n: usize,
    pub rng: Xoshiro256PlusPlus,
}

impl<'a> Draw<'a> {
    pub fn new(format: &'a Format, scale: Scale, n: usize, seed: u64) -> Self {
        Self { format, scale, n, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Builds a valid case from a way to fill a column, given its limits. Parameters and names are added to suit.
    pub fn case(&mut self, mut fill: impl FnMut(&mut Self, RangeInclusive<i64>) -> Vec<i64>) -> Case {
        let ranges = self.format.columns().iter().map(|limit| limit.range(self.scale, self.n, &[])).collect_vec();
        let mut columns = ranges.iter().map(|range| fill(self, range.clone())).collect_vec();
        let mut names = Vec::new();
        if self.format.has_names() {
            make_rows_distinct(&mut columns, &ranges);
            names = self.names();
        }
        let parameters = self.parameters(&columns[0]);
        Case { parameters, columns: columns.into_iter().map(Column::from_iter).collect(), names }
    }

    pub fn random(&mut self) -> Case {
        self.case(|draw, range| draw.uniform(draw.n, range))
    }

    pub fn ascending(&mut self) -> Case {
        self.case(|draw, range| draw.uniform(draw.n, range).into_iter().sorted_unstable().collect())
    }

    pub fn descending(&mut self) -> Case {
        self.case(|draw, range| draw.uniform(draw.n, range).into_iter().sorted_unstable().rev().collect())
    }

    pub fn few_distinct(&mut self, how_many: usize) -> Case {
        self.case(|draw, range| {
            let pool = draw.uniform(how_many, range);
            draw.mix(&pool)
        })
    }

    pub fn extremes(&mut self) -> Case {
        self.case(|draw, range| draw.mix(&edges(&range)))
    }

    /// A case rich in ties, near ties, small numbers and extremes, which is where mistakes live.
    pub fn tricky(&mut self) -> Case {
        let only_small = self.rng.random_bool(0.4);
        self.case(|draw, range| {
            let mut pool: Vec<i64> = Vec::new();
            for _ in 0..draw.rng.random_range(1..=draw.n + 2) {
                let value = match draw.rng.random_range(0..if only_small { 1 } else { 5 }) {
                    0 => draw.rng.random_range((-5).max(*range.start())..=5.max(*range.start())),
                    1 => draw.pick(&edges(&range)),
                    2 if !pool.is_empty() => draw.pick(&pool) + draw.pick(&[-1, 1]),
                    3 => draw.rng.random_range(range.clone()) >> draw.rng.random_range(0..48),
                    _ => draw.rng.random_range(range.clone()),
                };
                pool.push(value.clamp(*range.start(), *range.end()));
            }
            draw.mix(&pool)
        })
    }

    pub fn uniform(&mut self, how_many: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..how_many).map(|_| self.rng.random_range(range.clone())).collect()
    }

    /// n values, each taken from `pool`.
    pub fn mix(&mut self, pool: &[i64]) -> Vec<i64> {
        (0..self.n).map(|_| self.pick(pool)).collect()
    }

    fn pick(&mut self, pool: &[i64]) -> i64 {
        *pool.choose(&mut self.rng).expect("pools are not empty")
    }

    /// Parameters matter most when they are close to an element or to the sum of a run, or at their limits.
    fn parameters(&mut self, elements: &[i64]) -> Vec<i64> {
        let mut parameters = Vec::new();
        for limit in self.format.parameters {
            let range = limit.range(self.scale, self.n, &parameters);
            let [one, other] = [(); 2].map(|()| self.rng.random_range(0..self.n));
            let run = &elements[one.min(other)..=one.max(other)];
            let near = match self.rng.random_range(0..5) {
                0 => self.pick(&edges(&range)),
                1 | 2 => elements[one],
                _ => run.iter().fold(0, |sum: i64, &element| sum.saturating_add(element)),
            };
            let parameter = near.saturating_add(self.pick(&[-1, 0, 0, 1]));
            parameters.push(if range.contains(&parameter) { parameter } else { self.rng.random_range(range) });
        }
        parameters
    }

    fn names(&mut self) -> Vec<Name> {
        const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
        // Millions of long names would pass the limit on a file's size.
        let longest = if self.n > 1_000_000 { 8 } else { LONGEST_NAME };
        let (mut names, mut taken) = (Vec::new(), HashSet::new());
        while names.len() < self.n {
            let mut name = Name::new();
            for _ in 0..self.rng.random_range(1..=longest) {
                name.push(char::from(LETTERS[self.rng.random_range(0..LETTERS.len())]));
            }
            names.extend(taken.insert(name).then_some(name));
        }
        names
    }
}

fn edges(range: &RangeInclusive<i64>) -> [i64; 4] {
    let (min, max) = (*range.start(), *range.end());
    [min, (min + 1).min(max), (max - 1).max(min), max]
}

/// Nudges equal rows apart, mostly in the last column, and keeps the order of the rest.
fn make_rows_distinct(columns: &mut [Vec<i64>], ranges: &[RangeInclusive<i64>]) {
    // A row is read as one number, whose digits are its columns.
    let base = |range: &RangeInclusive<i64>| range.end() - range.start() + 1;
    let encode = |index: usize| {
        columns.iter().zip(ranges).fold(0, |code, (column, range)| code * base(range) + column[index] - range.start())
    };
    let mut rows = (0..columns[0].len()).map(|index| (encode(index), index)).sorted_unstable().collect_vec();

    let mut floor = 0;
    for (code, _) in &mut rows {
        *code = floor.max(*code);
        floor = *code + 1;
    }
    let mut ceiling: i64 = ranges.iter().map(base).product();
    for (code, index) in rows.into_iter().rev() {
        ceiling = code.min(ceiling - 1);
        let mut rest = ceiling;
        for (column, range) in columns.iter_mut().zip(ranges).rev() {
            column[index] = range.start() + rest % base(range);
            rest /= base(range);
        }
    }
}
