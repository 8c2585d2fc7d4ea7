//! Scripts that no short run shows to be wrong or slow.

use itertools::Itertools;

use super::{Script, try_all};
use crate::engine::catalogue::{Candidate, ScriptResult, prove_script};
use crate::engine::code::Program;
use crate::engine::course;
use crate::engine::format::Scale;
use crate::engine::guessing::find_invariants;
use crate::engine::proof::Subject;
use crate::engine::python::SCRIPT;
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

/// Whether the formulas alone say that it is right. `prove` would first try some inputs, and hide a fault in them.
pub fn is_proved_without_trial(Script { problem, cases, .. }: &Script, program: &Program, solver: &Z3) -> bool {
    let (format, specification, lemmas) = (&problem.format, problem.program(""), problem.lemmas);
    let function = program.function(SCRIPT).unwrap();
    let subject = Subject { format, scale: Scale::Statement, specification, lemmas, program, function };
    let inputs = cases.iter().cloned().chain(problem.short_cases(0, 15)).map(|case| problem.arguments(&case));
    let found = find_invariants(problem.name, &subject, &inputs.collect_vec(), &[], solver, &|_| ());
    // What the search says of its own success is not trusted.
    found.is_ok_and(|found| {
        Candidate::new(problem, &found.program, SCRIPT).is_ok_and(|it| it.proof.unproved(solver, false).is_none())
    })
}

/// The extra lines with which the formulas say that the script is right.
fn proved_among<'a>(lines: &[&'a str], script: impl Fn(&str) -> Script) -> Vec<&'a str> {
    let (solver, scripts) = (Z3::on_path().unwrap(), lines.iter().map(|line| script(line)).collect_vec());
    let are_proved = try_all(&scripts, |it| is_proved_without_trial(it.script, &it.program.unwrap(), &solver));
    lines.iter().zip(are_proved).filter_map(|(&line, is_proved)| is_proved.then_some(line)).collect()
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
    let lines =
        ["spare[0] += 1", "spare[0] *= spare[0]", "spare[0] += spare[0]", "spare += [x * x for x in spare[i:i + 1]]"];
    assert_eq!(proved_among(&lines, |line| with_extra(&format!("if n > 150000: {line}"))), lines[..1]);
}

#[test]
#[ignore = "needs Python and z3"]
fn a_number_that_grows_in_one_turn_is_not_taken_to_be_short() {
    let start = "square = lambda x: x * x; huge = lambda x: square(square(square(square(x * 10**30))))";
    let lines = [
        "float('inf') - square(rare * 10**30)",
        "float('inf') - huge(rare)",
        "str(huge(huge(rare)))",
        "if i == 0: [float('inf') - huge(rare) for _ in a]",
        "for x in range(9): float('inf') - huge(x * rare)",
    ];
    let script = |line: &str| with_extra(&format!("{start}; rare = int(n == 5000)\n    {line}"));
    assert_eq!(proved_among(&lines, script), lines[..1]);
}

#[test]
#[ignore = "needs Python and z3"]
fn a_fault_that_needs_a_long_input_is_not_proved_away() {
    let lines =
        ["1 // n", "1 // (n - 5000)", "if n == 5000: print(best)", "if i == 5000: continue", "if i == 5000: exit()"];
    assert_eq!(proved_among(&lines, with_extra), lines[..1]);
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
