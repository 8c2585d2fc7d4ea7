//! Signals in the middle of a command. `Lab` sees that nothing is left behind.

use std::fs;

use rustix::process::Signal;

use super::lab::Lab;

#[test]
fn ctrl_c_cleans_up() {
    for signal in [Signal::INT, Signal::TERM] {
        let lab = Lab::new();
        let script = format!("sleep 1000 & touch '{}'; wait", lab.path("started").display());
        let command = lab.command(&["check", "winner", "--", "sh", "-c", &script]);
        let ran = lab.interrupt(command, signal, || lab.path("started").exists());
        assert_eq!((ran.code, ran.stdout.as_str()), (130, ""));
    }
}

#[test]
fn a_hang_up_that_nohup_ignores_stays_ignored() {
    let lab = Lab::new();
    let script = format!("mkdir '{}' && sleep 0.4; echo Z", lab.path("started").display());
    let command = lab.after_shell("trap '' HUP", &["check", "winner", "--", "sh", "-c", &script]);
    lab.interrupt(command, Signal::HUP, || lab.path("started").exists()).assert_says(1, "Actual Z");
}

#[test]
fn an_interrupted_book_can_be_written_again() {
    let lab = Lab::new();
    let is_rendering = || fs::read_dir(lab.temporary()).unwrap().next().is_some();
    assert_eq!(lab.interrupt(lab.command(&["book", "--out", "copy"]), Signal::INT, is_rendering).code, 130);
    lab.run(&["book", "--out", "copy"]).assert_says(0, "index.html");
}
