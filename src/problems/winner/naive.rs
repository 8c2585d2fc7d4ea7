/// The index of the team that beats every other, by trying each team against all the rest.
///
/// # Limits
///
/// At least one team, with an item in each slice. No two teams have the same result.
///
/// # Panics
///
/// If `penalty` is shorter than `solved`.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::winner::naive;
///
/// assert_eq!(naive(&[10, 11, 11], &[1358, 1567, 1560]), 2);
/// ```
// ANCHOR: naive
pub fn naive(solved: &[i64], penalty: &[i64]) -> usize {
    let mut winner = 0;
    for team in 0..solved.len() {
        winner = team;
        let mut is_beaten = false;
        for rival in 0..solved.len() {
            let is_tie = solved[rival] == solved[team];
            if solved[rival] > solved[team] || (is_tie && penalty[rival] < penalty[team]) {
                is_beaten = true;
                break;
            }
        }
        if !is_beaten {
            break;
        }
    }
    winner
}
// ANCHOR_END: naive
