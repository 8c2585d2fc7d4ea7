//! Runs z3, and believes nothing but a clean answer.

use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use process_control::{ChildExt, Control};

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
    /// Anything else, and why it is no answer.
    Trouble(String),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "z3, which checks the proofs, is not on PATH. Install it with `sudo apt install z3` (Debian, Ubuntu) or \
     `brew install z3` (macOS), or from https://github.com/Z3Prover/z3/releases"
)]
pub struct MissingSolver;

impl Solver {
    pub fn on_path() -> Result<Self, MissingSolver> {
        Ok(Self { program: which::which("z3").map_err(|_| MissingSolver)?, time_limit: Duration::from_secs(30) })
    }

    pub fn ask(&self, script: &str) -> Reply {
        self.run(script).unwrap_or_else(|error| Reply::Trouble(format!("z3 could not be run: {error}")))
    }

    fn run(&self, script: &str) -> io::Result<Reply> {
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
            (_, ["unsat"]) => Reply::Unsat,
            (_, ["sat", rest @ ..]) => Reply::Sat(rest.iter().map(|&line| line.to_owned()).collect()),
            (_, ["unknown"]) => Reply::Trouble("z3 answered `unknown`".to_owned()),
            _ => Reply::Trouble(format!("z3 printed {:?}", printed.chars().take(200).collect::<String>())),
        })
    }
}
