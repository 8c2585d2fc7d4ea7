//! What a site needs from outside tools: the engine in WebAssembly, and Pyodide.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

use crate::lab::host::{Package, System};

const TARGET: &str = "wasm32-unknown-unknown";
const NPM: Package = Package { linux: ["npm"; 3], mac: Some("brew install node"), page: "https://nodejs.org" };

/// Where they lie.
pub struct Parts {
    /// The scripts and licences of `src/browser`.
    pub(super) sources: PathBuf,
    pub(super) engine: PathBuf,
    packages: TempDir,
}

impl Parts {
    pub fn gather() -> Result<Self> {
        let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
        let sources = checkout.join("src/browser");
        ensure!(sources.is_dir(), "a site is built from a checkout of Linear Lab. Run `cargo site DIR` in one");
        let npm = match (find_target(), find_npm()) {
            (Ok(()), Ok(npm)) => npm,
            (target, npm) => bail!("{:#}", target.err().into_iter().chain(npm.err()).format("\n")),
        };
        let engine = build_engine(checkout)?;
        let packages = fetch_packages(&npm, &sources).context("npm could not fetch Pyodide")?;
        Ok(Self { sources, engine, packages })
    }

    pub(super) fn of_pyodide(&self, name: &str) -> PathBuf {
        self.packages.path().join("node_modules/pyodide").join(name)
    }
}

fn find_target() -> Result<()> {
    let library = output_of(tool("RUSTC", "rustc").args(["--print", "target-libdir", "--target", TARGET]));
    let is_there = fs::exists(library.context("cannot run rustc")?.trim())?;
    ensure!(is_there, "a site needs Rust's target for WebAssembly. Install it with `rustup target add {TARGET}`");
    Ok(())
}

fn find_npm() -> Result<PathBuf> {
    let advice = || format!("a site needs npm, to fetch Pyodide. {}", System::here().how_to_get(&NPM));
    which::which("npm").ok().with_context(advice)
}

fn build_engine(checkout: &Path) -> Result<PathBuf> {
    let mut cargo = tool("CARGO", "cargo");
    cargo.args(["rustc", "--lib", "--crate-type=cdylib", "--no-default-features", "--features=browser", "--locked"]);
    cargo.args(["--profile=site", "--target", TARGET, "--message-format=json-render-diagnostics"]);
    // A panic names its file, and a published site should not name its builder's home folder.
    let hidden = env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
    cargo.env("CARGO_ENCODED_RUSTFLAGS", hidden.unwrap_or_default()).current_dir(checkout);
    let messages = output_of(&mut cargo).context("cannot build the engine for WebAssembly")?;
    let file_in = |line: &str| Some(line.parse::<Value>().ok()?["filenames"][0].as_str()?.into());
    messages.lines().rev().find_map(file_in).context("Cargo named no file that it had built")
}

/// The lock file holds each package's checksum.
fn fetch_packages(npm: &Path, sources: &Path) -> Result<TempDir> {
    let folder = TempDir::new()?;
    for name in ["package.json", "package-lock.json"] {
        fs::copy(sources.join(name), folder.path().join(name))?;
    }
    let install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--loglevel=error"];
    output_of(Command::new(npm).args(install).current_dir(&folder))?;
    Ok(folder)
}

/// Cargo says in these variables which programs it is using.
fn tool(variable: &str, name: &str) -> Command {
    Command::new(env::var_os(variable).unwrap_or(name.into()))
}

/// Its progress and its errors go straight to the user.
fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "it ended with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
