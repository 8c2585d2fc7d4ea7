//! The code that goes with `scale_by_max.toml`.

use super::prelude::*;
use crate::problems::scale_by_max::fast;

pub static ENTRY: Entry = Entry {
    shapes: &[Shape::naive_worst("any order: the whole array is rescanned each time", |draw| draw.random())],
    mistakes: &[
        mistake!(scale_by_max::sentinel, forms = [sentinel]),
        mistake!(scale_by_max::maximum_so_far, forms = [maximum_so_far]),
        mistake!(scale_by_max::thirty_two_bits, forms = [thirty_two_bits]),
    ],
    exercises: &[
        exercise!(
            scale_by_max::above_average,
            &[Shape {
                name: "nearly-level",
                about: "one level is lower by 1, so all the rest are barely above the average",
                draw: nearly_level
            }]
        ),
        exercise!(scale_by_max::sum),
        exercise!(scale_by_max::others),
    ],
    ..entry!(scale_by_max)
};

fn nearly_level(draw: &mut Draw) -> Case {
    draw.case(|draw, range| (0..draw.n).map(|i| range.end() - i64::from(i == 0)).collect())
}

fn sentinel(way: &mut Way, case: &Case) -> Prediction {
    let maximum = case.values().into_iter().fold(way.sentinel().min(1), i64::max);
    Prediction::list(case.values().into_iter().map(|level| level * maximum))
}

fn maximum_so_far(way: &mut Way, case: &Case) -> Prediction {
    let levels = case.values();
    // It may multiply a level before it has taken that level in.
    let (start, lag) = if way.perhaps() { (levels[0], 1) } else { (way.sentinel().min(0), 0) };
    Prediction::list((0..levels.len()).map(|i| levels[i] * levels[..i + 1 - lag].iter().copied().fold(start, i64::max)))
}

fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    Prediction::in_32_bits(way, &fast(&case.values()), &[])
}
