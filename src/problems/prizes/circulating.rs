//! The wrong solution that circulates, which the chapter takes apart.

// ANCHOR: circulating
pub fn sure_prizes(prizes: &[u32]) -> Vec<u32> {
    let mut maximum = prizes[0];
    let mut answers = Vec::new();
    for &prize in &prizes[1..] {
        answers.push(maximum);
        maximum = maximum.max(prize);
    }
    answers
}
// ANCHOR_END: circulating
