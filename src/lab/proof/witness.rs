//! The solver's counterexample, as numbers.

use std::collections::HashMap;

use itertools::Itertools;

use super::Solver;
use super::query::{FieldTerms, Query, StateTerms};
use super::solver::Reply;
use crate::lab::format::Format;
use crate::lab::scan::Move;

/// How many elements of the input, or of a list, are shown.
const SHOWN: i64 = 8;

#[derive(Debug)]
pub struct Witness {
    pub n: i64,
    pub k: i64,
    pub parameters: Vec<(&'static str, i64)>,
    /// The first elements, each as its numbers.
    pub elements: Vec<Vec<i64>>,
    /// Element k, if there is one.
    pub current: Option<Vec<i64>>,
    /// The move that went wrong. `None` if an answer did, or if no code is involved.
    pub made: Option<Move>,
    pub before: Vec<(&'static str, String)>,
    /// The state after the move, or the answer.
    pub after: Vec<(&'static str, String)>,
}

impl Witness {
    /// Asks a satisfiable query again, this time for the values.
    pub(super) fn find(solver: &Solver, format: &Format, query: &Query, narrowing: &[String]) -> Option<Self> {
        // A dry run learns which terms are needed, so that they all come from one model.
        let mut terms = Vec::new();
        Self::read(format, query, &mut |term| {
            terms.push(term);
            0
        });
        let requests = terms.iter().map(|term| format!("(eval {term} :completion true)\n")).join("");
        let Reply::Sat(lines) = solver.ask(&(query.script(narrowing) + &requests)) else { return None };
        let values: Vec<i64> = lines.iter().map(|line| parse(line)).collect::<Option<_>>()?;
        let model: HashMap<String, i64> = terms.into_iter().zip(values).collect();
        Some(Self::read(format, query, &mut |term| model.get(&term).copied().unwrap_or_default()))
    }

    /// Evaluates the same terms whatever their values turn out to be.
    fn read(format: &Format, query: &Query, value: &mut impl FnMut(String) -> i64) -> Self {
        let (n, k) = (value("n".to_owned()), value("k".to_owned()));
        let mut row = |at: &str| format.columns().iter().map(|limit| value(format!("({} {at})", limit.name))).collect();
        let current = Some(row("k")).filter(|_| (1..=n).contains(&k));
        let mut elements = (1..=SHOWN).map(|position| row(&position.to_string())).collect_vec();
        elements.truncate(n as usize);
        Self {
            n,
            k,
            parameters: format.parameters.iter().map(|limit| (limit.name, value(limit.name.to_owned()))).collect(),
            elements,
            current,
            made: query.scene.made,
            before: read_state(&query.scene.before, value),
            after: read_state(&query.scene.after, value),
        }
    }
}

fn read_state(state: &StateTerms, value: &mut impl FnMut(String) -> i64) -> Vec<(&'static str, String)> {
    let mut spell = |terms: &FieldTerms| match terms {
        FieldTerms::Number(number) => value(number.clone()).to_string(),
        FieldTerms::Optional { found, value: number } => match (value(found.clone()), value(number.clone())) {
            (0, _) => "none".to_owned(),
            (_, number) => number.to_string(),
        },
        FieldTerms::List { cells, first, last } => {
            let length = value(format!("(+ (- {last} {first}) 1)"));
            let mut items =
                (0..SHOWN).map(|offset| value(format!("(select {cells} (+ {first} {offset}))"))).collect_vec();
            items.truncate(length.max(0) as usize);
            format!("[{}{}]", items.iter().join(" "), if length > SHOWN { " …" } else { "" })
        }
    };
    state.0.iter().map(|(name, terms)| (*name, spell(terms))).collect()
}

/// Reads `5`, `(- 5)`, `true` or `false`.
fn parse(line: &str) -> Option<i64> {
    match line {
        "true" => Some(1),
        "false" => Some(0),
        _ => line.replace(['(', ')', ' '], "").parse().ok(),
    }
}
