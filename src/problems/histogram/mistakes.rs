//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// Boards that are still on the stack at the end are never measured.
pub fn no_final_flush(boards: &[i64]) -> i64 {
    let n = boards.len();
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    // ANCHOR: no-final-flush
    for i in 0..n {
        while let Some(&top) = stack.last()
            && boards[top] >= boards[i]
        // ANCHOR_END: no-final-flush
        {
            invariant!(is_chain(boards, &stack, i) && top_reaches(boards, &stack, i));
            invariant!(is_possible(boards, best) && none_missed(boards, i, top + 1, best));
            stack.pop();
            let left = stack.last().map_or(0, |&wall| wall + 1);
            best = best.max(boards[top] * (i - left) as i64);
        }
        stack.push(i);
        invariant!(is_chain(boards, &stack, i + 1) && stack.last() == Some(&i));
        invariant!(is_possible(boards, best) && none_missed(boards, i, 0, best));
    }
    best
}

/// A board's poster starts at that board.
pub fn only_rightwards(boards: &[i64]) -> i64 {
    let n = boards.len();
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    // The end of the fence, at i = n, stops every poster that is still open.
    for i in 0..=n {
        while let Some(&top) = stack.last()
            && (i == n || boards[top] >= boards[i])
        {
            invariant!(is_chain(boards, &stack, i) && top_reaches(boards, &stack, i));
            invariant!(is_possible(boards, best) && none_missed(boards, i, top + 1, best));
            // ANCHOR: only-rightwards
            stack.pop();
            best = best.max(boards[top] * (i - top) as i64);
            // ANCHOR_END: only-rightwards
        }
        if i < n {
            stack.push(i);
        }
        invariant!(is_chain(boards, &stack, i + 1) && (i == n || stack.last() == Some(&i)));
        invariant!(is_possible(boards, best) && none_missed(boards, i, 0, best));
    }
    best
}

/// Areas are kept in 32 bits.
pub fn thirty_two_bits(boards: &[i64]) -> i64 {
    let n = boards.len();
    let mut stack: Vec<usize> = Vec::new();
    let mut best = 0;
    // The end of the fence, at i = n, stops every poster that is still open.
    for i in 0..=n {
        while let Some(&top) = stack.last()
            && (i == n || boards[top] >= boards[i])
        {
            invariant!(is_chain(boards, &stack, i) && top_reaches(boards, &stack, i));
            invariant!(is_possible(boards, best) && none_missed(boards, i, top + 1, best));
            stack.pop();
            let left = stack.last().map_or(0, |&wall| wall + 1);
            // ANCHOR: thirty-two-bits
            best = best.max(i64::from((boards[top] * (i - left) as i64) as i32));
            // ANCHOR_END: thirty-two-bits
        }
        if i < n {
            stack.push(i);
        }
        invariant!(is_chain(boards, &stack, i + 1) && (i == n || stack.last() == Some(&i)));
        invariant!(is_possible(boards, best) && none_missed(boards, i, 0, best));
    }
    best
}
