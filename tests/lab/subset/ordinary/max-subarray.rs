pub fn fast(squares: &[i64]) -> i64 {
    let mut run = 0;
    let mut best = i64::MIN;
    for &square in squares {
        run = square.max(run + square);
        best = best.max(run);
    }
    best
}
