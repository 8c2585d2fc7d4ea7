//! Guesses about numbers alone: the tightest equalities and bounds that every state seen keeps.

use itertools::{Itertools, iproduct};

use super::terms::{Quantity, Term, Terms, calculation, comparison};
use super::wording::Names;
use super::{Guess, Sort};
use crate::engine::code::{Comparison, Expr, Operator};
use crate::engine::proof::Standing;

/// Two terms that are further apart than this are so only because the inputs were short.
const NEAR: i128 = 2;

/// `constants` are the larger numbers that the program or the limits mention.
pub fn guesses(terms: &Terms, constants: &[i128], names: &Names) -> Vec<Guess> {
    let Terms { distinct, equal } = terms;
    let relation = |left: &[(i128, &Term)], sign: Comparison, right: &[(i128, &Term)], constant: i128, rank: usize| {
        let sum = |side: &[(i128, &Term)], constant| {
            let parts =
                side.iter().map(|&(times, term)| calculation(Expr::Number(times), Operator::Multiply, term.expr()));
            parts.fold(Expr::Number(constant), |sum, part| calculation(sum, Operator::Add, part))
        };
        let fact = comparison(sum(left, 0), sign, sum(right, constant));
        let fact = left.iter().chain(right).fold(fact, |fact, (_, term)| term.where_defined(fact));
        Guess {
            fact,
            standing: Standing { rank, is_heavy: false },
            sort: Sort::Sum,
            words: names.relation(left, sign, right, constant),
        }
    };
    let mut guesses =
        Vec::from_iter(equal.iter().map(|[one, other]| relation(&[(1, one)], Comparison::Equal, &[(1, other)], 0, 0)));

    // A variable's type is one of a few numbers.
    for term in distinct.iter().filter(|term| term.changes && !term.is_partial()) {
        if let Some([one, other]) = term.values.iter().flatten().unique().collect_array() {
            let either = [one, other].map(|&value| comparison(term.expr(), Comparison::Equal, Expr::Number(value)));
            guesses.push(Guess {
                fact: Expr::Or(Box::new(either)),
                standing: Standing::default(),
                sort: Sort::Sum,
                words: None,
            });
        }
    }

    let pairs = iproduct!(distinct, distinct)
        .filter(|(one, other)| one.quantity != other.quantity && !is_given(one) && !is_given(other));
    for (one, other) in pairs.filter(|(one, other)| (one.changes || other.changes) && are_comparable(one, other)) {
        let Some(most) = sums(&[(1, one), (-1, other)]).max() else { continue };
        let is_a_bound =
            [one, other].iter().any(|term| term.quantity == Quantity::Zero) && !(one.is_position && other.is_position);
        let fixed = constants.iter().flat_map(|&it| [it, -it]).filter(|&it| is_a_bound && it >= most).min();
        let constant = Some(most).filter(|most| most.abs() <= NEAR).or(fixed);
        guesses.extend(constant.map(|constant| relation(&[(1, one)], Comparison::AtMost, &[(1, other)], constant, 0)));
    }

    for (place, last) in distinct.iter().enumerate().filter(|(_, term)| !term.is_partial()) {
        let others = distinct[1..place.max(1)].iter().filter(|term| !term.is_partial());
        for [one, other] in others.array_combinations() {
            if !(last.changes || one.changes || other.changes) {
                continue;
            }
            let is_exact = |&(a, b): &(i128, i128)| constant(&[(1, last), (-a, one), (-b, other)]).map(|it| (a, b, it));
            if let Some((a, b, constant)) = iproduct!([1, -1, 0], [1, -1, 2, 3]).collect_vec().iter().find_map(is_exact)
            {
                let right = [(a, one), (b, other)].into_iter().filter(|&(times, _)| times != 0).collect_vec();
                guesses.push(relation(&[(1, last)], Comparison::Equal, &right, constant, 0));
            } else if [last, one, other].iter().all(|term| {
                term.is_position
                    && !matches!(term.quantity, Quantity::Length(_) | Quantity::First(_) | Quantity::Last(_))
            }) {
                for [whole, a, b] in [[last, one, other], [one, other, last], [other, last, one]] {
                    for (sign, times) in [(Comparison::AtMost, 1), (Comparison::AtLeast, -1)] {
                        let most = |parts: &[(i128, &Term)]| sums(parts).map(|sum| times * sum).max().unwrap_or(0);
                        let bound = most(&[(1, a), (1, b), (-1, whole)]);
                        let is_new = [[a, b], [b, a]].iter().all(|[a, b]| {
                            !(a.changes || whole.changes) || bound < most(&[(1, a), (-1, whole)]) + most(&[(1, b)])
                        });
                        guesses.extend(
                            (is_new && bound.abs() <= NEAR)
                                .then(|| relation(&[(1, a), (1, b)], sign, &[(1, whole)], times * bound, 1)),
                        );
                    }
                }
            }
        }
    }
    guesses
}

/// A position is compared with a position, and a value with a value. Of a stack's length and ends, only one is named.
fn are_comparable(one: &Term, other: &Term) -> bool {
    let is_of_a_stack = |term: &Term| {
        term.changes && matches!(term.quantity, Quantity::Length(_) | Quantity::First(_) | Quantity::Last(_))
    };
    [one, other].iter().any(|term| term.quantity == Quantity::Zero)
        || (one.is_position == other.is_position && !(is_of_a_stack(one) && is_of_a_stack(other)))
}

/// The limits say all that there is to say of an item of the input.
fn is_given(term: &Term) -> bool {
    matches!(term.quantity, Quantity::Item(..)) && !term.is_position
}

fn sums<'a>(parts: &'a [(i128, &Term)]) -> impl Iterator<Item = i128> + 'a {
    let sum = |state: usize| {
        parts.iter().try_fold(0_i128, |sum, &(times, term)| {
            Some(sum.saturating_add(times.saturating_mul(term.values.get(state).copied().flatten()?)))
        })
    };
    (0..parts[0].1.values.len()).filter_map(sum)
}

fn constant(parts: &[(i128, &Term)]) -> Option<i128> {
    sums(parts).all_equal_value().ok()
}
