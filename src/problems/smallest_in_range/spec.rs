//! What a right answer is, and the two shapes of the state: nothing yet, and something.

// ANCHOR: statement
pub fn statement(low: i64, high: i64, boxes: &[i64], answer: i64) -> bool {
    is_smallest(low, high, boxes, answer) || (none_will_do(low, high, boxes) && answer == 0)
}

fn none_will_do(low: i64, high: i64, boxes: &[i64]) -> bool {
    boxes.iter().all(|&size| size < low || high < size)
}

/// A box of this size will do, and none that will do is smaller.
fn is_smallest(low: i64, high: i64, boxes: &[i64], size: i64) -> bool {
    boxes.contains(&size)
        && (low <= size && size <= high)
        && boxes.iter().all(|&other| other < low || size <= other)
}
// ANCHOR_END: statement

// ANCHOR: invariant
pub fn is_best_choice(low: i64, high: i64, boxes: &[i64], choice: Option<i64>) -> bool {
    if let Some(size) = choice {
        is_smallest(low, high, boxes, size)
    } else {
        none_will_do(low, high, boxes)
    }
}
// ANCHOR_END: invariant
