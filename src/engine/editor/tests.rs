use itertools::Itertools;
use serde_json::{Value, json};

use super::*;
use crate::engine::code::Program;
use crate::engine::proof::Solver;

struct NoProver;

impl Prover for NoProver {
    fn translate(&self, _: &Problem, _: &str) -> Result<Program> {
        panic!("it was translated")
    }

    fn solver(&self) -> Result<Box<dyn Solver>> {
        panic!("a solver was asked for")
    }
}

fn refusal_of(request: Value) -> String {
    let request: Request = serde_json::from_value(request).unwrap();
    request.attend(&|_| panic!("it was built"), &NoProver, Workers::ALONE, &|_| ()).unwrap_err().to_string()
}

fn edit(work: &mut Work, base: &str, text: &str, [keep, forget]: [&[&str]; 2]) -> Value {
    let change = json!({
        "kind": "draft", "task": "prizes", "language": "py", "base": base, "text": text, "keep": keep, "forget": forget,
    });
    work.apply(serde_json::from_value(change).unwrap()).unwrap();
    json!(work)["tasks"]["prizes"]["drafts"]["py"].take()
}

#[test]
fn a_text_is_overwritten_only_by_an_edit_of_it() {
    let (work, neither) = (&mut Work::default(), [&[][..]; 2]);
    let given = starter(find("prizes").unwrap().1, "py").unwrap();
    assert_eq!(edit(work, &given, "a", neither), json!({"text": "a", "others": []}));
    assert_eq!(edit(work, "a", "ab", neither), json!({"text": "ab", "others": []}));
    assert_eq!(edit(work, "a", "ac", neither), json!({"text": "ac", "others": ["ab"]}));
    assert_eq!(edit(work, "a", "ac", neither), json!({"text": "ac", "others": ["ab"]}));
    assert_eq!(edit(work, "ac", "ab", [&["ac"], &[]]), json!({"text": "ab", "others": ["ac"]}));
    assert_eq!(work.files(), [("prizes.py".to_owned(), "ab")]);
    assert_eq!(edit(work, "ab", &given, [&["ab"], &["ac"]]), json!({"text": given, "others": ["ab"]}));
    assert_eq!(work.files(), []);
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let stored = crate::tests::file("tests/lab/book/editor/version-1.json");
    let work = Work::read(&stored).unwrap();
    assert_eq!(work.text(), stored);
    let overview = json!(work.overview());
    assert_eq!(overview["next"], "smallest-in-range");
    let words = ["running-max", "winner", "prizes", "majority"].map(|name| &overview["standings"][name]["words"]);
    assert_eq!(words, ["solved", "begun", "24 points; exercises: 1 of 2", ""]);
}

#[test]
fn the_best_score_is_kept() {
    let mut work = Work::default();
    for score in [24, 100, 0] {
        work.apply(Change::Score { task: "prizes".to_owned(), score }).unwrap();
    }
    assert_eq!(json!(work)["tasks"]["prizes"]["score"], 100);
}

#[test]
fn a_later_version_is_refused_and_not_misread() {
    let refusal = Work::read(r#"{"version": 2, "tasks": []}"#).err().unwrap();
    assert_eq!(refusal.to_string(), "it has version 2, which only a later Linear Lab can read");
}

#[test]
fn a_bad_request_is_refused_before_anything_is_built() {
    let long = "1".repeat(LONGEST_TEXT + 1);
    for (field, value, refusal) in [
        ("task", "../prizes", "there is no such problem"),
        ("source", &long, "the program is longer than 64 KiB, which is the limit"),
        ("input", &long, "the input is longer than 64 KiB, which is the limit"),
        ("input", "2\n1 x", "a₂ = `x` is not a whole number"),
        ("language", "cpp", "only Python can be stepped through"),
    ] {
        let mut request = json!({"task": "prizes", "language": "py", "source": "", "action": "step", "input": "2 7 7"});
        request[field] = value.into();
        let error = refusal_of(request);
        assert!(error.starts_with(refusal), "{error}");
    }
}

#[test]
fn an_exercise_another_language_or_a_huge_source_does_not_reach_the_prover() {
    let prove = |task, language, source: &str| {
        refusal_of(json!({"task": task, "language": language, "source": source, "action": "prove"}))
    };
    for (task, language) in [("prizes-two-removals", "py"), ("prizes", "rs")] {
        assert_eq!(prove(task, language, ""), "only Python for a chapter's own problem can be proved");
    }
    assert!(prove("prizes", "py", &"1".repeat(LONGEST_TEXT + 1)).starts_with("the program is longer than"));
}

#[test]
fn the_starters_read_well() {
    let starters =
        ["py", "cpp", "c", "pas", "java", "cs", "rs"].into_iter().cartesian_product(["range-sums", "winner"]);
    let mut texts = starters.map(|(language, task)| {
        format!("==> {} <==\n{}", file_name(task, language), starter(find(task).unwrap().1, language).unwrap())
    });
    crate::tests::snapshot("editor-starters", &texts.join("\n"));
}
