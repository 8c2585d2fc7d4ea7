//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// Only the problems solved are compared.
pub fn ignores_penalty(solved: &[i64], penalty: &[i64]) -> usize {
    let (mut leader, mut best_solved, mut best_penalty) = (0, solved[0], penalty[0]);
    for i in 1..solved.len() {
        // ANCHOR: ignores-penalty
        if solved[i] > best_solved {
            (leader, best_solved, best_penalty) = (i, solved[i], penalty[i]);
        }
        // ANCHOR_END: ignores-penalty
        invariant!(statement(&solved[..=i], &penalty[..=i], leader));
        invariant!(best_solved == solved[leader] && best_penalty == penalty[leader]);
    }
    leader
}

/// Among teams that solved equally many, the largest penalty wins.
pub fn most_penalty(solved: &[i64], penalty: &[i64]) -> usize {
    let (mut leader, mut best_solved, mut best_penalty) = (0, solved[0], penalty[0]);
    for i in 1..solved.len() {
        // ANCHOR: most-penalty
        if (solved[i], penalty[i]) > (best_solved, best_penalty) {
            (leader, best_solved, best_penalty) = (i, solved[i], penalty[i]);
        }
        // ANCHOR_END: most-penalty
        invariant!(statement(&solved[..=i], &penalty[..=i], leader));
        invariant!(best_solved == solved[leader] && best_penalty == penalty[leader]);
    }
    leader
}

/// A team that takes the lead by solving more inherits the old leader's penalty.
pub fn stale_penalty(solved: &[i64], penalty: &[i64]) -> usize {
    let (mut leader, mut best_solved, mut best_penalty) = (0, solved[0], penalty[0]);
    for i in 1..solved.len() {
        // ANCHOR: stale-penalty
        if solved[i] > best_solved {
            (leader, best_solved) = (i, solved[i]);
        } else if solved[i] == best_solved && penalty[i] < best_penalty {
            (leader, best_penalty) = (i, penalty[i]);
        }
        // ANCHOR_END: stale-penalty
        invariant!(statement(&solved[..=i], &penalty[..=i], leader));
        invariant!(best_solved == solved[leader] && best_penalty == penalty[leader]);
    }
    leader
}
