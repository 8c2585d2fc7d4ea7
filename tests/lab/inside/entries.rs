//! What is particular to one problem's shapes or pictures.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use crate::engine::catalogue::{Frame, Problem};
use crate::engine::code::Move;
use crate::engine::course;
use crate::engine::format::{Case, Scale};

fn window(problem: &Problem, case: &Case, frame: &Frame) -> RangeInclusive<i64> {
    problem.stepper.window.unwrap()(case, frame)
}

#[test]
fn pictures_show_the_best_run_that_ends_at_each_square() {
    let problem = course::find("max-subarray").unwrap();
    let (sample, mut runs) = (problem.sample_case(), Vec::new());
    problem.frames(&sample, &mut |frame| runs.push(window(problem, &sample, &frame)));
    assert_eq!(runs, [1..=1, 1..=2, 3..=3, 3..=4, 3..=5, 3..=6, 3..=7, 8..=8]);
}

#[test]
fn the_shapes_fall_on_the_side_of_half_that_they_promise() {
    let problem = course::find("majority").unwrap();
    for (shape, n) in iproduct!(&problem.own_shapes[1..], [2, 3, 100, 101]) {
        let votes: Vec<i64> = shape.case(&problem.format, Scale::Statement, n, 0).values();
        let most = votes.iter().counts().into_values().max().unwrap();
        assert_eq!(most, if shape.name == "one-vote-short" { n / 2 } else { n / 2 + 1 }, "{} at n = {n}", shape.name);
    }
}

#[test]
fn pictures_show_the_songs_that_make_up_the_sum() {
    let problem = course::find("longest-window").unwrap();
    let sample = problem.sample_case();
    problem.frames(&sample, &mut |frame| {
        let shown: i64 = window(problem, &sample, &frame).map(|position| sample.values()[position as usize - 1]).sum();
        assert_eq!(Some(shown), frame.number("sum"), "after {} {}", frame.made, frame.k);
    });
}

#[test]
fn on_the_worst_shape_every_song_but_the_last_leaves_the_window_once() {
    let problem = course::find("longest-window").unwrap();
    let mut turns = Vec::new();
    problem.frames(&problem.worst_case(100), &mut |frame| {
        turns.extend((frame.made == Move::Adjust).then_some(frame.k));
    });
    assert_eq!(turns, [100; 99]);
}

#[test]
fn pictures_show_an_open_poster_over_an_equal_board_that_has_been_popped() {
    let problem = course::find("histogram").unwrap();
    let fence = Case { sizes: vec![2], columns: vec![[2, 2].into_iter().collect()], ..Case::default() };
    let mut posters = Vec::new();
    problem.frames(&fence, &mut |frame| posters.push(Vec::from_iter(window(problem, &fence, &frame))));
    assert_eq!(posters, [&[][..], &[1], &[1], &[1, 2], &[1, 2], &[]]);
}
