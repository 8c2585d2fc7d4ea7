//! Arguments and printing, one file a command.

mod book;
mod check;
mod destination;
mod export;
mod generate;
mod grade;
mod list;
mod names;
mod new;
mod prove;
mod race;
mod site;
mod solve;
mod source;
mod trace;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::engine::judge::ReferenceFault;

/// From the obvious O(n²) solution to an O(n) one, and how to know that it is right.
#[derive(Parser)]
#[command(version, after_help = "Start with:\n  linear-lab book")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Book(book::Arguments),
    List(list::Arguments),
    Solve(solve::Arguments),
    Trace(trace::Arguments),
    Generate(generate::Arguments),
    Race(race::Arguments),
    Prove(prove::Arguments),
    Check(check::Arguments),
    Grade(grade::Arguments),
    Export(export::Arguments),
    New(new::Arguments),
    // It needs a checkout, so it is known only as `cargo site`.
    #[command(hide = true)]
    Site(site::Arguments),
    #[command(name = crate::lab::classroom::grade::INNER_COMMAND, hide = true)]
    Inside(grade::Inside),
    #[command(name = crate::lab::book::JOB_COMMAND, hide = true)]
    Job,
}

/// How a command that ran to its end found the thing that it examined.
#[derive(Clone, Copy)]
enum Outcome {
    Success = 0,
    Failure = 1,
}

impl Outcome {
    /// This outcome, once it has been printed. A closed pipe must not turn a failure into exit status 0.
    fn after(self, printed: io::Result<()>) -> anyhow::Result<Self> {
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(self),
        }
    }
}

/// The exit status for bad usage, bad input or a missing tool.
const TROUBLE: u8 = 2;

/// Runs the `linear-lab` command with this process's arguments, and returns its exit status.
#[must_use]
pub fn run() -> ExitCode {
    let outcome: anyhow::Result<Outcome> = match Arguments::parse().command {
        Command::Book(arguments) => book::run(&arguments),
        Command::List(arguments) => list::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Generate(arguments) => generate::run(&arguments),
        Command::Race(arguments) => race::run(&arguments),
        Command::Prove(arguments) => prove::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Grade(arguments) => grade::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Site(arguments) => site::run(&arguments),
        Command::Inside(arguments) => grade::run_inside(arguments),
        Command::Job => crate::lab::book::do_job().map(|()| Outcome::Success),
    };
    match outcome {
        Ok(outcome) => ExitCode::from(outcome as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            anstream::eprintln!("error: {error:#}");
            if let Some(fault) = error.downcast_ref::<ReferenceFault>().filter(|fault| !fault.shows_its_input_whole()) {
                anstream::eprintln!("\n{}", check::saved("reference", &fault.input));
            }
            ExitCode::from(TROUBLE)
        }
    }
}

/// A reader such as `head` has seen enough, which is nobody's fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
