//! `linear-lab new`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::{Outcome, names};
use crate::engine::catalogue::{Interface, Problem};
use crate::engine::format::text::printable;
use crate::lab::host::System;
use crate::lab::judge::process::finish_before_interrupt;

/// Write a small problem of your own to edit, or a Rust function to fill in and prove
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  linear-lab new my-problem\n  linear-lab new my.rs --for prizes")]
pub struct Arguments {
    /// A new folder, or an empty one; with --for, a new file
    path: PathBuf,

    /// Write the beginning of a `fast` for this problem, which `check`, `race` and `prove` all take
    #[arg(long = "for", value_name = "PROBLEM", value_parser = names::problem())]
    problem: Option<&'static Problem>,
}

struct Template {
    name: &'static str,
    purpose: &'static str,
    text: &'static str,
}

macro_rules! template {
    ($name:literal, $purpose:literal) => {
        Template { name: $name, purpose: $purpose, text: include_str!(concat!("../../../book/template/", $name)) }
    };
}

const MISTAKE: Template = template!("mistakes/forgets-the-last-run.py", "a wrong solution");
const FILES: [Template; 4] = [
    template!("problem.toml", "the input and its limits"),
    template!("naive.py", "the brute force"),
    template!("statement.md", "the statement"),
    MISTAKE,
];

pub fn run(Arguments { path, problem }: &Arguments) -> Result<Outcome> {
    problem.map_or_else(|| new_problem(path), |problem| new_function(path, problem))
}

fn new_function(path: &Path, problem: &Problem) -> Result<Outcome> {
    let name = printable(&path.to_string_lossy());
    ensure!(
        path.extension().is_some_and(|extension| extension == "rs"),
        "{name} is to be Rust, so end its name in .rs"
    );
    ensure!(path.symlink_metadata().is_err(), "{name} already exists, and `new` never overwrites. Choose another name");
    let text = Interface::of(problem).starter();
    finish_before_interrupt(|| {
        write_all_or_none([(path.to_owned(), &*text)]).with_context(|| format!("cannot write {name}"))
    })?;

    let file = System::here().quoted(&unmistakable(path).to_string_lossy());
    let commands = ["check", "prove"].map(|command| format!("  linear-lab {command} {} {file}", problem.name));
    writeln!(io::stdout(), "Wrote {name}. Fill in `fast`, and then test it and prove it:\n{}", commands.join("\n"))?;
    Ok(Outcome::Success)
}

fn new_problem(folder: &Path) -> Result<Outcome> {
    let name = printable(&folder.to_string_lossy());
    let cannot_write = || format!("cannot write {name}");
    if folder.symlink_metadata().is_ok() {
        ensure!(folder.is_dir(), "{name} already exists and is not a folder. Choose another name");
        let is_empty = folder.read_dir().with_context(cannot_write)?.next().is_none();
        ensure!(is_empty, "{name} is not empty, and `new` never overwrites. Choose another name");
    }
    let files = FILES.map(|file| (folder.join(file.name), file.text));
    finish_before_interrupt(|| write_all_or_none(files).with_context(cannot_write))?;

    let width = MISTAKE.name.len();
    let files = FILES.iter().map(|file| format!("  {:width$}  {}", file.name, file.purpose)).join("\n");
    let command = first_command(folder);
    writeln!(io::stdout(), "Wrote a problem in {name}:\n{files}\n\nSee the wrong solution fail:\n  {command}")?;
    Ok(Outcome::Success)
}

/// Fills the folder where it is, and does not swap in a finished one, because a shell may be standing in it.
fn write_all_or_none<'a>(files: impl IntoIterator<Item = (PathBuf, &'a str)>) -> io::Result<()> {
    let mut created = Vec::new();
    let written = files.into_iter().try_for_each(|(path, text)| create(&path, text, &mut created));
    if written.is_err() {
        for path in created.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// Creates a file and the folders that lead to it, and notes each in `created`.
fn create(path: &Path, text: &str, created: &mut Vec<PathBuf>) -> io::Result<()> {
    for folder in path.ancestors().skip(1).collect_vec().into_iter().rev() {
        if !folder.as_os_str().is_empty() && !folder.exists() {
            fs::create_dir(folder)?;
            created.push(folder.to_owned());
        }
    }
    let mut file = File::create_new(path)?;
    created.push(path.to_owned());
    file.write_all(text.as_bytes())
}

/// With `./` in front, a path is never taken for a flag or for one of the book's problems.
fn unmistakable(path: &Path) -> PathBuf {
    let is_bare = matches!(path.components().next(), Some(Component::Normal(_)));
    if is_bare { Path::new(".").join(path) } else { path.to_owned() }
}

fn first_command(folder: &Path) -> String {
    let folder = unmistakable(folder);
    let mistake = folder.join(PathBuf::from_iter(MISTAKE.name.split('/')));
    let [folder, mistake] = [folder, mistake].map(|path| System::here().quoted(&path.to_string_lossy()));
    format!("linear-lab check {folder} {mistake}")
}

#[test]
fn a_failure_halfway_takes_back_only_what_was_created() {
    let parent = tempfile::tempdir().unwrap();
    let names = [MISTAKE.name, "no file has \0 in its name"];
    for folder in [parent.path(), &parent.path().join("year/problem")] {
        assert!(write_all_or_none(names.map(|name| (folder.join(name), ""))).is_err());
        assert_eq!(parent.path().read_dir().unwrap().count(), 0);
    }
}
