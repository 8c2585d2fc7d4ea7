//! In WebAssembly a `usize` has only 32 bits, and the engine must still give every answer as it does here.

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

fn tool(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("WASM_TOOLS").unwrap_or_default()).join(name)
}

/// Has a command build with the toolchain in WASM_TOOLS, if there is one.
pub fn with_webassembly(mut command: Command) -> Command {
    command.env("CARGO", tool("cargo")).env("RUSTC", tool("rustc"));
    // conda-forge's rustc would look for a linker of its own.
    command.env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc");
    command
}

fn build() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("wasm");
    let mut cargo = with_webassembly(Command::new(tool("cargo")));
    cargo.args(["build", "--locked", "--no-default-features", "--features", "engine", "--target", TARGET]);
    cargo.arg("--message-format=json").env("CARGO_TARGET_DIR", &folder);
    let messages = output(&mut cargo);

    let mut rustc = Command::new(tool("rustc"));
    rustc.args(["tests/lab/wasm/host.rs", "--edition=2024", "--crate-type=cdylib", "--target", TARGET, "--out-dir"]);
    rustc.arg(&folder).arg("-L").arg(folder.join(TARGET).join("debug/deps")).arg("-L").arg(folder.join("debug/deps"));
    for message in messages.lines().map(|line| line.parse::<serde_json::Value>().unwrap()) {
        if message["target"]["name"] == "linear_lab" {
            rustc.arg(format!("--extern=linear_lab={}", message["filenames"][0].as_str().unwrap()));
        }
    }
    output(&mut rustc);
    folder.join("host.wasm")
}

#[test]
#[ignore = "needs Node.js, and `rustup target add wasm32-unknown-unknown` or such a toolchain's programs in WASM_TOOLS"]
fn the_largest_inputs_have_the_same_answers_in_webassembly() {
    let here = host::findings();
    let there = output(Command::new("node").args(["-e", RUNNER]).arg(build()));
    assert_eq!(here.lines().zip_eq(there.lines()).filter(|(here, there)| here != there).collect_vec(), []);
}
