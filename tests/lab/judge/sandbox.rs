//! The sandbox's guards, tried on files and a loopback server that are set up here.
//!
//! Where it is harmless, the same submission also runs with `--trust`, to show that it would otherwise get through.

use std::net::TcpListener;

use serde_json::Value;

use super::lab::Lab;

fn grade(lab: &Lab, flags: &[&str]) -> Value {
    let output =
        lab.command(&[&["grade", "prizes", "class", "--json"], flags].concat()).env("CLASS_SECRET", "1").output();
    lab.finish(output.unwrap()).json()[0].clone()
}

/// Whether a submission can carry out a Python statement.
fn succeeds(lab: &Lab, flags: &[&str], statement: &str) -> bool {
    let source = format!("import os, socket\ntry: {statement}; print('yes')\nexcept (OSError, KeyError): print('no')");
    match grade(lab.write("class/a.py", source), flags)["actual"].as_str() {
        Some("yes\n") => true,
        Some("no\n") => false,
        other => panic!("{statement} gave {other:?}"),
    }
}

#[track_caller]
fn assert_guarded(lab: &Lab, statement: &str) {
    assert!(!succeeds(lab, &[], statement), "the sandbox allows {statement}");
    assert!(succeeds(lab, &["--trust"], statement), "{statement} fails even without the sandbox");
}

#[test]
#[ignore = "needs bwrap and python3"]
fn there_is_no_network() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    assert_guarded(&Lab::new(), &format!("socket.create_connection(('127.0.0.1', {port}))"));
}

#[test]
#[ignore = "needs bwrap and python3"]
fn the_teacher_s_files_and_other_submissions_are_out_of_sight() {
    let lab = Lab::new();
    lab.write("class/neighbour.txt", "");
    assert_guarded(&lab, &format!("open({:?})", lab.path("class/neighbour.txt")));
    // This one is in the build folder, because the sandbox covers /tmp in any case.
    let marks = tempfile::NamedTempFile::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    assert_guarded(&lab, &format!("open({:?})", marks.path()));
    assert_guarded(&lab, "os.environ['CLASS_SECRET']");
}

#[test]
#[ignore = "needs bwrap and python3"]
fn only_the_scratch_folder_is_writable() {
    let lab = Lab::new();
    assert_guarded(&lab, &format!("open({:?}, 'w')", lab.path("planted")));
    assert!(succeeds(&lab, &[], "open('notes', 'w')"));
    let writable = "[p for p in ['/', '/usr', '/etc', '/dev', '/submission/a.py'] if os.access(p, os.W_OK)]";
    assert!(!succeeds(&lab, &[], &format!("dict(enumerate({writable}))[0]")));
}

#[test]
#[ignore = "needs bwrap and g++"]
fn the_compiler_is_inside_too() {
    let lab = Lab::new();
    lab.write("marks.h", "private_marks").write("class/a.cpp", format!("#include {:?}", lab.path("marks.h")));
    let quotes_the_file = |flags| grade(&lab, flags)["message"].as_str().unwrap().contains("private_marks");
    assert_eq!((quotes_the_file(&[]), quotes_the_file(&["--trust"])), (false, true));
}

#[test]
#[ignore = "needs bwrap and python3"]
fn the_checker_inside_is_out_of_reach() {
    let lab = Lab::new();
    assert!(succeeds(&lab, &[], "{1: 'our parent is the first process'}[os.getppid()]"));
    assert!(!succeeds(&lab, &[], "os.readlink(f'/proc/{os.getppid()}/fd/1')"));
    assert!(!succeeds(&lab, &[], "os.readlink(f'/proc/{os.getppid()}/exe')"));
}

#[test]
#[ignore = "needs bwrap and python3"]
fn memory_and_processes_are_bounded() {
    let crowd =
        "import subprocess\nfor child in [subprocess.Popen(['sleep', '1000']) for _ in range(100)]: child.wait()";
    for (source, phrase) in [("import time\nrow = [0] * 10**8\ntime.sleep(1)", "512 MiB"), (crowd, "64 processes")] {
        let entry = grade(Lab::new().write("class/a.py", source), &[]);
        assert!(entry["message"].as_str().unwrap().contains(phrase), "{entry}");
    }
}

#[test]
#[ignore = "needs bwrap and gcc"]
fn toolchains_work_wherever_they_are_installed() {
    let lab = Lab::new();
    lab.write("class/a.rs", "fn main() { print!(\"7\") }")
        .write("class/b.c", "#include <stdio.h>\nint main() { putchar('7'); }");
    let graded = lab.run(&["grade", "prizes", "class", "--json"]).json();
    assert_eq!((&graded[0]["actual"], &graded[1]["actual"]), (&"7".into(), &"7".into()), "{graded}");
}

#[test]
#[ignore = "needs bwrap and python3"]
fn python_works_outside_the_system_s_folders() {
    let lab = Lab::new();
    lab.write("class/a.py", "import sys\nprint(sys.executable)");
    let setting = "python3 -m venv --without-pip own && PATH=$PWD/own/bin:$PATH";
    let graded = lab.finish(lab.after_shell(setting, &["grade", "prizes", "class", "--json"]).output().unwrap()).json();
    assert!(graded[0]["actual"].as_str().is_some_and(|path| path.ends_with("own/bin/python3\n")), "{graded}");
}

#[test]
#[ignore = "needs bwrap and python3"]
fn a_problem_s_folder_is_out_of_sight() {
    let lab = Lab::new();
    lab.write("own/problem.toml", "input = 'n'\n[limits]\nn = [1, 9]").write("own/naive.py", "print('answer')");
    let sees = format!("os.path.exists({:?})", lab.path("own/naive.py"));
    // Neither the line on which answers are asked for may reach the program, nor a file that the shell has open.
    let has_more_files = "any(os.path.exists(f'/proc/self/fd/{number}') for number in range(3, 999))";
    lab.write("class/a.py", format!("import os\nprint({sees}, {has_more_files})"));
    let actual = |flags: &[&str]| {
        let mut grade =
            lab.after_shell("exec 7< own/naive.py", &[&["grade", "own", "class", "--json"], flags].concat());
        lab.finish(grade.output().unwrap()).json()[0]["actual"].clone()
    };
    assert_eq!([actual(&[]), actual(&["--trust"])], ["False False\n", "True True\n"]);
}
