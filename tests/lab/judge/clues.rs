//! What the compilers' run-time checks add to a failure.

use super::lab::{Lab, snapshot};

const CPP: &str = include_str!("../programs/fixed-array/prizes.cpp");
const PASCAL: &str = include_str!("../programs/fixed-array/prizes.pas");

fn message(name: &str, source: &str) -> String {
    let report = Lab::new().write(name, source).run(&["check", "prizes", name, "--json"]).json();
    report["message"].as_str().unwrap().to_owned()
}

/// The part of the message that comes from the run-time checks.
fn clue(name: &str, source: &str) -> Option<String> {
    message(name, source).lines().find(|line| line.contains("run-time checks")).map(str::to_owned)
}

#[track_caller]
fn assert_stops(name: &str, source: &str, ending: &str) {
    assert_eq!(clue(name, source), Some(format!("With run-time checks on, it stops{ending}.")));
}

#[test]
#[ignore = "needs g++ and fpc"]
fn a_fixed_array_is_narrowed_to_its_size() {
    let with_vector = format!("#include <vector>\n{}", CPP.replace("int a[1000]", "std::vector<int> a(1000)"));
    for (name, source, ending) in [
        ("my.cpp", CPP, "line 6: it reaches past an end of an array"),
        ("my.cpp", &with_vector, "line 7: an index is outside its vector"),
        ("my.pas", PASCAL, "line 5: an index is outside its array"),
        ("my.pas", &format!("uses sysutils; {PASCAL}"), "line 5: an index is outside its array"),
    ] {
        let message = message(name, source);
        assert!(message.contains("n = 1001") && message.contains(ending), "{message}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_wrong_answer_is_traced_back_to_the_first_bad_index() {
    let source = include_str!("../programs/fixed-array/with_room_to_spare.cpp");
    snapshot("check-clue", &clue("my.cpp", source).unwrap().replace(": ", ":\n"));
}

#[test]
#[ignore = "needs g++"]
fn the_top_of_an_empty_stack_is_named() {
    let source = "#include <stack>\nint main() { std::stack<int> stack; return stack.top(); }";
    assert_stops("my.cpp", source, " on line 2: an empty container is asked for an item");
}

#[test]
#[ignore = "needs gcc and fpc"]
fn an_overflow_is_traced_to_its_line() {
    let c = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n * 2000000000); }";
    let reason = "signed integer overflow: 2 * 2000000000 cannot be represented in type 'int'";
    assert_stops("my.c", c, &format!(" on line 3: {reason}"));
    let pascal = "var n: int64;\nbegin read(n);\nwrite(n * high(int64)) end.";
    assert_stops("my.pas", pascal, " on line 3: the result of a calculation does not fit its type");
    let rust = "fn main() {\nprint!(\"{}\", std::env::args().count() as u8 - 2) }";
    assert_stops("my.rs", rust, " on line 2: attempt to subtract with overflow");
}

#[test]
#[ignore = "needs gcc"]
fn a_fault_that_no_check_sees_gets_no_clue() {
    assert_eq!(clue("my.c", "#include <stdio.h>\nint main(void) { puts(\"5\"); }"), None);
}

#[test]
#[ignore = "needs gcc"]
fn the_checks_fail_no_program_that_a_judge_would_pass() {
    let source = CPP.replace("cstdio", "stdio.h").replace("1000", "100000");
    let harmless_overflow = source.replace("int best", "volatile int unused = n * 2000000000; int best");
    Lab::new().write("my.c", harmless_overflow).run(&["check", "prizes", "my.c"]).assert_says(0, "passed");
}
