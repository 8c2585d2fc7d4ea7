//! What a right answer is. The invariant says the same of the teams so far.

// ANCHOR: statement
/// The winner is one of the teams, and beats each of the others.
pub fn statement(solved: &[i64], penalty: &[i64], winner: usize) -> bool {
    winner < solved.len()
        && (0..solved.len())
            .all(|rival| rival == winner || beats(solved, penalty, winner, rival))
}

fn beats(solved: &[i64], penalty: &[i64], team: usize, rival: usize) -> bool {
    solved[team] > solved[rival]
        || (solved[team] == solved[rival] && penalty[team] < penalty[rival])
}
// ANCHOR_END: statement
