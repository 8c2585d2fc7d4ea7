//! Makes a failing input shorter and plainer, without ever leaving the limits.

use std::iter::{once, successors};

use itertools::Itertools;

use super::{Positions, without};
use crate::engine::format::{Alphabet, Case, Format, Scale};

/// Shrinks `case` until none of its [`shrinks`] still `fails`.
pub fn shrink(format: &Format, mut case: Case, mut fails: impl FnMut(&Case) -> bool) -> Case {
    loop {
        let Some(simpler) = shrinks(format, &case).find(&mut fails) else { return case };
        case = simpler;
    }
}

/// The valid cases that are one step simpler than `case`, boldest first. They are made only as they are asked for.
pub fn shrinks<'a>(format: &'a Format, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
    let current = complexity(case);
    // Ranks come first: changing one value at a time can never turn `7 7` into `1 1` if the tie matters.
    once(ranked(format, case))
        .chain(shorter(format, case))
        .chain(with_plainer_words(format, case))
        .chain(with_a_value_lowered_throughout(case))
        .chain(with_one_number_lowered(case))
        .filter(move |candidate| complexity(candidate) < current && candidate.keeps(format, Scale::Statement))
}

/// Every shrink lowers this, so shrinking ends.
fn complexity(case: &Case) -> (usize, u128, usize, Vec<Vec<String>>) {
    let weight = |number: i64| 2 * u128::from(number.unsigned_abs()) + u128::from(number < 0);
    let letters = case.words.iter().flatten().map(|word| word.chars().count()).sum();
    (case.sizes.iter().sum(), case.numbers().map(weight).sum(), letters, case.words.clone())
}

/// Replaces the numbers by 1, 2, 3, … and keeps how they compare. Positions stay where they point.
fn ranked(format: &Format, case: &Case) -> Case {
    let are_positions = format.columns().map(|(index, _)| format.points_into(index).is_some()).collect_vec();
    let amounts = case.columns.iter().zip(&are_positions).filter(|&(_, &are_positions)| !are_positions);
    let amounts = case.parameters.iter().copied().chain(amounts.flat_map(|(column, _)| column.iter()));
    let distinct = amounts.sorted_unstable().dedup().collect_vec();
    let mut ranked = case.map_numbers(|_, number| distinct.partition_point(|&other| other <= number) as i64);
    for place in are_positions.iter().positions(|&are_positions| are_positions) {
        ranked.columns[place] = case.columns[place].clone();
    }
    ranked
}

/// Along each size, leaves out each half, then each quarter, and so on down to each element.
fn shorter<'a>(format: &'a Format, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
    let choices = format.choices(Scale::Statement);
    let cuts = format.sizes().zip(&case.sizes).enumerate().map(move |(size, ((index, _), &n))| {
        let spare = n.saturating_sub(*choices.range(index).start() as usize);
        let lengths = halvings((n as i64 / 2).max(1)).map(|length| length as usize);
        let cuts = lengths.flat_map(move |length| {
            (0..n).step_by(length).rev().map(move |start| (length, start..n.min(start + length)))
        });
        cuts.filter(move |(_, removed)| removed.len() <= spare).map(move |(length, removed)| (length, size, removed))
    });
    cuts.kmerge_by(|one, other| one.0 > other.0).flat_map(move |(_, size, removed)| {
        // A number that may not pass n need not be a position, and then it is better left as it is.
        let has_positions = format.columns().any(|(index, _)| format.points_into(index).is_some());
        let ways = once(Positions::Move).chain(has_positions.then_some(Positions::Stay));
        ways.map(move |positions| without(format, case, size, removed.clone(), positions)).dedup()
    })
}

