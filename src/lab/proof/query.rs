//! One question for the solver, and the terms that describe a state in it.

use std::sync::Arc;

use itertools::{Itertools, chain};

use super::Symbol;
use crate::lab::scan::{Move, Part, State};

/// Multiplication under a name. z3 loses its way when `*` meets quantifiers, but copes with a named function.
const TIMES: &str = "(declare-fun times (Int Int) Int)\n";
const TIMES_MULTIPLIES: &str =
    "(assert (forall ((x Int) (y Int)) (! (= (times x y) (* x y)) :pattern ((times x y)))))\n";

/// "Can these assumptions all hold while the goal is false?"
#[derive(Clone)]
pub struct Query {
    pub preamble: Arc<str>,
    /// Facts about the input that have obligations of their own.
    pub lemmas: Vec<String>,
    /// Whether the lemmas are all that z3 is told about `times`. Knowing less can only make a goal harder to prove.
    pub hides_products: bool,
    pub assumptions: Vec<String>,
    /// With no goal, the question is only whether the assumptions can hold.
    pub goal: Option<String>,
    /// What to show if the goal can be false.
    pub scene: Scene,
}

/// The piece of the solution that a query is about.
#[derive(Clone, Default)]
pub struct Scene {
    /// The move that was made, or `None` for reading off an answer.
    pub made: Option<Move>,
    pub before: StateTerms,
    pub after: StateTerms,
}

impl Query {
    /// The SMT-LIB script, with any `narrowing` assumptions added.
    pub fn script(&self, narrowing: &[String]) -> String {
        let mut script = format!("{}\n; Assume:\n", self.preamble);
        // A lemma holds of every input, so it cannot rule out an example. It would only slow the search for one.
        let proving = self.goal.is_some() && narrowing.is_empty();
        let lemmas = if proving { &self.lemmas[..] } else { &[] };
        let assumptions = chain!(lemmas, &self.assumptions, narrowing);
        script.extend(assumptions.map(|assumption| format!("(assert {assumption})\n")));
        if let Some(goal) = &self.goal {
            script += &format!("; Can this be false?\n(assert (not {goal}))\n");
        }
        let meaning = if proving && self.hides_products { "" } else { TIMES_MULTIPLIES };
        let times = if script.contains("(times ") { [TIMES, meaning].concat() } else { String::new() };
        format!("{times}{script}(check-sat)\n")
    }
}

/// The fields of a state, as terms.
#[derive(Clone, Default)]
pub struct StateTerms(pub Vec<(&'static str, FieldTerms)>);

#[derive(Clone)]
pub enum FieldTerms {
    Number(String),
    Optional { found: String, value: String },
    List { cells: String, first: String, last: String },
}

impl From<Option<Symbol>> for FieldTerms {
    fn from(optional: Option<Symbol>) -> Self {
        Self::Optional {
            found: optional.is_some().to_string(),
            value: optional.map_or("0", |value| value.0).to_owned(),
        }
    }
}

impl StateTerms {
    pub fn of(state: &impl State<Symbol>) -> Self {
        let terms = |part| match part {
            Part::Number(Symbol(number)) => FieldTerms::Number(number.to_owned()),
            Part::Optional(optional) => optional.into(),
            Part::List(list) => {
                FieldTerms::List { cells: list.0.cells.clone(), first: list.0.first.clone(), last: list.0.last.clone() }
            }
        };
        Self(state.fields().into_iter().map(|field| (field.name, terms(field.part))).collect())
    }

    /// The name and the sort of each variable that it takes to stand for such a state.
    pub fn variables(&self) -> impl Iterator<Item = (String, &'static str)> {
        self.0.iter().flat_map(|(name, terms)| {
            let suffixes: &[_] = match terms {
                FieldTerms::Number(_) => &[("", "Int")],
                FieldTerms::Optional { .. } => &[(".found", "Bool"), ("", "Int")],
                FieldTerms::List { .. } => &[("", "(Array Int Int)"), (".first", "Int"), (".last", "Int")],
            };
            suffixes.iter().map(move |&(suffix, sort)| (format!("{name}{suffix}"), sort))
        })
    }

    /// Applies a function of a position and a state, such as the invariant, to this state and any `further` terms.
    pub fn apply(&self, function: &str, position: &str, further: &[&str]) -> String {
        let arguments = self.0.iter().flat_map(|(_, terms)| match terms {
            FieldTerms::Number(number) => vec![number],
            FieldTerms::Optional { found, value } => vec![found, value],
            FieldTerms::List { cells, first, last } => vec![cells, first, last],
        });
        format!(
            "({function} {position} {})",
            chain!(arguments.map(String::as_str), further.iter().copied()).format(" ")
        )
    }
}
