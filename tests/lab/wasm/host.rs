//! A host with no process, thread or clock. It is built for this computer and for WebAssembly.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};

use linear_lab::engine::cases::{AT_THE_LIMITS, Family, Parameters, Sizes};
use linear_lab::engine::catalogue::{Compiled, Problem, Task};
use linear_lab::engine::format::{self, Scale};
use linear_lab::engine::judge::{Allowance, Ending, Exit, Program, Reference, Run, Settings, Spent, search};
use linear_lab::engine::workers::Workers;
use linear_lab::engine::{course, widgets};

/// One of the course's own functions, in the place of a pupil's program.
struct StandIn(&'static Problem, Compiled);

impl Program for StandIn {
    fn run(&self, input: &str, _: Allowance) -> anyhow::Result<Run> {
        let output = self.0.output_of(self.1, &format::read(input.as_bytes(), &self.0.format, Scale::Statement)?);
        Ok(Run { ending: Ending::Exited(Exit::SUCCESS), spent: Spent::default(), output, errors: String::new() })
    }
}

fn checked(problem: &'static Problem, function: Compiled) -> String {
    let settings = Settings { seed: 1, time_limit: None, workers: Workers::ALONE, is_trusted: true };
    let reference = Reference::built_in(Task::Course(problem));
    let record = search(&reference, &StandIn(problem, function), &settings, &|_| ()).unwrap().into_record();
    format!("{} as {:?} on {:?} after {} runs", record.verdict.unwrap(), record.mistake, record.input, record.runs)
}

/// What the engine makes of every problem, a line at a time.
pub fn findings() -> String {
    let mut text = String::new();
    for problem in course::problems() {
        for mistake in problem.mistakes {
            writeln!(text, "{} is {}", mistake.name, checked(problem, mistake.solution.compiled)).unwrap();
        }
        assert!(widgets::Run::of_text(problem, problem.sample.0.as_bytes()).is_ok());
    }
    let prizes = course::find("prizes").unwrap();
    writeln!(text, "fast is {}", checked(prizes, prizes.fast.compiled)).unwrap();
    // On these a count is greatest, and in WebAssembly a `usize` has only 32 bits.
    for task in course::tasks() {
        let (format, problem, mut outputs) = (task.format(), task.built_in().unwrap(), DefaultHasher::new());
        for shape in task.own_shapes().iter().take(1).chain(&AT_THE_LIMITS[..1]) {
            let family = Family { shape, seed: 1, sizes: Sizes::Equal, parameters: Parameters::Drawn };
            let case = family.case(format, format.longest());
            outputs.write(problem.expected(&case).as_bytes());
        }
        writeln!(text, "{} on its largest inputs: {:x}", task.name(), outputs.finish()).unwrap();
    }
    text
}

/// The address of the findings, which end with a zero byte.
#[cfg(target_family = "wasm")]
#[unsafe(no_mangle)]
extern "C" fn findings_in_memory() -> *const u8 {
    (findings() + "\0").leak().as_ptr()
}
