//! Other ways in which people write the same mistakes, so that `check` can name those too.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::problems::prelude::*;

fn support(votes: &[i64], person: i64) -> usize {
    votes.iter().filter(|&&vote| vote == person).count()
}

/// The first pass, written rightly: its candidate and their lead. The candidate changes at a lead of 0, or one vote sooner.
fn first_pass(way: &mut Way, votes: &[i64]) -> (i64, usize) {
    let losing_lead = way.one_of([0, 1]);
    votes[1..].iter().fold((votes[0], 1), |(candidate, lead), &vote| match lead {
        _ if vote == candidate => (candidate, lead + 1),
        _ if lead == losing_lead => (vote, 1),
        _ => (candidate, lead - 1),
    })
}

/// It may print `none` if the first pass ends with no lead.
pub fn skips_the_recount(way: &mut Way, case: &Case) -> Prediction {
    let (candidate, lead) = first_pass(way, &case.values());
    Prediction::number((lead >= way.one_of([0, 1])).then_some(candidate))
}

pub fn half_is_enough(way: &mut Way, case: &Case) -> Prediction {
    let (votes, n) = (case.values(), case.n());
    let enough = way.one_of([n.div_ceil(2), n / 2]);
    let sorted = votes.iter().copied().sorted().collect_vec();
    // Two people can have half each, so it matters in which order a program looks at them.
    let by_first_vote = votes.iter().copied().unique().collect_vec();
    let on_reaching = |count: usize| {
        (0..n).filter(|&i| support(&votes[..=i], votes[i]) == count.max(1)).map(|i| votes[i]).collect_vec()
    };
    let most = votes.iter().map(|&vote| support(&votes, vote)).fold(0, usize::max);
    let survivor = first_pass(way, &votes).0;
    let mut people = way.one_of([
        vec![survivor],
        vec![sorted[n / 2]],
        vec![sorted[(n - 1) / 2]],
        by_first_vote,
        sorted,
        on_reaching(enough),
        on_reaching(most),
    ]);
    if way.perhaps() {
        people.reverse();
    }
    if way.perhaps() {
        people.sort_by_key(|&person| Reverse(support(&votes, person)));
    }
    Prediction::number(people.into_iter().find(|&person| support(&votes, person) >= enough))
}

pub fn forgets_own_vote(way: &mut Way, case: &Case) -> Prediction {
    let votes = case.values();
    let (mut candidate, mut lead, taken) = way.one_of([(-1, 0, 0), (votes[0], 1, 1), (votes[0], 0, 1)]);
    let (asks_for_a_lead_first, changes_at_once) = way.one_of([(true, false), (false, false), (false, true)]);
    for &vote in &votes[taken..] {
        if lead == 0 && !changes_at_once && (asks_for_a_lead_first || vote != candidate) {
            candidate = vote;
        } else {
            lead += if vote == candidate { 1 } else { -1 };
            candidate = if lead == 0 && changes_at_once { vote } else { candidate };
        }
    }
    Prediction::number((2 * support(&votes, candidate) > votes.len()).then_some(candidate))
}
