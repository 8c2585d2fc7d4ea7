//! The engine must refuse what is not a proof.

pub mod agreement;
mod author;
mod differential;
mod ordinary;

use std::sync::LazyLock;

use itertools::Itertools;

use crate::engine::code::*;
use crate::engine::format::{Bound, Format, Scale, between, input};
use crate::engine::proof::terms::number;
use crate::engine::proof::{Lemma, Proof, Subject};
use crate::lab::z3::Z3;

/// The names of the obligations that z3 does not prove. With `input`, they are only about that one.
fn unproved(subject: &Subject, input: &[Datum]) -> Vec<&'static str> {
    let mut proof = Proof::of(subject).unwrap();
    for (term, datum) in proof.input.arguments.iter().zip(input) {
        let pinned = match datum {
            Datum::List(items, _) => {
                let item =
                    |(index, &item): (usize, _)| format!("(= {} {})", term.item(&index.to_string()), number(item));
                format!("(and (= {} {}) {})", term.list().2, items.len(), items.iter().enumerate().map(item).join(" "))
            }
            parameter => format!("(= {} {})", term.scalar(), number(parameter.answers()[0].unwrap().into())),
        };
        proof.background.limits.push(pinned);
    }
    // These are about all inputs, and a pinned one may be longer than the example that `consistent` asks for.
    proof.obligations.retain(|each| input.is_empty() || !["consistent", "cost", "unique"].contains(&each.name));
    proof.doubts(&Z3::on_path().unwrap()).into_iter().map(|index| proof.obligations[index].name).collect()
}

const SUM: &str = "
    fn fast(a: &[i64]) -> i64 {
        let mut sum = 0;
        for i in 0..a.len() {
            sum += a[i];
            FAULT
            invariant!(sum == a[..=i].iter().sum::<i64>() && 0 <= sum && sum <= 9 * (i as i64 + 1));
        }
        sum
    }";
const IS_THE_SUM: &str = "fn statement(a: &[i64], answer: i64) -> bool { answer == a.iter().sum::<i64>() }";
static DIGITS: LazyLock<Format> = LazyLock::new(|| input!("n / a[n]", n = between(1, 10), a = between(0, 9)));

fn unproved_of(
    specification: &str,
    lemmas: &[Lemma],
    format: &Format,
    source: &str,
    input: &[Datum],
) -> Vec<&'static str> {
    let specification = &Program::default().with(specification).unwrap();
    let program = &specification.with(source).unwrap();
    unproved(
        &Subject {
            format,
            scale: Scale::Large,
            specification,
            lemmas,
            program,
            function: program.function("fast").unwrap(),
        },
        input,
    )
}

