//! Where a statement is a game, the answers are tested against its rules and not against a theory of it.

use super::agreement::every_small_input;
use super::property::for_all;
use crate::lab::catalogue::{Method, Problem};
use crate::lab::format::Case;

fn all_three_agree(problem: &Problem, case: &Case) -> bool {
    let game = problem.extras.game.as_ref().expect("the problem is a game");
    let played_out = problem.answers(Method::Reference(&game.played_out), case);
    [Method::Scan(&problem.fast), Method::Reference(&problem.naive)].map(|method| problem.answers(method, case))
        == [played_out.clone(), played_out]
}

pub fn fast_and_naive_agree_with_the_game(problem: &'static Problem) {
    for_all(problem, |case| all_three_agree(problem, case));
    for case in every_small_input(problem) {
        assert!(all_three_agree(problem, &case), "they differ on\n{}", case.text(&problem.format));
    }
}
