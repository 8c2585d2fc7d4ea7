//! The engine builds for WebAssembly, search included, and there comes to the same findings as here.

mod host;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;

const TARGET: &str = "wasm32-unknown-unknown";

/// It is given no imports, so the engine can ask the system for nothing.
const RUNNER: &str = "
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(process.argv[1])));
    const start = exports.findings_in_memory();
    const bytes = Buffer.from(exports.memory.buffer, start);
    process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));";

fn output(command: &mut Command) -> String {
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn build() -> PathBuf {
    let tool = |name| PathBuf::from(env::var_os("WASM_TOOLS").unwrap_or_default()).join(name);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wasm");
    let mut cargo = Command::new(tool("cargo"));
    cargo.args(["build", "--locked", "--no-default-features", "--features", "engine", "--target", TARGET]);
    cargo.arg("--message-format=json").env("RUSTC", tool("rustc")).env("CARGO_TARGET_DIR", &folder);
    // conda-forge's rustc would look for a linker of its own.
    cargo.env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc");
    let messages = output(&mut cargo);

    let mut rustc = Command::new(tool("rustc"));
    rustc.args(["tests/lab/wasm/host.rs", "--edition=2024", "--crate-type=cdylib", "--target", TARGET, "--out-dir"]);
    rustc.arg(&folder).arg("-L").arg(folder.join(TARGET).join("debug/deps")).arg("-L").arg(folder.join("debug/deps"));
    for message in messages.lines().map(|line| line.parse::<serde_json::Value>().unwrap()) {
        if let Some(name @ ("linear_lab" | "anyhow")) = message["target"]["name"].as_str() {
            rustc.arg(format!("--extern={name}={}", message["filenames"][0].as_str().unwrap()));
        }
    }
    output(&mut rustc);
    folder.join("host.wasm")
}

#[test]
#[ignore = "needs Node.js, and `rustup target add wasm32-unknown-unknown` or such a toolchain's programs in WASM_TOOLS"]
fn the_engine_finds_the_same_in_webassembly() {
    let here = host::findings();
    for line in here.lines().filter(|line| line.contains(" is ")) {
        let (name, finding) = line.split_once(" is ").unwrap();
        let expected = if name == "fast" { "passed".to_owned() } else { format!("wrong-answer as Some({name:?})") };
        assert!(finding.starts_with(&expected), "{line}");
    }
    let there = output(Command::new("node").args(["-e", RUNNER]).arg(build()));
    assert_eq!(here.lines().zip_eq(there.lines()).filter(|(here, there)| here != there).collect_vec(), []);
}
