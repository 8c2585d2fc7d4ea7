//! `race` with pupils' programs.

use std::fs;

use rustix::process::Signal;
use serde_json::Value;

use super::lab::{Lab, repository};

fn listing(name: &str) -> Vec<u8> {
    fs::read(repository("book/listings/prizes").join(name)).unwrap()
}

fn kinds(program: &Value) -> Vec<&str> {
    let mut kinds: Vec<&str> =
        program["times"].as_array().unwrap().iter().map(|time| time["kind"].as_str().unwrap()).collect();
    kinds.dedup();
    kinds
}

#[test]
fn a_source_that_cannot_be_raced_is_refused_before_the_race() {
    let lab = Lab::new();
    lab.write("class/notes.txt", "");
    lab.run(&["race", "prizes", "absent.py"]).assert_says(2, "cannot read absent.py");
    lab.run(&["race", "prizes", "class"]).assert_says(2, "class is a folder");
    lab.run(&["race", "prizes", "class/notes.txt"]).assert_says(2, "cannot tell the language of class/notes.txt");
}

/// A folder whose problem is to add up n numbers.
fn sums(lab: &Lab, n: &str, naive: &str) {
    lab.write("sums/problem.toml", format!("title = '<Sums>'\ninput = 'n / a[n]'\n[limits]\nn = {n}\na = [1, 1000]"));
    lab.write("sums/naive.py", naive);
}

const SUM: &str = "n = int(input())\nprint(sum(map(int, input().split())))";

#[test]
#[ignore = "needs Python"]
fn a_folder_s_solutions_race_with_the_sources() {
    let lab = Lab::new();
    sums(&lab, "[1, 100]", SUM);
    lab.write("sums/fast.py", SUM).write("late.py", SUM.replace("print(", "print((n > 50) + "));
    let ran = lab.run(&["race", "sums", "late.py", "./sums/fast.py", "--json", "--svg", "race.svg"]);
    let race = ran.json();
    let mut roles: Vec<_> = race["programs"].as_array().unwrap().iter().map(|it| it["role"].to_string()).collect();
    roles.sort();
    assert_eq!((ran.code, roles.join(" ")), (1, r#""fast" "naive" "source""#.to_owned()));
    assert!(race["programs"][2]["fault"].as_str().unwrap().starts_with("It fails at n = 64. It prints"), "{race}");
    assert!(lab.read("race.svg").contains("&lt;Sums&gt;") && lab.read("race.svg").contains("late.py"));
    lab.run(&["race", "sums", "--svg", "race.svg"]).assert_says(0, "naive");
    assert!(!lab.read("race.svg").contains("late.py"), "an earlier chart is replaced");
}

#[test]
#[ignore = "needs Python"]
fn a_folder_that_cannot_be_raced_is_nobody_s_verdict() {
    let lab = Lab::new();
    sums(&lab, "[3, 3]", SUM);
    lab.run(&["race", "sums"]).assert_says(2, "in sums that is fixed");
    sums(&lab, "[1, 3]", SUM);
    lab.write("sums/fast.py", "print(0)").write("my.py", SUM);
    lab.run(&["race", "sums", "my.py"]).assert_says(2, "naive.py and fast.py disagree");
}

#[test]
#[ignore = "needs Python"]
fn right_programs_are_ranked_and_the_others_are_told_why_not() {
    let lab = Lab::new();
    lab.write("anna/my.py", listing("naive.py")).write("boris/my.py", listing("solution.py"));
    lab.write("ties.py", listing("mistakes/drops-duplicates.py"))
        .write("crash.py", "1 / 0")
        .write("bad.rs", "fn main( {");
    let sources = ["ties.py", "crash.py", "bad.rs", "anna/my.py", "boris/my.py", "anna/my.py"];
    let ran = lab.run(&[&["race", "prizes", "--json", "--svg", "race.svg"], &sources[..]].concat());
    assert_eq!(ran.code, 1, "{}", ran.stderr);

    let race = ran.json();
    let [linear, quadratic, ties, crash, bad] = &race["programs"].as_array().unwrap()[..] else { panic!("{race}") };
    assert_eq!((&linear["name"], &quadratic["name"]), (&"boris/my.py".into(), &"anna/my.py".into()));
    assert!(!kinds(linear).contains(&"extrapolated") && kinds(quadratic).contains(&"measured"), "{race}");
    assert_eq!(linear["times"].as_array().unwrap().last().unwrap()["n"], 100_000);
    assert_eq!(quadratic["slow"], true);
    assert!(matches!(kinds(quadratic)[..], [.., "extrapolated" | "over"]), "{quadratic}");
    for (program, fault) in [(ties, "It prints 0 where 1"), (crash, "exit code 1"), (bad, "does not compile: error")] {
        assert!(program["fault"].as_str().unwrap().contains(fault) && kinds(program).is_empty(), "{program}");
    }
    assert!(
        ["\nanna/my.py\n", "\nboris/my.py\n", "\nties.py: It fails"]
            .iter()
            .all(|text| lab.read("race.svg").contains(text))
    );
}

#[test]
#[ignore = "needs Python"]
fn ctrl_c_ends_a_race_and_leaves_no_chart() {
    let lab = Lab::new();
    lab.write("my.py", format!("open('{}', 'w')\nwhile True: pass", lab.path("started").display()));
    let command = lab.command(&["race", "prizes", "my.py", "--svg", "race.svg"]);
    let ran = lab.interrupt(command, Signal::INT, || lab.path("started").exists());
    assert_eq!((ran.code, ran.stdout.as_str(), lab.path("race.svg").exists()), (130, "", false));
}
