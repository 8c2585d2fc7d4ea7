//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The search starts from the first box, in range or not.
pub fn starts_at_first(low: i64, high: i64, boxes: &[i64]) -> i64 {
    // ANCHOR: starts-at-first
    let mut smallest = Some(boxes[0]);
    // ANCHOR_END: starts-at-first
    for i in 0..boxes.len() {
        let size = boxes[i];
        let will_do = low <= size && size <= high;
        if will_do && smallest.is_none_or(|so_far| size < so_far) {
            smallest = Some(size);
        }
        invariant!(is_best_choice(low, high, &boxes[..=i], smallest));
    }
    smallest.unwrap_or(0)
}

/// When no box will do, a huge number is returned instead of 0.
pub fn prints_sentinel(low: i64, high: i64, boxes: &[i64]) -> i64 {
    let mut smallest = None;
    for i in 0..boxes.len() {
        let size = boxes[i];
        let will_do = low <= size && size <= high;
        if will_do && smallest.is_none_or(|so_far| size < so_far) {
            smallest = Some(size);
        }
        invariant!(is_best_choice(low, high, &boxes[..=i], smallest));
    }
    // ANCHOR: prints-sentinel
    smallest.unwrap_or(1_000_000_001)
    // ANCHOR_END: prints-sentinel
}
