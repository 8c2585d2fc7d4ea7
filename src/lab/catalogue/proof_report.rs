//! Runs a problem's machine proof, and tells the result in the problem's own words.

use std::fmt;

use itertools::Itertools;
use rayon::prelude::*;

use super::{Mistake, Problem};
use crate::lab::format::LARGE_N;
use crate::lab::format::notation::pretty;
use crate::lab::proof::{self, Expectation, Obligation, Solver, Verdict, Witness};
use crate::lab::scan::Move;

pub struct ProofReport<'a> {
    pub problem: &'a Problem,
    mistake: Option<&'a Mistake>,
    /// Empty if the problem has no machine proof.
    pub verdicts: Vec<(Obligation, Verdict)>,
}

impl Problem {
    /// Checks the proof on the fast solution, or on a mistake in its place.
    pub fn prove<'a>(&'a self, mistake: Option<&'a Mistake>, solver: &Solver) -> ProofReport<'a> {
        let (algorithm, expectation) = match mistake {
            Some(mistake) => (mistake.algorithm(), Expectation::Wrong),
            None => (&self.fast, Expectation::Right),
        };
        let verdicts = self.subject().map_or_else(Vec::new, |subject| {
            let judge = |obligation| {
                let verdict = proof::check(solver, &subject, &obligation, expectation);
                (obligation, verdict)
            };
            algorithm.obligations(&subject).into_par_iter().map(judge).collect()
        });
        ProofReport { problem: self, mistake, verdicts }
    }
}

impl ProofReport<'_> {
    pub fn proved(&self) -> bool {
        !self.verdicts.is_empty() && self.verdicts.iter().all(|(_, verdict)| matches!(verdict, Verdict::Proved))
    }

    /// The solver's counterexample, a fact to a line.
    fn story(&self, witness: &Witness) -> Vec<(String, String)> {
        let Problem { element, format, .. } = self.problem;
        let fields =
            |fields: &[(&str, String)]| fields.iter().map(|(name, value)| format!("{name} = {value}")).join(", ");
        let parameters = witness.parameters.iter().map(|(name, value)| format!(", {name} = {value}")).join("");
        let elements =
            witness.elements.iter().map(|row| format.spell(row)).join(if format.has_names() { ", " } else { " " });
        let more = if witness.n > witness.elements.len() as i64 { " …" } else { "" };
        let mut story = vec![("input".to_owned(), format!("n = {}{parameters}: {elements}{more}", witness.n))];

        let (k, before, after) = (witness.k, fields(&witness.before), fields(&witness.after));
        let Some(made) = witness.made else {
            if !after.is_empty() {
                story.push((format!("state after {element} {k}"), before));
                story.push(("but it gives".to_owned(), after));
            }
            return story;
        };
        if made != Move::Start {
            story.push((format!("state before {element} {k}"), before));
            story.extend(witness.current.iter().map(|row| (format!("next {element}"), format.spell(row))));
        }
        story.push((format!("state after the {made}"), after));
        story
    }
}

impl fmt::Display for ProofReport<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let with_mistake = self.mistake.map(|mistake| format!(" with the mistake {}", mistake.name));
        let summary = match self.proved() {
            true => format!("proved for every input up to n = {}", pretty(LARGE_N as i64)),
            false if self.verdicts.is_empty() => "no machine proof, only a written proof and tests".to_owned(),
            false => "NOT PROVED".to_owned(),
        };
        writeln!(formatter, "{}{}: {summary}", self.problem.name, with_mistake.unwrap_or_default())?;

        let width = self.verdicts.iter().map(|(obligation, _)| obligation.name.len()).max().unwrap_or(0);
        for (Obligation { name, about, .. }, verdict) in &self.verdicts {
            let (result, details) = match verdict {
                Verdict::Proved => ("holds", Vec::new()),
                Verdict::Refuted(witness) => ("BREAKS", witness.iter().flat_map(|found| self.story(found)).collect()),
                Verdict::Unproved(reason) => ("OPEN", vec![("because".to_owned(), reason.clone())]),
            };
            writeln!(formatter, "  {result:6}  {name:width$}  {about}")?;
            let label_width = details.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
            for (label, fact) in details {
                writeln!(formatter, "            {label:label_width$}  {fact}")?;
            }
        }
        self.mistake.map_or(Ok(()), |mistake| writeln!(formatter, "{}", mistake.explanation))
    }
}
