//! The second host: the engine in WebAssembly, inside the site that `cargo site` writes.
//!
//! `page/` has the scripts that put errands to it, and `worker/` those that run Python for it.

mod line;
mod python;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use self::line::Message;
use crate::engine::catalogue::Problem;
use crate::engine::editor::{self, Change, Event, Prover, Request, Work};
use crate::engine::format::text::decode;
use crate::engine::proof::Solver;
use crate::engine::workers::Workers;
use crate::engine::{code, course, widgets};

const INSTALLED: &str = "the installed command, `linear-lab book`";

/// `work` is the text that the browser keeps, if it has any.
#[derive(Deserialize)]
#[serde(tag = "errand", rename_all = "lowercase")]
enum Errand {
    Widget { problem: String, input: String },
    Job(Request),
    Change { work: Option<String>, changes: Vec<Change> },
    Overview { work: Option<String> },
    Zip { work: Option<String> },
    Load { file: Vec<u8> },
}

/// The module's one function. It asks for its errand, and sends back the answer.
#[unsafe(no_mangle)]
extern "C" fn attend() {
    let answer = line::ask(&Message::Errand).and_then(Errand::answer);
    line::tell(&answer.map_or_else(|error| Message::Refusal(format!("{error:#}")), Message::Answer));
}

impl Errand {
    fn answer(self) -> Result<Value> {
        let read = |work: Option<String>| work.map_or_else(|| Ok(Work::default()), |text| Work::read(&text));
        Ok(match self {
            Self::Widget { problem, input } => {
                let problem = course::find(&problem).context("there is no such problem")?;
                json!(widgets::Run::of_text(problem, input.as_bytes()).map_err(anyhow::Error::msg)?)
            }
            Self::Job(request) => {
                // To refuse the errand would cost the worker, and with it a Python that has started.
                do_job(&request).unwrap_or_else(|error| tell(Event::Error(format!("{error:#}"))));
                Value::Null
            }
            Self::Change { work, changes } => {
                let mut work = read(work)?;
                changes.into_iter().try_for_each(|change| work.apply(change))?;
                json!(work.text())
            }
            Self::Overview { work } => json!(read(work)?.overview()),
            Self::Zip { work } => json!(read(work)?.zip()?),
            Self::Load { file } => {
                json!(Work::read(&decode(&file)).and_then(Work::into_changes).context("cannot read it as saved work")?)
            }
        })
    }
}

fn do_job(request: &Request) -> Result<()> {
    ensure!(request.language == "py", "only Python runs here. Other languages need {INSTALLED}");
    let (task, _) = editor::find(&request.task)?;
    request.attend(&|source| python::build(task.name(), source), &NoProver, Workers::ALONE, &tell)
}

fn tell(event: Event) {
    line::tell(&Message::Event(event));
}

struct NoProver;

impl Prover for NoProver {
    fn translate(&self, _: &Problem, _: &str) -> Result<code::Program> {
        bail!("a proof needs {INSTALLED}")
    }

    fn solver(&self) -> Result<Box<dyn Solver>> {
        bail!("a proof needs {INSTALLED}")
    }
}
