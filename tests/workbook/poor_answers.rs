//! The marking has teeth too: each of these answers is one that a student might give, and is refused for its own reason.

use linear_lab::best_trade::naive;
use quickcheck::Gen;

use crate::exercises::*;
use crate::inputs::{FromZero, Row};
use crate::marking::*;

macro_rules! refused {
    ($($name:ident: $marking:expr => $reason:literal;)*) => {$(
        #[test]
        #[should_panic = $reason]
        fn $name() {
            $marking
        }
    )*};
}

/// A whole test, from a claim about one row.
macro_rules! for_all {
    ($row:pat_param => $claim:expr) => {
        || seeded().quickcheck((|Row($row): FromZero| $claim) as fn(_) -> bool)
    };
}

fn numbers(low: i64, high: i64, random: &mut Gen) -> Vec<i64> {
    (0..between(1, 15, random)).map(|_| between(low, high, random)).collect()
}

refused! {
    always_true: best_trade::mark_test(for_all!(_ => true)) => "4 of the wrong solutions got away";
    always_false: best_trade::mark_test(for_all!(_ => false)) => "TEST FAILED";
    only_the_sample: best_trade::mark_test(|| assert_eq!(best_trade::solve(&[5, 3, 9, 1, 2]), 6)) => "1 of the wrong";

    no_law: poster::mark_test(for_all!(boards => poster::solve(&boards) >= 0)) => "3 of the wrong";
    a_reference_after_all:
        poster::mark_test(for_all!(boards => poster::solve(&boards) == linear_lab::histogram::fast(&boards)))
        => "TEST FAILED";

    no_check_of_the_days: trading_days::mark_test(for_all!(_ => true)) => "5 of the wrong";
    only_the_profit: trading_days::mark_test(for_all!(prices => {
        trading_days::solve(&prices).map_or(0, |(buy, sell)| prices[sell] - prices[buy]) == naive(&prices)
    })) => "2 of the wrong";

    no_votes: majority::mark_generator(|_| vec![]) => "there must be from 1 to 50 votes, but your generator made []";
    one_election: majority::mark_generator(|_| vec![1, 2]) => "only 1 of your 1000 inputs differ";
    no_ties: majority::mark_generator(|random| numbers(0, 1_000_000_000, random)) => "of the wrong solutions got away";
    small_numbers: majority::mark_generator(|random| numbers(0, 2, random)) => "1 of the wrong";

    a_negative_budget: longest_window::mark_generator(|_| (-1, vec![1])) => "there must be a budget from 0";
    a_blind_budget:
        longest_window::mark_generator(|random| (between(0, 1 << 33, random), numbers(1, 1_000_000_000, random)))
        => "3 of the wrong";
    short_songs:
        longest_window::mark_generator(|random| (between(0, 20, random), numbers(1, 9, random))) => "2 of the wrong";

    no_shorter_word: z_function::mark_shrinker(|_| vec![]) => "shrinking stops at";
    only_from_the_front: z_function::mark_shrinker(|word| vec![word[1..].to_owned()]) => "shrinking stops at";
    no_word_at_all: z_function::mark_shrinker(|_| vec![String::new()]) => "which is outside the limits";
    the_same_word: z_function::mark_shrinker(|word| vec![word.to_owned()]) => "goes round in a circle";

    too_wide: window_max::mark_shrinker(|width, readings| vec![(width, readings[..width - 1].to_vec())])
        => "which is outside the limits";
    tiny_steps: window_max::mark_shrinker(|width, readings| {
        let lower = Vec::from_iter(readings.iter().map(|reading| reading - reading.signum()));
        Vec::from_iter((lower != readings).then_some((width, lower)))
    }) => "take larger steps";
    large_readings: window_max::mark_shrinker(|width, readings| {
        let mut inputs = e07_smaller_screens::simpler(width, readings);
        inputs.retain(|(narrower, fewer)| *narrower < width || fewer.len() < readings.len());
        inputs
    }) => "shrinking stops at";

    no_patterns: nearest_smaller::mark_patterns(|_| vec![]) => "wrong only on rows like [1] got away";
    no_tied_pattern: nearest_smaller::mark_patterns(|n| {
        let mut rows = e08_order_patterns::every_pattern(n);
        rows.retain(|row| row.contains(&(n as i64)));
        rows
    }) => "wrong only on rows like [1, 1] got away";
    a_pattern_twice: nearest_smaller::mark_patterns(|_| vec![vec![1], vec![2]]) => "has the same order pattern as [1]";

    no_snapshot: z_function::mark_snapshot(|| assert_eq!(z_function::solve("aaa"), [3, 2, 1])) => "take one snapshot";
    a_dull_word:
        z_function::mark_snapshot(|| insta::assert_debug_snapshot!("dull", z_function::solve("ab"))) => "2 of the wrong";

    any_run: max_subarray::mark_invariant(|_, _, _| true) => "5 of the wrong";
    no_run: max_subarray::mark_invariant(|_, _, _| false) => "the invariant is false: after [1], a right loop has";
    only_the_answer: max_subarray::mark_invariant(|seen, _, best| best == linear_lab::max_subarray::fast(seen))
        => "the invariant is too weak: after [1] it allows (ending_here, best) = (-7, 1), but a right step";

    any_candidate: majority::mark_invariant(|_, _, _| true) => "3 of the wrong";
    only_the_conclusion: majority::mark_invariant(|seen, candidate, _| {
        linear_lab::majority::fast(seen).is_none_or(|winner| winner == candidate)
    }) => "the invariant is too weak";
    the_loop_again: majority::mark_invariant(|seen, candidate, lead| {
        let step = |(ahead, by), &vote| if by == 0 || vote == ahead { (vote, by + 1) } else { (ahead, by - 1) };
        seen.iter().fold((0, 0), step) == (candidate, lead)
    }) => "the invariant is false: after [1, 2]";

    any_gain: daily_changes::mark_invariant(|_, _| true) => "the invariant is too weak";
    some_trade: daily_changes::mark_invariant(|seen, gain| seen.contains(&(seen[seen.len() - 1] - gain)))
        => "the invariant is too weak";
    the_best_trade: daily_changes::mark_invariant(|seen, gain| gain == naive(seen)) => "the invariant is false";
}
