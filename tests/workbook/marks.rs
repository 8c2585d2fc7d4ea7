//! One test for each exercise.

use quickcheck::Arbitrary;

use crate::exercises::*;
use crate::marking::*;

#[test]
fn e01_first_property() {
    best_trade::mark_test(e01_first_property::test);
}

#[test]
fn e02_no_reference() {
    poster::mark_test(e02_no_reference::test);
}

#[test]
fn e03_many_answers() {
    trading_days::mark_test(e03_many_answers::test);
}

#[test]
fn e04_votes() {
    majority::mark_generator(|random| e04_votes::Votes::arbitrary(random).0);
}

#[test]
fn e05_playlist() {
    longest_window::mark_generator(|random| {
        let e05_playlist::Playlist { budget, songs } = Arbitrary::arbitrary(random);
        (budget, songs)
    });
}

#[test]
fn e06_shorter_words() {
    z_function::mark_shrinker(e06_shorter_words::simpler);
}

#[test]
fn e07_smaller_screens() {
    window_max::mark_shrinker(e07_smaller_screens::simpler);
}

#[test]
fn e08_order_patterns() {
    nearest_smaller::mark_patterns(e08_order_patterns::every_pattern);
}

#[test]
fn e09_snapshot() {
    z_function::mark_snapshot(e09_snapshot::test);
}

#[test]
fn e10_best_run() {
    max_subarray::mark_invariant(e10_best_run::invariant);
}

#[test]
fn e11_cancelled_votes() {
    majority::mark_invariant(e11_cancelled_votes::invariant);
}

#[test]
fn e12_proof() {
    daily_changes::mark_invariant(e12_proof::describes);
    daily_changes::mark_function(e12_proof::fast);
}
