//! Other ways in which people write the same mistakes, so that `check` can name those too.

/// It starts from the first prize and a second of 0, so even the second prize can throw the best away.
pub fn forgets_old_best_from_zero(prizes: &[u32]) -> Vec<u32> {
    let (mut best, mut second) = (prizes[0], 0);
    let take_in = |&prize: &u32| {
        if prize > best {
            best = prize
        } else {
            second = prize.max(second)
        }
        second
    };
    prizes[1..].iter().map(take_in).collect()
}
