//! Files that are not Python, that are too much for the translator, or that are saved in another encoding.

use std::thread;

use itertools::Itertools;

use crate::engine::code::{Datum, Interpreter, LARGEST_SOURCE};
use crate::engine::course;
use crate::engine::python::SCRIPT;
use crate::lab::python::Python;

/// What a file prints for the input `1 / 5`, or why it is refused.
fn outcome(source: &[u8]) -> String {
    assert!(source.len() <= LARGEST_SOURCE);
    let follow = || match Python::on_path().unwrap().translate(course::find("running-max").unwrap(), source) {
        Err(error) => error.to_string(),
        Ok(program) => {
            let mut interpreter = Interpreter::new(&program, program.function(SCRIPT).unwrap());
            interpreter.run(vec![Datum::List(vec![5], 0)]).unwrap().to_string()
        }
    };
    // As much stack as the command has.
    thread::scope(|scope| thread::Builder::new().stack_size(512 << 20).spawn_scoped(scope, follow).unwrap().join())
        .unwrap()
}

#[track_caller]
fn assert_outcome(source: impl AsRef<[u8]>, expected: &str) {
    let (outcome, beginning) = (outcome(source.as_ref()), source.as_ref().iter().take(200).copied().collect_vec());
    assert!(outcome.contains(expected), "{}\ngives {outcome}", String::from_utf8_lossy(&beginning));
}

#[test]
#[ignore = "needs Python"]
fn what_is_not_python_is_refused() {
    assert_outcome("print(1)\nprint 2\n", "line 2: this is not Python");
    assert_outcome("print(1)\nbreak\n", "line 2: this is not Python");
    assert_outcome("print(1)\0\n", "null bytes");
    assert_outcome(format!("print({}1)", "-".repeat(200)), "nest too deeply");
    assert_outcome(format!("print(1{})", "+1".repeat(30_000)), "nest too deeply");
    assert_outcome(format!("print({}1{})", "(".repeat(30_000), ")".repeat(30_000)), "line 1: ");
    assert_outcome(format!("print(0x{})", "f".repeat(60_000)), "38 digits");
}

#[test]
#[ignore = "needs Python"]
fn a_script_cannot_make_the_work_double_at_will() {
    let reading = "n = int(input())\na = list(map(int, input().split()))\n";
    let chain = |body: &str| {
        let define = |level| format!("def f{level}():\n{}\n", body.replace('F', &format!("f{}", level + 1)));
        format!("{reading}{}def f30():\n    pass\nf0()\n", (0..30).map(define).join(""))
    };
    let too_long = [
        chain("    F()\n    F()"),
        chain("    i = 0\n    while i < n:\n        i += 1\n        F()"),
        format!("{reading}b = list(range(n))\n{}", "b = b + b\n".repeat(60)),
        format!("{reading}x = n{}", " or n".repeat(12_000)),
        format!("{reading}{}", "for v in a: pass\n".repeat(100)),
    ];
    for source in too_long {
        assert_outcome(source, "so long a script");
    }
    assert_outcome(format!("pair = ()\n{}", "pair = (pair, pair)\n".repeat(60)), "so long a text or a tuple");
    assert_outcome(format!("text = ' '\n{}", "text = text + text\n".repeat(60)), "so long a text or a tuple");
    assert_outcome(format!("text = ' '\n{}", "text += text\n".repeat(60)), "so long a text or a tuple");
    let generators = format!("items = [1]\n{}print(*items)", "items = (v for v in items)\n".repeat(1100));
    assert_outcome(format!("{reading}print({})", "*a, ".repeat(10_000)), "so long a");
    assert_outcome(generators, "so long a chain of iterators");
    assert_outcome("def f():\n    g()\ndef g():\n    f()\nf()\n", "line 4: a function that calls itself");
    assert_outcome(format!("'''{}'''\nprint(1)\n", "A long story. ".repeat(4000)), "[1]");
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_read_in_the_encoding_that_check_would_use() {
    let hidden = "# coding: utf-7\nprint(1) # +AAo-print(2)\n";
    assert_outcome(hidden, "[1 2]");
    assert_outcome(format!("\u{feff}{hidden}"), "[1]");
    assert_outcome("# coding: nonesuch\nprint(1)\n", "this is not Python");
    assert_outcome(b"# coding: cp1251\n\xe4\xe0 = 3 # \xc8\nprint(\xe4\xe0)\n", "[3]");
    assert_outcome(b"\xe4\xe0 = 3\r\nprint(\xe4\xe0)\r\n", "[3]");
}
