//! The commands, run as a user runs them.

mod course;
mod export;
mod export_folder;
mod manual;
mod new;
mod parting;
mod pasted;
#[cfg(unix)]
mod prove;
mod prove_file;
mod prove_script;

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use crate::snapshot::snapshot;

/// What a run of `linear-lab` came to.
struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

fn linear_lab(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_linear-lab"));
    command.args(arguments.split_whitespace());
    command
}

fn run(arguments: &str, input: &str) -> Ran {
    finish(linear_lab(arguments), input)
}

fn finish(mut command: Command, input: &str) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command need not read all its input.
        scope.spawn(move || pipe.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), stdout, stderr }
}

/// What z3 comes upon depends on its version, and the book shows what 4.8.12 does.
fn is_the_book_s_z3() -> bool {
    Command::new("z3").arg("--version").output().unwrap().stdout.starts_with(b"Z3 version 4.8.12")
}

impl Ran {
    #[track_caller]
    fn success(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    fn refusal(self) -> String {
        assert_eq!((self.status, &*self.stdout), (2, ""), "{}", self.stderr);
        self.stderr
    }
}
