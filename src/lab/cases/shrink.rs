//! Makes a failing input shorter and plainer, without ever leaving the limits.

use std::iter::{once, successors};

use itertools::Itertools;

use crate::lab::format::{Case, Column, Format, Scale};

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
    once(ranked(case))
        .chain(shorter(case).map(|shorter| with_parameters_in_range(format, shorter)))
        .chain(once(Case::new(format, case.parameters.clone(), case.columns.clone())))
        .chain(with_a_value_lowered_throughout(case))
        .chain(with_one_number_lowered(case))
        .filter(move |candidate| complexity(candidate) < current && candidate.keeps(format, Scale::Statement))
}

/// Every shrink lowers this, so shrinking ends.
fn complexity(case: &Case) -> (usize, u128, Vec<(usize, crate::lab::format::Name)>) {
    let weight = |number: i64| 2 * u128::from(number.unsigned_abs()) + u128::from(number < 0);
    (case.n(), numbers(case).map(weight).sum(), case.names.iter().map(|&name| (name.len(), name)).collect())
}

fn numbers(case: &Case) -> impl Iterator<Item = i64> {
    case.parameters.iter().copied().chain(case.columns.iter().flat_map(Column::iter))
}

/// Changes each number, given its index in [`numbers`].
fn map_numbers(case: &Case, mut change: impl FnMut(usize, i64) -> i64) -> Case {
    let mut indices = 0..;
    let mut change = |number| change(indices.next().unwrap_or_default(), number);
    Case {
        parameters: case.parameters.iter().copied().map(&mut change).collect(),
        columns: case.columns.iter().map(|column| column.iter().map(&mut change).collect()).collect(),
        names: case.names.clone(),
    }
}

/// Replaces the numbers by 1, 2, 3, … and keeps how they compare.
fn ranked(case: &Case) -> Case {
    let distinct = numbers(case).sorted_unstable().dedup().collect_vec();
    map_numbers(case, |_, number| distinct.partition_point(|&other| other <= number) as i64)
}

/// Leaves out each half, then each quarter, and so on down to each element.
fn shorter(case: &Case) -> impl Iterator<Item = Case> {
    let n = case.n();
    halvings(n as i64 / 2).flat_map(move |length| {
        let length = length as usize;
        (0..n).step_by(length).rev().map(move |start| case.select((0..start).chain(start + length..n)))
    })
}

/// A parameter that may not pass n has to follow it down.
fn with_parameters_in_range(format: &Format, mut case: Case) -> Case {
    for (index, limit) in format.parameters.iter().enumerate() {
        let max = *limit.range(Scale::Statement, case.n(), &case.parameters).end();
        case.parameters[index] = case.parameters[index].min(max);
    }
    case
}

fn with_a_value_lowered_throughout(case: &Case) -> impl Iterator<Item = Case> {
    let halved = map_numbers(case, |_, number| number - number / 2);
    once(halved).chain(numbers(case).duplicates().flat_map(move |old| {
        plainer(old).map(move |new| map_numbers(case, |_, number| if number == old { new } else { number }))
    }))
}

fn with_one_number_lowered(case: &Case) -> impl Iterator<Item = Case> {
    numbers(case).enumerate().flat_map(move |(chosen, old)| {
        plainer(old).map(move |new| map_numbers(case, |index, number| if index == chosen { new } else { number }))
    })
}

/// Numbers nearer to zero, in the order of a binary search.
fn plainer(number: i64) -> impl Iterator<Item = i64> {
    [0, 1, -1, -number].into_iter().chain(halvings(number / 2).map(move |distance| number - distance)).unique()
}

fn halvings(from: i64) -> impl Iterator<Item = i64> {
    successors(Some(from), |number| Some(number / 2)).take_while(|&number| number != 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::cases::Draw;

    const FORMAT: Format = Format::numbers(2..=50, -1_000_000_000, 1_000_000_000);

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
