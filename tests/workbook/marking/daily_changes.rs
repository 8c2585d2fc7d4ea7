use linear_lab::best_trade::naive;

use super::judges::Loop;
use super::rows;

type State = (i64, i64, i64);

const SCAN: Loop<State> = Loop {
    variables: "(price, gain, best)",
    start: |price| (price, 0, 0),
    right: &[("adds up the changes", |(old, gain, best), new| record(new, (gain + new - old).max(0), best))],
    wrong: &[
        ("never starts afresh", |(old, gain, best), new| record(new, gain + new - old, best)),
        ("starts afresh at every fall", |(old, gain, best), new| {
            record(new, if new < old { 0 } else { gain + new - old }, best)
        }),
        ("ignores the falls", |(old, gain, best), new| record(new, gain + (new - old).max(0), best)),
    ],
    concludes: |seen, (.., best)| best == naive(seen),
    values: &[1, 0, 2, 3],
    longest: 4,
};

fn record(price: i64, gain: i64, best: i64) -> State {
    (price, gain, best.max(gain))
}

/// The exercise gives what is true of the other two variables.
pub fn mark_invariant(describes: fn(&[i64], i64) -> bool) {
    let states = (0..=3).flat_map(|price| (-4..=4).flat_map(move |gain| (0..=3).map(move |best| (price, gain, best))));
    let invariant = |seen: &[i64], (price, gain, best): State| {
        describes(seen, gain) && seen.last() == Some(&price) && best == naive(seen)
    };
    SCAN.mark(invariant, &Vec::from_iter(states));
}

/// The file that is proved must keep its own `invariant!` lines as it runs.
pub fn mark_function(fast: fn(&[i64]) -> i64) {
    for prices in rows(SCAN.longest, SCAN.values) {
        assert_eq!(fast(&prices), naive(&prices), "on {prices:?}");
    }
}
