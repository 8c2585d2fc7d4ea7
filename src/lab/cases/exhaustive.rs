//! Every small input, for tests that leave nothing to chance.

use itertools::{Either, Itertools, repeat_n};

use crate::lab::format::{Case, Column, Format, Scale};

/// One case for each way in which n elements can compare with each other, ties included.
///
/// Parameters take every place among the elements. Code that only compares cannot tell any other input of this
/// length from one of these.
pub fn order_patterns(format: &Format, n: usize) -> impl Iterator<Item = Case> {
    // Gaps between the ranks leave room for a parameter to fall between two elements.
    let spacing = if format.parameters.is_empty() { 1 } else { 2 };
    let tables = match format.columns().len() {
        1 => Either::Left(rankings(n).into_iter().map(|ranks| vec![ranks])),
        _ => Either::Right(two_column_rankings(n)),
    };
    tables.flat_map(move |table| {
        let highest = table[0].iter().max().map_or(0, |rank| rank * spacing);
        let columns = table.iter().map(|ranks| ranks.iter().map(|rank| rank * spacing).collect()).collect();
        with_parameters(format, columns, (highest + 1).max(n as i64))
    })
}

/// Every case of n elements made of the few allowed numbers nearest to zero, for code that also does arithmetic.
pub fn near_zero(format: &Format, n: usize) -> impl Iterator<Item = Case> {
    let alphabets = format.columns().iter().map(move |limit| {
        let range = limit.range(Scale::Statement, n, &[]);
        let size = if *range.start() < 0 { 5 } else { 3 };
        let alphabet = [0, 1, -1, 2, -2, 3].into_iter().filter(|value| range.contains(value)).take(size).collect_vec();
        repeat_n(alphabet, n).multi_cartesian_product().map(Column::from_iter).collect_vec()
    });
    alphabets.multi_cartesian_product().flat_map(move |columns| {
        let total: i64 = columns[0].iter().map(i64::abs).sum();
        with_parameters(format, columns, (total + 1).max(n as i64))
    })
}

/// The valid cases that have these elements and parameters from 0 to `highest`.
fn with_parameters(format: &Format, columns: Vec<Column>, highest: i64) -> impl Iterator<Item = Case> {
    repeat_n(0..=highest, format.parameters.len())
        .multi_cartesian_product()
        .map(move |parameters| Case::new(format, parameters, columns.clone()))
        .filter(|case| case.keeps(format, Scale::Statement))
}

/// Every sequence of n ranks that uses all of 1, 2, …, m for some m. Those with the fewest ranks come first.
fn rankings(n: usize) -> Vec<Vec<i64>> {
    let mut rankings = vec![Vec::new()];
    for _ in 0..n {
        rankings = rankings.iter().flat_map(|ranks| extensions(ranks)).collect();
    }
    rankings.sort_by_cached_key(|ranks| (ranks.iter().max().copied(), ranks.clone()));
    rankings
}

/// One more element either ties with a rank, or takes a new rank and pushes the higher ones up.
fn extensions(ranks: &[i64]) -> impl Iterator<Item = Vec<i64>> {
    let highest = ranks.iter().copied().max().unwrap_or(0);
    let tied = (1..=highest).map(move |rank| [ranks, &[rank]].concat());
    let apart =
        (1..=highest + 1).map(|new| ranks.iter().map(|&old| old + i64::from(old >= new)).chain([new]).collect());
    tied.chain(apart)
}

/// Rows are compared by their first number and then by their second, and no two are equal.
///
/// Up to n = 4 the two columns take every pair of patterns. Past that there are millions of pairs, so the second
/// column takes every order among the rows that tie in the first.
fn two_column_rankings(n: usize) -> impl Iterator<Item = Vec<Vec<i64>>> {
    if n <= 4 {
        return Either::Left(repeat_n(rankings(n), 2).multi_cartesian_product());
    }
    Either::Right(rankings(n).into_iter().flat_map(move |first| {
        let ties = (0..n).into_group_map_by(|&index| first[index]).into_values().sorted();
        let orders = ties.map(|tie| tie.iter().copied().permutations(tie.len()).collect_vec());
        orders.multi_cartesian_product().map(move |order| {
            let mut second = vec![0; n];
            order.iter().flat_map(|tie| tie.iter().zip(1..)).for_each(|(&index, rank)| second[index] = rank);
            vec![first.clone(), second]
        })
    }))
}

#[test]
fn the_order_patterns_are_counted_by_the_fubini_numbers() {
    let format = Format::numbers(1..=6, 1, 9);
    let counts = (1..=6).map(|n| order_patterns(&format, n).unique().count()).collect_vec();
    assert_eq!(counts, [1, 3, 13, 75, 541, 4683]);
}

#[test]
fn two_columns_take_every_order_with_every_run_of_ties() {
    let (orders, runs_of_ties) = (5 * 4 * 3 * 2, 2 * 2 * 2 * 2);
    assert_eq!(two_column_rankings(5).unique().count(), orders * runs_of_ties);
}
