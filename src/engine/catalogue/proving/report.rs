//! The result of a proof, in a pupil's words.

use std::fmt;

use itertools::Itertools;

use super::trial::{Fault, Finding, PATIENCE};
use crate::engine::catalogue::problem::Problem;
use crate::engine::code::{Cause, Datum};
use crate::engine::format::notation::{grouped, pretty};
use crate::engine::format::text::wrap;
use crate::engine::format::{Case, LARGE_N, Output};
use crate::engine::guessing::Lesson;
use crate::engine::proof::{Allowance, Obligation, Verdict, Witness};

/// The columns at which whole paragraphs are wrapped.
pub const PROSE: usize = 80;

/// Labelled lines under an obligation.
type Details = Vec<(String, String)>;

pub struct ProofReport<'a> {
    pub problem: &'a Problem,
    pub obligations: &'a [Obligation],
    /// What real runs have shown, in the order in which it happened. With any of these, there are no verdicts.
    pub(super) findings: Vec<Finding>,
    /// One for each obligation.
    pub(super) verdicts: Vec<Verdict>,
}

fn detail(label: impl Into<String>, text: impl Into<String>) -> (String, String) {
    (label.into(), text.into())
}

fn state(values: &[(String, Datum)]) -> String {
    values.iter().map(|(name, value)| format!("{name} = {value}")).join(", ")
}

/// Joins some parts, with `(7 × 100)` for a hundred sevens in a row.
fn counted(parts: impl Iterator<Item = String>, between: &str) -> String {
    let run = |(count, part): (usize, String)| match count {
        ..=12 => vec![part; count].join(between),
        _ => format!("({part} × {count})"),
    };
    parts.dedup_with_count().map(run).join(between)
}

/// With a slash between lines, as in the book. A long run of equal lines, numbers or letters is counted.
pub(super) fn on_one_line(problem: &Problem, case: &Case) -> String {
    let word = |word: &str| match word.chars().all(char::is_alphabetic) {
        true => counted(word.chars().map(String::from), ""),
        false => word.to_owned(),
    };
    let line = |line: &str| counted(line.split(' ').map(word), " ");
    counted(case.text(&problem.format).lines().map(line), " / ")
}

