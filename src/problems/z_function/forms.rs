//! Other ways in which people write the same mistakes, so that `check` can name those too.

/// It counts the room as if the letter at `stop` belonged to the match.
pub fn copies_one_too_many(word: &[u8]) -> Vec<usize> {
    let (mut z, mut left, mut stop) = (vec![word.len()], 1, 1);
    for i in 1..word.len() {
        let known = if i < stop { z[i - left].min(stop - i + 1) } else { 0 };
        let further = word.iter().skip(i + known).zip(word.iter().skip(known)).take_while(|(one, other)| one == other);
        z.push(known + further.count());
        if i + z[i] > stop {
            (left, stop) = (i, i + z[i]);
        }
    }
    z
}
