//! `cargo site`. What it writes is driven by `browser.rs`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{book_command, folder_of, links, repository};
use crate::wasm::with_webassembly;

fn site_command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_linear-lab"));
    command.arg("site").arg(folder);
    command
}

/// It is written over a plain copy of the book, beside a file of the teacher's.
pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    assert!(book_command(&folder).args(["--out", "."]).output().unwrap().status.success());
    let output = with_webassembly(site_command(&folder)).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder
});

#[test]
#[ignore = "needs npm, and `rustup target add wasm32-unknown-unknown` or such a toolchain's programs in WASM_TOOLS"]
fn the_site_is_whole_has_its_licences_and_spares_other_files() {
    assert_eq!(links::faults(&FOLDER), [""; 0]);
    for (name, words) in [
        ("notes.txt", "mine"),
        ("site/licences/pyodide.txt", "Mozilla Public License"),
        ("site/licences/python.txt", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("site/licences/linear-lab.txt", "MIT License"),
        ("editor/ace/LICENSE.txt", "Ajax.org"),
    ] {
        assert!(fs::read_to_string(FOLDER.join(name)).unwrap().contains(words), "{name}");
    }

    let taken = folder_of(&[("host.js", "mine")]);
    let output = with_webassembly(site_command(taken.path())).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("host.js is in the way"), "{output:?}");
    assert_eq!(fs::read_dir(taken.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn each_missing_tool_is_named_with_the_command_that_gets_it() {
    let folder = folder_of(&[]);
    // As a compiler, it names a library folder that is not there.
    let echo = which::which("echo").unwrap();
    let output = site_command(folder.path()).env("RUSTC", echo).env("PATH", "").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(errors.contains("`rustup target add wasm32-unknown-unknown`\na site needs npm"), "{errors}");
    assert!(errors.contains("https://nodejs.org") && fs::read_dir(folder.path()).unwrap().count() == 0, "{errors}");
}

#[test]
fn the_alias_leads_to_the_command() {
    let config: toml::Table = fs::read_to_string(repository().join(".cargo/config.toml")).unwrap().parse().unwrap();
    let arguments = config["alias"]["site"].as_str().unwrap().strip_prefix("run -- ").unwrap().split(' ');
    let output = Command::new(env!("CARGO_BIN_EXE_linear-lab")).args(arguments).arg("--help").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Usage: cargo site <DIR>"));
}
