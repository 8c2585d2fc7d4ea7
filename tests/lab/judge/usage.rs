//! The ways to name a program, and the ways for it to read and write.

use super::lab::{Lab, WINNER_SH, repository};

#[test]
fn a_command_keeps_its_relative_paths_and_may_use_files() {
    let lab = Lab::new();
    lab.write("решения/my winner.sh", WINNER_SH).write("input.txt", "mine").write("output.txt", "mine too");
    let script = "echo debugging; sh '../моя работа/решения/my winner.sh' input.txt > output.txt";
    let ran = lab.check_script("winner", &[], script);
    ran.assert_says(0, "passed Score: 100 of 100.");
    ran.assert_says(0, "evidence, not proof");
    assert!(!ran.stdout.contains("linear-lab prove"), "{}", ran.stdout);
    assert_eq!((lab.read("input.txt"), lab.read("output.txt")), ("mine".into(), "mine too".into()));
}

#[test]
#[ignore = "needs python3"]
fn python_that_passes_is_pointed_to_the_prover() {
    let lab = Lab::new();
    lab.write("my winner.py", std::fs::read(repository("book/listings/winner/solution.py")).unwrap());
    let ran = lab.run(&["check", "winner", "my winner.py"]);
    let quote = if cfg!(windows) { '"' } else { '\'' };
    ran.assert_says(0, &format!("linear-lab prove winner {quote}my winner.py{quote}"));
}

#[test]
fn every_usual_pair_of_file_names_works() {
    for (input, output) in [("INPUT.TXT", "OUTPUT.TXT"), ("Input.txt", "Output.txt"), ("prizes.in", "prizes.out")] {
        let report = Lab::new().check_script("prizes", &["--json"], &format!("cat {input} > {output}")).json();
        assert_eq!(report["actual"], "2\n1 1\n", "{input}");
    }
}

#[test]
fn line_ends_blanks_and_a_bom_do_not_matter() {
    // It is right on the first input, `1 1`, and on the second, `1 2`.
    let report = Lab::new().check_script("prizes", &["--json"], r"printf '\357\273\277 1 \r\n\r\n'").json();
    assert_ne!(report["expected"], "1\n");
}

#[test]
fn bad_usage_is_explained() {
    let lab = Lab::new();
    lab.write("notes.txt", "").write("folder.py/file", "");
    lab.run(&["check", "prizes"]).assert_says(2, "SOURCE");
    lab.run(&["check", "prizes", "absent.py"]).assert_says(2, "cannot read absent.py");
    lab.run(&["check", "prizes", "folder.py"]).assert_says(2, "is a folder");
    lab.run(&["check", "prizes", "notes.txt"]).assert_says(2, "Pascal (.pas)");
    lab.run(&["check", "prizes", "--", "./absent"]).assert_says(2, "cannot run `./absent`");
    for limit in ["0", "nan", "1e99", "soon"] {
        lab.run(&["check", "prizes", "--time-limit", limit, "--", "true"]).assert_says(2, "number of seconds");
    }
}

#[test]
fn a_missing_compiler_comes_with_how_to_get_it() {
    let lab = Lab::new();
    let output = lab.write("MY.PAS", "").command(&["check", "prizes", "MY.PAS"]).env("PATH", "").output();
    lab.finish(output.unwrap()).assert_says(2, "apt install fp-compiler");
}

#[test]
fn a_compile_error_shows_the_message_with_the_file_s_own_name() {
    let lab = Lab::new();
    lab.write("моё решение.rs", "fn main() { best }");
    lab.run(&["check", "prizes", "моё решение.rs"]).assert_says(1, "--> моё решение.rs:1:13");
    let report = lab.run(&["check", "prizes", "моё решение.rs", "--json"]).json();
    assert_eq!((&report["verdict"], &report["runs"]), (&"compile-error".into(), &0.into()));
    assert!(report["input"].is_null());
}
