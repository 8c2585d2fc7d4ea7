//! The code that goes with `running_max.toml`.

use super::prelude::*;
use crate::problems::running_max::fast;

pub static ENTRY: Entry = Entry {
    shapes: &[Shape::naive_worst("any order: every prefix is rescanned in full", |draw| draw.random())],
    mistakes: &[
        mistake!(running_max::starts_at_zero, forms = [starts_at_zero]),
        mistake!(running_max::thirty_two_bits, forms = [thirty_two_bits]),
    ],
    exercises: &[exercise!(running_max::to_the_end), exercise!(running_max::holder)],
    ..entry!(running_max)
};

fn starts_at_zero(way: &mut Way, case: &Case) -> Prediction {
    let (start, mut scores) = (way.sentinel().min(0), case.values());
    let first = scores[0];
    // The loop may still begin at the second score, as it did when the record started at the first.
    scores[0] = way.one_of([first.max(start), start]);
    let mut records = fast(&scores);
    records[0] = way.one_of([records[0], first]);
    Prediction::list(records)
}

fn thirty_two_bits(way: &mut Way, case: &Case) -> Prediction {
    Prediction::in_32_bits(way, &fast(&case.values()), &case.values())
}
