//! How the work grows, by counting operations. No clock is involved.

use crate::engine::catalogue::Problem;
use crate::engine::format::Scale;
use crate::engine::format::notation::grouped;
use crate::engine::format::table::Table;
use crate::lab::race::counted_chart;
use crate::tests::snapshot;

/// No fast solution may do more operations than this for each element, on any shape.
const MOST_PER_ELEMENT: u64 = 25;

pub fn naive_work_quadruples_when_n_doubles(problem: &Problem) {
    let naive = &problem.naive;
    let worst = problem.operations(naive, &problem.worst_case(100));
    let growth = problem.operations(naive, &problem.worst_case(200)) as f64 / worst as f64;
    assert!((3.8..4.2).contains(&growth), "the work grew {growth:.2} times");
    for shape in problem.shapes() {
        let work = problem.operations(naive, &shape.case(&problem.format, Scale::Large, 100, 0));
        assert!(work <= worst + worst / 20, "{} is worse than the worst case: {work} against {worst}", shape.name);
    }
}

pub fn fast_work_doubles_when_n_doubles(problem: &Problem) {
    let fast = &problem.fast;
    let growth = problem.operations(fast, &problem.worst_case(2000)) as f64
        / problem.operations(fast, &problem.worst_case(1000)) as f64;
    assert!((1.9..2.1).contains(&growth), "the work grew {growth:.2} times");
    for shape in problem.shapes() {
        let work = problem.operations(fast, &shape.case(&problem.format, Scale::Large, 1000, 0));
        assert!(work <= MOST_PER_ELEMENT * 1000, "{work} operations on the shape {}", shape.name);
    }
}

pub fn the_book_shows_the_real_counts(problem: &'static Problem) {
    let game = problem.game.iter().map(|game| ("the game", &game.played_out));
    let solutions: Vec<_> = game.chain([("naive", &problem.naive), ("fast", &problem.fast)]).collect();
    let mut table = Table::default();
    table.row(["n"].into_iter().chain(solutions.iter().flat_map(|&(name, _)| [name, ""])));
    let mut previous = vec![None; solutions.len()];
    for n in [25, 50, 100, 200] {
        let mut row = vec![n.to_string()];
        for (&(_, solution), previous) in solutions.iter().zip(&mut previous) {
            let work = problem.operations(solution, &problem.worst_case(n));
            let growth = previous.replace(work).map(|before| format!("×{:.1}", work as f64 / before as f64));
            row.extend([grouped(work), growth.unwrap_or_default()]);
        }
        table.row(row);
    }
    snapshot(&format!("{}/growth", problem.name), &table.to_string());
    snapshot(&format!("{}/race", problem.name), &counted_chart(problem).unwrap());
}
