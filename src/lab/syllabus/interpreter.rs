//! Traces, counts, proofs and exported programs all come from the tree, so it must mean what rustc took it to mean.
//!
//! The inputs here are the very ones of `tests/equivalence.rs`.

use quickcheck::Arbitrary;

use super::inputs::*;
use crate::lab::catalogue::Problem;
use crate::lab::format::Case;

fn assert_agreement<Input: Arbitrary>(problem: &Problem, as_numbers: impl Fn(Input) -> (Vec<i64>, Vec<Vec<i64>>)) {
    let mut random = random();
    for _ in 0..INPUTS {
        let (parameters, columns) = as_numbers(Input::arbitrary(&mut random));
        let case = Case::new(&problem.format, parameters, columns.into_iter().map(FromIterator::from_iter).collect());
        let mistakes = problem.mistakes.iter().map(|mistake| &mistake.solution);
        for solution in [&problem.naive, &problem.fast].into_iter().chain(mistakes) {
            let returned = problem.interpreter(solution).run(problem.arguments(&case)).unwrap();
            assert_eq!(returned.answers(), problem.answers(solution.compiled, &case), "{} on {case:?}", solution.name);
        }
    }
}

macro_rules! agreement {
    ($($problem:ident: $input:pat = $type:ty => [$($parameter:expr),*] [$($column:expr),*];)*) => {
        $(#[test]
        fn $problem() {
            assert_agreement(&crate::problems::$problem::entry::PROBLEM, |input: $type| {
                let $input = input;
                (vec![$($parameter),*], vec![$($column),*])
            });
        })*

        #[test]
        fn no_problem_is_left_out() {
            assert_eq!([$(stringify!($problem)),*].len(), crate::problems::registry::ALL.len());
        }
    };
}

agreement! {
    running_max: Row(scores) = Scores => [] [scores];
    smallest_in_range: Parcel { low, high, boxes } = Parcel => [low, high] [boxes];
    winner: Teams { solved, penalty } = Teams => [] [solved, penalty];
    scale_by_max: Row(levels) = Signed => [] [levels];
    prizes: prizes = Vec<u32> => [] [prizes.into_iter().map(i64::from).collect()];
    best_trade: Row(prices) = FromZero => [] [prices];
    max_subarray: Row(squares) = Signed => [] [squares];
    majority: Row(votes) = FromZero => [] [votes];
    longest_window: Playlist { budget, songs } = Playlist => [budget] [songs];
    nearest_smaller: Row(towers) = Positive => [] [towers];
    window_max: Screen { width, readings } = Screen => [width as i64] [readings];
    histogram: Row(boards) = FromZero => [] [boards];
    z_function: Word(word) = Word => [] [word.bytes().map(|letter| i64::from(letter - b'a' + 1)).collect()];
}
