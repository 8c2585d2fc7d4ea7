//! Named kinds of input.

use std::iter::zip;

use super::Draw;
use crate::engine::format::{Case, Format, Place, Scale};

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

/// Sums and products are largest on these.
pub const AT_THE_LIMITS: &[Shape] = &[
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

/// For an input that has ranges, such as queries from l to r.
pub const WIDEST_RANGES: Shape = Shape {
    name: "widest-ranges",
    about: "every range as wide as can be, and the upper limit elsewhere",
    draw: |draw| {
        draw.case(|draw, range| {
            vec![if draw.format.opens_a_range(draw.field) { *range.start() } else { *range.end() }; draw.n]
        })
    },
};

pub const SHORT_RANGES: Shape = Shape {
    name: "short-ranges",
    about: "ranges of one to three positions, all over the row",
    draw: |draw| {
        let mut firsts = Vec::new();
        draw.case(|draw, range| {
            if draw.format.opens_a_range(draw.field) {
                firsts = draw.uniform(draw.n, range);
                firsts.clone()
            } else if draw.format.points_into(draw.field).is_some() {
                zip(&firsts, draw.uniform(draw.n, 0..=2))
                    .map(|(first, more)| (first + more).min(*range.end()))
                    .collect()
            } else {
                draw.uniform(draw.n, range)
            }
        })
    },
};

/// Each letter says whether its position has an even or an odd number of ones in binary.
pub const THUE_MORSE: Shape = Shape {
    name: "thue-morse",
    about: "abbabaabbaababba…, whose parts look equal to a hash modulo 2⁶⁴",
    draw: |draw| {
        // Every second word has its a and b swapped, so that whole words look equal too.
        let mut words = 0;
        draw.case(|draw, range| {
            let field = &draw.format.fields[draw.field];
            if field.letters.is_none() || !matches!(field.place, Place::Column(_)) {
                return draw.uniform(draw.n, range);
            }
            words += 1;
            (0..draw.n).map(|index| range.start() + i64::from((index.count_ones() + words - 1) % 2)).collect()
        })
    },
};

/// The two halves of so many letters of [`THUE_MORSE`] have the same polynomial hash modulo 2⁶⁴, in any odd base.
pub const THUE_MORSE_LENGTH: usize = 2048;

impl Shape {
    pub const NAIVE_WORST: &str = "naive-worst";

    /// The shape on which a problem's naive solution does the most work. Every problem of the course has one.
    pub const fn naive_worst(about: &'static str, draw: fn(&mut Draw) -> Case) -> Self {
        Self { name: Self::NAIVE_WORST, about, draw }
    }

    /// The same arguments give the same case on every machine. `n` must be within the limits.
    pub fn case(&self, format: &Format, scale: Scale, n: usize, seed: u64) -> Case {
        (self.draw)(&mut Draw::new(format, scale, n, seed))
    }
}

#[test]
fn the_halves_of_a_thue_morse_word_differ_everywhere_and_hash_alike() {
    use crate::engine::format::{input, word};

    let format = input!("s / t", s = word("a-z", 1, 9999), t = word("a-z", 1, 9999));
    let text = THUE_MORSE.case(&format, Scale::Statement, THUE_MORSE_LENGTH, 0).text(&format);
    let (first, second) = text.trim_end().split_once('\n').unwrap();
    assert!(first.starts_with("abbabaabbaababba"));
    for (one, other) in [first.split_at(THUE_MORSE_LENGTH / 2), (first, second)] {
        assert!(zip(one.bytes(), other.bytes()).all(|(a, b)| a != b));
        for base in [3, 31, 131, 1_000_000_007] {
            let step = |hash: u64, letter: u8| hash.wrapping_mul(base).wrapping_add(letter.into());
            assert_eq!(one.bytes().fold(0, step), other.bytes().fold(0, step));
        }
    }
}
