//! A folder's `checker.*`, which is called as Kattis and the ICPC call an output validator.

use std::fs;
use std::time::Duration;

use itertools::Itertools;

use super::runnable::Runnable;
use crate::engine::format::text::{clip, decode};
use crate::engine::judge::{Ending, Exit, ReferenceFault};
use crate::lab::judge::process::Scratch;

const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

/// Why an output is rejected. Either reason may be empty.
#[derive(Default)]
pub struct Objection {
    pub for_pupil: String,
    /// It may give the answer away.
    pub for_teacher: String,
}

impl Objection {
    /// As a part of a fault in the folder, which is for the teacher.
    pub fn detail(self) -> Option<(String, String)> {
        let reason = [self.for_teacher, self.for_pupil].into_iter().find(|reason| !reason.is_empty())?;
        Some(("Checker".to_owned(), reason))
    }
}

pub fn objection(
    checker: &Runnable,
    input: &str,
    expected: &str,
    output: &str,
    limit: Duration,
) -> anyhow::Result<Option<Objection>> {
    let scratch = Scratch::new()?;
    let [input_file, answer_file, feedback] = ["input", "answer", "feedback/"].map(|name| scratch.path().join(name));
    fs::write(&input_file, input)?;
    fs::write(&answer_file, expected)?;
    fs::create_dir(&feedback)?;
    let arguments = [&input_file, &answer_file, &feedback].map(|path| path.as_os_str());
    let (run, _) = checker.run(output, &arguments, limit)?;
    let fault = match run.ending {
        Ending::Exited(Exit::Code(ACCEPTED)) => return Ok(None),
        Ending::Exited(Exit::Code(REJECTED)) => {
            let read = |name| decode(&fs::read(feedback.join(name)).unwrap_or_default()).split_whitespace().join(" ");
            let [for_pupil, for_teacher] = ["teammessage.txt", "judgemessage.txt"].map(|name| clip(&read(name), 300));
            return Ok(Some(Objection { for_pupil, for_teacher }));
        }
        Ending::Exited(Exit::Code(code)) => {
            let rule = format!("must exit with {ACCEPTED} for a right output or {REJECTED} for a wrong one");
            ReferenceFault::new(format!("{} {rule}, but exited with {code}", checker.name), input).with_errors_of(&run)
        }
        _ => ReferenceFault::of_run(&checker.name, input, &run),
    };
    let fault = fault.with_output("Expected", expected, output).with_output("Output", output, expected);
    Err(ReferenceFault { is_fatal: false, ..fault }.into())
}
