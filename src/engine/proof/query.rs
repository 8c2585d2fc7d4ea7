//! One question for the solver, and the script that asks it.

use std::fmt;
use std::sync::Arc;

use super::terms::Term;
use super::vocabulary::{Purpose, Vocabulary};

/// No formula compares two lists whole, so z3 need not wonder whether they are equal.
pub const CELL_BY_CELL: &str = "(set-option :smt.array.extensional false)";

#[derive(Clone)]
pub struct Claim {
    pub obligation: &'static str,
    pub facts: Vec<Fact>,
    pub question: Question,
    /// The invariant at which the path begins, unless it begins at the function's entry.
    pub origin: Option<Scene>,
    /// The line of the first loop on the way here that lacks an invariant.
    pub bare_loop: Option<usize>,
    /// Where the path ends.
    pub place: Scene,
}

#[derive(Clone)]
pub struct Fact {
    pub text: Arc<str>,
    /// The line of the invariant or the claim that it comes from, or else 0.
    pub line: usize,
}

impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

#[derive(Clone)]
pub enum Question {
    /// The facts imply this.
    Follows(String),
    /// There is an example in which the facts hold.
    Possible,
    /// z3 cannot derive a contradiction from the facts, as they are put to it for proofs.
    NotAbsurd,
}

/// A line, and some variables as they stand there.
#[derive(Clone, Default)]
pub struct Scene {
    pub line: usize,
    pub values: Vec<(String, Term)>,
}

/// What all the claims about one function share.
pub struct Background {
    pub vocabulary: Vocabulary,
    /// That the input keeps its limits.
    pub limits: Vec<String>,
    /// Each with the name of the obligation that proves it, in order.
    pub lemmas: Vec<(&'static str, String)>,
}

impl Claim {
    /// A claim about the specification alone.
    pub fn without_code(obligation: &'static str, facts: Vec<String>, question: Question) -> Self {
        let facts = facts.into_iter().map(|text| Fact { text: text.into(), line: 0 }).collect();
        Self { obligation, facts, question, origin: None, bare_loop: None, place: Scene::default() }
    }
}

impl Background {
    /// The SMT-LIB script for a claim, with any `narrowing` facts added, and `requests` after the question.
    pub fn script(&self, claim: &Claim, purpose: Purpose, narrowing: &[String], requests: &str) -> String {
        let asserted = |fact: &str| format!("(assert {fact})\n");
        let mut text = "\n; The input keeps its limits.\n".to_owned();
        text.extend(self.limits.iter().chain(narrowing).map(|fact| asserted(fact)));
        // A lemma holds of every input, so it cannot rule out an example. It would only slow the search for one.
        if purpose == Purpose::Proof {
            let proved_before = self.lemmas.iter().take_while(|(name, _)| *name != claim.obligation);
            text.extend(proved_before.map(|(name, lemma)| format!("; By the lemma `{name}`:\n{}", asserted(lemma))));
        }
        text += "; Assume:\n";
        text.extend(claim.facts.iter().map(|fact| asserted(&fact.text)));
        if let Question::Follows(goal) = &claim.question {
            text += &format!("; Can this be false?\n(assert (not {goal}))\n");
        }
        text += &format!("(check-sat)\n{requests}");
        let without_comments: String = text.split_inclusive('\n').filter(|line| !line.starts_with(';')).collect();
        let option = match purpose {
            Purpose::Proof => CELL_BY_CELL,
            // Written out in full, a definition spoils the patterns that mention it. An example needs none of them.
            Purpose::Example => "(set-option :warning false)",
        };
        format!("{option}\n(declare-const n Int)\n{}{text}", self.vocabulary.needed_by(&without_comments, purpose))
    }
}
