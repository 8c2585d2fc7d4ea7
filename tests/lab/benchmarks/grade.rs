//! How `grade` scales with cores and with the class. It needs Linux, bwrap, taskset, python3, g++ and fpc.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const LINEAR_LAB: &str = env!("CARGO_BIN_EXE_linear-lab");
const PUPILS: usize = 30;

/// Fills a folder with the sample programs for `prizes`, over and over.
fn class(folder: &Path, pupils: usize) -> Vec<PathBuf> {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lab/programs/sample/prizes");
    let mut samples: Vec<PathBuf> = fs::read_dir(samples).unwrap().map(|entry| entry.unwrap().path()).collect();
    samples.sort();
    fs::create_dir(folder).unwrap();
    let copy = |pupil: usize| {
        // A larger class repeats the smaller one, so that both have the same mix.
        let sample = &samples[pupil % PUPILS % samples.len()];
        let path = folder.join(format!("{pupil:03}")).with_extension(sample.extension().unwrap());
        fs::copy(sample, &path).unwrap();
        path
    };
    (0..pupils).map(copy).collect()
}

/// The peak resident memory of a process so far, in KiB.
fn peak(pid: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}

/// The seconds that a class takes, and the peak MiB of the one process that sees all of it.
fn grade(folder: &Path) -> (f64, f64) {
    let started = Instant::now();
    let mut command = Command::new(LINEAR_LAB);
    let mut child = command.args(["grade", "prizes", "--json"]).arg(folder).stdout(Stdio::null()).spawn().unwrap();
    let mut memory = 0;
    while let Some(so_far) = peak(child.id()) {
        memory = so_far;
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(child.wait().unwrap().success());
    (started.elapsed().as_secs_f64(), memory as f64 / 1024.0)
}

/// With one core to use, `check` has one worker.
fn one_after_another(programs: &[PathBuf]) -> f64 {
    let started = Instant::now();
    for program in programs {
        let mut command = Command::new("taskset");
        let output =
            command.args(["--cpu-list", "0", LINEAR_LAB, "check", "prizes", "--json"]).arg(program).output().unwrap();
        assert!(!output.stdout.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    started.elapsed().as_secs_f64()
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (small, large) = (folder.path().join("small"), folder.path().join("large"));
    let alone = one_after_another(&class(&small, PUPILS));
    let (seconds, memory) = grade(&small);
    println!("cores: {}", std::thread::available_parallelism().unwrap());
    println!("{PUPILS} programs by check, one after another on one core, with no sandbox: {alone:.1} s");
    println!("{PUPILS} programs by grade: {seconds:.1} s, which is {:.2} of that, in {memory:.0} MiB", seconds / alone);

    class(&large, 10 * PUPILS);
    let (large_seconds, large_memory) = grade(&large);
    let (slower, larger) = (large_seconds / seconds, large_memory / memory);
    println!("{} programs by grade: {slower:.1} times as long, in {larger:.2} times the memory", 10 * PUPILS);
}
