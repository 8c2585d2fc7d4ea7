//! For every exercise, `fast` gives the answer that `naive` gives, in the manner of `equivalence.rs`.

#[allow(dead_code, reason = "no exercise has teams")]
mod inputs;

use inputs::*;
use quickcheck::TestResult;

/// Makes a test of each property, in which `fast` and `naive` are that exercise's.
macro_rules! properties {
    ($($problem:ident { $($exercise:ident: $property:expr,)* })*) => {
        $(mod $problem {
            use super::*;
            $(#[test]
            fn $exercise() {
                use linear_lab::$problem::exercises::$exercise::{fast, naive};
                seeded().quickcheck($property as fn(_) -> TestResult);
            })*
        })*
    };
}

properties! {
    running_max {
        to_the_end: |Row(scores): Scores| same(fast(&scores), naive(&scores)),
        holder: |Row(scores): Scores| same(fast(&scores), naive(&scores)),
    }
    smallest_in_range {
        even: |Row(boxes): Row<1, 20>| same(fast(&boxes), naive(&boxes)),
        count: |Parcel { low, high, boxes }| same(fast(low, high, &boxes), naive(low, high, &boxes)),
        queries: |(Row(boxes), Row(ends)): (Row<1, 12>, Row<1, 12>)| {
            let (lows, highs): (Vec<_>, Vec<_>) =
                ends.windows(2).map(|two| (two[0].min(two[1]), two[0].max(two[1]))).unzip();
            same(fast(&boxes, &lows, &highs), naive(&boxes, &lows, &highs))
        },
    }
    scale_by_max {
        above_average: |Row(levels): Signed| same(fast(&levels), naive(&levels)),
        sum: |Row(levels): Row<-1_000_000, 1_000_000>| same(fast(&levels), naive(&levels)),
        others: |Row(levels): Signed| match levels.len() {
            1 => TestResult::discard(),
            _ => same(fast(&levels), naive(&levels)),
        },
    }
    prizes {
        two_removals: |Row(prizes): Positive| same(fast(&prizes), naive(&prizes)),
        many_removals: |(removals, Row(prizes)): (usize, Positive)| {
            let removals = removals % prizes.len();
            same(fast(removals, &prizes), naive(removals, &prizes))
        },
    }
    best_trade {
        forced: |Row(prices): FromZero| match prices.len() {
            1 => TestResult::discard(),
            _ => same(fast(&prices), naive(&prices)),
        },
        unlimited: |Row(prices): FromZero| same(fast(&prices), naive(&prices)),
        twice: |Row(prices): FromZero| same(fast(&prices), naive(&prices)),
    }
    max_subarray {
        ends: |Row(squares): Signed| same(fast(&squares), naive(&squares)),
        ring: |Row(squares): Signed| same(fast(&squares), naive(&squares)),
        jump: |Row(squares): Signed| same(fast(&squares), naive(&squares)),
    }
    majority {
        sorted: |Row(mut votes): FromZero| {
            votes.sort_unstable();
            same(fast(&votes), naive(&votes))
        },
        third: |Row(votes): FromZero| same(fast(&votes), naive(&votes)),
    }
    longest_window {
        count: |Playlist { budget, songs }| same(fast(budget, &songs), naive(budget, &songs)),
        distinct: |Row(songs): Positive| same(fast(&songs), naive(&songs)),
    }
    nearest_smaller {
        right: |Row(towers): Positive| same(fast(&towers), naive(&towers)),
        sum: |Row(towers): Row<1, 100_000_000>| same(fast(&towers), naive(&towers)),
    }
    window_max {
        steady: |(spread, Row(readings)): (u8, Row<-9, 9>)| {
            let spread = i64::from(spread % 19);
            same(fast(spread, &readings), naive(spread, &readings))
        },
        best_sum: |Screen { width, readings }| same(fast(width, &readings), naive(width, &readings)),
    }
    histogram {
        square: |Row(boards): Row<0, 12>| same(fast(&boards), naive(&boards)),
        field: |(Word(letters), columns): (Word, usize)| {
            let cells: Vec<char> = letters.chars().map(|letter| if letter == 'b' { '*' } else { '.' }).collect();
            let field: Vec<_> = cells.chunks_exact(1 + columns % cells.len().min(6)).map(String::from_iter).collect();
            same(fast(&field), naive(&field))
        },
        every_width: |Row(boards): FromZero| same(fast(&boards), naive(&boards)),
    }
    z_function {
        search: |(Word(pattern), length, Word(text)): (Word, usize, Word)| {
            // A long pattern would hardly ever occur.
            let pattern = &pattern.as_bytes()[..pattern.len().min(1 + length % 5)];
            same(fast(pattern, text.as_bytes()), naive(pattern, text.as_bytes()))
        },
        period: |Word(word)| same(fast(word.as_bytes()), naive(word.as_bytes())),
        beginnings: |Word(word)| same(fast(word.as_bytes()), naive(word.as_bytes())),
    }
    range_sums {
        wetter: |Rainfall { rain, firsts, lasts }| same(fast(&rain, &firsts, &lasts), naive(&rain, &firsts, &lasts)),
        weighted: |Rainfall { rain, firsts, lasts }| same(fast(&rain, &firsts, &lasts), naive(&rain, &firsts, &lasts)),
    }
    range_adds {
        busiest: |Roadworks { n, firsts, lasts, .. }| same(fast(n, &firsts, &lasts), naive(n, &firsts, &lasts)),
        ramps: |Roadworks { n, firsts, lasts, amounts }| {
            same(fast(n, &firsts, &lasts, &amounts), naive(n, &firsts, &lasts, &amounts))
        },
    }
    subarray_count {
        longest: |Lift { rise, rides }| same(fast(rise, &rides), naive(rise, &rides)),
        divisible: |Row(rides): Signed| same(fast(&rides), naive(&rides)),
    }
    pair_count {
        between: |(Shelf { limit, loads }, width): (Shelf, u8)| {
            let low = limit - i64::from(width % 5);
            same(fast(low, limit, &loads), naive(low, limit, &loads))
        },
        heaviest: |Shelf { limit, loads }| same(fast(limit, &loads), naive(limit, &loads)),
    }
    prefix_function {
        borders: |Word(word)| same(fast(word.as_bytes()), naive(word.as_bytes())),
        palindrome: |Word(word)| same(fast(word.as_bytes()), naive(word.as_bytes())),
    }
}
