//! Words that repeat their own beginning. Random words hardly ever do, so they test very little.

use rand::RngExt;

pub use crate::engine::cases::THUE_MORSE;
use crate::engine::cases::{Draw, Shape};
use crate::engine::format::Case;

const A: i64 = 1;
const B: i64 = 2;

pub const PERIODIC: Shape =
    Shape { name: "periodic", about: "a short block repeated, with one letter changed", draw: periodic };

pub const FIBONACCI: Shape =
    Shape { name: "fibonacci", about: "abaababaabaab…, whose matches overlap at every scale", draw: fibonacci };

pub const RULER: Shape = Shape { name: "ruler", about: "abacabadabacaba…, with matches inside matches", draw: ruler };

/// A short block of a and b, over and over, with one letter changed.
fn periodic(draw: &mut Draw) -> Case {
    draw.case(|draw, _| {
        let period = draw.rng.random_range(2..=7);
        let mut word: Vec<i64> = draw.uniform(period, A..=B).into_iter().cycle().take(draw.n).collect();
        let flaw = draw.rng.random_range(draw.n / 2..draw.n);
        word[flaw] = A + B - word[flaw];
        word
    })
}

/// a, ab, aba, abaab, …: each word is the previous one followed by the one before that.
pub fn fibonacci(draw: &mut Draw) -> Case {
    draw.case(|draw, _| {
        let (mut word, mut previous_length) = (vec![A, B], 1);
        while word.len() < draw.n {
            let length = word.len();
            word.extend_from_within(..previous_length);
            previous_length = length;
        }
        word.truncate(draw.n);
        word
    })
}

/// abacabadabacaba…, like the marks on a ruler.
fn ruler(draw: &mut Draw) -> Case {
    draw.case(|draw, _| (1..=draw.n).map(|position| A + i64::from(position.trailing_zeros())).collect())
}

/// aaa…ab.
pub fn last_differs(draw: &mut Draw) -> Case {
    draw.case(|draw, _| (1..=draw.n).map(|position| if position < draw.n { A } else { B }).collect())
}

#[test]
fn the_named_words_begin_as_they_should() {
    let format = &super::find("z-function").unwrap().format;
    let spelt =
        [fibonacci, ruler].map(|word| word(&mut Draw::new(format, crate::engine::format::Scale::Statement, 12, 0)));
    assert_eq!(spelt.map(|case| case.text(format)), ["abaababaabaa\n", "abacabadabac\n"]);
}
