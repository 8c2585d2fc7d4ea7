/// For each k from 2, what a player is sure of among the first k prizes, by scanning them twice.
///
/// # Limits
///
/// None: any values will do, and fewer than two prizes give no answers.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::prizes::naive;
///
/// assert_eq!(naive(&[1, 3, 4, 2, 5]), [1, 3, 3, 4]);
/// assert_eq!(naive(&[7, 7]), [7]);
/// ```
// ANCHOR: naive
pub fn naive(prizes: &[u32]) -> Vec<u32> {
    let mut answers = Vec::new();
    for last in 1..prizes.len() {
        // The host takes a most valuable prize,
        let mut removed = 0;
        for i in 1..=last {
            if prizes[i] > prizes[removed] {
                removed = i;
            }
        }
        // and the player takes the best of the rest.
        let mut picked = 0;
        for (i, &prize) in prizes[..=last].iter().enumerate() {
            if i != removed {
                picked = picked.max(prize);
            }
        }
        answers.push(picked);
    }
    answers
}
// ANCHOR_END: naive
