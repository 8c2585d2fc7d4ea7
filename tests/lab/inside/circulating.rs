//! What the chapter on `prizes` says of the wrong solution that circulates.

use itertools::Itertools;

use crate::engine::format::table::Table;
use crate::prizes::circulating::sure_prizes;
use crate::prizes::{game, mistakes};
use crate::tests::snapshot;

const EXAMPLE: [u32; 5] = [10, 20, 15, 30, 25];

/// Its argument, acted out for one k: what the host removes, and what the player then picks.
fn with_a_kind_host(offered: &[u32]) -> (u32, u32) {
    let cheapest = offered.iter().position_min().unwrap();
    (offered[cheapest], offered[game::best_pick(offered, cheapest)])
}

fn its_argument(prizes: &[u32]) -> Vec<u32> {
    (2..=prizes.len()).map(|k| with_a_kind_host(&prizes[..k]).1).collect()
}

#[test]
fn its_argument_and_its_code_are_two_catalogued_mistakes() {
    for prizes in (2..=5).flat_map(|n| std::iter::repeat_n(1..=4, n).multi_cartesian_product()) {
        assert_eq!(its_argument(&prizes), mistakes::prefix_maximum(&prizes));
        assert_eq!(sure_prizes(&prizes), mistakes::previous_maximum(&prizes));
    }
}

#[test]
fn its_example_follows_its_argument() {
    let mut table = Table::default();
    table.row(["k", "offered", "host removes", "player picks"]);
    for offered in (2..=EXAMPLE.len()).map(|k| &EXAMPLE[..k]) {
        let (removed, picked) = with_a_kind_host(offered);
        let list = format!("[{}]", offered.iter().join(" "));
        table.row([offered.len().to_string(), list, removed.to_string(), picked.to_string()]);
    }
    snapshot("prizes/circulating-example", &table.to_string());
}

#[test]
fn it_is_wrong_in_two_different_ways() {
    let solutions = [its_argument, sure_prizes, game::played_out];
    let outputs = solutions.map(|solve| solve(&EXAMPLE).iter().join(" "));
    assert_eq!(outputs, ["20 20 30 30", "10 20 20 30", "10 15 20 25"]);

    let mut table = Table::default();
    table.row(["prizes", &EXAMPLE.iter().join(" ")]);
    for (source, output) in ["its worked example", "its code", "the game, played out"].into_iter().zip(&outputs) {
        table.row([source, output]);
    }
    snapshot("prizes/circulating", &table.to_string());
}
