//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// A tower of the same height ends the search.
pub fn keeps_equal(towers: &[i64]) -> Vec<usize> {
    let mut stack: Vec<usize> = Vec::new();
    let mut nearest = Vec::new();
    for i in 0..towers.len() {
        // ANCHOR: keeps-equal
        while let Some(&top) = stack.last()
            && towers[top] > towers[i]
        // ANCHOR_END: keeps-equal
        {
            invariant!(is_chain(towers, &stack, i) && none_lower(towers, top, i));
            stack.pop();
        }
        nearest.push(stack.last().map_or(0, |&top| top + 1));
        stack.push(i);
        invariant!(is_chain(towers, &stack, i + 1) && stack.last() == Some(&i));
        invariant!(nearest.len() == i + 1 && are_right(towers, &nearest));
    }
    nearest
}

/// At most one tower is popped.
pub fn pops_once(towers: &[i64]) -> Vec<usize> {
    let mut stack: Vec<usize> = Vec::new();
    let mut nearest = Vec::new();
    for i in 0..towers.len() {
        // ANCHOR: pops-once
        if let Some(&top) = stack.last()
            && towers[top] >= towers[i]
        {
            stack.pop();
        }
        // ANCHOR_END: pops-once
        nearest.push(stack.last().map_or(0, |&top| top + 1));
        stack.push(i);
        invariant!(is_chain(towers, &stack, i + 1) && stack.last() == Some(&i));
        invariant!(nearest.len() == i + 1 && are_right(towers, &nearest));
    }
    nearest
}

/// The answers are indices, and not positions.
pub fn counts_from_zero(towers: &[i64]) -> Vec<usize> {
    let mut stack: Vec<usize> = Vec::new();
    let mut nearest = Vec::new();
    for i in 0..towers.len() {
        while let Some(&top) = stack.last()
            && towers[top] >= towers[i]
        {
            invariant!(is_chain(towers, &stack, i) && none_lower(towers, top, i));
            stack.pop();
        }
        // ANCHOR: counts-from-zero
        nearest.push(stack.last().map_or(0, |&top| top));
        // ANCHOR_END: counts-from-zero
        stack.push(i);
        invariant!(is_chain(towers, &stack, i + 1) && stack.last() == Some(&i));
        invariant!(nearest.len() == i + 1 && are_right(towers, &nearest));
    }
    nearest
}
