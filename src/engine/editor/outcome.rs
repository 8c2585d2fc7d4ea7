//! What the editor says of a run or a check.

use anyhow::Result;
use serde::Serialize;

use super::{can_be_proved, file_name};
use crate::engine::catalogue::Task;
use crate::engine::format::notation::{duration, pretty};
use crate::engine::format::text::{clip, count};
use crate::engine::format::{Scale, Typed};
use crate::engine::judge::{
    Checks, Clue, Evidence, Examiner, Exhibit, Failure, Fault, Finding, Named, Report, Verdict, compare, names_an_error,
};

const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 2000;
const TRACE_ROWS: usize = 12;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    verdict: Verdict,
    /// Only a check gives a score.
    score: Option<u32>,
    score_in_words: Option<String>,
    mistake: Option<Named>,
    sentences: Vec<String>,
    exhibits: Vec<Exhibit>,
    /// The input on which a check failed, if it is short enough to step through.
    counterexample: Option<String>,
    /// The line of the source that an error names.
    line: Option<usize>,
    /// It has passed a check, and the prover takes such programs.
    offers_proof: bool,
}

impl Outcome {
    fn new(verdict: Verdict, sentences: impl IntoIterator<Item = String>) -> Self {
        let (score, score_in_words, mistake, exhibits, counterexample, line, offers_proof) = Default::default();
        let sentences = sentences.into_iter().collect();
        Self { verdict, score, score_in_words, mistake, sentences, exhibits, counterexample, line, offers_proof }
    }

    pub fn of_compiler(message: &str, file: &str) -> Self {
        let outcome = Self::new(Verdict::CompileError, ["Mend the first error first.".to_owned()]);
        Self { exhibits: Vec::from_iter(as_printed("Errors", message)), line: line_named(message, file), ..outcome }
    }

    /// Runs the program on one input. Its output is shown as it was printed, since a pupil may be debugging with it.
    pub fn of_run(examiner: &Examiner, Typed { case, reading }: &Typed, file: &str) -> Result<Self> {
        let limit = examiner.reference.task.time_limit();
        let attempt = examiner.attempt(case, limit)?;
        let (expected, run) = (attempt.expected.clone().unwrap_or_default(), attempt.run.clone());
        let mut outcome = match attempt.fault {
            None => Self::new(Verdict::Passed, ["That is one input. Check tries hundreds.".to_owned()]),
            Some(fault) => {
                let flaw = compare::flaw(&attempt.input, &expected, &run.output);
                let mut failure = Failure { flaw, ..Failure::new(attempt, fault) };
                if let (Fault::Crash(_), Some(built)) = (fault, examiner.program.build()) {
                    built.ensure_own_dialect(&run.errors)?;
                    // Machine code does not say where it crashed, unless it is built to.
                    if let Some(checked) = examiner.program.with_checks(Checks::All)? {
                        let examiner = examiner.of(&*checked);
                        let complaint = examiner.complaint(&examiner.attempt(case, limit)?.run);
                        failure.clue = complaint.map(|complaint| Clue::Check { complaint, from_n: None });
                    }
                }
                Self { line: line_of(&failure, file), ..Self::new(fault.verdict(), failure.sentences()) }
            }
        };
        outcome.sentences.extend(reading.iter().map(|reading| reading.note.clone()));
        let texts = [("Errors", &run.errors), ("Output", &run.output), ("Expected", &expected)];
        outcome.exhibits = texts.into_iter().filter_map(|(label, text)| as_printed(label, text)).collect();
        Ok(outcome)
    }

    pub fn of_check(report: &Report, language: &str) -> Self {
        let file = &file_name(report.task.name(), language);
        let outcome = match &report.finding {
            Finding::Passed(evidence) => Self {
                offers_proof: can_be_proved(report.task, language),
                ..Self::new(report.verdict(), praise(evidence))
            },
            Finding::CompileError(message) => Self::of_compiler(message, file),
            Finding::Failed(failure) => Self::of_failure(report.task, failure, file),
        };
        Self { score: Some(report.score()), score_in_words: Some(report.describe_score()), ..outcome }
    }

    fn of_failure(task: Task, failure: &Failure, file: &str) -> Self {
        let (format, attempt) = (task.format(), &failure.attempt);
        let forecast = failure.growth.as_ref().and_then(|growth| growth.forecast(format.longest())).map(|seconds| {
            let (limit, n) = (task.time_limit().as_secs_f64(), pretty(format.longest() as i64));
            let name = format.name_of_n();
            format!("The time limit is {limit} s. At {name} = {n} it would need about {}.", duration(seconds))
        });
        Self {
            mistake: failure.mistake.clone(),
            exhibits: failure.exhibits(task).into_iter().chain(failure.trace(task, TRACE_ROWS)).collect(),
            counterexample: attempt.case.keeps(format, Scale::Widget).then(|| attempt.input.clone()),
            line: line_of(failure, file),
            ..Self::new(failure.fault.verdict(), failure.sentences().chain(forecast))
        }
    }
}

fn praise(evidence: &Evidence) -> impl Iterator<Item = String> {
    let inputs = count(evidence.inputs.iter().map(|(_, inputs)| inputs).sum(), "input");
    let slowest = evidence.slowest.0.as_secs_f64();
    let praise = format!("It gave the right answer on all {inputs}, and the slowest took {slowest:.2} s.");
    [praise, "This is evidence, not proof.".to_owned()].into_iter().chain(evidence.cautions())
}

fn as_printed(label: &str, text: &str) -> Option<Exhibit> {
    let mut lines = text.trim_end().lines().map(|line| clip(line, LONGEST_LINE));
    let mut exhibit = Exhibit::new(label, lines.by_ref().take(MOST_LINES));
    exhibit.lines.extend(lines.next().map(|_| "… and more".to_owned()));
    (!exhibit.lines.is_empty()).then_some(exhibit)
}

fn line_of(failure: &Failure, file: &str) -> Option<usize> {
    match (&failure.clue, failure.fault) {
        (Some(Clue::Check { complaint, .. }), _) if complaint.line.is_some() => complaint.line,
        (_, Fault::Crash(_)) => line_named(&failure.attempt.run.errors, file),
        _ => None,
    }
}

/// The line of `file` at which a compiler or a crashed program says that the first error is.
fn line_named(message: &str, file: &str) -> Option<usize> {
    let number_in = |line: &str| {
        let place = line.split_once(file)?.1;
        let place = [":", "(", "\", line "].iter().find_map(|mark| place.strip_prefix(mark))?;
        place.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
    };
    // Python lists the innermost call last.
    if file.ends_with(".py") {
        return message.lines().rev().find_map(number_in);
    }
    let past_warnings = message.lines().skip_while(|line| !names_an_error(line));
    past_warnings.chain(message.lines()).find_map(number_in)
}
