//! A student's program: built once, and then run on one input after another.

mod complaint;
mod folder;
mod language;
mod python;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, ensure};

pub use self::complaint::Complaint;
use self::folder::{Folder, Surroundings};
use self::language::Checks;
pub use self::language::{Language, Toolchain};
use super::parallel::lock;
use super::process::{Ending, Job, Limits, MIB, Scratch};
use crate::lab::format::text;

pub const MEMORY_LIMIT: u64 = 512 * MIB;
pub const PROCESS_LIMIT: usize = 64;

const COMPILER_LIMITS: Limits = Limits {
    processor: Duration::from_secs(30),
    idle: Duration::from_secs(10),
    memory: 1536 * MIB,
    allocation: None,
    output: 256 * MIB,
    processes: PROCESS_LIMIT,
};

/// What is to be checked.
pub enum Submission {
    Source(PathBuf, Toolchain),
    Command(Vec<OsString>),
}

/// The compiler's message about a source that it did not accept.
pub struct CompileError(pub String);

pub struct Program {
    problem: &'static str,
    executable: PathBuf,
    arguments: Vec<OsString>,
    origin: Origin,
    /// The working folders that no run is using.
    spare_folders: Mutex<Vec<Folder>>,
}

enum Origin {
    Built { toolchain: Toolchain, copy: PathBuf, name: String, scratch: Scratch },
    Command(Surroundings),
}

/// What a program did with one input.
#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub output: String,
    /// The end of the standard error.
    pub errors: String,
}

impl Program {
    pub fn prepare(problem: &'static str, submission: &Submission) -> anyhow::Result<Result<Self, CompileError>> {
        match submission {
            Submission::Source(source, toolchain) => Self::build(problem, source, toolchain, Checks::Off),
            Submission::Command(words) => Self::from_command(problem, words).map(Ok),
        }
    }

    fn from_command(problem: &'static str, words: &[OsString]) -> anyhow::Result<Self> {
        let (first, arguments) = words.split_first().context("the command is empty")?;
        let executable = Language::find_program(first).with_context(|| {
            format!("cannot run `{}`: it is neither on PATH nor an executable file", first.display())
        })?;
        let levels = arguments.iter().map(|word| word.to_string_lossy().matches("..").count()).max().unwrap_or(0);
        let folder = std::env::current_dir().context("cannot find the current folder")?;
        let origin = Origin::Command(Surroundings { folder, levels });
        Ok(Self { problem, executable, arguments: arguments.to_vec(), origin, spare_folders: Mutex::default() })
    }

    fn build(
        problem: &'static str,
        source: &Path,
        toolchain: &Toolchain,
        checks: Checks,
    ) -> anyhow::Result<Result<Self, CompileError>> {
        let language = toolchain.language;
        let scratch = Scratch::new()?;
        // Compilers disagree on which names they take, so they are all given a plain one.
        let plain = Path::new("solution").with_extension(language.extension());
        let copy = scratch.path().join(&plain);
        let name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
        copy_source(source, &copy).with_context(|| format!("cannot read {}", source.display()))?;

        let (given, built) = match language {
            // Python opens the source again, from elsewhere, to print a traceback.
            Language::Python => (copy.clone(), "built".to_owned()),
            _ => (plain, format!("built{}", std::env::consts::EXE_SUFFIX)),
        };
        let mut command = toolchain.compiler(&given, &built, checks);
        // A compiler that is stopped cannot remove its own temporary files.
        command.env("TMPDIR", scratch.path());
        let job =
            Job { command, folder: scratch.path(), input: Stdio::null(), merge_streams: true, limits: COMPILER_LIMITS };
        let compiled = job.run()?;
        let built = scratch.path().join(built);
        if !compiled.succeeded() || !built.is_file() {
            let start = &compiled.output[..compiled.output.len().min(16 * 1024)];
            let message = text::decode(start).replace(&*given.to_string_lossy(), &name);
            return Ok(Err(CompileError(match compiled.ending {
                Ending::Exited(status) if status.success() => format!("{name} is a library, not a program."),
                Ending::Exited(_) => message,
                _ => format!("The compiler was stopped: it needed too much time, memory or space.\n{message}"),
            })));
        }

        let (executable, arguments) = match language {
            Language::Python => (toolchain.tool.clone(), python::arguments_to_run(&built)),
            _ => (built, Vec::new()),
        };
        let origin = Origin::Built { toolchain: toolchain.clone(), copy: given, name, scratch };
        Ok(Ok(Self { problem, executable, arguments, origin, spare_folders: Mutex::default() }))
    }

