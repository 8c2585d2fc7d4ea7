//! `solve prizes --large` at n = 10⁷, against a tuned C++ solution that validates nothing. Needs g++ and GNU time.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const LINEAR_LAB: &str = env!("CARGO_BIN_EXE_linear-lab");
const N: usize = 10_000_000;
const RUNS: usize = 11;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let [input, baseline] = ["prizes.in", "baseline"].map(|name| folder.path().join(name));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lab/benchmarks/prizes_tuned.cpp");
    succeed(Command::new("g++").args(["-O3", "-march=native", source, "-o"]).arg(&baseline));
    let (baseline, solve) = ([baseline.to_str().unwrap()], [LINEAR_LAB, "solve", "prizes", "--large"]);

    println!("{:14}{:>5}{:>8}{:>12}{:>15}", "input", "MB", "C++ ms", "time / C++", "bytes a value");
    for shape in ["random", "ascending", "extremes", "single digits"] {
        write_input(shape, &input);
        let megabytes = fs::metadata(&input).unwrap().len() as f64 / 1e6;
        assert!(output(&solve, &input) == output(&baseline, &input), "the outputs differ");
        // Taking turns spreads any change in the machine's load over both.
        let (theirs, ours) = (0..RUNS).map(|_| (seconds(&baseline, &input), seconds(&solve, &input))).unzip();
        let (theirs, ours, memory) = (median(theirs), median(ours), peak_bytes(&solve, &input) / N as f64);
        println!("{shape:14}{megabytes:5.0}{:8.0}{:12.2}{memory:15.1}", theirs * 1e3, ours / theirs);
    }
}

fn write_input(shape: &str, path: &Path) {
    if shape == "single digits" {
        // The smallest file for its n, and so the hardest on memory.
        let digits: String = (0..N).map(|index| format!("{} ", 1 + index * 7 % 9)).collect();
        return fs::write(path, format!("{N}\n{digits}\n")).unwrap();
    }
    let arguments = ["generate", "prizes", "--large", "--n", &N.to_string(), "--shape", shape];
    succeed(Command::new(LINEAR_LAB).args(arguments).stdout(File::create(path).unwrap()));
}

fn on_input(words: &[&str], input: &Path) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(File::open(input).unwrap());
    command
}

fn succeed(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{command:?} failed");
}

fn output(words: &[&str], input: &Path) -> Vec<u8> {
    on_input(words, input).output().unwrap().stdout
}

fn seconds(words: &[&str], input: &Path) -> f64 {
    let began = Instant::now();
    succeed(on_input(words, input).stdout(Stdio::null()));
    began.elapsed().as_secs_f64()
}

/// GNU time starts the program, because a direct child's peak would include this process's own memory.
fn peak_bytes(words: &[&str], input: &Path) -> f64 {
    let report = on_input(&[&["time", "-f", "%M"], words].concat(), input).stdout(Stdio::null()).output();
    1024.0 * String::from_utf8(report.expect("GNU time is needed").stderr).unwrap().trim().parse::<f64>().unwrap()
}

fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}
