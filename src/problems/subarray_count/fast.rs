use std::collections::HashMap;

/// How many runs of one or more rides add up to `rise`. One ends at a floor for each earlier visit to the floor that is
/// so far below it.
///
/// # Limits
///
/// The rise and each ride are from −10⁹ to 10⁹.
///
/// # Panics
///
/// In a debug build, if a sum overflows.
///
/// # Complexity
///
/// O(n) time on average, since a `HashMap` draws its hash function at random. O(n) memory.
///
/// # Example
///
/// ```
/// use linear_lab::subarray_count::fast;
///
/// assert_eq!(fast(3, &[2, 1, -1, 1, 3]), 4);
/// ```
// ANCHOR: fast
pub fn fast(rise: i64, rides: &[i64]) -> u64 {
    let (mut floor, mut runs) = (0, 0);
    let mut visits = HashMap::from([(0, 1)]); // How often the lift has stood on each floor.
    for i in 0..rides.len() {
        floor += rides[i];
        runs += visits.get(&(floor - rise)).unwrap_or(&0);
        *visits.entry(floor).or_insert(0) += 1;
        invariant!(floor == moved(rides, 0, i + 1) && are_visits(rise, rides, i + 1, &visits));
        invariant!(statement(rise, &rides[..=i], runs));
    }
    runs
}
// ANCHOR_END: fast
