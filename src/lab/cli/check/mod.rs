//! `check`: a student's program in, the smallest failing input and its reason out.

mod screen;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

use super::Outcome;
use crate::engine::catalogue::Task;
use crate::engine::editor::can_be_proved;
use crate::engine::judge::{DEFAULT_SEED, Finding, Progress, Report, Settings, Verdict, cross_check, shows_whole};
use crate::lab::host::System;
use crate::lab::judge::{self, Language, Submission, Toolchain, process, reference};
use crate::lab::parallel;

const OTHER_WAYS: &str = "For anything else, put the command that runs it after `--`, as in `-- ./my-program`.\n\
                          For a whole class, use `linear-lab grade`";

/// Test your own program, and find the smallest input on which it fails
///
/// The program may use the standard streams, input.txt and output.txt, or PROBLEM.in and PROBLEM.out. It runs with your
/// own rights, so check only programs that you trust.
#[derive(clap::Args)]
#[command(
    override_usage = "linear-lab check [OPTIONS] <PROBLEM> <SOURCE>\n       linear-lab check [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:\n  linear-lab check prizes my.py\n  linear-lab check prizes --seed 7 -- node my.js"
)]
pub struct Arguments {
    /// The problem that the program solves: a name from `linear-lab list`, or a folder with a problem.toml
    #[arg(value_parser = super::names::task())]
    problem: Task,
    /// A source file in Python, C++, C, Pascal, Java, C# or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any command, to be run as it is
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Chooses the random inputs
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// Processor time for one input [default: the problem's, or up to 3 times that if time grows only as n]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.01 to 3600, such as 2.5")
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Outcome> {
    let submission = match &arguments.source {
        Some(source) => {
            Submission::Source(source.clone(), Toolchain::find(Language::of_named_file(source, OTHER_WAYS)?)?)
        }
        None => Submission::Command(arguments.command.clone()),
    };
    let settings = Settings {
        seed: arguments.seed,
        time_limit: arguments.time_limit,
        workers: parallel::cores(),
        is_trusted: true,
    };
    let report = with_progress("{spinner} {msg:16} {bar:32} {elapsed}", |bar| {
        let progress = |progress| show(bar, progress);
        let reference = reference::prepare(arguments.problem)?;
        cross_check(&reference, &settings, &progress)?;
        judge::check(&reference, &submission, &settings, &progress)
    })?;

    let outcome = if report.verdict() == Verdict::Passed { Outcome::Success } else { Outcome::Failure };
    outcome.after(print(arguments, report))
}

fn print(arguments: &Arguments, report: Report) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    if arguments.json {
        return writeln!(stdout, "{}", serde_json::to_string(&report.into_record())?);
    }
    screen::write(&mut stdout, &report)?;
    if let Some(command) = arguments.proof_command().filter(|_| report.verdict() == Verdict::Passed) {
        writeln!(stdout, "To prove it for every input, try: {command}")?;
    }
    let Finding::Failed(failure) = &report.finding else { return Ok(()) };
    writeln!(stdout)?;
    if !shows_whole(&failure.attempt.input) {
        writeln!(stdout, "{}", saved(arguments.problem.name(), &failure.attempt.input))?;
    }
    writeln!(stdout, "Repeat with: {}", arguments.command_line())
}

/// Shows a progress bar during work that runs programs. After Ctrl-C it exits, once the work has cleaned up.
pub(super) fn with_progress<T>(
    template: &str,
    work: impl FnOnce(&ProgressBar) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let bar =
        ProgressBar::new(1).with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear);
    process::finish_before_interrupt(|| {
        bar.enable_steady_tick(Duration::from_millis(120));
        let result = work(&bar);
        bar.finish_and_clear();
        result
    })
}

fn show(bar: &ProgressBar, progress: Progress) {
    let (message, position) = progress.describe();
    bar.set_message(message);
    if let Some((done, total)) = position {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

/// Saves an input that is too long to show, and says where.
pub(super) fn saved(name: &str, input: &str) -> String {
    match save(name, input) {
        Ok(path) => format!("The whole input is in {}", path.display()),
        Err(error) => {
            format!("The input could not be saved here ({error}). --json prints a pupil's failing input whole.")
        }
    }
}

/// Saves an input in the current folder, and never in place of another file.
fn save(name: &str, input: &str) -> io::Result<PathBuf> {
    for number in 1.. {
        let path = PathBuf::from(format!("{name}-failing-{number}.txt"));
        match File::create_new(&path) {
            Ok(mut file) => file.write_all(input.as_bytes())?,
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if path.is_file() && fs::read(&path).is_ok_and(|saved| saved == input.as_bytes()) => {}
            Err(_) => continue,
        }
        return Ok(path);
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

impl Arguments {
    /// `None` unless the prover takes such a program as it is.
    fn proof_command(&self) -> Option<String> {
        let source = self.source.as_ref()?;
        let file = System::here().quoted(&source.to_string_lossy());
        can_be_proved(self.problem, Language::of(source)?.extension())
            .then(|| format!("linear-lab prove {} {file}", self.problem.name()))
    }

    /// The command that gives the same result again.
    fn command_line(&self) -> String {
        let mut words = vec!["linear-lab".into(), "check".into(), self.problem.argument().into_owned()];
        words.extend(self.source.iter().map(|source| source.to_string_lossy().into_owned()));
        words.extend(["--seed".into(), self.seed.to_string()]);
        words.extend(self.time_limit.iter().flat_map(|limit| ["--time-limit".into(), limit.as_secs_f64().to_string()]));
        words.extend((!self.command.is_empty()).then(|| "--".into()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        let system = System::here();
        words.iter().map(|word| system.quoted(word)).join(" ")
    }
}
