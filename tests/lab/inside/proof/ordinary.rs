//! Rust as people write it. Nothing is run here, so it is z3 alone that must tell right from wrong.

use super::{DIGITS, IS_THE_SUM, SUM, unproved, unproved_of};
use crate::engine::course;
use crate::engine::format::Scale;
use crate::engine::proof::Subject;
use crate::tests::file;

/// Each old text, and the new.
type Edits<'a> = &'a [(&'a str, &'a str)];

/// The files in `subset/ordinary/`, each with the invariants that it lacks, and some faults.
const ORDINARY: [(&str, Edits, Edits); 5] = [
    ("best-trade", &[], &[(".min().unwrap()", ".max().unwrap()"), ("best == naive", "best != naive")]),
    (
        "longest-window",
        &[
            ("sum::<i64>());", "sum::<i64>() && is_window(budget, &songs[..=last], first, time));"),
            ("time <= budget", "time <= budget && is_window(budget, &songs[..=last], first, time)"),
        ],
        &[("cmp::max", "cmp::min")],
    ),
    (
        "max-subarray",
        &[
            ("&square in squares", "(i, &square) in squares.iter().enumerate()"),
            (
                "max(run);",
                "max(run); invariant!(is_best_ending(&squares[..=i], run) && naive(&squares[..=i]) == best);",
            ),
        ],
        &[("square.max(run + square)", "square.abs().max(run + square)")],
    ),
    ("range-sums", &[], &[("zip(lasts)", "zip(&lasts[1..])"), ("zip(lasts)", "zip(lasts).rev()")]),
    ("scale-by-max", &[], &[(".max()", ".min()"), ("iter().max()", "iter().skip(1).max()")]),
];

fn edited(source: &str, edits: Edits) -> String {
    edits.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

fn unproved_for(name: &str, source: &str) -> Vec<&'static str> {
    let problem = course::find(name).unwrap();
    let (specification, program) = (problem.program(""), &problem.program("").with(source).unwrap());
    let function = program.function("fast").unwrap();
    unproved(
        &Subject {
            format: &problem.format,
            scale: Scale::Large,
            specification,
            lemmas: problem.lemmas,
            program,
            function,
        },
        &[],
    )
}

#[test]
fn ordinary_rust_is_read() {
    for (name, ..) in ORDINARY {
        let read = course::find(name).unwrap().program("").with(&file(&format!("tests/lab/subset/ordinary/{name}.rs")));
        assert_eq!(read.err().map(|refusals| refusals.to_string()), None, "{name}");
    }
}

#[test]
#[ignore = "needs z3"]
fn ordinary_rust_is_proved_unless_it_has_a_fault() {
    for (name, invariants, faults) in ORDINARY {
        let source = edited(&file(&format!("tests/lab/subset/ordinary/{name}.rs")), invariants);
        assert_eq!(unproved_for(name, &source), [""; 0], "{name}");
        for &fault in faults {
            assert_ne!(unproved_for(name, &edited(&source, &[fault])), [""; 0], "{fault:?}");
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn no_way_through_a_turn_escapes_the_proof() {
    let turns: &[(&str, &[&str])] = &[
        ("if a[i] == 0 { continue; } let digit = a[i]; sum += digit;", &[]),
        ("if a[i] == 7 { continue; } sum += a[i];", &["start", "step"]),
        ("if i == 5000 { continue; } sum += a[i];", &["step"]),
        ("for _ in 0..2 { continue; } sum += a[i];", &[]),
        ("sum += a[i]; let mut j = 0; while j < 2 { if a[i] == 7 { continue; } j += 1; }", &["cost"]),
        ("sum += a[i]; loop { if a[i] != 7 { break; } }", &["cost"]),
        ("match a[i] { 0 => continue, digit @ 1..=9 => sum += digit, _ => return 0 }", &[]),
        ("match a[i] { 0 => continue, digit @ 1..9 => sum += digit, _ => return 0 }", &["conclusion"]),
        ("sum += match a[i] { digit if digit != 7 => digit };", &["safety"]),
        ("sum += a[i]; let whole: i64 = a[..i].iter().map(|_| 0).sum();", &["cost"]),
        ("sum += a[i]; let least = a[..i].iter().min();", &["cost"]),
        ("sum += a[i]; let copy: Vec<i64> = a.iter().copied().collect();", &["cost"]),
        ("sum += *a[i..=i].iter().max().unwrap();", &[]),
        ("sum += a[i]; let next = *a[i..].iter().skip(1).zip(0..1).map(|(x, _)| x).max().unwrap();", &["safety"]),
    ];
    for &(turn, broken) in turns {
        let source = edited(SUM, &[("sum += a[i];", ""), ("FAULT", turn)]);
        assert_eq!(unproved_of(IS_THE_SUM, &[], &DIGITS, &source, &[]), broken, "{turn}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_hidden_loop_brings_its_own_invariant() {
    let rain = "fn fast(rain: &[i64], firsts: &[usize], lasts: &[usize]) -> Vec<i64> {
        let all: i64 = rain.iter().sum();
        invariant!(all == rain.iter().sum::<i64>());";
    let source = file("tests/lab/subset/ordinary/range-sums.rs");
    let source = format!("{rain}{}", source.split_once('\n').unwrap().1);
    assert_eq!(unproved_for("range-sums", &source), [""; 0]);
    let from_the_second = edited(&source, &[("= rain.iter().sum();", "= rain[1..].iter().sum();")]);
    assert!(unproved_for("range-sums", &from_the_second).contains(&"conclusion"));
}

#[test]
#[ignore = "needs z3"]
fn a_comparison_may_speak_of_two_extremes() {
    let source = file("tests/lab/subset/ordinary/best-trade.rs");
    let spread =
        "invariant!(highest - lowest == prices[..=day].iter().max().unwrap() - prices[..=day].iter().min().unwrap());";
    let with_highest = |update: &str| {
        let turn = format!("{update} {spread} invariant!(lowest");
        edited(&source, &[("let mut best", "let mut highest = 0; let mut best"), ("invariant!(lowest", &turn)])
    };
    assert_eq!(unproved_for("best-trade", &with_highest("highest = highest.max(price);")), [""; 0]);
    assert_eq!(unproved_for("best-trade", &with_highest("highest = price;")), ["step"]);
}
