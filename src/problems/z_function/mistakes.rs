//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The twin's answer is trusted past the end of the match.
pub fn copies_too_much(word: &[u8]) -> Vec<usize> {
    assert!(!word.is_empty());
    let n = word.len();
    let mut z = vec![n];
    let (mut left, mut stop) = (1, 1); // The furthest match is word[left..stop].
    for i in 1..n {
        // ANCHOR: copies-too-much
        let mut known = if i < stop { z[i - left] } else { 0 }; // No `min`.
        // ANCHOR_END: copies-too-much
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

/// Inside a match, an answer is copied and never extended.
pub fn never_extends(word: &[u8]) -> Vec<usize> {
    assert!(!word.is_empty());
    let n = word.len();
    let mut z = vec![n];
    let (mut left, mut stop) = (1, 1); // The furthest match is word[left..stop].
    for i in 1..n {
        let mut known = if i < stop { z[i - left].min(stop - i) } else { 0 };
        // ANCHOR: never-extends
        while i >= stop && i + known < n && word[i + known] == word[known] {
            // ANCHOR_END: never-extends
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

/// The first answer is 0.
pub fn first_is_zero(word: &[u8]) -> Vec<usize> {
    assert!(!word.is_empty());
    let n = word.len();
    // ANCHOR: first-is-zero
    let mut z = vec![0];
    // ANCHOR_END: first-is-zero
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
