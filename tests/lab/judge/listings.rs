//! The book's programs in Python, C++ and Pascal do what the Rust beside them does.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use super::lab::{LINEAR_LAB, Lab, repository};
use super::search::{name, problems};

/// Runs a program on each of a list of inputs, because starting Python takes longer than any of them.
const RUN_ON_EACH: &str = "
import io, json, runpy, sys
outputs = []
for text in json.load(sys.stdin):
    sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
    runpy.run_path(sys.argv[1], run_name='__main__')
    outputs.append(sys.stdout.getvalue())
json.dump(outputs, sys.__stdout__)
";

/// A problem, with the inputs that its listings are tried on and their right answers.
struct Exam {
    problem: String,
    mistakes: Vec<String>,
    inputs: Vec<String>,
    answers: Vec<String>,
}

static EXAMS: LazyLock<Vec<Exam>> = LazyLock::new(|| problems().iter().map(Exam::new).collect());

impl Exam {
    fn new(entry: &Value) -> Self {
        let (problem, mistakes) = (name(entry), names(&entry["mistakes"]));
        let mut inputs = vec![input_shown_in(&format!("{problem}/sample"))];
        inputs.extend(mistakes.iter().map(|mistake| input_shown_in(&format!("{problem}/mistake-{mistake}"))));
        let shortest = if problem == "prizes" { 2 } else { 1 };
        for shape in names(&entry["shapes"]) {
            for (seed, n) in [shortest, 3, 4, 7, 12, 60].into_iter().enumerate() {
                let options = [format!("--shape={shape}"), format!("--n={n}"), format!("--seed={seed}")];
                inputs.push(output_of(Command::new(LINEAR_LAB).args(["generate", problem]).args(options), ""));
            }
        }
        let answers = outputs_of(Command::new(LINEAR_LAB).args(["solve", problem]), &inputs);
        Self { problem: problem.to_owned(), mistakes, inputs, answers }
    }

    fn outputs_of_mistake(&self, mistake: &str) -> Vec<String> {
        outputs_of(Command::new(LINEAR_LAB).args(["solve", &self.problem, "--mistake", mistake]), &self.inputs)
    }

    /// The first input on which a listing does not print what is expected.
    fn fault(&self, listing: &Path, expected: &[String]) -> Option<String> {
        let actual = run_listing(listing, &self.inputs);
        let first = (0..self.inputs.len()).find(|&i| actual[i].trim_end() != expected[i].trim_end())?;
        let (input, expected, actual) = (&self.inputs[first], &expected[first], &actual[first]);
        Some(format!("{}\ninput    {input:?}\nexpected {expected:?}\nactual   {actual:?}", listing.display()))
    }
}

fn names(items: &Value) -> Vec<String> {
    items.as_array().unwrap().iter().map(|item| name(item).to_owned()).collect()
}

fn folder_of(problem: &str) -> PathBuf {
    repository("book/listings").join(problem)
}

/// The input of a sample or a counterexample, as the chapter prints it.
fn input_shown_in(snapshot: &str) -> String {
    let text = fs::read_to_string(repository(&format!("snapshots/{snapshot}.snap"))).unwrap();
    let (_, rest) = text.split_once("\ninput").unwrap();
    rest.lines().take_while(|line| line.starts_with(' ')).map(|line| line.trim().to_owned() + "\n").collect()
}

/// Python and C++ are required, so they are named even if they are not there. Pascal goes with `solution.pas`.
fn in_each_language(problem: &str, program: &str) -> Vec<PathBuf> {
    let folder = folder_of(problem);
    let has_pascal = ["solution", program].iter().any(|stem| folder.join(format!("{stem}.pas")).exists());
    let extensions = ["py", "cpp"].into_iter().chain(has_pascal.then_some("pas"));
    extensions.map(|extension| folder.join(program).with_extension(extension)).collect()
}

fn output_of(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A program that ends without reading is reported below, with its own message.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{command:?}: {}\n{stdout}{stderr}\non {input:.200}", output.status);
    stdout
}

