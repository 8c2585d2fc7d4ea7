//! Runs z3 for the engine's proofs.

use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::Context;
use process_control::{ChildExt, Control, Output};

use super::host::{Package, System};
use super::parallel;
use crate::engine::proof::{Printed, Solver};
use crate::engine::workers::Workers;

const PACKAGE: Package =
    Package { linux: ["z3"; 3], mac: Some("brew install z3"), page: "https://github.com/Z3Prover/z3/releases" };

pub struct Z3 {
    program: PathBuf,
    /// For one query. Honest ones take well under a second.
    time_limit: Duration,
}

impl Solver for Z3 {
    fn run(&self, script: &str) -> Result<Printed, String> {
        let output = self.output(script).map_err(|error| format!("z3 could not be run: {error}"))?;
        let output = output.ok_or_else(|| format!("z3 gave no answer within {:?}", self.time_limit))?;
        Ok(Printed {
            failure: (!output.status.success()).then(|| output.status.to_string()),
            text: String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned(),
        })
    }

    fn workers(&self) -> Workers {
        parallel::pool()
    }
}

impl Z3 {
    pub fn on_path() -> anyhow::Result<Self> {
        let advice = || format!("z3, which checks the proofs, is not on PATH. {}", System::here().how_to_get(&PACKAGE));
        Ok(Self { program: which::which("z3").ok().with_context(advice)?, time_limit: Duration::from_secs(30) })
    }

    /// `None` if it runs out of time.
    fn output(&self, script: &str) -> io::Result<Option<Output>> {
        // A file, unlike a pipe, cannot block on a solver that never reads.
        let mut input = tempfile::tempfile()?;
        input.write_all(script.as_bytes())?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        // Much of z3's start goes on touching fresh memory, which is quicker in large pages.
        command.env("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
        let child = command.arg("-in").stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        child.controlled_with_output().time_limit(self.time_limit).terminate_for_timeout().wait()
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
    let reply = Z3 { program, time_limit: Duration::from_millis(100) }.run("(check-sat)");
    assert_eq!(reply.err().unwrap(), "z3 gave no answer within 100ms");
}
