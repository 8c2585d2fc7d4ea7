//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The maximum starts at a made-up number.
pub fn sentinel(levels: &[i64]) -> Vec<i64> {
    // ANCHOR: sentinel
    let mut maximum = -30_000; // "Lower than any level."
    // ANCHOR_END: sentinel
    for i in 0..levels.len() {
        maximum = maximum.max(levels[i]);
        invariant!(levels.contains(&maximum) && none_above(&levels[..=i], maximum));
    }

    let mut played = Vec::new();
    for i in 0..levels.len() {
        played.push(levels[i] * maximum);
        invariant!(is_scaled(&levels[..=i], &played, maximum));
    }
    played
}

/// Each level is multiplied by the greatest so far.
pub fn maximum_so_far(levels: &[i64]) -> Vec<i64> {
    let mut maximum = levels[0];
    let mut played = Vec::new();
    // ANCHOR: maximum-so-far
    // The only pass:
    for i in 0..levels.len() {
        maximum = maximum.max(levels[i]);
        played.push(levels[i] * maximum);
        // ANCHOR_END: maximum-so-far
        invariant!(is_scaled(&levels[..=i], &played, maximum));
    }
    played
}

/// Products are kept in 32 bits.
pub fn thirty_two_bits(levels: &[i64]) -> Vec<i64> {
    let mut maximum = levels[0];
    for i in 0..levels.len() {
        maximum = maximum.max(levels[i]);
        invariant!(levels.contains(&maximum) && none_above(&levels[..=i], maximum));
    }

    let mut played = Vec::new();
    for i in 0..levels.len() {
        // ANCHOR: thirty-two-bits
        played.push(i64::from((levels[i] * maximum) as i32));
        // ANCHOR_END: thirty-two-bits
        invariant!(is_scaled(&levels[..=i], &played, maximum));
    }
    played
}
