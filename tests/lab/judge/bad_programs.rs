//! Each gets its verdict, and `Lab` sees that none leaves a file or a process behind.

use super::lab::{Lab, WINNER_SH};

#[track_caller]
fn assert_verdict(script: &str, verdict: &str, phrase: &str) {
    let ran = Lab::new().check_script("winner", &["--time-limit", "0.1"], script);
    assert_eq!(ran.stdout.lines().next(), Some(verdict), "{}{}", ran.stdout, ran.stderr);
    ran.assert_says(1, phrase);
}

/// Lets the first input pass, which shows how soon the program can start and so shortens the wait.
fn on_two_rows(script: &str) -> String {
    format!("read n; read name; if [ $n = 1 ]; then echo $name; exit; fi; {script}")
}

#[test]
fn an_endless_loop_is_a_hang() {
    assert_verdict(&on_two_rows("while :; do :; done"), "too-slow", "hangs on a small input (n = 2)");
}

#[test]
fn a_program_that_sleeps_is_a_hang() {
    assert_verdict("sleep 1000", "too-slow", "hangs without computing");
}

#[test]
fn floods_are_stopped_wherever_they_go() {
    assert_verdict("yes", "output-limit", "printed far more");
    assert_verdict("yes >&2", "output-limit", "flooded standard error");
    assert_verdict("yes > output.txt", "output-limit", "to a file");
}

#[test]
fn a_crash_shows_its_signal_and_last_words() {
    let script = "for i in 1 2 3 4 5 6; do echo line $i >&2; done; kill -SEGV $$";
    assert_verdict(script, "runtime-error", "signal 11 (SIGSEGV");
    assert_verdict(script, "runtime-error", "Errors line 3 line 4 line 5 line 6");
    assert_verdict("echo A; exit 3", "runtime-error", "exit code 3");
}

#[test]
fn bytes_that_are_not_text_are_shown_harmlessly() {
    assert_verdict(r"printf '\377\033[2J\000'", "wrong-answer", r"я\u{1b}[2J\0");
}

#[test]
fn a_program_may_ignore_its_input_and_spoil_its_folder() {
    assert_verdict(
        "exec <&-; mkdir -p a/b; chmod 0 a; rm input.txt; mkfifo output.txt",
        "wrong-answer",
        "printed nothing",
    );
}

#[test]
fn children_do_not_outlive_the_check() {
    assert_verdict("sleep 1000 & echo Z", "wrong-answer", "Actual Z");
}

#[test]
#[cfg(target_os = "linux")]
fn nor_do_children_that_leave_the_session() {
    let script = "setsid sh -c 'touch gone; sleep 1000 & sleep 1000' & until [ -e gone ]; do sleep 0.01; done; echo Z";
    assert_verdict(script, "wrong-answer", "Actual Z");
}

#[test]
#[ignore = "needs python3"]
fn runaway_memory_and_processes_are_stopped() {
    let lab = Lab::new();
    lab.write("memory.py", "rows = []\nwhile True: rows.append([0] * 10**6)");
    lab.run(&["check", "winner", "memory.py", "--time-limit", "20"]).assert_says(1, "more than 512 MiB");
    let crowd = "for i in $(seq 100); do sleep 1000 & done; wait";
    lab.check_script("winner", &[], crowd).assert_says(1, "more than 64 processes");
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    let lab = Lab::new();
    let script = format!("if mkdir '{}'; then echo Z; exit; fi; {WINNER_SH}", lab.path("once").display());
    lab.check_script("winner", &[], &script).assert_says(1, "does not always repeat: it came back in 0 of 3 reruns");
}
