//! `grade`: the summary, the page, the sheet and the JSON.

use std::fs;
use std::os::unix::fs::symlink;

use super::lab::{Lab, repository, snapshot};

const MARKUP: &str = "fn main() { print!(\"=<b>\\x1b[31m\") }";

fn sample(name: &str) -> Vec<u8> {
    fs::read(repository("tests/lab/programs/sample/prizes").join(name)).unwrap()
}

#[test]
#[ignore = "needs bwrap, python3, g++ and fpc"]
fn a_class_is_grouped_by_mistake_with_the_verdicts_of_check() {
    let lab = Lab::new();
    let programs = [
        ("01/prizes.cpp", "drops_duplicates.cpp"),
        ("02/prizes.py", "forgets_old_best.py"),
        ("03/prizes.pas", "correct_with_files.pas"),
        ("04/a.cpp", "drops_duplicates.cpp"),
        ("04/a (2).cpp", "drops_duplicates.cpp"),
        ("05/призы.py", "prompts.py"),
        ("06/prizes.py", "forgets_old_best.py"),
        ("07/main.cpp", "drops_duplicates.cpp"),
    ];
    for (name, program) in programs {
        lab.write(&format!("9a/{name}"), sample(program));
    }
    lab.write("9a/08/prizes.py", "print(2)").write("9a/09/prizes.py", "print(3)").write("9a/09/notes.docx", "");

    let summary = lab.run(&["grade", "prizes", "9a"]);
    assert_eq!(summary.code, 0, "{}", summary.stderr);
    snapshot("grade-one-problem", &summary.stdout);

    let graded = lab.run(&["grade", "prizes", "9a", "--json"]).json();
    assert_eq!(graded.as_array().unwrap().len(), 10);
    for entry in graded.as_array().unwrap() {
        let checked =
            lab.run(&["check", "prizes", &format!("9a/{}", entry["file"].as_str().unwrap()), "--json"]).json();
        for key in ["problem", "verdict", "input", "expected", "actual", "mistake", "seed", "score"] {
            assert_eq!(entry[key], checked[key], "{key} of {}", entry["file"]);
        }
    }
}

#[test]
fn names_and_output_stay_text_everywhere() {
    let lab = Lab::new();
    lab.write("class/=Ёж <i>\x1b[2J.rs", MARKUP).write("class/@\"x\",\n.txt", "");
    let ran = lab.run(&["grade", "prizes", "class", "--trust", "--html", "page.html", "--csv", "sheet.csv"]);
    ran.assert_says(0, r"=Ёж <i>\u{1b}[2J.rs");

    let page = lab.read("page.html");
    assert!(page.contains("=Ёж &lt;i&gt;") && page.contains(r"=&lt;b&gt;\u{1b}[31m"), "{page}");
    assert!(!page.contains("<i>") && !page.contains('\x1b'));

    let sheet = lab.read("sheet.csv");
    assert!(sheet.starts_with('\u{feff}'));
    let rows: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).records().map(Result::unwrap).collect();
    let cells = |row: usize| [0, 2, 6].map(|column| &rows[row][column]);
    assert_eq!(rows.len(), 2);
    assert_eq!(cells(0), [r"'=Ёж <i>\u{1b}[2J.rs", "wrong-answer", r"'=<b>\u{1b}[31m"]);
    assert_eq!(cells(1), [r#"'@"x",\n.txt"#, "skipped", ""]);
}

#[test]
fn what_cannot_be_checked_does_not_stop_the_rest() {
    let lab = Lab::new();
    lab.write("class/broken.rs", "fn").write("secret.rs", "private").write("class/.git/hook.py", "");
    fs::File::create(lab.path("class/huge.rs")).unwrap().set_len(1 << 25).unwrap();
    symlink(lab.path("secret.rs"), lab.path("class/link.rs")).unwrap();
    symlink(".", lab.path("class/loop")).unwrap();

    let ran = lab.run(&["grade", "prizes", "class", "--trust", "--json"]);
    let graded = ran.json();
    let verdicts: Vec<_> =
        graded.as_array().unwrap().iter().map(|entry| (entry["file"].as_str(), entry["verdict"].as_str())).collect();
    assert_eq!((ran.code, verdicts), (0, vec![(Some("broken.rs"), Some("compile-error")), (Some("huge.rs"), None)]));
    for line in ["skipped: .git: hidden", "skipped: link.rs: a link", "skipped: loop: a link", "longer than 16 MiB"] {
        assert!(ran.stderr.contains(line), "{}", ran.stderr);
    }
}

#[test]
fn bad_usage_is_explained_before_any_work() {
    let lab = Lab::new();
    lab.write("class/a.rs", MARKUP);
    let grade = |flags: &[&str]| lab.run(&[&["grade", "prizes", "--trust"], flags].concat());
    grade(&["absent"]).assert_says(2, "cannot read the folder absent");
    grade(&["class", "--html", "absent/page.html"]).assert_says(2, "cannot write absent/page.html");
    grade(&["class", "--html", "same", "--csv", "./same"]).assert_says(2, "the same file");
    grade(&["class", "--csv", "class/a.rs"]).assert_says(2, "never replaces");
    assert_eq!(lab.read("class/a.rs"), MARKUP);
}

#[test]
fn without_bubblewrap_only_trust_will_do() {
    let lab = Lab::new();
    let output = lab.write("class/a.rs", MARKUP).command(&["grade", "prizes", "class"]).env("PATH", "").output();
    let ran = lab.finish(output.unwrap());
    ran.assert_says(2, "apt install bubblewrap");
    ran.assert_says(2, "--trust");
}

#[test]
#[ignore = "needs bwrap and python3"]
fn a_hanging_submission_does_not_skew_the_rest() {
    let lab = Lab::new();
    lab.write("class/a.py", "while True: pass").write("class/b.py", sample("previous_maximum.py"));
    let graded = lab.run(&["grade", "prizes", "class", "--json"]).json();
    assert_eq!((&graded[0]["verdict"], &graded[1]["mistake"]), (&"too-slow".into(), &"previous-maximum".into()));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs bwrap and python3"]
fn ctrl_c_ends_every_sandbox() {
    let lab = Lab::new();
    let name = format!("pupil-{}", std::process::id() % 1_000_000);
    lab.write("class/a.py", format!("import time\nopen('/proc/self/comm', 'w').write('{name}')\ntime.sleep(1000)"));
    let is_running = || {
        let names =
            fs::read_dir("/proc").unwrap().flatten().flat_map(|entry| fs::read_to_string(entry.path().join("comm")));
        names.into_iter().any(|running| running.trim() == name)
    };
    let ran = lab.interrupt(
        lab.command(&["grade", "prizes", "class", "--html", "page.html"]),
        rustix::process::Signal::INT,
        is_running,
    );
    assert_eq!(ran.code, 130);
    assert!(!is_running() && !lab.path("page.html").exists());
}
