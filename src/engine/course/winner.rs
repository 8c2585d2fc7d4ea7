//! The code that goes with `winner.toml`.

use super::prelude::*;
use crate::engine::format::{Bound, Format, LARGE_N, between, input, word};

pub static ENTRY: Entry = Entry {
    shapes: &[Shape::naive_worst("each team beats all those before it", |draw| {
        let case = draw.random();
        let mut order: Vec<usize> = (0..case.n()).collect();
        order.sort_by_key(|&team| (case.columns[0].get(team), -case.columns[1].get(team)));
        let columns = case.columns.iter().map(|column| order.iter().map(|&team| column.get(team)).collect()).collect();
        Case { columns, words: vec![order.iter().map(|&team| case.words[0][team].clone()).collect()], ..case }
    })],
    mistakes: &[
        mistake!(winner::ignores_penalty, forms = [ignores_penalty]),
        mistake!(winner::most_penalty),
        mistake!(winner::stale_penalty, forms = [stale_penalty]),
    ],
    format: Some(format),
    ..entry!(winner)
};

/// No `.toml` can say that teams which solved equally many differ in their penalties, so more need a higher bound.
fn format() -> Format {
    let most_penalty = Bound::Lifted { statement: 5000, large: LARGE_N as i64 };
    input!(
        "n / (name / solved penalty)[n]",
        n = between(1, 100),
        name = word("A-Za-z", 1, 20).distinct(),
        solved = between(0, 15),
        penalty = between(0, most_penalty).distinct_with("solved"),
    )
}

/// A tie goes to the first or the last team, in the list or in the alphabet.
fn ignores_penalty(way: &mut Way, case: &Case) -> Prediction {
    let mut teams: Vec<usize> = (0..case.n()).collect();
    if way.perhaps() {
        teams.sort_by_key(|&team| &case.words[0][team]);
    }
    if way.perhaps() {
        teams.reverse();
    }
    Prediction::number(teams.into_iter().max_by_key(|&team| case.columns[0].get(team)).map(|team| team as i64))
}

fn stale_penalty(way: &mut Way, case: &Case) -> Prediction {
    let (solved, penalty) = (&case.columns[0], &case.columns[1]);
    let (mut best_solved, mut best_penalty) =
        way.one_of([(solved.get(0), penalty.get(0)), (0, i64::MAX), (-1, i64::MAX)]);
    let (has_no_else, equal_is_better) = (way.perhaps(), way.perhaps());
    let mut leader = 0;
    for (team, (solved, penalty)) in solved.iter().zip(penalty.iter()).enumerate() {
        let has_solved_more = solved > best_solved;
        if has_solved_more {
            (leader, best_solved) = (team, solved);
        }
        let is_tie = solved == best_solved && (has_no_else || !has_solved_more);
        if is_tie && penalty - i64::from(equal_is_better) < best_penalty {
            (leader, best_penalty) = (team, penalty);
        }
    }
    Prediction::number(leader as i64)
}
