//! Short inputs made of the numbers at which programs tend to break.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::lab::format::{Case, Column, Format, Scale};

/// The first numbers that something cannot hold: one digit, a signed byte, a byte, and so on.
const THRESHOLDS: [i64; 11] = [
    10,
    1 << 7,
    1 << 8,
    1 << 15,
    46_341, // Its square does not fit in 32 bits.
    1 << 16,
    FLOAT_EDGE,
    1_000_000_001, // Past the usual "infinity".
    1 << 31,
    1 << 32,
    DOUBLE_EDGE,
];
const FLOAT_EDGE: i64 = (1 << 24) + 1;
const DOUBLE_EDGE: i64 = (1 << 53) + 1;

/// The notable numbers of a range, nearest to zero first.
pub fn notable(range: &RangeInclusive<i64>) -> Vec<i64> {
    let (min, max) = (*range.start(), *range.end());
    // A signed type holds one more negative number than positive, so the first that it cannot hold is odd.
    let both_sides = THRESHOLDS.into_iter().flat_map(|threshold| [threshold - 1, threshold, -(threshold | 1)]);
    let numbers = [0, 1, -1, min, min + 1, max - 1, max].into_iter().chain(both_sides);
    numbers
        .filter(|number| range.contains(number))
        .sorted_by_key(|&number| (number.abs(), number < 0))
        .dedup()
        .collect()
}

/// The shortest inputs in which one field has a notable number, or all of them have the same one.
pub fn alone(format: &Format) -> Vec<Case> {
    let n = *format.n.start();
    let (parameters, fields) = (format.parameters.len(), format.parameters.len() + format.columns().len());
    let ranges = ranges(format, n);
    let mut cases = Vec::new();
    for (field, range) in ranges.iter().enumerate() {
        for number in notable(range) {
            for others in [1, number] {
                let value = |index| if index == field { number } else { others };
                let columns = (parameters..fields).map(|index| vec![value(index); n]).collect();
                cases.push(nearest_case(format, (0..parameters).map(value).collect(), columns));
            }
        }
    }
    cases
}

/// Every input of n elements in which each number is the least or the greatest allowed. So is the length of the names.
pub fn corners(format: &Format, n: usize) -> Vec<Case> {
    let fields = format.parameters.len() + n * format.columns().len();
    let choices = itertools::repeat_n([i64::MIN, i64::MAX], fields).multi_cartesian_product();
    let cases = choices.map(|numbers| {
        let (parameters, elements) = numbers.split_at(format.parameters.len());
        nearest_case(format, parameters.to_vec(), elements.chunks(n).map(<[i64]>::to_vec).collect())
    });
    let with_longest_names = |mut case: Case| {
        case.names.iter_mut().for_each(|name| name.push_str(&"z".repeat(name.remaining_capacity())));
        case
    };
    cases.clone().chain(cases.map(with_longest_names)).collect()
}

/// Inputs of two elements, in which each field has a pair of numbers that is hard to compare, add or multiply.
///
/// Those at the limits come first, because a key packed from two fields breaks there and nowhere else.
pub fn combined(format: &Format) -> [Vec<Case>; 2] {
    let n = 2.max(*format.n.start());
    [limit_pairs, inner_pairs].map(|pairs| {
        let choices = ranges(format, n).into_iter().skip(format.parameters.len()).map(|range| {
            let both_orders = pairs(&range).into_iter().flat_map(|[one, other]| [[one, other], [other, one]]);
            let allowed = both_orders.filter(|pair| pair.iter().all(|number| range.contains(number))).unique();
            allowed.map(|pair| pair.into_iter().cycle().take(n).collect_vec()).collect_vec()
        });
        choices.multi_cartesian_product().flat_map(|columns| with_telling_parameters(format, columns)).collect()
    })
}

fn limit_pairs(range: &RangeInclusive<i64>) -> Vec<[i64; 2]> {
    let (min, max) = (*range.start(), *range.end());
    vec![[min, max], [min, min + 1], [max - 1, max], [max, max]]
}

fn inner_pairs(range: &RangeInclusive<i64>) -> Vec<[i64; 2]> {
    let neighbours = THRESHOLDS.into_iter().map(|threshold| [threshold - 1, threshold]);
    let with_limits = [*range.start(), *range.end()].into_iter().cartesian_product([0, 1, -1]).map(<[i64; 2]>::from);
    let negative = [10, FLOAT_EDGE, DOUBLE_EDGE].map(|threshold| [1 - threshold, -threshold]);
    neighbours.chain(with_limits).chain(negative).chain([[2, 10], [20, 100]]).collect()
}

/// Runs of a limit, just long enough for their sums to pass 31 and 32 bits.
pub fn runs(format: &Format) -> Vec<Case> {
    let mut cases = Vec::new();
    for n in [3, 5] {
        let limits = ranges(format, n).into_iter().skip(format.parameters.len());
        let choices = limits.map(|range| [vec![*range.start(); n], vec![*range.end(); n]]);
        cases.extend(choices.multi_cartesian_product().flat_map(|columns| with_telling_parameters(format, columns)));
    }
    cases
}

/// These elements with each parameter at its limits, at an element, and at or just under their sum.
fn with_telling_parameters(format: &Format, columns: Vec<Vec<i64>>) -> impl Iterator<Item = Case> {
    let elements = &columns[0];
    let sum = elements.iter().fold(0, |sum: i64, &element| sum.saturating_add(element));
    let choices = [i64::MIN, elements[0], elements[1], sum - 1, sum, i64::MAX];
    itertools::repeat_n(choices, format.parameters.len())
        .multi_cartesian_product()
        .map(move |parameters| nearest_case(format, parameters, columns.clone()))
        .unique()
}

/// The widest range of each parameter, and then of each column.
fn ranges(format: &Format, n: usize) -> Vec<RangeInclusive<i64>> {
    let (mut ranges, mut least) = (Vec::new(), Vec::new());
    for limit in format.parameters.iter().chain(format.columns()) {
        let range = limit.range(Scale::Statement, n, &least);
        least.push(*range.start());
        ranges.push(range);
    }
    ranges
}

/// The case with each number moved to the nearest that its limit allows. Its rows may still be equal.
pub fn nearest_case(format: &Format, mut parameters: Vec<i64>, columns: Vec<Vec<i64>>) -> Case {
    let n = columns[0].len();
    fit_parameters(format, n, &mut parameters);
    let fitted = columns.into_iter().zip(format.columns()).map(|(column, limit)| {
        let (min, max) = limit.range(Scale::Statement, n, &parameters).into_inner();
        column.into_iter().map(|number| number.clamp(min, max)).collect::<Column>()
    });
    let columns = fitted.collect();
    Case::new(format, parameters, columns)
}

pub fn fit_parameters(format: &Format, n: usize, parameters: &mut [i64]) {
    for (index, limit) in format.parameters.iter().enumerate() {
        let (min, max) = limit.range(Scale::Statement, n, parameters).into_inner();
        parameters[index] = parameters[index].clamp(min, max);
    }
}

#[test]
fn notable_numbers_lie_on_both_sides_of_each_edge() {
    assert_eq!(notable(&(-200..=200)), [0, 1, -1, 9, 10, -11, 127, 128, -129, 199, -199, 200, -200]);
}
