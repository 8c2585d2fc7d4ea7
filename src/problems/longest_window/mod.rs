//! Longest window, by two pointers: as the end of a run moves right, its earliest start never moves left.

mod fast;
mod mistakes;
mod naive;
mod proof;

use std::ops::RangeInclusive;

use super::prelude::*;
use crate::lab::cases::Draw;
use crate::lab::catalogue::Frame;
use crate::lab::scan::Move;

pub static PROBLEM: Problem = Problem {
    name: "longest-window",
    title: "Longest window",
    idea: "two pointers",
    element: "song",
    statement: include_str!("statement.md"),
    format: Format {
        parameters: &[Limit::new("budget", 0, 10_i64.pow(18))],
        ..Format::numbers(1..=200_000, 1, 1_000_000_000)
    },
    output: Output::Number,
    sample: ("7 8\n5 2 3 1 2 9 4\n", "4\n"),
    own_shapes: &[
        Shape::naive_worst("all the songs fit together, until the last one pushes them all out", last_fills_the_budget),
        Shape {
            name: "half-fits",
            about: "the budget is half of the total, so a long window slides a long way",
            draw: |draw| with_budget(draw.random(), |songs| songs.iter().sum::<i64>() / 2),
        },
        Shape {
            name: "nothing-fits",
            about: "the budget is one second less than the shortest song",
            draw: |draw| with_budget(draw.random(), |songs| songs.iter().min().map_or(0, |shortest| shortest - 1)),
        },
    ],
    naive: Reference::of::<LongestWindow>(),
    fast: Algorithm::of::<LongestWindow>(),
    invariant: "Songs seen: {k}. The window lasts {sum} s of the {budget} allowed, and cannot start before song \
        {left}. Best length so far: {best}.",
    proof: Some(proof::PROOF),
    mistakes: mistakes::ALL,
    extras: Extras {
        adjust_invariant: "Making room for song {k}: the window now lasts {sum} s, and cannot start before song \
            {left}.",
        window: Some(window),
        ..Extras::NONE
    },
};

/// This is also the inner loop's worst case: n − 1 turns, all before the last step.
fn last_fills_the_budget(draw: &mut Draw) -> Case {
    let case = draw.case(|draw, _| {
        // Even with --large, songs this short add up to a valid length for the last one.
        let mut songs = draw.uniform(draw.n - 1, 1..=100);
        songs.push(songs.iter().sum::<i64>().max(1));
        songs
    });
    with_budget(case, |songs| songs[songs.len() - 1])
}

fn with_budget(case: Case, budget: fn(&[i64]) -> i64) -> Case {
    Case { parameters: vec![budget(&case.values())], ..case }
}

/// While room is being made for song k, it is not in the window yet.
fn window(_: &Case, frame: &Frame) -> RangeInclusive<i64> {
    let last = if frame.made == Move::Adjust { frame.k - 1 } else { frame.k };
    frame.number("left").unwrap_or(1)..=last
}

struct LongestWindow;

impl Fast for LongestWindow {
    type State<T: Value> = fast::Window<T>;
}

impl Naive for LongestWindow {
    fn solve<T: Concrete>(case: &Case) -> impl Answers<T> {
        let [budget]: [T; 1] = case.parameters();
        [T::from(naive::solve(&case.values(), budget) as i64)]
    }
}

#[test]
fn pictures_show_the_songs_that_make_up_the_sum() {
    let sample = PROBLEM.sample_case();
    PROBLEM.fast.frames(&PROBLEM, &sample, &mut |frame| {
        let shown: i64 = window(&sample, &frame).map(|position| sample.at(position)).sum();
        assert_eq!(Some(shown), frame.number("sum"), "after {} {}", frame.made, frame.k);
    });
}

#[test]
fn on_the_worst_shape_every_song_but_the_last_leaves_the_window_once() {
    let mut turns = Vec::new();
    PROBLEM.fast.frames(&PROBLEM, &PROBLEM.worst_case(100), &mut |frame| {
        turns.extend((frame.made == Move::Adjust).then_some(frame.k));
    });
    assert_eq!(turns, [100; 99]);
}
