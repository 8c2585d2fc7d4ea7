//! The properties of `equivalence.rs` have teeth: with any catalogued mistake in place of `fast`, they fail.

mod inputs;

use inputs::*;
use quickcheck::TestResult;

macro_rules! caught {
    ($problem:ident($input:pat_param = $type:ty) $arguments:tt: $($mistake:ident),*) => {
        mod $problem {
            $(mod $mistake {
                use linear_lab::$problem::{mistakes::$mistake, naive};
                use crate::*;

                #[test]
                fn is_caught() {
                    fn property($input: $type) -> TestResult {
                        same($mistake $arguments, naive $arguments)
                    }
                    let failure = seeded().quicktest(property as fn(_) -> _).expect_err("every input passed");
                    assert!(format!("{failure:?}").contains("but naive gives"), "it should answer, and not panic");
                }
            })*
        }
    };
}

caught!(prizes(prizes = Vec<u32>) (&prizes): prefix_maximum, previous_maximum, drops_duplicates, forgets_old_best);
caught!(running_max(Row(scores) = Scores) (&scores): starts_at_zero, thirty_two_bits);
caught!(smallest_in_range(Parcel { low, high, boxes } = Parcel) (low, high, &boxes): starts_at_first, prints_sentinel);
caught!(winner(Teams { solved, penalty } = Teams) (&solved, &penalty): ignores_penalty, most_penalty, stale_penalty);
caught!(scale_by_max(Row(levels) = Signed) (&levels): sentinel, maximum_so_far, thirty_two_bits);
caught!(best_trade(Row(prices) = FromZero) (&prices): sells_before_buying, buys_at_the_lowest, starts_at_zero);
caught!(max_subarray(Row(squares) = Signed) (&squares):
    allows_empty, stops_at_a_loss, prints_last_run, thirty_two_bits);
caught!(majority(Row(votes) = FromZero) (&votes): skips_the_recount, half_is_enough, forgets_own_vote);
caught!(longest_window(Playlist { budget, songs } = Playlist) (budget, &songs):
    starts_afresh, never_empty, strict_budget, thirty_two_bits);
caught!(nearest_smaller(Row(towers) = Positive) (&towers): keeps_equal, pops_once, counts_from_zero);
caught!(window_max(Screen { width, readings } = Screen) (width, &readings):
    expires_late, expires_by_length, expires_by_value);
caught!(histogram(Row(boards) = FromZero) (&boards): no_final_flush, only_rightwards, thirty_two_bits);
caught!(z_function(Word(word) = Word) (word.as_bytes()): copies_too_much, never_extends, first_is_zero);
caught!(range_sums(Rainfall { rain, firsts, lasts } = Rainfall) (&rain, &firsts, &lasts):
    drops_first_day, no_leading_zero, thirty_two_bits);
caught!(range_adds(Roadworks { n, firsts, lasts, amounts } = Roadworks) (n, &firsts, &lasts, &amounts):
    stops_early, overwrites, thirty_two_bits);
caught!(subarray_count(Lift { rise, rides } = Lift) (rise, &rides): forgets_the_start, records_too_soon, keeps_a_set);
caught!(pair_count(Shelf { limit, loads } = Shelf) (limit, &loads): counts_one_pair, pairs_with_itself, strict_limit);
caught!(prefix_function(Word(word) = Word) (word.as_bytes()): falls_back_once, starts_afresh, shortens_by_one);

#[test]
#[should_panic = "Arguments: (Row([-1]))\nError: fast gives [0], but naive gives [-1]"]
fn a_failure_shows_the_shrunk_input_and_both_answers() {
    use linear_lab::running_max::{mistakes, naive};

    fn property(Row(scores): Scores) -> TestResult {
        same(mistakes::starts_at_zero(&scores), naive(&scores))
    }
    seeded().quickcheck(property as fn(_) -> _);
}
