//! Wrong solutions, each a small change to [`fast`](super::fast()). Try a property on one, and see it caught.

/// The answer is the best prize, which is the very one that the host takes.
pub fn prefix_maximum(prizes: &[u32]) -> Vec<u32> {
    let (mut best, mut second) = (0, 0);
    let mut answers = Vec::new();
    for (i, &prize) in prizes.iter().enumerate() {
        if prize > best {
            second = best;
            best = prize;
        } else if prize > second {
            second = prize;
        }
        // ANCHOR: prefix-maximum
        if i >= 1 {
            answers.push(best);
        }
        // ANCHOR_END: prefix-maximum
        invariant!(top_two(&prizes[..=i], best, second));
        invariant!(statement(&prizes[..=i], &answers));
    }
    answers
}

/// The answer is the best of the earlier prizes, as if the host always took the newest.
pub fn previous_maximum(prizes: &[u32]) -> Vec<u32> {
    let mut best = 0;
    let mut answers = Vec::new();
    for (i, &prize) in prizes.iter().enumerate() {
        // ANCHOR: previous-maximum
        let second = best;
        best = best.max(prize);
        // ANCHOR_END: previous-maximum
        if i >= 1 {
            answers.push(second);
        }
        invariant!(top_two(&prizes[..=i], best, second));
        invariant!(statement(&prizes[..=i], &answers));
    }
    answers
}

/// A prize that equals the best is ignored.
pub fn drops_duplicates(prizes: &[u32]) -> Vec<u32> {
    let (mut best, mut second) = (0, 0);
    let mut answers = Vec::new();
    for (i, &prize) in prizes.iter().enumerate() {
        // ANCHOR: drops-duplicates
        if prize > best {
            second = best;
            best = prize;
        } else if prize < best && prize > second {
            second = prize;
        }
        // ANCHOR_END: drops-duplicates
        if i >= 1 {
            answers.push(second);
        }
        invariant!(top_two(&prizes[..=i], best, second));
        invariant!(statement(&prizes[..=i], &answers));
    }
    answers
}

/// After the first two prizes, a new best throws the old best away.
pub fn forgets_old_best(prizes: &[u32]) -> Vec<u32> {
    if prizes.len() < 2 {
        return Vec::new();
    }
    // ANCHOR: forgets-old-best
    let (mut best, mut second) = (prizes[0].max(prizes[1]), prizes[0].min(prizes[1]));
    let mut answers = vec![second];
    for (i, &prize) in prizes.iter().enumerate().skip(2) {
        if prize > best {
            best = prize;
        } else if prize > second {
            second = prize;
        }
        // ANCHOR_END: forgets-old-best
        answers.push(second);
        invariant!(top_two(&prizes[..=i], best, second));
        invariant!(statement(&prizes[..=i], &answers));
    }
    answers
}
