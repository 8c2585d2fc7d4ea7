//! A request from the editor, done in a process of its own.
//!
//! The request is a line on its standard input, and each event is a line on its output. When the input closes, as it
//! does if the tab or the server goes away, it stops its programs and cleans up as after Ctrl-C.

use std::io::{self, Write};
use std::{fs, thread};

use anyhow::{Context, Result};

use crate::engine::catalogue::Problem;
use crate::engine::code::Program;
use crate::engine::editor::{self, Action, Event, Prover, Request};
use crate::engine::proof::Solver;
use crate::engine::workers::Workers;
use crate::lab::judge::{self, Language, Submission, Toolchain, process};
use crate::lab::parallel;
use crate::lab::python::Python;
use crate::lab::z3::Z3;

pub const JOB_COMMAND: &str = "editor-job";

pub fn do_job() -> Result<()> {
    let mut request = String::new();
    io::stdin().read_line(&mut request)?;
    match serde_json::from_str::<Request>(&request) {
        Err(error) => tell_if_failed(Err(error.into())),
        // A proof has no files to clean up, and may go a long while without a chance to stop.
        Ok(request) if request.action == Action::Prove => {
            process::lead_a_group();
            when_input_closes(process::end_with_group);
            tell_if_failed(parallel::with_room_to_prove(|| attend(&request)));
        }
        Ok(request) => process::finish_before_interrupt(|| {
            when_input_closes(process::interrupt);
            tell_if_failed(attend(&request));
            Ok(())
        })?,
    }
    Ok(())
}

fn when_input_closes(stop: fn()) {
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        stop();
    });
}

fn attend(request: &Request) -> Result<()> {
    let (task, _) = editor::find(&request.task)?;
    let language = Language::ALL.into_iter().find(|language| language.extension() == request.language);
    let toolchain = Toolchain::find(language.context("there is no such language")?)?;
    let workers = if request.action == Action::Check { parallel::cores() } else { Workers::ALONE };
    let build = |source: &str| {
        let folder = process::Scratch::new()?;
        let file = folder.path().join(editor::file_name(&request.task, &request.language));
        fs::write(&file, source).context("cannot write the program to a temporary file")?;
        judge::build(task, &Submission::Source(file, toolchain.clone()), workers)
    };
    request.attend(&build, &ToolsOnPath, workers, &tell)
}

struct ToolsOnPath;

impl Prover for ToolsOnPath {
    fn translate(&self, problem: &Problem, source: &str) -> Result<Program> {
        Python::on_path()?.translate(problem, source)
    }

    fn solver(&self) -> Result<Box<dyn Solver>> {
        Ok(Box::new(Z3::on_path()?))
    }
}

fn tell_if_failed(result: Result<()>) {
    if let Err(error) = result {
        tell(Event::Error(format!("{error:#}")));
    }
}

/// If nobody is listening, the input has closed too.
fn tell(event: Event) {
    let _ = writeln!(io::stdout().lock(), "{}", serde_json::json!(event));
}
