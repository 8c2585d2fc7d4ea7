/// For each k from 2, what a player is sure of among the first k prizes: their second maximum, counting repeats.
///
/// # Limits
///
/// None: any values will do, and fewer than two prizes give no answers.
///
/// # Complexity
///
/// O(n) time, and O(1) memory besides the answers.
///
/// # Example
///
/// ```
/// use linear_lab::prizes::fast;
///
/// assert_eq!(fast(&[1, 3, 4, 2, 5]), [1, 3, 3, 4]);
/// assert_eq!(fast(&[7, 7]), [7]);
/// ```
// ANCHOR: fast
pub fn fast(prizes: &[u32]) -> Vec<u32> {
    let (mut best, mut second) = (0, 0);
    let mut answers = Vec::new();
    for (i, &prize) in prizes.iter().enumerate() {
        if prize > best {
            second = best;
            best = prize;
        } else if prize > second {
            second = prize;
        }
        if i >= 1 {
            answers.push(second);
        }
        invariant!(top_two(&prizes[..=i], best, second));
        invariant!(statement(&prizes[..=i], &answers));
    }
    answers
}
// ANCHOR_END: fast