impl ProofReport<'_> {
    /// The columns at which its text is wrapped.
    pub const WIDTH: usize = 96;

    pub fn proved(&self) -> bool {
        !self.verdicts.is_empty() && self.verdicts.iter().all(|verdict| matches!(verdict, Verdict::Holds))
    }

    /// What is the matter, in a few words, and what to do about it.
    pub fn diagnosis(&self) -> Option<(&'static str, String)> {
        let broken = |wanted: &dyn Fn(&str, &Witness) -> bool| {
            let mut pairs = self.obligations.iter().zip(&self.verdicts);
            pairs.any(
                |(obligation, verdict)| matches!(verdict, Verdict::Breaks(witness) if wanted(obligation.name, witness)),
            )
        };
        let (trouble, advice): (_, &str) = match self.findings.last().map(|finding| &finding.fault) {
            Some(Fault::Stopped(Cause::FalseInvariant { .. })) => (
                "the invariant is false",
                "The code gave the right answer on every input tried, but the invariant claims something that does not \
                 always hold. Mend the invariant, or move it to where it is true.",
            ),
            Some(Fault::Stopped(Cause::OutOfSteps)) => {
                ("the code does not finish in time", "Look for a loop that is endless, or that is far from linear.")
            }
            Some(_) => ("the code is wrong", "Follow it by hand on this input. No invariant can prove it as it is."),
            None if self.proved() => return None,
            None if let Some(line) = self.bare_loop() => (
                "a loop has no invariant",
                &format!(
                    "No input tried makes the code fail, but the proof knows nothing of what the loop on line {line} \
                     does. Write `invariant!(…);` as the last line of its body, and say there what each variable that it \
                     changes holds by then."
                ),
            ),
            None if broken(&|name, witness| name != "cost" && witness.origin.is_some()) => (
                "the invariant is too weak",
                "No input tried makes the code or the invariant fail, but the invariant allows the state above, and the \
                 proof knows nothing else. If that state cannot arise, add the fact that rules it out. If it can, the \
                 code is wrong.",
            ),
            None if broken(&|name, _| name == "cost") => (
                "the code is not shown to be linear",
                &format!(
                    "If it is linear, say what each turn of a `while` loop uses up, as in \
                     `invariant!(…, spends = stack.len())`, and add any fact that is needed to see that it does. A \
                     fixed number of turns or of new items may be up to {}, or up to {} inside a loop.",
                    pretty(Allowance::up_to(LARGE_N).besides as i64),
                    Allowance::up_to(LARGE_N).per_turn
                ),
            ),
            None => {
                ("the proof has a gap", "This does not show that anything is wrong. Try simpler facts, one to a line.")
            }
        };
        Some((trouble, advice.to_owned()))
    }

    /// The line of a loop that lacks an invariant, if a claim that is not proved comes after it.
    fn bare_loop(&self) -> Option<usize> {
        let lines = self.obligations.iter().zip(&self.verdicts).filter_map(|(obligation, verdict)| match verdict {
            _ if obligation.name == "cost" => None,
            Verdict::Holds => None,
            Verdict::Breaks(witness) => witness.bare_loop,
            Verdict::Open { bare_loop, .. } => *bare_loop,
        });
        lines.min()
    }

    fn finding(&self, Finding { case, shape, line, fault }: &Finding) -> Details {
        let (name, line) = (self.problem.name, format!("line {line}"));
        let input = match shape {
            Some(shape) => format!("`linear-lab generate {name} --large --n {} --shape {}`", case.n(), shape.name),
            None => on_one_line(self.problem, case),
        };
        let mut details = vec![detail("input", input)];
        match fault {
            Fault::WrongAnswer(returned) => {
                let right = self.problem.answers(self.problem.fast.compiled, case);
                let right = match (self.problem.output, right.first()) {
                    (Output::List, _) => Datum::List(right.into_iter().flatten().map(i128::from).collect(), 0),
                    (_, only) => only.copied().flatten().map_or(Datum::Nothing, |number| Datum::Number(number.into())),
                };
                details.push(detail(line, format!("returns {returned}, but the answer is {right}")));
            }
            Fault::Stopped(Cause::Panic(reason)) => details.push(detail(line, format!("panics: {reason}"))),
            Fault::Stopped(Cause::Beyond(reason)) => details.push(detail(line, *reason)),
            Fault::Stopped(Cause::OutOfSteps) => {
                details.push(detail(line, format!("needs more than {} steps", grouped(PATIENCE))));
            }
            Fault::Stopped(Cause::FalseInvariant { panic, state: values, .. }) => {
                let trouble = panic.as_ref().map_or("does not hold".to_owned(), |reason| format!("panics: {reason}"));
                details.extend([detail(line, trouble), detail("state", state(values))]);
            }
        }
        details
    }

    fn witness(&self, obligation: &str, witness: &Witness) -> Details {
        let Witness { n, case, origin, bare_loop, place: (line, values) } = witness;
        let input = if *n > Witness::SHORT {
            format!("one with n = {}", pretty(*n as i64))
        } else {
            on_one_line(self.problem, case)
        };
        let mut details = vec![detail("suppose", format!("the input is {input}"))];
        details.extend(origin.iter().map(|(line, values)| {
            let why = if *bare_loop == Some(*line) { "has no invariant, so it " } else { "" };
            let allowed = if values.is_empty() { "any turn".to_owned() } else { state(values) };
            detail(format!("line {line}"), format!("{why}allows {allowed}"))
        }));
        let trouble = match obligation {
            "safety" => "then panics",
            "cost" => "then takes a turn that nothing pays for",
            "conclusion" => "is then wrong",
            _ => "then does not hold",
        };
        let with = if values.is_empty() { String::new() } else { format!(", with {}", state(values)) };
        details.extend((*line > 0).then(|| detail(format!("line {line}"), format!("{trouble}{with}"))));
        details
    }

    /// The result, the obligation and the details, for each line of the report.
    fn rows(&self) -> Vec<(&'static str, &'static str, Details)> {
        let found = self.findings.iter().map(|finding| ("BREAKS", finding.obligation(), self.finding(finding)));
        let judged =
            self.obligations.iter().zip(&self.verdicts).map(|(&Obligation { name, .. }, verdict)| match verdict {
                Verdict::Holds => ("holds", name, Vec::new()),
                Verdict::Breaks(witness) => ("BREAKS", name, self.witness(name, witness)),
                Verdict::Open { reason, .. } => ("OPEN", name, vec![detail("because", reason)]),
            });
        found.chain(judged).collect()
    }
}

/// Everything after the name of what was proved.
impl fmt::Display for ProofReport<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagnosis() {
            None => writeln!(formatter, "proved for every input up to n = {}", pretty(LARGE_N as i64))?,
            Some((trouble, _)) => writeln!(formatter, "NOT PROVED: {trouble}")?,
        }
        for (result, name, details) in self.rows() {
            let about =
                self.obligations.iter().find(|obligation| obligation.name == name).map_or("", |found| found.about);
            writeln!(formatter, "  {result:6}  {name:10}  {about}")?;
            for (label, fact) in details {
                writeln!(
                    formatter,
                    "            {label:8}  {}",
                    wrap(&fact, Self::WIDTH - 22).replace('\n', &format!("\n{:22}", ""))
                )?;
            }
        }
        Ok(())
    }
}

/// A paragraph for each loop.
pub fn lessons(loops: &[Lesson]) -> impl Iterator<Item = String> {
    loops.iter().map(|lesson| {
        let item = |text: &String| format!("  - {}\n", wrap(text, PROSE - 4).replace('\n', "\n    "));
        let legend = lesson.legend().map(|text| format!("  {}\n", wrap(&text, PROSE - 2).replace('\n', "\n  ")));
        format!("{}\n{}{}", lesson.heading(), lesson.points().iter().map(item).join(""), legend.unwrap_or_default())
    })
}
