//! The languages that we can build, and where their tools are.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::Context;
use itertools::Itertools;

use super::python;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Python,
    Cpp,
    C,
    Pascal,
    Rust,
}

struct Facts {
    name: &'static str,
    /// The first is the one that the compiler is given.
    extensions: &'static [&'static str],
    /// In order of preference.
    tools: &'static [&'static str],
    how_to_get: &'static str,
}

impl Language {
    const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::C, Self::Pascal, Self::Rust];

    fn facts(self) -> Facts {
        match self {
            Self::Python => Facts {
                name: "Python",
                extensions: &["py"],
                tools: &["python3", "python", "pypy3"],
                how_to_get: "`sudo apt install python3`, or from https://www.python.org/downloads/",
            },
            Self::Cpp => Facts {
                name: "C++",
                extensions: &["cpp", "cc", "cxx", "c++"],
                tools: &["g++", "clang++", "c++"],
                how_to_get: "`sudo apt install g++`, or from https://gcc.gnu.org/install/binaries.html",
            },
            Self::C => Facts {
                name: "C",
                extensions: &["c"],
                tools: &["gcc", "clang", "cc"],
                how_to_get: "`sudo apt install gcc`, or from https://gcc.gnu.org/install/binaries.html",
            },
            Self::Pascal => Facts {
                name: "Pascal",
                extensions: &["pas", "pp", "dpr", "lpr"],
                tools: &["fpc"],
                how_to_get: "`sudo apt install fp-compiler`, or from https://www.freepascal.org/download.html",
            },
            Self::Rust => Facts {
                name: "Rust",
                extensions: &["rs"],
                tools: &["rustc"],
                how_to_get: "rustup, from https://rustup.rs",
            },
        }
    }

    /// The language that a file's extension names, in either letter case.
    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?;
        let is_named =
            |language: &Self| language.facts().extensions.iter().any(|own| extension.eq_ignore_ascii_case(own));
        Self::ALL.into_iter().find(is_named)
    }

    /// "Python (.py), C++ (.cpp), …"
    pub fn list() -> String {
        Self::ALL.iter().map(|language| format!("{} (.{})", language.name(), language.extension())).join(", ")
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub(super) fn extension(self) -> &'static str {
        self.facts().extensions[0]
    }

    /// Finds the compiler or interpreter on PATH.
    pub fn toolchain(self) -> anyhow::Result<Toolchain> {
        let Facts { name, tools, how_to_get, .. } = self.facts();
        let toolchain = tools.iter().find_map(|tool| self.resolve(tool.as_ref()));
        toolchain.with_context(|| {
            format!("{name} needs `{}`, and no working one is on PATH. Install it with {how_to_get}", tools[0])
        })
    }

    /// Looks behind a version manager's shim, which is slow to start and cannot work in a sandbox.
    fn resolve(self, tool: &OsStr) -> Option<Toolchain> {
        let found = std::path::absolute(which::which(tool).ok()?).ok()?;
        let ask = |arguments: &[&str]| {
            let answer = Command::new(&found).args(arguments).stdin(Stdio::null()).output().ok()?;
            let text = String::from_utf8(answer.stdout).ok().filter(|_| answer.status.success())?;
            Some(text.lines().map(PathBuf::from).collect_vec())
        };
        let (tool, homes) = match self {
            Self::Python => {
                let paths = ask(&["-c", python::LOCATE])?;
                let (tool, homes) = paths.split_first()?;
                (tool.clone(), homes.to_vec())
            }
            Self::Rust => {
                let homes = ask(&["--print", "sysroot"])?;
                (which::which(homes.first()?.join("bin/rustc")).unwrap_or(found), homes)
            }
            Self::Cpp | Self::C | Self::Pascal => {
                let paths = [found.clone(), found.canonicalize().ok()?];
                let homes = paths.iter().filter_map(|path| path.ancestors().nth(2)).map(Path::to_owned).collect();
                (found, homes)
            }
        };
        Some(Toolchain { language: self, tool, homes })
    }

    /// The program that the first word of a command names.
    pub(super) fn find_program(word: &OsStr) -> Option<PathBuf> {
        let is_python = Self::Python.facts().tools.iter().any(|tool| word == *tool);
        let interpreter = is_python.then(|| Self::Python.resolve(word)).flatten();
        interpreter.map(|toolchain| toolchain.tool).or_else(|| std::path::absolute(which::which(word).ok()?).ok())
    }
}

/// A language's compiler or interpreter on this machine.
#[derive(Clone)]
pub struct Toolchain {
    pub language: Language,
    pub tool: PathBuf,
    /// The folders that hold its `bin` and `lib`.
    pub homes: Vec<PathBuf>,
}

/// Whether a program is built as on a judge, or to stop at its first bad index or overflow.
#[derive(Clone, Copy)]
pub enum Checks {
    Off,
    On,
}

impl Checks {
    fn options(self, language: Language) -> &'static [&'static str] {
        match (self, language) {
            // Python always checks.
            (_, Language::Python) => &[],
            (Self::Off, Language::Cpp | Language::C | Language::Pascal) => &["-O2"],
            (Self::Off, Language::Rust) => &["-O"],
            (Self::On, Language::Cpp | Language::C) => {
                &["-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
            }
            (Self::On, Language::Pascal) => &["-Cr", "-Co", "-gl"],
            (Self::On, Language::Rust) => &["-O", "-Coverflow-checks"],
        }
    }
}

impl Toolchain {
    /// The command that turns `source` into `built`.
    pub(super) fn compiler(&self, source: &Path, built: &str, checks: Checks) -> Command {
        let mut command = Command::new(&self.tool);
        command.args(checks.options(self.language));
        match self.language {
            Language::Python => command.args(python::arguments_to_compile(source, built)),
            Language::Cpp => command.args(["-w", "-std=gnu++2a", "-o", built]).arg(source),
            Language::C => command.args(["-w", "-o", built]).arg(source).arg("-lm"),
            Language::Pascal => command.args(["-l-", "-v0", "-ve", &format!("-o{built}")]).arg(source),
            Language::Rust => command.args(["-Awarnings", "--edition=2021", "-o", built]).arg(source),
        };
        command
    }
}