    /// The same source built with run-time checks, if its language leaves them off and its compiler has them.
    pub fn with_checks(&self) -> anyhow::Result<Option<Self>> {
        match &self.origin {
            Origin::Built { toolchain, copy, scratch, .. } if self.is_native() => {
                Ok(Self::build(self.problem, &scratch.path().join(copy), toolchain, Checks::On)?.ok())
            }
            _ => Ok(None),
        }
    }

    /// The run-time check that ended one of this program's runs.
    pub fn complaint(&self, run: &Run) -> Option<Complaint> {
        match (&self.origin, run.ending) {
            (Origin::Built { toolchain, name, .. }, Ending::Exited(status)) if !status.success() => {
                Complaint::find(toolchain.language, name, &run.errors)
            }
            _ => None,
        }
    }

    /// Whether it is known to be machine code, which starts in about a millisecond.
    pub fn is_native(&self) -> bool {
        matches!(&self.origin, Origin::Built { toolchain, .. } if toolchain.language != Language::Python)
    }

    /// How long it may be taken to need for starting, until that has been seen.
    pub fn presumed_start(&self) -> Duration {
        match self.origin {
            Origin::Built { .. } => Duration::from_millis(500),
            Origin::Command(_) => Duration::MAX,
        }
    }

    /// Runs the program for at most `time` on a processor, while it writes at most `output` bytes.
    pub fn run(&self, input: &str, time: Duration, output: u64) -> anyhow::Result<Run> {
        let surroundings = match &self.origin {
            Origin::Command(surroundings) => Some(surroundings),
            Origin::Built { .. } => None,
        };
        let spare = lock(&self.spare_folders).pop();
        let folder = spare.map_or_else(|| Folder::new(self.problem, surroundings), Ok)?;

        let mut command = Command::new(&self.executable);
        // With a fixed hash seed, a Python set of words has the same order on every run.
        command.args(&self.arguments).env("PYTHONHASHSEED", "0").env("TMPDIR", folder.temporary());
        // Unbuffered output, which many containers turn on, makes a long answer several times slower to print.
        command.env_remove("PYTHONUNBUFFERED");
        let limits = Limits {
            processor: time,
            idle: time + Duration::from_secs(1),
            memory: MEMORY_LIMIT,
            allocation: surroundings.is_none().then_some(4 * MEMORY_LIMIT),
            output,
            processes: PROCESS_LIMIT,
        };
        let input = folder.offer(input).context("cannot write the input to a temporary file")?.into();
        let finished = Job { command, folder: folder.path(), input, merge_streams: false, limits }.run()?;

        let output = text::decode(&folder.output(output).unwrap_or(finished.output));
        if folder.clear().is_ok() {
            lock(&self.spare_folders).push(folder);
        }
        let mut errors = text::decode(&finished.errors);
        if let Origin::Built { copy, name, .. } = &self.origin {
            let own_lines = errors.split_inclusive('\n').filter(|line| !python::is_our_frame(line));
            errors = own_lines.collect::<String>().replace(&*copy.to_string_lossy(), name);
        }
        Ok(Run { ending: finished.ending, time: finished.time, output, errors })
    }
}

/// Copies the bytes as they are: which encodings are acceptable is for the compiler to say.
fn copy_source(source: &Path, copy: &Path) -> anyhow::Result<()> {
    const LONGEST: u64 = 16 * MIB;
    ensure!(fs::metadata(source)?.is_file(), "it is not a file");
    let length = io::copy(&mut File::open(source)?.take(LONGEST + 1), &mut File::create(copy)?)?;
    ensure!(length <= LONGEST, "it is longer than {} MiB", LONGEST / MIB);
    Ok(())
}
