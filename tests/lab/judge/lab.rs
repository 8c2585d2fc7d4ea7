//! A folder to work in, which notices any file or process that a command leaves behind.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub use crate::snapshot::snapshot;

pub const LINEAR_LAB: &str = env!("CARGO_BIN_EXE_linear-lab");

/// A right solution of `winner`, the problem whose inputs are all short, that reads `$1` or the standard input.
pub const WINNER_SH: &str = r#"
[ -z "$1" ] || exec < "$1"
read n; most=-1
while read name && read solved penalty; do
    score=$((solved * 10000 + 5000 - penalty))
    if [ $score -gt $most ]; then most=$score; best=$name; fi
done
echo $best
"#;

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Lab(TempDir);

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {}{}", self.stdout, self.stderr))
    }

    #[track_caller]
    pub fn assert_says(&self, code: i32, phrase: &str) {
        let stream = if code == 2 { &self.stderr } else { &self.stdout };
        let said = stream.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(self.code == code && said.contains(phrase), "exit {}\n{}{}", self.code, self.stdout, self.stderr);
    }
}

impl Lab {
    pub fn new() -> Self {
        let lab = Self(TempDir::new().unwrap());
        fs::create_dir(lab.path("")).unwrap();
        fs::create_dir(lab.temporary()).unwrap();
        lab
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("моя работа").join(name)
    }

    pub fn temporary(&self) -> PathBuf {
        self.0.path().join("temporary files")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.after_shell("", arguments)
    }

    /// The command, in a shell that has first run `setting`.
    pub fn after_shell(&self, setting: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &format!("{setting}\nexec \"$0\" \"$@\""), LINEAR_LAB]);
        command.args(arguments).current_dir(self.path("")).env("TMPDIR", self.temporary());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.finish(self.command(arguments).output().unwrap())
    }

    /// Checks a shell script.
    pub fn check_script(&self, problem: &str, flags: &[&str], script: &str) -> Ran {
        self.run(&[&["check", problem], flags, &["--", "sh", "-c", script]].concat())
    }

    pub fn finish(&self, output: Output) -> Ran {
        assert_eq!(fs::read_dir(self.temporary()).unwrap().count(), 0, "temporary files were left behind");
        assert_eq!(self.processes(), [""; 0], "processes were left behind");
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// The names of the processes whose environment mentions this folder. Only Linux tells.
    fn processes(&self) -> Vec<String> {
        let read = |path: PathBuf| String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
        let all = fs::read_dir("/proc").into_iter().flatten().flatten().map(|entry| entry.path());
        let ours = all.filter(|process| read(process.join("environ")).contains(self.0.path().to_str().unwrap()));
        ours.map(|process| read(process.join("comm"))).collect()
    }

    /// Starts a command, and sends it a signal as soon as `is_ready`.
    pub fn interrupt(&self, mut command: Command, signal: rustix::process::Signal, is_ready: impl Fn() -> bool) -> Ran {
        let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(60);
        while !is_ready() && Instant::now() < deadline {
            sleep(Duration::from_millis(10));
        }
        rustix::process::kill_process(rustix::process::Pid::from_child(&child), signal).unwrap();
        self.finish(child.wait_with_output().unwrap())
    }
}
