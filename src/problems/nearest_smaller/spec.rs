//! The stack is a chain of answers: each tower on it lies on its own nearest lower tower.

// ANCHOR: statement
pub fn statement(towers: &[i64], nearest: &[usize]) -> bool {
    nearest.len() == towers.len() && are_right(towers, nearest)
}

pub fn are_right(towers: &[i64], nearest: &[usize]) -> bool {
    (0..nearest.len()).all(|i| is_nearest_lower(towers, i, nearest[i]))
}

/// The answer for index i is a lower tower on its left, or 0, with no lower one between.
fn is_nearest_lower(towers: &[i64], i: usize, position: usize) -> bool {
    position <= i
        && (position == 0 || towers[position - 1] < towers[i])
        && none_lower(towers, position, i)
}

/// No tower from index `first` up to i is lower than tower i.
pub fn none_lower(towers: &[i64], first: usize, i: usize) -> bool {
    (first..i).all(|between| towers[between] >= towers[i])
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// The stack holds indices below k, and each lies on its own nearest lower tower.
pub fn is_chain(towers: &[i64], stack: &[usize], k: usize) -> bool {
    (0..stack.len()).all(|place| {
        let under = if place == 0 { 0 } else { stack[place - 1] + 1 };
        stack[place] < k && is_nearest_lower(towers, stack[place], under)
    })
}
// ANCHOR_END: invariant
