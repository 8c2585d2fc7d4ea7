//! A command finds the user's files where it expects them, and changes none.

use std::fs;

use super::lab::{Lab, repository};

/// Copies the input to the output, both of which it seeks beside its own real file.
const BESIDE_ITSELF: &str = "#!/bin/sh\ncd \"$(dirname \"$(realpath \"$0\")\")\" && cat input.txt > output.txt";

const FIRST_INPUT: &str = "Actual 2 1 1";

#[test]
fn the_files_beside_a_program_are_its_own_however_it_is_named() {
    let lab = Lab::new();
    let users =
        ["input.txt", "output.txt", "task/input.txt", "task/output.txt", "../far/input.txt", "../far/output.txt"];
    users.iter().for_each(|name| _ = lab.write(name, "mine"));
    ["a.sh", "task/a.sh", "../far/a.sh"].iter().for_each(|name| _ = lab.write(name, BESIDE_ITSELF));
    std::os::unix::fs::symlink(lab.path("../far/a.sh"), lab.path("link.sh")).unwrap();
    let whole_path = lab.path("task/a.sh");
    for command in [
        &["sh", "a.sh"][..],
        &["./a.sh"],
        &["sh", "task/a.sh"],
        &["sh", "../far/a.sh"],
        &["sh", "link.sh"],
        &["sh", whole_path.to_str().unwrap()],
        &["sh", "-c", "sh task/a.sh"],
    ] {
        let output = lab.after_shell("chmod +x a.sh", &[&["check", "prizes", "--"], command].concat()).output();
        lab.finish(output.unwrap()).assert_says(1, FIRST_INPUT);
        assert_eq!(users.map(|name| lab.read(name)), ["mine"; 6], "{command:?}");
    }
}

#[test]
fn the_user_s_files_are_there_to_read_and_are_not_output() {
    let lab = Lab::new();
    lab.write("video.bin", vec![7; 5 << 20]).write("data/deep/answer.txt", "77").write("log.txt", "mine");
    let script = "echo more >> log.txt; wc -c < video.bin; cat data/deep/answer.txt";
    lab.check_script("prizes", &[], script).assert_says(1, "Actual 5242880 77");
    assert_eq!(lab.read("log.txt"), "mine");
}

#[test]
#[ignore = "needs node"]
fn node_passes_with_files_beside_its_source() {
    let lab = Lab::new();
    lab.write("a.js", fs::read(repository("tests/lab/programs/habits/prizes/files_beside_source.js")).unwrap());
    lab.write("input.txt", "mine").write("output.txt", "mine too");
    // Node is slow to start, so it gets a problem with few inputs.
    lab.write("few/problem.toml", "input = 'n / a[n]'\n[limits]\nn = [2, 3]\na = [1, 2]");
    lab.write("few/naive.py", fs::read(repository("book/listings/prizes/naive.py")).unwrap());
    lab.run(&["check", "few", "--", "node", "a.js"]).assert_says(0, "passed");
    assert_eq!([lab.read("input.txt"), lab.read("output.txt")], ["mine", "mine too"]);
}
