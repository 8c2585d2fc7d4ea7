//! Runs z3, and believes nothing but a clean answer.

use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use process_control::{ChildExt, Control};

use crate::lab::host::{Package, System};

pub struct Solver {
    pub program: PathBuf,
    /// For one query. Honest ones take well under a second.
    pub time_limit: Duration,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Unsat,
    /// With the lines that later commands printed.
    Sat(Vec<String>),
    Unknown,
    /// Anything else, and why it is no answer.
    Trouble(String),
}

const Z3: Package =
    Package { linux: ["z3"; 3], mac: Some("brew install z3"), page: "https://github.com/Z3Prover/z3/releases" };

#[derive(Debug, thiserror::Error)]
#[error("z3, which checks the proofs, is not on PATH. {}", System::here().how_to_get(&Z3))]
pub struct MissingSolver;

impl Solver {
    pub fn on_path() -> Result<Self, MissingSolver> {
        Ok(Self { program: which::which("z3").map_err(|_| MissingSolver)?, time_limit: Duration::from_secs(30) })
    }

    /// Whether it can answer the easiest of questions.
    pub fn works(&self) -> bool {
        self.ask("(check-sat)") == Reply::Sat(Vec::new())
    }

    pub fn ask(&self, script: &str) -> Reply {
        self.ask_several(script, 1)
    }

    /// For a script with this many questions, to which `Unsat` is the answer only if it is the answer to each.
    pub fn ask_several(&self, script: &str, questions: usize) -> Reply {
        self.run(script, questions).unwrap_or_else(|error| Reply::Trouble(format!("z3 could not be run: {error}")))
    }

    fn run(&self, script: &str, questions: usize) -> io::Result<Reply> {
        // A file, unlike a pipe, cannot block on a solver that never reads.
        let mut input = tempfile::tempfile()?;
        input.write_all(script.as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        let child = command.arg("-in").stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let Some(output) = child.controlled_with_output().time_limit(self.time_limit).terminate_for_timeout().wait()?
        else {
            return Ok(Reply::Trouble(format!("z3 gave no answer within {:?}", self.time_limit)));
        };

        // z3 carries on after an error in a script, and may still print `unsat`.
        let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let lines: Vec<&str> = printed.lines().collect();
        let complaint = lines.iter().find(|line| line.starts_with("(error"));
        Ok(match (complaint, &lines[..]) {
            (Some(complaint), _) => Reply::Trouble(format!("z3 rejected the query: {complaint}")),
            _ if !output.status.success() => Reply::Trouble(format!("z3 failed ({})", output.status)),
            _ if lines == vec!["unsat"; questions] => Reply::Unsat,
            (_, ["sat", rest @ ..]) => Reply::Sat(rest.iter().map(|&line| line.to_owned()).collect()),
            (_, ["unknown"]) => Reply::Unknown,
            _ => Reply::Trouble(format!("z3 printed {:?}", printed.chars().take(200).collect::<String>())),
        })
    }
}

#[test]
#[cfg(unix)]
fn a_solver_that_hangs_is_stopped() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("z3");
    std::fs::write(&program, "#!/bin/sh\necho unsat\nexec sleep 600\n").unwrap();
    std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    let reply = Solver { program, time_limit: Duration::from_millis(100) }.ask("(check-sat)");
    assert_eq!(reply, Reply::Trouble("z3 gave no answer within 100ms".to_owned()));
}
