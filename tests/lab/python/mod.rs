//! The translator is trusted, so it is held to CPython: on written corners, on random scripts and on mutants.

mod author;
mod corners;
mod generated;
mod limits;
mod mutants;
mod verdicts;

use std::io::{Seek, Write};
use std::process::Command;

use itertools::Itertools;
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::engine::catalogue::Problem;
use crate::engine::code::{Action, Cause, Datum, Failure, Interpreter, Program, Refusals, Type, flattened};
use crate::engine::format::{Case, Output};
use crate::engine::judge::compare::tokens;
use crate::engine::python::{SCRIPT, Syntax, request, translate};

/// The random tests do this many times their usual work. It is for a longer run by hand.
fn thoroughness() -> usize {
    std::env::var("PYTHON_TESTS_TIMES").map_or(1, |times| times.parse().unwrap())
}

/// What one of this folder's Python files makes of some JSON.
fn ask<T: DeserializeOwned>(helper: &str, question: &serde_json::Value) -> T {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(question.to_string().as_bytes()).unwrap();
    input.rewind().unwrap();
    let arguments = ["-I", "-W", "ignore", &format!("tests/lab/python/{helper}"), "src/engine/python/syntax.py"];
    let output =
        Command::new("python3").args(arguments).current_dir(env!("CARGO_MANIFEST_DIR")).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[derive(Clone)]
struct Script {
    problem: &'static Problem,
    source: String,
    cases: Vec<Case>,
}

/// How a run ends in CPython.
#[derive(Debug, Deserialize)]
enum Ending {
    Printed(String),
    Raised(String),
    Unfinished,
}

/// How a run of the tree ends, when that is as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Agreement {
    SameWords,
    BothFail,
    /// The tree makes no claim about this run.
    Beyond,
}

struct Tried<'a> {
    script: &'a Script,
    program: Result<Program, Refusals>,
    /// One for each case, up to the first that is unfinished.
    endings: Vec<Ending>,
}

/// Translates the scripts and has CPython run them, many to a process.
fn try_all<'a, T: Send>(scripts: &'a [Script], conclude: impl Fn(Tried<'a>) -> T + Sync) -> Vec<T> {
    let try_batch = |batch: &'a [Script]| {
        let job = |Script { problem, source, cases }: &Script| {
            json!([request(source.as_bytes()), cases.iter().map(|case| case.text(&problem.format)).collect_vec()])
        };
        let results: Vec<(String, Vec<Ending>)> = ask("cpython.py", &batch.iter().map(job).collect());
        batch.iter().zip_eq(results).map(|(script, (reply, endings))| {
            let Problem { format, output, .. } = script.problem;
            let program = Syntax::from_reply(&reply)
                .map_err(|refusal| Refusals(vec![refusal]))
                .and_then(|syntax| translate(&syntax, format, *output, script.problem.program("")));
            conclude(Tried { script, program, endings })
        })
    };
    let workers = rayon::ThreadPoolBuilder::new().stack_size(256 << 20).build().unwrap();
    let batch_size = scripts.len().div_ceil(4 * workers.current_num_threads()).clamp(1, 40);
    workers.install(|| scripts.par_chunks(batch_size).flat_map_iter(try_batch).collect())
}

impl Script {
    /// With some short inputs. Half of them have only small numbers, which a script may use as indices.
    fn new(problem: &'static Problem, source: impl Into<String>) -> Self {
        let small = problem.short_cases(40, 0).filter(|case| case.n() <= 4).step_by(29).take(4);
        let cases = [problem.sample_case()].into_iter().chain(small).chain(problem.short_cases(0, 2).step_by(3));
        Self { problem, source: source.into(), cases: cases.collect() }
    }

