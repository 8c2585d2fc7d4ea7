//! The pairs that are still to be counted are those between the pointers, and each lemma takes one load out of them.

// ANCHOR: statement
pub fn statement(limit: i64, loads: &[i64], pairs: u64) -> bool {
    pairs == pairs_among(limit, loads, 0, loads.len())
}

/// The pairs that the hook holds, from index `first` until just before `end`.
fn pairs_among(limit: i64, loads: &[i64], first: usize, end: usize) -> u64 {
    (first..end).map(|j| partners(limit, loads, first, j, j)).sum()
}

/// How many loads of such a stretch can share the hook with load j.
fn partners(limit: i64, loads: &[i64], first: usize, end: usize, j: usize) -> u64 {
    (first..end).filter(|&i| loads[i] + loads[j] <= limit).count() as u64
}
// ANCHOR_END: statement

// ANCHOR: invariant
pub fn are_counted(limit: i64, loads: &[i64], left: usize, right: usize, pairs: u64) -> bool {
    (left..loads.len()).contains(&right)
        && statement(limit, loads, pairs + pairs_among(limit, loads, left, right + 1))
        && pairs <= left as u64 * 10_000_000
}
// ANCHOR_END: invariant

// ANCHOR: lemmas
/// If load j is too heavy for the first of a stretch, it has no partner there.
pub fn too_heavy(limit: i64, loads: &[i64], first: usize, k: usize, j: usize) -> bool {
    !(first <= k && j < loads.len() && loads[first] + loads[j] > limit)
        || partners(limit, loads, first, k, j) == 0
}

/// If the first of a stretch goes with its last, it is in a pair with each of the others.
pub fn light(limit: i64, loads: &[i64], first: usize, next: usize, k: usize) -> bool {
    !(next == first + 1 && next <= k && loads[first] + loads[k - 1] <= limit)
        || pairs_among(limit, loads, first, k)
            == (k - next) as u64 + pairs_among(limit, loads, next, k)
}
// ANCHOR_END: lemmas
