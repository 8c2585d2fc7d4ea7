/// The index of the team that beats every other, by trying each team against the leader alone.
///
/// # Limits
///
/// At least one team, with an item in each slice. No two teams have the same result.
///
/// # Panics
///
/// If there is no team, and perhaps if `penalty` is shorter than `solved`.
///
/// # Complexity
///
/// O(n) time, and O(1) memory.
///
/// # Example
///
/// ```
/// use linear_lab::winner::fast;
///
/// assert_eq!(fast(&[10, 11, 11], &[1358, 1567, 1560]), 2);
/// ```
// ANCHOR: fast
pub fn fast(solved: &[i64], penalty: &[i64]) -> usize {
    let (mut leader, mut best_solved, mut best_penalty) = (0, solved[0], penalty[0]);
    for i in 1..solved.len() {
        if solved[i] > best_solved || (solved[i] == best_solved && penalty[i] < best_penalty) {
            (leader, best_solved, best_penalty) = (i, solved[i], penalty[i]);
        }
        invariant!(statement(&solved[..=i], &penalty[..=i], leader));
        invariant!(best_solved == solved[leader] && best_penalty == penalty[leader]);
    }
    leader
}
// ANCHOR_END: fast
