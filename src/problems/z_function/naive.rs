//! Lays the word under each of its positions, and compares from the beginning: O(n²).

use crate::lab::scan::Value;
use crate::lab::scan::counted::rounds;

// ANCHOR: naive
pub fn solve<T: Value>(word: &[T]) -> Vec<T> {
    let mut z = Vec::new();
    for k in rounds(1..=word.len()) {
        let pairs = word[k - 1..].iter().zip(word);
        let agreeing = pairs.take_while(|&(&above, &below)| above == below);
        z.push(T::from(agreeing.count() as i64));
    }
    z
}
// ANCHOR_END: naive
