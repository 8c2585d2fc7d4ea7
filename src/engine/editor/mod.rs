//! What the book's editor does with a pupil's program. The page only draws the events, and the host only carries them.
//!
//! `book/src/editor/types.d.ts` describes the same data to the JavaScript.

mod curve;
mod outcome;
mod pairing;
mod proof;
mod starter;
mod steps;
#[cfg(test)]
mod tests;
mod work;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use self::curve::Curve;
use self::outcome::Outcome;
use self::proof::Proof;
pub use self::proof::{Prover, can_be_proved};
pub use self::starter::starter;
use self::steps::Walk;
pub use self::work::{Change, Overview, Work};
use super::catalogue::{Problem, Task};
use super::course;
use super::format::{Scale, read_typed};
use super::judge::{DEFAULT_SEED, Examiner, Exhibit, Ledger, Progress, Reference, Settings, Variant, search};
use super::workers::Workers;

/// In bytes, of a program and of a typed input.
pub const LONGEST_TEXT: usize = 64 * 1024;

#[derive(Deserialize)]
pub struct Request {
    pub task: String,
    /// A language is known by its files' extension.
    pub language: String,
    pub source: String,
    pub action: Action,
    #[serde(default)]
    pub input: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Run,
    /// A run, and then the same run line by line.
    Step,
    Check,
    Prove,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Progress {
        doing: String,
        share: Option<f64>,
    },
    /// An input that fails. Shrinking it can take longer than finding it did.
    Found(Exhibit),
    Outcome(Box<Outcome>),
    Walk(Walk),
    Curve(Curve),
    Proof(Box<Proof>),
    Error(String),
}

/// Makes a program of a source in the request's language, or else gives the compiler's message.
pub type Builder<'a> = &'a dyn Fn(&str) -> Result<Result<Variant, String>>;

impl Request {
    /// Does what is asked, and tells of each thing as soon as it is known.
    pub fn attend(
        &self,
        build: Builder,
        prover: &dyn Prover,
        workers: Workers,
        tell: &(dyn Fn(Event) + Sync),
    ) -> Result<()> {
        let (task, problem) = find(&self.task)?;
        ensure_short("program", &self.source)?;
        ensure_short("input", &self.input)?;
        ensure!(self.action != Action::Step || self.language == "py", "only Python can be stepped through");
        let read = |scale| read_typed(self.input.as_bytes(), task.format(), scale).map_err(anyhow::Error::msg);
        let typed = match self.action {
            Action::Run => Some(read(Scale::Statement)?),
            Action::Step => Some(read(Scale::Widget)?),
            Action::Check => None,
            Action::Prove => {
                ensure!(can_be_proved(task, &self.language), "only Python for a chapter's own problem can be proved");
                tell(Event::Proof(Proof::attempt(problem, &self.source, prover, tell)?.into()));
                return Ok(());
            }
        };
        let progress = |progress: Progress| {
            let (doing, steps) = progress.describe();
            tell(Event::Progress {
                doing: doing.to_owned(),
                share: steps.map(|(done, total)| done as f64 / total as f64),
            });
            if let Progress::Shrinking(input) = progress {
                tell(Event::Found(input));
            }
        };

        progress(Progress::Building);
        let file = file_name(&self.task, &self.language);
        let program = match build(&self.source)? {
            Ok(program) => program,
            Err(message) => {
                tell(Event::Outcome(Outcome::of_compiler(&message, &file).into()));
                return Ok(());
            }
        };
        let (reference, ledger) = (Reference::built_in(task), Ledger::new(task.time_limit()));
        let examiner = Examiner::new(&reference, &*program, &ledger);
        if let Some(typed) = typed {
            tell(Event::Progress { doing: "running".to_owned(), share: None });
            tell(Event::Outcome(Outcome::of_run(&examiner, &typed, &file)?.into()));
            if self.action == Action::Step {
                tell(Event::Walk(Walk::through(&self.source, problem, &typed.case, build)?));
            }
            return Ok(());
        }

        let settings = Settings { seed: DEFAULT_SEED, time_limit: None, workers, is_trusted: true };
        let report = search(&reference, &*program, &settings, &progress)?;
        tell(Event::Outcome(Outcome::of_check(&report, &self.language).into()));
        progress(Progress::Timing);
        Curve::of(&examiner, &report.finding)?.into_iter().for_each(|curve| tell(Event::Curve(curve)));
        Ok(())
    }
}

/// The name by which `grade` knows what a program is for.
pub fn file_name(task: &str, language: &str) -> String {
    format!("{task}.{language}")
}

pub fn find(name: &str) -> Result<(Task, &'static Problem)> {
    course::task(name).and_then(|task| Some((task, task.built_in()?))).context("there is no such problem")
}

fn ensure_short(name: &str, text: &str) -> Result<()> {
    ensure!(text.len() <= LONGEST_TEXT, "the {name} is longer than {} KiB, which is the limit", LONGEST_TEXT / 1024);
    Ok(())
}