/// Plain words throughout, and then each word made plainer: wherever it occurs, so that ties survive, and by itself.
fn with_plainer_words<'a>(format: &'a Format, case: &'a Case) -> impl Iterator<Item = Case> + 'a {
    let one_by_one = format.word_lists().enumerate().flat_map(move |(list, (_, field))| {
        let alphabet = field.letters.as_ref().expect("words have letters");
        let words = &case.words[list];
        let with = move |words: Vec<String>| {
            let mut case = case.clone();
            case.words[list] = words;
            case
        };
        let distinct = words.iter().sorted().dedup().collect_vec();
        let shortest = words.iter().map(|word| word.chars().count()).min().unwrap_or(0);
        let by_rank = [1, shortest].map(|length| {
            words
                .iter()
                .map(|word| alphabet.nth_word(distinct.partition_point(|&other| other < word), length))
                .collect()
        });
        let changed = words.iter().enumerate().flat_map(move |(row, old)| {
            plainer_words(alphabet, old).flat_map(move |new| {
                let replacing = |is_replaced: &dyn Fn(usize) -> bool| {
                    (0..words.len())
                        .map(|other| if is_replaced(other) { &new } else { &words[other] }.clone())
                        .collect()
                };
                [replacing(&|other| words[other] == *old), replacing(&|other| other == row)].into_iter().dedup()
            })
        });
        by_rank.into_iter().chain(changed).map(with)
    });
    (!case.words.is_empty()).then(|| case.clone().with_plain_words(format)).into_iter().chain(one_by_one)
}

fn plainer_words<'a>(alphabet: &'a Alphabet, word: &'a str) -> impl Iterator<Item = String> + 'a {
    let length = word.chars().count();
    let spliced = move |start: usize, removed: usize, new: Option<char>| {
        word.chars().take(start).chain(new).chain(word.chars().skip(start + removed)).collect()
    };
    let cuts = halvings(length as i64 / 2).flat_map(move |removed| {
        (0..length).step_by(removed as usize).rev().map(move |start| spliced(start, removed as usize, None))
    });
    let first_letters = (1..=alphabet.size().min(2)).map(|number| alphabet.letter(number));
    cuts.chain((0..length).cartesian_product(first_letters).map(move |(at, letter)| spliced(at, 1, Some(letter))))
}

fn with_a_value_lowered_throughout(case: &Case) -> impl Iterator<Item = Case> {
    let halved = case.map_numbers(|_, number| number - number / 2);
    once(halved).chain(case.numbers().duplicates().flat_map(move |old| {
        plainer(old).map(move |new| case.map_numbers(|_, number| if number == old { new } else { number }))
    }))
}

fn with_one_number_lowered(case: &Case) -> impl Iterator<Item = Case> {
    case.numbers().enumerate().flat_map(move |(chosen, old)| {
        plainer(old).map(move |new| case.map_numbers(|index, number| if index == chosen { new } else { number }))
    })
}

/// Numbers nearer to zero, in the order of a binary search.
fn plainer(number: i64) -> impl Iterator<Item = i64> {
    [0, 1, -1, number.saturating_neg()]
        .into_iter()
        .chain(halvings(number / 2).map(move |distance| number - distance))
        .unique()
}

fn halvings(from: i64) -> impl Iterator<Item = i64> {
    successors(Some(from), |number| Some(number / 2)).take_while(|&number| number != 0)
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use super::*;
    use crate::engine::cases::Draw;
    use crate::engine::format::{between, input};

    static FORMAT: LazyLock<Format> =
        LazyLock::new(|| input!("n / a[n]", n = between(2, 50), a = between(-1_000_000_000, 1_000_000_000)));

    fn shrunk_from_many_starts(fails: impl Fn(&Case) -> bool) -> Vec<String> {
        let starts = (0..60).map(|seed| Draw::new(&FORMAT, Scale::Statement, 12, seed).tricky()).filter(&fails);
        starts.map(|case| shrink(&FORMAT, case, &fails).text(&FORMAT)).unique().collect()
    }

    #[test]
    fn a_tie_does_not_stall_the_shrinking() {
        let has_a_positive_tie = |case: &Case| !case.columns[0].iter().filter(|&value| value > 0).all_unique();
        assert_eq!(shrunk_from_many_starts(has_a_positive_tie), ["2\n1 1\n"]);
    }

    #[test]
    fn a_threshold_is_found_exactly() {
        let all_very_negative = |case: &Case| case.columns[0].iter().all(|value| value < -30_000);
        assert_eq!(shrunk_from_many_starts(all_very_negative), ["2\n-30001 -30001\n"]);
    }
}
