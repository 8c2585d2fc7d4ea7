//! A copy of a copy is a copy. That is all that the head start needs.

// ANCHOR: statement
pub fn statement(word: &[u8], z: &[usize]) -> bool {
    z.len() == word.len() && are_right(word, z)
}

pub fn are_right(word: &[u8], z: &[usize]) -> bool {
    (0..z.len()).all(|i| agree(word, i, z[i]) && are_stuck(word, i, z[i]))
}

/// The word has this many letters from index `from` on, and they repeat its beginning.
pub fn agree(word: &[u8], from: usize, length: usize) -> bool {
    from + length <= word.len() && (from..from + length).all(|i| word[i] == word[i - from])
}

/// After that many letters, the word ends or the next two differ.
fn are_stuck(word: &[u8], from: usize, length: usize) -> bool {
    from + length == word.len() || word[from + length] != word[length]
}
// ANCHOR_END: statement

// ANCHOR: invariant
/// The match is that of an index that has its answer, and not of the first.
pub fn is_match(z: &[usize], left: usize, stop: usize) -> bool {
    1 <= left && left < z.len() && stop == left + z[left]
}
// ANCHOR_END: invariant
