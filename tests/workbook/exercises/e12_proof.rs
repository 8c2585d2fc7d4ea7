//! ★★ A proof. The problem is `best-trade`.
//!
//! This `fast` never looks for the cheapest day. It adds up the daily changes, and starts afresh when they fall below
//! 0. Why is that right? Say what `gain` is after the prices `seen`, of which there is at least one. Write one
//! expression, with no loop, so that `prove` can read it.
//!
//! `cargo test` marks your answer as it did the last two, on short inputs. Then have z3 check it for every input:
//!
//! ```sh
//! cargo run -- prove best-trade tests/workbook/exercises/e12_proof.rs --as-written
//! ```

pub fn fast(prices: &[i64]) -> i64 {
    let (mut gain, mut best) = (0, 0);
    for day in 1..prices.len() {
        gain = (gain + prices[day] - prices[day - 1]).max(0);
        best = best.max(gain);
        invariant!(describes(&prices[..=day], gain));
        invariant!(best == naive(&prices[..=day]));
    }
    best
}

pub fn describes(seen: &[i64], gain: i64) -> bool {
    todo!("say what gain is, in terms of the prices in seen")
}
