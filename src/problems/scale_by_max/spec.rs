//! What a right answer is. Each pass establishes one half of it.

// ANCHOR: statement
/// One of the levels has none above it, and every level is multiplied by that one.
pub fn statement(levels: &[i64], played: &[i64]) -> bool {
    levels
        .iter()
        .any(|&factor| none_above(levels, factor) && is_scaled(levels, played, factor))
}

pub fn none_above(levels: &[i64], maximum: i64) -> bool {
    levels.iter().all(|&level| level <= maximum)
}

pub fn is_scaled(levels: &[i64], played: &[i64], factor: i64) -> bool {
    played.len() == levels.len() && (0..played.len()).all(|i| played[i] == levels[i] * factor)
}
// ANCHOR_END: statement
