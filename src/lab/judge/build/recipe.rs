//! What each language says about how a source is built and started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::checks::Checking;
use super::{Source, Toolchain};
use crate::engine::judge::{Checks, MEMORY_LIMIT};
use crate::lab::judge::process;

/// What a compiler of machine code is told to call its result.
pub const EXECUTABLE: &str = if cfg!(windows) { "built.exe" } else { "built" };

pub struct Recipe {
    /// The name under which the compiler is given the source. Compilers disagree on which names they take.
    pub file: String,
    pub contents: Vec<u8>,
    /// Our own files, by name, which are put beside it.
    pub support: &'static [(&'static str, &'static str)],
    /// They are tried in turn, as a pupil might try those that a judge offers.
    pub dialects: &'static [Dialect],
    /// The options with which a judge builds.
    pub as_judged: &'static [&'static str],
    /// The ways to turn some run-time checks on, best first.
    pub checked: fn(&Recipe, Checks) -> Vec<Checking>,
    /// The rest of the compiler's arguments.
    pub arguments: Vec<String>,
    /// A program that a compiler in working order takes.
    pub trivial: String,
    /// Given the compiler's refusal, it names the dialect beyond that compiler which the source seems to be in.
    pub foreign: fn(&Source, &str) -> Option<Foreign>,
    pub launch: Launcher,
}

/// Its name, and the option that chooses it.
pub type Dialect = (&'static str, Option<&'static str>);

pub const ONE_DIALECT: &[Dialect] = &[("", None)];

/// A dialect that we cannot build.
pub struct Foreign {
    pub name: &'static str,
    /// How to have the program checked all the same.
    pub advice: &'static str,
}

/// Says how to start what was built in a folder, unless that is no program.
pub type Launcher = fn(&Recipe, &Toolchain, &Path, Option<Checks>) -> anyhow::Result<Option<Launch>>;

/// A command line: the runtime, its arguments, and then the file.
#[derive(Default)]
pub struct Launch {
    pub runtime: Option<PathBuf>,
    pub arguments: Vec<OsString>,
    /// It is started from a copy in the working folder, since many programs look for their input beside themselves.
    pub file: Option<PathBuf>,
}

pub fn launch_native(_: &Recipe, _: &Toolchain, folder: &Path, _: Option<Checks>) -> anyhow::Result<Option<Launch>> {
    let file = folder.join(EXECUTABLE);
    Ok(file.is_file().then(|| Launch { file: Some(file), ..Launch::default() }))
}

/// How machine code gets a stack as large as the memory limit.
pub enum Stack {
    /// It grows by itself.
    Free,
    /// The user's shell has capped it, so the program is started on a stack of its own.
    Capped,
    AppleLinker,
    WindowsLinker,
}

pub const BIG_STACK: (&str, &str) = ("big_stack.c", include_str!("support/big_stack.c"));

impl Stack {
    pub fn here() -> Self {
        match std::env::consts::OS {
            "windows" => Self::WindowsLinker,
            "macos" => Self::AppleLinker,
            _ if process::is_stack_capped(MEMORY_LIMIT) => Self::Capped,
            _ => Self::Free,
        }
    }

    /// The arguments for `gcc` or `clang`, when it links.
    pub fn arguments(&self) -> Vec<String> {
        match self {
            Self::Free => Vec::new(),
            Self::Capped => words(&[BIG_STACK.0, "-Wl,--wrap=main", "-lpthread", "-lc"]),
            Self::AppleLinker => vec![format!("-Wl,-stack_size,{MEMORY_LIMIT:#x}")],
            Self::WindowsLinker => vec![format!("-Wl,--stack,{MEMORY_LIMIT}")],
        }
    }
}

pub fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}
