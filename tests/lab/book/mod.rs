//! The book as its readers get it: from the `book` command.

mod browser;
mod editor;
mod includes;
mod links;
#[cfg(target_os = "linux")] // Elsewhere an empty environment does not hide the browser.
mod serving;
mod site;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use walkdir::WalkDir;

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// `linear-lab book`, run in a folder that is no checkout.
fn book_command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_linear-lab"));
    command.arg("book").current_dir(folder).env("HOME", folder).env("USERPROFILE", folder);
    command
}

/// A server that stops even when its test fails.
struct Running(Child);

impl Running {
    /// Starts the server, and returns it with the URL that it printed.
    fn start(command: &mut Command) -> (Self, String) {
        let mut server = Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let url = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let Some(Ok(url)) = url else { panic!("{:?}", std::io::read_to_string(server.0.stderr.take().unwrap())) };
        (server, url)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn files_ending(extension: &str, folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn the_static_copy_is_whole_searchable_and_offline() {
    let folder = folder_of(&[("notes.txt", "mine")]);
    let out = folder.path();
    let output = book_command(out).args(["--out", "."]).output().unwrap();
    assert!(output.status.success(), "{output:?}");

    let faults = links::faults(out);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(fs::read_to_string(out.join("searchindex.js")).unwrap().contains("Linear Lab"));
    assert!(!fs::read_to_string(out.join("index.html")).unwrap().contains("data-live"));
    assert_eq!(fs::read_to_string(out.join("notes.txt")).unwrap(), "mine");
}

#[test]
#[ignore = "needs a checkout to package"]
fn the_packaged_crate_has_everything_that_the_book_is_made_from() {
    let arguments = ["package", "--list", "--allow-dirty", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(repository()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let list = String::from_utf8(output.stdout).unwrap();
    assert!(!list.contains("node_modules"));

    let packaged: Vec<_> = list.lines().map(|name| repository().join(name)).collect();
    for folder in ["book", "snapshots", "src", "tests/course"] {
        for extension in ["cpp", "css", "hbs", "html", "js", "md", "pas", "png", "py", "rs", "snap", "toml"] {
            for file in files_ending(extension, &repository().join(folder)) {
                assert!(packaged.contains(&file), "{} is left out", file.display());
            }
        }
    }
}
