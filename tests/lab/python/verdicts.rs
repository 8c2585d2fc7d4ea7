//! Scripts that no short run shows to be wrong or slow.

use super::{Script, try_all};
use crate::engine::catalogue::{ScriptResult, prove_script};
use crate::engine::course;
use crate::lab::z3::Z3;

const RUNNING_MAX: &str = "\
import sys
n = int(input())
line = input()
a = list(map(int, line.split()))
spare = a[:]
best = a[0]
for i in range(n):
    best = max(best, a[i])
    EXTRA
    print(best)
";

fn with_extra(line: &str) -> Script {
    let source = RUNNING_MAX.replace("EXTRA", line);
    Script { problem: course::find("running-max").unwrap(), source, cases: Vec::new() }
}

fn results(scripts: &[Script]) -> Vec<ScriptResult> {
    let solver = Z3::on_path().unwrap();
    try_all(scripts, |tried| prove_script(tried.script.problem, &tried.program.unwrap(), &solver, &|_| ()).result)
}

#[test]
#[ignore = "needs Python and z3"]
fn work_that_hides_in_one_line_is_not_proved_linear() {
    assert!(matches!(results(&[with_extra("spare.append(a[i:i + 2][0])")])[..], [ScriptResult::Proved]));
    let costly = [
        "a[:i]",
        "max(a)",
        "sum(a)",
        "best in a",
        "spare.pop(0)",
        "spare.insert(0, 1)",
        "spare.reverse()",
        "a + a",
        "[0] * i",
        "line.split()",
        "line + ' '",
        "print(a, file=sys.stderr)",
        "print(end=line, file=sys.stderr)",
    ];
    for (line, result) in costly.into_iter().zip(results(&costly.map(with_extra))) {
        assert!(matches!(result, ScriptResult::NotShownLinear(_) | ScriptResult::NotProved(_)), "{line}");
    }
}

#[test]
#[ignore = "needs Python and z3"]
fn a_number_that_grows_only_on_a_long_input_is_not_taken_to_be_short() {
    let growing = ["spare[0] *= spare[0]", "spare[0] += spare[0]", "spare += [x * x for x in spare[i:i + 1]]"];
    let scripts = growing.map(|line| with_extra(&format!("if n > 150000: {line}")));
    for (line, result) in growing.into_iter().zip(results(&scripts)) {
        assert!(matches!(result, ScriptResult::NotProved(_)), "{line}");
    }
}

#[test]
#[ignore = "needs Python and z3"]
fn a_fault_that_needs_a_long_input_is_not_proved_away() {
    let rare = ["if n == 5000: print(best)", "if i == 5000: continue", "if i == 5000: exit()", "1 // (n - 5000)"];
    for (line, result) in rare.into_iter().zip(results(&rare.map(with_extra))) {
        assert!(matches!(result, ScriptResult::Wrong { .. } | ScriptResult::NotProved(_)), "{line}");
    }
}

#[test]
#[ignore = "needs Python and z3"]
fn a_second_answer_that_needs_a_long_input_is_not_proved_away() {
    let right = "\
n = int(input())
best = run = None
for v in map(int, input().split()):
    run = v if run is None else max(run + v, v)
    best = run if best is None else max(best, run)
print(best)
";
    let script = |source| Script { problem: course::find("max-subarray").unwrap(), source, cases: Vec::new() };
    let scripts = [right.to_owned(), format!("{right}if n == 5000:\n    print(best)\n")].map(script);
    let results = results(&scripts);
    assert!(matches!(results[0], ScriptResult::Proved));
    assert!(matches!(results[1], ScriptResult::Wrong { .. } | ScriptResult::NotProved(_)));
}
