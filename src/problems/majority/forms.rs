//! Other ways in which people write the same mistakes, so that `check` can name those too.

use itertools::Itertools;

use super::mistakes::skips_the_recount;

/// It skips the recount, but prints `none` if the first pass ends with no lead.
pub fn trusts_the_lead(votes: &[i64]) -> Option<i64> {
    let vote = |(candidate, lead), &vote| match lead {
        0 => (vote, 1),
        _ => (candidate, if vote == candidate { lead + 1 } else { lead - 1 }),
    };
    let (candidate, lead) = votes.iter().fold((0, 0), vote);
    (lead > 0).then_some(candidate)
}

/// `support >= n / 2`, where the division rounds down.
pub fn half_rounded_down_is_enough(votes: &[i64]) -> Option<i64> {
    skips_the_recount(votes).filter(|&person| votes.iter().filter(|&&vote| vote == person).count() >= votes.len() / 2)
}

/// The same two slips in a program that counts everyone's votes, and so may name a different person.
pub fn most_common_with_half<const ROUNDS_DOWN: bool>(votes: &[i64]) -> Option<i64> {
    let support = votes.iter().copied().counts();
    let first_most_common = votes.iter().copied().rev().max_by_key(|vote| support[vote]);
    first_most_common.filter(|person| support[person] * 2 + usize::from(ROUNDS_DOWN) >= votes.len())
}