#[test]
#[ignore = "needs z3"]
fn each_fault_in_the_code_breaks_its_own_obligation() {
    let faults: &[(&str, &[&str])] = &[
        ("", &[]),
        ("sum = sum + i64::MAX - i64::MAX;", &["safety"]),
        ("let next = a[i + 1];", &["safety"]),
        ("let previous = i - 1;", &["safety"]),
        ("assert!(a[i] != 7);", &["safety"]),
        ("if i == 9_999_998 { sum = 0; }", &["step"]),
        ("if a[i] == 7 { break; }", &["conclusion"]),
        ("if i == 5000 { return sum; }", &["conclusion"]),
        ("while a[i] == 7 {}", &["cost"]),
        ("while a[i] == 7 { invariant!(true, spends = 0); }", &["cost"]),
        ("let mut j = i; while j > 0 { j -= 1; }", &["cost"]),
        ("for j in 0..i {}", &["cost"]),
        ("let copy = vec![0; i];", &["cost"]),
        ("for j in 0..100_000 { if j >= i { break; } }", &["cost"]),
        ("let mut j = 0; while j < 100_000 && j < i { j += 1; }", &["cost"]),
        (
            "for j in 0..3 {} let mut left: usize = 5; while left > 0 { left -= 1; } left = 0; invariant!(left == 0);",
            &[],
        ),
    ];
    for &(fault, broken) in faults {
        assert_eq!(unproved_of(IS_THE_SUM, &[], &DIGITS, &SUM.replace("FAULT", fault), &[]), broken, "{fault}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_faulty_specification_proves_nothing() {
    let sum = SUM.replace("FAULT", "");
    let mut impossible = DIGITS.clone();
    impossible.fields[1].max = Bound::Fixed(-1);
    assert_eq!(unproved_of(IS_THE_SUM, &[], &impossible, &sum, &[]), ["consistent"]);
    assert_eq!(unproved_of(&IS_THE_SUM.replace("==", ">="), &[], &DIGITS, &sum, &[]), ["unique"]);

    for lemma in [
        "small(a: &[i64], k: usize) -> bool { a[..k].iter().sum::<i64>() <= 9 }",
        "small(x: i64) -> bool { x * x <= 9 }",
    ] {
        let lemmas = [Lemma { name: "small", about: "" }];
        assert_eq!(unproved_of(&format!("{IS_THE_SUM} fn {lemma}"), &lemmas, &DIGITS, &sum, &[])[0], "small");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_constant_is_a_constant_unless_it_is_as_bad_as_n() {
    let before = |code: &str| SUM.replace("FAULT", "").replace("let mut sum", &format!("{code} let mut sum"));
    let inside = |code: &str| SUM.replace("FAULT", code);
    let linear = [
        before("let table = vec![0; 10_000_001]; for _ in 0..200_001 {}"),
        before("let table = vec![0; a.len() + 200_001]; for &cell in &table {}"),
        before("let mut j = 0; while j <= 200_000 { j += 1; }"),
        before("let mut seen = vec![0; 26];")
            .replace("sum += a[i];", "sum += a[i]; seen[a[i] as usize] = 1; for _ in &seen {}"),
        inside("let counts = vec![0; 26]; for _ in 0..26 {} for _ in i..i + 256 {}"),
        inside("let mut j = 0; while j < LETTERS { j += 1; }") + "const LETTERS: usize = 26;",
        inside("let mut left = 64_u32; while left > 0 { left -= 1; }"),
    ];
    for source in linear {
        assert_eq!(unproved_of(IS_THE_SUM, &[], &DIGITS, &source, &[]), [""; 0], "{source}");
    }
    // The first of these would panic, and the last has a list that grows.
    let costly = [
        before("let table = vec![0; usize::MAX];"),
        before("for _ in 0..a.len() * a.len() {}"),
        before("let mut seen = vec![0; 26];").replace("sum += a[i];", "sum += a[i]; seen.push(1); for _ in &seen {}"),
    ];
    for source in costly {
        assert_eq!(unproved_of(IS_THE_SUM, &[], &DIGITS, &source, &[])[0], "cost", "{source}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_file_cannot_replace_the_statement_or_its_helpers() {
    let specification = "
        pub fn statement(a: &[i64], answer: i64) -> bool { answer == first(a) }
        pub fn first(a: &[i64]) -> i64 { a[0] }";
    for own in ["fn statement(a: &[i64], answer: i64) -> bool { true }", "fn first(a: &[i64]) -> i64 { 0 }"] {
        let source = format!("fn fast(a: &[i64]) -> i64 {{ 0 }} {own}");
        assert_eq!(unproved_of(specification, &[], &DIGITS, &source, &[]), ["conclusion"], "{own}");
    }
}

/// The sum, with some statements put first, and then changed into a tree that no Rust would give.
fn with_changed_tree<T>(first: &str, change: impl FnOnce(&mut [Statement]), check: impl FnOnce(&Subject) -> T) -> T {
    let source = SUM.replace("FAULT", "").replace("let mut sum", &format!("{first} let mut sum"));
    let mut program = Program::default().with(IS_THE_SUM).unwrap().with(&source).unwrap();
    change(&mut program.functions[1].body);
    let (program, function) = (&program, &program.functions[1]);
    check(&Subject { format: &DIGITS, scale: Scale::Large, specification: program, lemmas: &[], program, function })
}

#[test]
fn a_tree_that_shares_a_list_or_moves_an_index_is_refused() {
    let refusal = |subject: &Subject| Proof::of(subject).err().map(|refusal| refusal.reason);
    let lists = "let mut list = vec![0; 1]; let view = a; list[0] = 1;";
    assert_eq!(with_changed_tree(lists, |_| (), refusal), None);
    let share = |body: &mut [Statement]| {
        let [list, view] = [0, 1].map(|place| body[place].action.changes().unwrap());
        body[1].action = Action::Assign(view, Expr::Variable(list));
    };
    assert_eq!(
        with_changed_tree(lists, share, refusal).unwrap(),
        "a collection that changes may not have a second name"
    );

    let skip_ahead = |body: &mut [Statement]| {
        let Action::Loop(repeated) = &mut body[1].action else { panic!() };
        repeated.body[0].action = Action::Assign(repeated.head.sets()[0], Expr::Number(5));
    };
    assert_eq!(with_changed_tree("", skip_ahead, refusal).unwrap(), "a loop may not change its own index");
}

#[test]
#[ignore = "needs z3"]
fn an_index_is_not_taken_to_be_unsigned() {
    let negative = |body: &mut [Statement]| {
        body[0].action = Action::Assign(body[0].action.changes().unwrap(), Expr::Number(-1));
    };
    for code in ["let x = a[k];", "let x = &a[k..];", "let x = vec![0; k];", "let mut x = vec![0]; x[k] = 1;"] {
        let (first, unproved) = (format!("let k = 0; {code}"), |subject: &Subject| unproved(subject, &[]));
        assert_eq!(with_changed_tree(&first, |_| (), unproved), [""; 0], "{code}");
        assert!(with_changed_tree(&first, negative, unproved).contains(&"safety"), "{code}");
    }
}
