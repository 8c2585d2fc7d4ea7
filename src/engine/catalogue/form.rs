//! The many ways of writing one mistake.
//!
//! Pupils who share a misconception still start from different values, and break ties differently. A form is the mistake
//! with each such decision left open, and a [`Way`] is one set of decisions.

use super::problem::Problem;
use super::solution::Answer;
use crate::engine::format::Case;

/// It must ask for the same decisions, in the same order, on every input. Without the mistake, each way should be right.
pub type Form = fn(&mut Way, &Case) -> Prediction;

/// What a program with the mistake does on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prediction {
    Prints(Vec<Answer>),
    /// It crashes or prints something wrong, and what exactly depends on its language.
    Wrong,
    /// It may even be right.
    Anything,
}

impl Prediction {
    pub fn number(answer: impl Into<Answer>) -> Self {
        Self::Prints(vec![answer.into()])
    }

    pub fn list(answers: impl IntoIterator<Item = i64>) -> Self {
        Self::Prints(answers.into_iter().map(Some).collect())
    }

    /// Whether it is the answer to a case, if that can be told.
    pub fn is_right(&self, problem: &Problem, case: &Case) -> Option<bool> {
        match self {
            Self::Prints(answers) => Some(*answers == problem.answers(problem.fast.compiled, case)),
            Self::Wrong => Some(false),
            Self::Anything => None,
        }
    }

    /// For a program that has a type of 32 bits, and on the way to these answers meets these numbers.
    pub fn in_32_bits(way: &mut Way, answers: &[i64], on_the_way: &[i64]) -> Self {
        let held = way.one_of([i32::MIN.into()..=i32::MAX.into(), 0..=u32::MAX.into()]);
        let fit = |numbers: &[i64]| numbers.iter().all(|number| held.contains(number));
        match (fit(answers), fit(on_the_way)) {
            // An unsigned type fails on any negative answer, and that is another mistake.
            _ if *held.start() == 0 && answers.iter().any(|&answer| answer < 0) => Self::list(answers.to_vec()),
            (true, true) => Self::list(answers.to_vec()),
            (true, false) => Self::Anything,
            (false, _) => Self::Wrong,
        }
    }
}

/// One decision after another.
#[derive(Clone, Default)]
pub struct Way<'a> {
    /// The option that is taken, and how many there are.
    decisions: Vec<(usize, usize)>,
    asked: usize,
    sentinels: &'a [i64],
}

impl<'a> Way<'a> {
    /// Every way of a form, if these are the made-up numbers that a program may start from.
    pub fn all(form: Form, sentinels: &'a [i64], any_case: &Case) -> Vec<Self> {
        let (mut ways, mut way) = (Vec::new(), Self { sentinels, ..Self::default() });
        loop {
            way.asked = 0;
            form(&mut way, any_case);
            ways.push(way.clone());
            while way.decisions.pop_if(|(taken, options)| *taken + 1 == *options).is_some() {}
            match way.decisions.last_mut() {
                Some((taken, _)) => *taken += 1,
                None => return ways,
            }
        }
    }

    pub fn predict(&self, form: Form, case: &Case) -> Prediction {
        form(&mut Self { asked: 0, ..self.clone() }, case)
    }

    pub fn one_of<T, const N: usize>(&mut self, options: [T; N]) -> T {
        options.into_iter().nth(self.decide(N)).expect("a form asks the same questions each time")
    }

    pub fn perhaps(&mut self) -> bool {
        self.one_of([false, true])
    }

    /// A made-up starting value. The least and the greatest `i64` stand for the infinities, and the least for `None`.
    pub fn sentinel(&mut self) -> i64 {
        self.sentinels[self.decide(self.sentinels.len())]
    }

    fn decide(&mut self, options: usize) -> usize {
        if self.asked == self.decisions.len() {
            self.decisions.push((0, options));
        }
        self.asked += 1;
        self.decisions[self.asked - 1].0
    }
}

#[test]
fn a_later_decision_may_depend_on_an_earlier_one() {
    let form: Form = |way, _| Prediction::number(if way.perhaps() { way.sentinel() } else { 7 });
    let case = Case::default();
    let predictions: Vec<_> = Way::all(form, &[0, -1], &case).iter().map(|way| way.predict(form, &case)).collect();
    assert_eq!(predictions, [7, 0, -1].map(Prediction::number));
}
