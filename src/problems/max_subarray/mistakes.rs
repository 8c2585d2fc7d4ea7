//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The best sum is never below 0, the sum of no squares.
pub fn allows_empty(squares: &[i64]) -> i64 {
    // ANCHOR: allows-empty
    let (mut ending_here, mut best) = (squares[0], squares[0].max(0));
    // ANCHOR_END: allows-empty
    for i in 1..squares.len() {
        ending_here = squares[i].max(ending_here + squares[i]);
        best = best.max(ending_here);
        invariant!(is_best_ending(&squares[..=i], ending_here));
        invariant!(statement(&squares[..=i], best));
    }
    best
}

/// A run is given up at every negative square.
pub fn stops_at_a_loss(squares: &[i64]) -> i64 {
    let (mut ending_here, mut best) = (squares[0], squares[0]);
    for i in 1..squares.len() {
        // ANCHOR: stops-at-a-loss
        if squares[i] < 0 || ending_here < 0 {
            ending_here = squares[i];
        } else {
            ending_here += squares[i];
        }
        // ANCHOR_END: stops-at-a-loss
        best = best.max(ending_here);
        invariant!(is_best_ending(&squares[..=i], ending_here));
        invariant!(statement(&squares[..=i], best));
    }
    best
}

/// The answer is the best run that ends at the last square.
pub fn prints_last_run(squares: &[i64]) -> i64 {
    let (mut ending_here, mut best) = (squares[0], squares[0]);
    for i in 1..squares.len() {
        ending_here = squares[i].max(ending_here + squares[i]);
        best = best.max(ending_here);
        invariant!(is_best_ending(&squares[..=i], ending_here));
        invariant!(statement(&squares[..=i], best));
    }
    // ANCHOR: prints-last-run
    ending_here // Instead of `best`.
    // ANCHOR_END: prints-last-run
}

/// Sums are kept in 32 bits.
pub fn thirty_two_bits(squares: &[i64]) -> i64 {
    let (mut ending_here, mut best) = (squares[0], squares[0]);
    for i in 1..squares.len() {
        // ANCHOR: thirty-two-bits
        ending_here = squares[i].max(i64::from((ending_here + squares[i]) as i32));
        // ANCHOR_END: thirty-two-bits
        best = best.max(ending_here);
        invariant!(is_best_ending(&squares[..=i], ending_here));
        invariant!(statement(&squares[..=i], best));
    }
    best
}
