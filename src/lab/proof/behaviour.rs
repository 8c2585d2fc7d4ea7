//! What a scan does, as formulas: every path through each of its methods, from any state, on any input.

use super::Symbol;
use super::query::{Scene, StateTerms};
use super::symbol::{AnyInput, AnyState, Path, explore};
use crate::lab::format::Format;
use crate::lab::scan::{Move, Scan};

pub struct Behaviour {
    pub starts_with: i64,
    pub closing_steps: i64,
    /// The state's fields. Only their names and kinds matter.
    pub layout: StateTerms,
    pub start: Vec<Path<Scene>>,
    /// Empty unless there is a first pass.
    pub survey: Vec<Path<Scene>>,
    /// What happens next at position k: one turn of the inner loop, or else the step.
    pub advance: Vec<Path<Scene>>,
    pub answer: Vec<Path<Scene>>,
}

impl Behaviour {
    pub fn of<S: Scan<Symbol>>(format: &Format) -> Self {
        let (a, k) = (AnyInput(format), Symbol("k"));
        let on_any_state = |make: &dyn Fn(&mut S) -> Move| {
            explore(|| {
                let mut state = S::supplied_by(&mut AnyState);
                let before = StateTerms::of(&state);
                Scene { made: Some(make(&mut state)), before, after: StateTerms::of(&state) }
            })
        };
        let survey = |state: &mut S| {
            state.survey(&a, k);
            Move::Survey
        };
        let advance = |state: &mut S| {
            if state.must_adjust(&a, k) {
                state.adjust(&a, k);
                Move::Adjust
            } else {
                state.step(&a, k);
                Move::Step
            }
        };
        let start = || Scene { made: Some(Move::Start), after: StateTerms::of(&S::start(&a)), ..Scene::default() };
        let answer = || {
            let state = S::supplied_by(&mut AnyState);
            let answer = StateTerms(vec![("answer", state.answer(&a).into().into())]);
            Scene { made: None, before: StateTerms::of(&state), after: answer }
        };
        Self {
            starts_with: S::STARTS_WITH,
            closing_steps: S::CLOSING_STEPS,
            layout: explore(|| StateTerms::of(&S::supplied_by(&mut AnyState)))
                .swap_remove(0)
                .result
                .unwrap_or_default(),
            start: explore(start),
            survey: if S::SURVEYS { on_any_state(&survey) } else { Vec::new() },
            advance: on_any_state(&advance),
            answer: explore(answer),
        }
    }
}
