//! What `prizes` has beyond the syllabus: the game, and the wrong solution that circulates.

use super::PROBLEM;
use crate::lab::catalogue::Method;
use crate::lab::format::table::Table;
use crate::lab::format::{self, Scale};
use crate::lab::syllabus::game;

#[test]
fn fast_and_naive_agree_with_the_game() {
    game::fast_and_naive_agree_with_the_game(&PROBLEM);
}

#[test]
fn the_circulating_solution_is_wrong_in_two_different_ways() {
    let case = format::read(&b"5 10 20 15 30 25"[..], &PROBLEM.format, Scale::Statement).unwrap();
    let [in_its_text, in_its_code] = [0, 1].map(|index| Method::Scan(PROBLEM.mistakes[index].algorithm()));
    let played_out = Method::Reference(&PROBLEM.extras.game.as_ref().unwrap().played_out);
    let outputs = [in_its_text, in_its_code, played_out].map(|method| PROBLEM.output_of(method, &case));
    assert_eq!(outputs, ["20 20 30 30\n", "10 20 20 30\n", "10 15 20 25\n"]);

    let mut table = Table::default();
    table.row(["prizes", "10 20 15 30 25"]);
    for (source, output) in ["its worked example", "its code", "the game, played out"].into_iter().zip(&outputs) {
        table.row([source, output.trim_end()]);
    }
    crate::lab::syllabus::snapshot("prizes-circulating", &table.to_string());
}
