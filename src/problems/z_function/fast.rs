/// For each index, how many letters from there on repeat the word's beginning. It copies what an earlier match
/// already tells, and compares only what is new.
///
/// # Limits
///
/// At least one letter. Any bytes will do.
///
/// # Panics
///
/// If `word` is empty.
///
/// # Complexity
///
/// O(n) time, since each comparison that succeeds passes a letter that no match had reached. O(n) memory.
///
/// # Example
///
/// ```
/// use linear_lab::z_function::fast;
///
/// assert_eq!(fast(b"aabaaabac"), [9, 1, 0, 2, 4, 1, 0, 1, 0]);
/// ```
// ANCHOR: fast
pub fn fast(word: &[u8]) -> Vec<usize> {
    assert!(!word.is_empty());
    let n = word.len();
    let mut z = vec![n];
    let (mut left, mut stop) = (1, 1); // The furthest match is word[left..stop].
    for i in 1..n {
        let mut known = if i < stop { z[i - left].min(stop - i) } else { 0 };
        while i + known < n && word[i + known] == word[known] {
            invariant!(agree(word, i, known));
            invariant!(i + known >= stop, spends = n - stop.max(i + known));
            known += 1;
        }
        z.push(known);
        if i + known > stop {
            (left, stop) = (i, i + known);
        }
        invariant!(z.len() == i + 1 && are_right(word, &z));
        invariant!(is_match(&z, left, stop) && i + known <= stop);
    }
    z
}
// ANCHOR_END: fast
