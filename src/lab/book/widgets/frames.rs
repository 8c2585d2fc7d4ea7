//! The fast solution's moves, with the naive solution kept in step beside them.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::lab::catalogue::{Content, Frame, Problem, Shown};
use crate::lab::format::{Case, Output, Scale};
use crate::lab::scan::counted::Round;
use crate::lab::scan::{Meaning, Move};

/// Both solutions, after one move of the fast one.
#[derive(Serialize)]
pub struct Moment {
    #[serde(rename = "move")]
    made: Move,
    k: i64,
    state: Vec<Field>,
    #[serde(skip_serializing_if = "Option::is_none")]
    window: Option<Vec<i64>>,
    invariant: String,
    /// What a pupil is asked to predict.
    answer: Option<String>,
    /// Whether that answer is part of the output.
    printed: bool,
    naive: Work,
    fast: Work,
}

#[derive(Serialize)]
pub struct Field {
    name: &'static str,
    meaning: Meaning,
    value: Value,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Value {
    Number(Option<String>),
    List(Vec<String>),
}

#[derive(Clone, Default, Serialize)]
struct Work {
    /// Since the start.
    operations: u64,
    /// In this move alone.
    touched: BTreeSet<u32>,
}

pub fn side_by_side(problem: &Problem, case: &Case) -> Vec<Moment> {
    let mut frames = Vec::new();
    problem.fast.frames(problem, case, &mut |frame| frames.push(frame));
    let mut rounds = problem.naive.rounds(case);
    let (mut naive, mut fast) = (Work::default(), Work::default());

    // A first pass has seen the whole input, so it makes no sense to ask afterwards about a shorter one.
    let is_one_pass = frames.iter().all(|frame| frame.made != Move::Survey);
    let so_far = |frame| is_one_pass.then(|| answer_so_far(problem, case, frame)).flatten();

    let moments = frames.iter().map(|frame| {
        let is_due = |round: &mut Round| frame.made.settles() && round.k as i64 <= frame.k;
        naive.advance(rounds.extract_if(.., is_due));
        fast.advance([frame.work.clone()]);
        Moment {
            made: frame.made,
            k: frame.k,
            state: frame.fields.iter().map(Field::from).collect(),
            window: problem.extras.window.map(|window| window(case, frame).collect()),
            invariant: problem.invariant_at(case, frame),
            answer: frame.answer.clone().or_else(|| so_far(frame)),
            printed: frame.answer.is_some(),
            naive: naive.clone(),
            fast: fast.clone(),
        }
    });
    moments.collect()
}

/// A problem with a single answer still has something to predict: the answer if the input ended here.
fn answer_so_far(problem: &Problem, case: &Case, frame: &Frame) -> Option<String> {
    if frame.made != Move::Step || matches!(problem.output, Output::EachFrom(_)) {
        return None;
    }
    let prefix = case.select(0..case.n().min(frame.k as usize));
    let is_valid = prefix.keeps(&problem.format, Scale::Statement);
    is_valid.then(|| problem.expected(&prefix).trim_end().to_owned())
}

impl Work {
    fn advance(&mut self, rounds: impl IntoIterator<Item = Round>) {
        self.touched.clear();
        for round in rounds {
            self.operations += round.operations;
            self.touched.extend(round.touched);
        }
    }
}

impl Field {
    pub fn parameter(name: &'static str, value: i64) -> Self {
        Self { name, meaning: Meaning::Amount, value: Value::Number(Some(value.to_string())) }
    }
}

impl From<&Shown> for Field {
    fn from(shown: &Shown) -> Self {
        let value = match &shown.content {
            Content::Number(number) => Value::Number(number.map(|number| number.to_string())),
            Content::List { last_items, .. } => Value::List(last_items.iter().map(i64::to_string).collect()),
        };
        Self { name: shown.name, meaning: shown.meaning, value }
    }
}

#[test]
fn the_last_moment_has_counted_all_the_work_of_both_solutions() {
    use crate::lab::catalogue::Method;

    for problem in crate::problems::ALL {
        let case = problem.worst_case(super::LARGEST_N);
        let last = side_by_side(problem, &case).pop().unwrap();
        let naive = problem.operations(Method::Reference(&problem.naive), &case);
        let fast = problem.operations(Method::Scan(&problem.fast), &case);
        assert_eq!((last.naive.operations, last.fast.operations), (naive, fast), "{}", problem.name);
    }
}
