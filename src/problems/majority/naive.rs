/// The person with more than half of the votes, by counting for each vote those that agree with it.
///
/// # Limits
///
/// At least one vote. Any values will do.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::majority::naive;
///
/// assert_eq!(naive(&[4, 4, 7, 2, 7, 7, 7]), Some(7));
/// assert_eq!(naive(&[4, 7]), None);
/// ```
// ANCHOR: naive
pub fn naive(votes: &[i64]) -> Option<i64> {
    for &person in votes {
        let mut support = 0;
        for &vote in votes {
            if vote == person {
                support += 1;
            }
        }
        if 2 * support > votes.len() {
            return Some(person);
        }
    }
    None
}
// ANCHOR_END: naive
