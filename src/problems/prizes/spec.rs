//! The statement is the game, with its removals and picks. Only the invariant knows of a second maximum.

// ANCHOR: statement
/// There is an answer for each k from 2, and it is what the first k prizes make sure of.
pub fn statement(prizes: &[u32], answers: &[u32]) -> bool {
    answers.len() + 1 == prizes.len()
        && (0..answers.len()).all(|i| is_sure_of(&prizes[..i + 2], answers[i]))
}

fn is_sure_of(offered: &[u32], value: u32) -> bool {
    let k = offered.len();
    // Whatever the host removes, the player has a pick worth at least this much,
    (0..k).all(|removed| (0..k).any(|pick| pick != removed && offered[pick] >= value))
        // and the host has a removal after which no pick is worth more.
        && (0..k).any(|removed| (0..k).all(|pick| pick == removed || offered[pick] <= value))
}
// ANCHOR_END: statement

// ANCHOR: invariant
pub fn top_two(seen: &[u32], best: u32, second: u32) -> bool {
    let k = seen.len();
    best >= second
        && (0..k).any(|p| {
            // Prize p is worth `best`, and another, once there is one, is worth `second`.
            seen[p] == best
                && ((0..k).any(|q| q != p && seen[q] == second) || (k == 1 && second == 0))
                // No prize but p is worth more than `second`.
                && (0..k).all(|i| i == p || seen[i] <= second)
        })
}
// ANCHOR_END: invariant
