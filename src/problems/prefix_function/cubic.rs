//! The statement word for word, with every length tried for every beginning: O(n³).

// ANCHOR: cubic
pub fn cubic(word: &[u8]) -> Vec<usize> {
    let mut borders = Vec::new();
    for k in 1..=word.len() {
        let mut length = k - 1;
        while word[..length] != word[k - length..k] {
            length -= 1;
        }
        borders.push(length);
    }
    borders
}
// ANCHOR_END: cubic
