/// For each index, how many letters from there on repeat the word's beginning, by comparing from the first letter.
///
/// # Limits
///
/// At least one letter. Any bytes will do.
///
/// # Complexity
///
/// O(n²) time.
///
/// # Example
///
/// ```
/// use linear_lab::z_function::naive;
///
/// assert_eq!(naive(b"aabaaabac"), [9, 1, 0, 2, 4, 1, 0, 1, 0]);
/// ```
// ANCHOR: naive
pub fn naive(word: &[u8]) -> Vec<usize> {
    let mut z = Vec::new();
    for start in 0..word.len() {
        let mut length = 0;
        while start + length < word.len() && word[start + length] == word[length] {
            length += 1;
        }
        z.push(length);
    }
    z
}
// ANCHOR_END: naive
