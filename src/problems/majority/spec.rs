//! The pairs of cancelled votes are never stored, so the invariant says what they imply about each person's count.

// ANCHOR: statement
pub fn statement(votes: &[i64], winner: Option<i64>) -> bool {
    if let Some(person) = winner {
        votes.contains(&person) && wins(votes, person)
    } else {
        votes.iter().all(|&person| !wins(votes, person))
    }
}

fn wins(votes: &[i64], person: i64) -> bool {
    2 * votes_for(votes, person) > votes.len()
}

pub fn votes_for(votes: &[i64], person: i64) -> usize {
    votes.iter().filter(|&&vote| vote == person).count()
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// The first k votes form (k − lead) / 2 pairs, and nobody has two votes in one pair.
/// The candidate has `lead` votes more.
pub fn cancel_in_pairs(votes: &[i64], k: usize, candidate: i64, lead: usize) -> bool {
    lead <= k
        && votes.iter().all(|&person| {
            let unpaired = if person == candidate { lead } else { 0 };
            2 * votes_for(&votes[..k], person) <= k - lead + 2 * unpaired
        })
}

/// A lemma, which is why there cannot be two winners.
pub fn shared(votes: &[i64], k: usize, one: i64, other: i64) -> bool {
    one == other || votes_for(&votes[..k], one) + votes_for(&votes[..k], other) <= k
}
// ANCHOR_END: invariant