fn outputs_of(command: &mut Command, inputs: &[String]) -> Vec<String> {
    inputs.iter().map(|input| output_of(command, input)).collect()
}

/// The compilers' run-time checks are on, so that a bad index or an overflow cannot be right by luck.
fn run_listing(listing: &Path, inputs: &[String]) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    let program = folder.path().join(listing.file_stem().unwrap());
    let (compiler, options) = match listing.extension().unwrap().to_str().unwrap() {
        "cpp" => ("g++", ["-D_GLIBCXX_ASSERTIONS", "-ftrapv"]),
        "pas" => ("fpc", ["-Cr", "-Co"]),
        _ => return run_python(listing, inputs),
    };
    output_of(Command::new(compiler).args(options).arg(format!("-o{}", program.display())).arg(listing), "");
    outputs_of(&mut Command::new(program), inputs)
}

fn run_python(listing: &Path, inputs: &[String]) -> Vec<String> {
    let inputs = serde_json::to_string(inputs).unwrap();
    let outputs = output_of(Command::new("/usr/bin/python3").args(["-c", RUN_ON_EACH]).arg(listing), &inputs);
    serde_json::from_str(&outputs).unwrap()
}

/// Those in Python are proved right and linear instead, which says more.
#[test]
#[ignore = "needs g++ and fpc"]
fn the_book_s_compiled_listings_pass() {
    let mut failed = Vec::new();
    for problem in problems() {
        for listing in
            in_each_language(name(&problem), "solution").into_iter().filter(|it| !it.ends_with("solution.py"))
        {
            let ran = Lab::new().run(&["check", name(&problem), listing.to_str().unwrap()]);
            if ran.code != 0 {
                failed.push(format!("{}\n{}{}", listing.display(), ran.stdout, ran.stderr));
            }
        }
    }
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}

#[test]
#[ignore = "needs python3, g++ and fpc"]
fn the_slow_listings_and_the_proved_ones_print_the_right_answers() {
    let mut faults = Vec::new();
    for exam in EXAMS.iter() {
        let mut listings = in_each_language(&exam.problem, "naive");
        listings.push(folder_of(&exam.problem).join("solution.py"));
        match &*exam.problem {
            "prizes" => listings.extend(in_each_language("prizes", "game")),
            "prefix-function" => listings.extend(in_each_language("prefix-function", "cubic")),
            _ => (),
        }
        faults.extend(listings.iter().filter_map(|listing| exam.fault(listing, &exam.answers)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
#[ignore = "needs python3"]
fn each_python_mistake_prints_what_the_catalogued_one_does() {
    let mut faults = Vec::new();
    for exam @ Exam { problem, .. } in EXAMS.iter() {
        for mistake in &exam.mistakes {
            let catalogued = exam.outputs_of_mistake(mistake);
            assert!(catalogued != exam.answers, "no input shows {mistake} in {problem}");
            faults.extend(exam.fault(&folder_of(problem).join(format!("mistakes/{mistake}.py")), &catalogued));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
#[ignore = "needs python3"]
fn the_circulating_code_is_previous_maximum() {
    let exam = EXAMS.iter().find(|exam| exam.problem == "prizes").unwrap();
    let catalogued = exam.outputs_of_mistake("previous-maximum");
    assert_eq!(exam.fault(&folder_of("prizes").join("circulating.py"), &catalogued), None);
}

#[test]
fn the_python_mistakes_are_the_catalogued_ones_and_each_is_marked() {
    for problem in problems() {
        let folder = folder_of(name(&problem)).join("mistakes");
        let mistakes = names(&problem["mistakes"]);
        let catalogued: BTreeSet<_> = mistakes.iter().map(|mistake| folder.join(format!("{mistake}.py"))).collect();
        let found: BTreeSet<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(found, catalogued);
        for file in found {
            assert!(fs::read_to_string(&file).unwrap().contains("# Wrong: "), "{} marks no line", file.display());
        }
    }
}