    /// Whether these words are an answer in form, right or wrong.
    fn is_an_answer(&self, case: &Case, words: &[&str]) -> bool {
        let is_a_number = |word: &str| {
            let digits = word.strip_prefix('-').unwrap_or(word);
            word == "0" || digits.starts_with(|it| it != '0') && digits.bytes().all(|it| it.is_ascii_digit())
        };
        let fast = self.problem.program(self.problem.fast.source).function("fast").unwrap();
        match (self.problem.output, words) {
            (Output::List, _) => words.iter().all(|word| is_a_number(word)),
            (Output::Name, [word]) => case.words[0].iter().any(|name| name == word),
            (_, ["none"]) => matches!(fast.returns, Type::Optional(_)),
            (_, [word]) => is_a_number(word),
            _ => false,
        }
    }

    fn spelt(&self, case: &Case, returned: Datum) -> Vec<String> {
        match returned {
            Datum::List(numbers, _) => numbers.iter().map(i128::to_string).collect(),
            Datum::Number(number) if !matches!(self.problem.output, Output::Name) => vec![number.to_string()],
            other => vec![self.problem.spell(case, other.answers()[0])],
        }
    }
}

impl Tried<'_> {
    /// Holds the tree to CPython on each case. There are no results if the script is refused.
    fn agreements(&self) -> Result<Vec<Agreement>, String> {
        let Ok(program) = &self.program else { return Ok(Vec::new()) };
        self.script
            .cases
            .iter()
            .zip(&self.endings)
            .map(|(case, ending)| self.agreement(program, case, ending))
            .collect()
    }

    fn agreement(&self, program: &Program, case: &Case, ending: &Ending) -> Result<Agreement, String> {
        let (script, function) = (self.script, program.function(SCRIPT).unwrap());
        let mut interpreter = Interpreter::new(program, function);
        interpreter.steps_left = 1_000_000;
        let ours = interpreter.run(script.problem.arguments(case)).map(|returned| script.spelt(case, returned));
        // Any other panic is a slip of the translator's, such as an index that it has not checked.
        let is_declared = |reason: &str| {
            let mut actions = flattened(&function.body).into_iter().map(|statement| &statement.action);
            actions.any(|action| matches!(action, Action::Assert(_, Failure::Fault(own)) if *own == reason))
        };
        match (ours.as_ref().map_err(|stop| &stop.cause), ending) {
            (Ok(words), Ending::Printed(text)) if tokens(text).eq(words) => Ok(Agreement::SameWords),
            (Err(Cause::Panic(reason)), Ending::Raised(_) | Ending::Unfinished) if is_declared(reason) => {
                Ok(Agreement::BothFail)
            }
            (Err(Cause::Panic(reason)), Ending::Printed(text))
                if is_declared(reason) && !script.is_an_answer(case, &tokens(text).collect_vec()) =>
            {
                Ok(Agreement::BothFail)
            }
            (Err(Cause::Beyond(_) | Cause::OutOfSteps), _) => Ok(Agreement::Beyond),
            _ => Err(format!(
                "{}\n{}, on {:?}: the tree has {ours:?}, and CPython has {ending:?}",
                script.source,
                script.problem.name,
                case.text(&script.problem.format)
            )),
        }
    }

    /// Whether CPython fails, or prints a wrong answer, on some case.
    fn is_wrong(&self) -> bool {
        self.script.cases.iter().zip(&self.endings).any(|(case, ending)| match ending {
            Ending::Printed(text) => tokens(text).ne(tokens(&self.script.problem.expected(case))),
            Ending::Raised(error) => error != "SyntaxError",
            Ending::Unfinished => false,
        })
    }
}

/// The values, if there is no error among them.
#[track_caller]
fn all_agree<T>(results: Vec<Result<T, String>>) -> Vec<T> {
    let (values, errors): (Vec<T>, Vec<String>) = results.into_iter().partition_result();
    let shortest = errors.iter().sorted_by_key(|error| error.len()).take(5).join("\n\n");
    assert!(errors.is_empty(), "{} scripts disagree, such as:\n\n{shortest}", errors.len());
    values
}
