//! Perfect play, tabulated so that a page can answer any move.

use itertools::Itertools;
use serde::Serialize;

use crate::engine::catalogue::Game;
use crate::engine::format::Case;

/// The game on the first k elements. Positions count from 1.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PerfectPlay {
    k: usize,
    best_removal: usize,
    /// The reply to each removal.
    best_picks: Vec<usize>,
    /// What the player wins when both play perfectly.
    sure: String,
    /// Whether the player wins the same after every removal.
    any_removal_will_do: bool,
}

pub fn for_each_k(game: &Game, case: &Case) -> Vec<PerfectPlay> {
    let elements = case.values().into_iter().map(|value| value as u32).collect::<Vec<_>>();
    let play = |k| {
        let offered = &elements[..k];
        let removal = (game.best_removal)(offered);
        let pick_after = |removed| (game.best_pick)(offered, removed);
        PerfectPlay {
            k,
            best_removal: removal + 1,
            best_picks: (0..k).map(|removed| pick_after(removed) + 1).collect(),
            sure: offered[pick_after(removal)].to_string(),
            any_removal_will_do: (0..k).map(|removed| offered[pick_after(removed)]).all_equal(),
        }
    };
    // There must be one element to remove and another to pick.
    (2..=elements.len()).map(play).collect()
}
