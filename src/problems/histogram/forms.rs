//! Other ways in which people write the same mistakes, so that `check` can name those too.

/// A right program may pop a board of equal height or keep it. Without the flush, the two give different answers.
pub fn no_final_flush_keeping_equal(boards: &[i64]) -> i64 {
    let (mut stack, mut best) = (Vec::new(), 0);
    for (i, &board) in boards.iter().enumerate() {
        while let Some(top) = stack.pop_if(|top: &mut usize| boards[*top] > board) {
            best = best.max(boards[top] * (i - stack.last().map_or(0, |&wall| wall + 1)) as i64);
        }
        stack.push(i);
    }
    best
}
