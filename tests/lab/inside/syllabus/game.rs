//! Where a statement is a game, the answers are tested against its rules and not against a theory of it.

use super::agreement::every_small_input;
use super::property::for_all;
use crate::engine::catalogue::Problem;
use crate::engine::format::Case;

fn all_three_agree(problem: &Problem, case: &Case) -> bool {
    let game = problem.game.as_ref().expect("the problem is a game");
    problem.is_right(game.played_out.compiled, case) && problem.is_right(problem.naive.compiled, case)
}

#[test]
fn fast_and_naive_agree_with_the_game() {
    let problem = crate::engine::course::find("prizes").unwrap();
    for_all(problem, |case| all_three_agree(problem, case));
    for case in every_small_input(problem) {
        assert!(all_three_agree(problem, &case), "they differ on\n{}", case.text(&problem.format));
    }
}
