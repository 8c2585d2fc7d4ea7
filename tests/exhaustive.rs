//! Random inputs can miss a case. Here `fast` and `naive` meet on every short input that a few values can make.

use linear_lab::*;

/// Every row of these values, from those of one element to those of `longest`.
fn rows<T: Copy>(values: impl Iterator<Item = T> + Clone, longest: usize) -> Vec<Vec<T>> {
    let mut rows = vec![vec![]];
    let mut next = 0;
    while rows[next].len() < longest {
        for last in values.clone() {
            rows.push([&rows[next][..], &[last]].concat());
        }
        next += 1;
    }
    rows.split_off(1)
}

/// Every range of positions from 1 to n, as its first and its last.
fn ranges(n: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (1..=n).flat_map(|last| (1..=last).map(move |first| (first, last)))
}

#[test]
fn no_row_or_range_is_left_out() {
    assert_eq!(rows(1..=2, 2), [&[1][..], &[2], &[1, 1], &[1, 2], &[2, 1], &[2, 2]]);
    assert_eq!(Vec::from_iter(ranges(2)), [(1, 1), (1, 2), (2, 2)]);
}

// ANCHOR: prizes
#[test]
fn prizes_agrees_on_every_short_row() {
    for prizes in rows(1..=6, 6) {
        assert_eq!(prizes::fast(&prizes), prizes::naive(&prizes), "on {prizes:?}");
    }
}
// ANCHOR_END: prizes

#[test]
fn prizes_agrees_with_the_game_played_out() {
    for prizes in rows(1..=5, 5) {
        assert_eq!(prizes::fast(&prizes), prizes::game::played_out(&prizes), "on {prizes:?}");
    }
}

#[test]
fn the_host_removes_a_most_valuable_prize_even_when_it_has_an_equal() {
    for offered in rows(1..=3, 4).into_iter().filter(|offered| offered.len() >= 2) {
        assert_eq!(offered.get(prizes::game::best_removal(&offered)), offered.iter().max(), "on {offered:?}");
    }
}

#[test]
fn running_max_agrees_on_every_short_row() {
    for scores in rows(-2..=2, 6) {
        assert_eq!(running_max::fast(&scores), running_max::naive(&scores), "on {scores:?}");
    }
}

#[test]
fn smallest_in_range_agrees_on_every_short_row() {
    use smallest_in_range::{fast, naive};

    for boxes in rows(1..=4, 5) {
        for high in 1..=4 {
            for low in 1..=high {
                assert_eq!(fast(low, high, &boxes), naive(low, high, &boxes), "on {low}, {high} and {boxes:?}");
            }
        }
    }
}

#[test]
fn winner_agrees_on_every_short_table() {
    let results = (0..3).flat_map(|solved| (0..3).map(move |penalty| (solved, penalty)));
    for teams in rows(results, 4) {
        // The statement promises that no two teams have the same result.
        if (1..teams.len()).all(|i| !teams[..i].contains(&teams[i])) {
            let (solved, penalty): (Vec<_>, Vec<_>) = teams.iter().copied().unzip();
            assert_eq!(winner::fast(&solved, &penalty), winner::naive(&solved, &penalty), "on {teams:?}");
        }
    }
}

#[test]
fn scale_by_max_agrees_on_every_short_row() {
    for levels in rows(-2..=2, 6) {
        assert_eq!(scale_by_max::fast(&levels), scale_by_max::naive(&levels), "on {levels:?}");
    }
}

#[test]
fn best_trade_agrees_on_every_short_row() {
    for prices in rows(0..=4, 6) {
        assert_eq!(best_trade::fast(&prices), best_trade::naive(&prices), "on {prices:?}");
    }
}

#[test]
fn max_subarray_agrees_on_every_short_row() {
    for squares in rows(-2..=2, 6) {
        assert_eq!(max_subarray::fast(&squares), max_subarray::naive(&squares), "on {squares:?}");
    }
}

#[test]
fn majority_agrees_on_every_short_row() {
    for votes in rows(0..=2, 9) {
        assert_eq!(majority::fast(&votes), majority::naive(&votes), "on {votes:?}");
    }
}

#[test]
fn longest_window_agrees_on_every_short_row() {
    for songs in rows(1..=4, 5) {
        for budget in 0..=20 {
            assert_eq!(
                longest_window::fast(budget, &songs),
                longest_window::naive(budget, &songs),
                "on {budget} and {songs:?}"
            );
        }
    }
}

#[test]
fn nearest_smaller_agrees_on_every_short_row() {
    for towers in rows(1..=5, 6) {
        assert_eq!(nearest_smaller::fast(&towers), nearest_smaller::naive(&towers), "on {towers:?}");
    }
}

#[test]
fn window_max_agrees_on_every_short_row() {
    for readings in rows(-2..=2, 5) {
        for width in 1..=readings.len() {
            assert_eq!(
                window_max::fast(width, &readings),
                window_max::naive(width, &readings),
                "on {width} and {readings:?}"
            );
        }
    }
}

#[test]
fn histogram_agrees_on_every_short_row() {
    for boards in rows(0..=4, 6) {
        assert_eq!(histogram::fast(&boards), histogram::naive(&boards), "on {boards:?}");
    }
}

#[test]
fn z_function_agrees_on_every_short_word() {
    for word in rows(b'a'..=b'c', 8) {
        assert_eq!(z_function::fast(&word), z_function::naive(&word), "on {word:?}");
    }
}

#[test]
fn range_sums_agrees_on_every_range_of_every_short_row() {
    for rain in rows(1..=3, 6) {
        let (firsts, lasts): (Vec<_>, Vec<_>) = ranges(rain.len()).unzip();
        assert_eq!(range_sums::fast(&rain, &firsts, &lasts), range_sums::naive(&rain, &firsts, &lasts), "on {rain:?}");
    }
}

#[test]
fn range_adds_agrees_on_every_few_queries() {
    use range_adds::{fast, naive};

    for n in 1..=4 {
        for queries in rows(ranges(n).flat_map(|range| [(range, -1), (range, 2)]), 3) {
            let ((firsts, lasts), amounts): ((Vec<_>, Vec<_>), Vec<_>) = queries.iter().copied().unzip();
            assert_eq!(
                fast(n, &firsts, &lasts, &amounts),
                naive(n, &firsts, &lasts, &amounts),
                "on {n} and {queries:?}"
            );
        }
    }
}

#[test]
fn subarray_count_agrees_on_every_short_row() {
    for rides in rows(-2..=2, 5) {
        for rise in -3..=3 {
            assert_eq!(
                subarray_count::fast(rise, &rides),
                subarray_count::naive(rise, &rides),
                "on {rise} and {rides:?}"
            );
        }
    }
}

#[test]
fn pair_count_agrees_on_every_short_row() {
    for loads in rows(-2..=2, 5).into_iter().filter(|loads| loads.is_sorted()) {
        for limit in -5..=4 {
            assert_eq!(pair_count::fast(limit, &loads), pair_count::naive(limit, &loads), "on {limit} and {loads:?}");
        }
    }
}

#[test]
fn prefix_function_agrees_on_every_short_word() {
    for word in rows(b'a'..=b'c', 8) {
        assert_eq!(prefix_function::fast(&word), prefix_function::naive(&word), "on {word:?}");
    }
}

#[test]
fn prefix_function_agrees_with_its_definition() {
    use prefix_function::{cubic, fast, naive};

    for word in rows(b'a'..=b'b', 11) {
        assert_eq!([fast(&word), naive(&word)], [cubic(&word), cubic(&word)], "on {word:?}");
    }
}
