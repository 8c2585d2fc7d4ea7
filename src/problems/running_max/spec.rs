//! What a right answer is. Here the invariant needs nothing more.

// ANCHOR: statement
/// There is a record for each turn, and it is the greatest score up to that turn.
pub fn statement(scores: &[i64], records: &[i64]) -> bool {
    records.len() == scores.len()
        && (0..records.len()).all(|i| is_greatest(&scores[..=i], records[i]))
}

/// One of the players scored `best`, and none scored more.
pub fn is_greatest(scores: &[i64], best: i64) -> bool {
    scores.contains(&best) && scores.iter().all(|&score| score <= best)
}
// ANCHOR_END: statement
