//! The reader and the interpreter, against rustc.

use std::panic::catch_unwind;

use itertools::{Itertools, iproduct};

use crate::engine::code::{Cause, Datum, Interpreter, Program, Refusal};

#[path = "../subset/corpus.rs"]
#[allow(clippy::unnecessary_cast, clippy::useless_vec, reason = "casts and lists are what is being tested")]
mod corpus;

const CORPUS: &str = include_str!("../subset/corpus.rs");

pub const EDGES: [i64; 10] = [0, 1, -1, 2, 3, -7, 300, 1 << 31, i64::MAX, i64::MIN];

macro_rules! functions {
    ($($name:ident),*) => { &[$((stringify!($name), corpus::$name)),*] };
}

type Compiled = fn(&[i64]) -> i64;

pub const FUNCTIONS: &[(&str, Compiled)] = functions!(
    quotient,
    remainder,
    product,
    narrowing,
    signedness,
    unsigned_difference,
    saturation,
    an_unconstrained_number_has_32_bits,
    shadowing,
    assigning_pairs,
    short_circuits,
    a_default_is_always_worked_out,
    options,
    slices,
    lists,
    deques,
    dictionaries,
    helpers,
    leaving_loops,
    a_range_is_worked_out_once,
    greater_and_lesser,
    magnitudes,
    matching_numbers,
    matching_as_a_statement,
    matching_options,
    continuing,
    looping,
    zipping,
    counting_after_skipping,
    windows,
    collecting,
    least_and_greatest,
    sums,
    a_sum_waits_for_what_comes_before_it,
    hidden_extremes,
    hidden_extreme_of_nothing,
    hidden_extreme_of_terms,
    hidden_windows,
    hidden_loops,
    hidden_sums
);

/// The corpus with only one of its public functions, and what that is called there.
pub fn corner(name: &'static str) -> (String, &'static str) {
    let (head, read_as) = (format!("pub fn {name}("), if name.starts_with("hidden") { name } else { "fast" });
    let mut items = CORPUS.split("\n\n").filter(|item| item.starts_with(&head) || !item.starts_with("pub fn"));
    (items.join("\n\n").replace(&head, &format!("fn {read_as}(")), read_as)
}

/// `None` for a panic.
pub fn interpreted(program: &Program, name: &str, pair: [i64; 2]) -> Option<Datum> {
    let argument = Datum::List(pair.map(i128::from).to_vec(), 0);
    let result = Interpreter::new(program, program.function(name).unwrap()).run(vec![argument]);
    result.inspect_err(|stop| assert!(matches!(stop.cause, Cause::Panic(_)))).ok()
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "needs overflow checks")]
fn the_interpreter_agrees_with_rustc_in_every_corner() {
    assert_eq!(FUNCTIONS.len(), CORPUS.matches("pub fn").count());
    for &(name, compiled) in FUNCTIONS {
        let (source, read_as) = corner(name);
        let program = Program::default().with(&source).unwrap();
        for (x, y) in iproduct!(EDGES, EDGES) {
            let expected = catch_unwind(|| compiled(&[x, y])).ok().map(|number| Datum::Number(number.into()));
            assert_eq!(interpreted(&program, read_as, [x, y]), expected, "{name} of {x} and {y}");
        }
    }
}

#[test]
fn only_work_on_values_is_counted() {
    let source = "fn f(a: &[i64]) -> bool { let i = a.len() - 1; i > 0 && (a[0] + a[i]).max(3) * 2 > 0 }";
    let program = Program::default().with(source).unwrap();
    let mut interpreter = Interpreter::new(&program, &program.functions[0]);
    assert_eq!(interpreter.run(vec![Datum::List(vec![2, 5], 0)]).unwrap(), Datum::Bool(true));
    assert_eq!(interpreter.memory.operations, 4);
}

#[test]
fn a_predicate_s_numbers_are_unbounded() {
    let source = "fn f(a: &[i64]) -> bool { a[0] * 4 > *a.iter().max().unwrap() && a.iter().sum::<i64>() > a[0] }";
    let program = Program::default().with_predicates(source).unwrap();
    assert_eq!(interpreted(&program, "f", [i64::MAX; 2]), Some(Datum::Bool(true)));
}

#[test]
fn whatever_is_outside_the_subset_is_refused_with_its_line() {
    let cases = include_str!("../subset/refused.txt").lines().filter(|line| !line.is_empty());
    let specification = "const SPECIFIED: i64 = 0; fn statement(a: &[i64], answer: i64) -> bool { true }";
    let specification = Program::default().with(specification).unwrap();
    let refusal = |case: &str| {
        let source = match case.strip_prefix("item: ") {
            Some(item) => format!("\n\n{item}"),
            None => format!("fn fast(a: &[i64]) -> i64 {{\nlet (mut x, mut v) = (a[0], vec![a[1]]);\n{case}\nx }}"),
        };
        let refusals = specification.with(&source).err().unwrap_or_else(|| panic!("{case} was accepted"));
        let [Refusal { line: 3, reason }] = &refusals.0[..] else { panic!("{case}: {refusals}") };
        format!("{case}\n    {reason}\n")
    };
    crate::tests::snapshot("prove-refusals", &cases.map(refusal).collect::<String>());
}

#[test]
fn every_refused_line_is_reported_and_none_that_only_uses_one() {
    let source = include_str!("../subset/many_refusals.rs");
    let marked = (1..).zip(source.lines()).filter(|(_, text)| text.ends_with("// refused")).map(|(line, _)| line);
    let refusals = Program::default().with(source).err().unwrap();
    assert_eq!(Vec::from_iter(refusals.0.iter().map(|refusal| refusal.line)), Vec::from_iter(marked), "{refusals}");
}

#[test]
fn a_file_with_any_line_left_out_is_read_or_refused_with_a_reason() {
    for (source, _) in FUNCTIONS.iter().map(|&(name, _)| corner(name)) {
        let own_lines = source.lines().skip_while(|line| !line.starts_with("fn fast")).take_while(|line| *line != "}");
        for line in own_lines.filter(|line| line.ends_with([';', ','])) {
            let read = Program::default().with(&source.replacen(line, "", 1));
            assert!(read.err().is_none_or(|refusals| !refusals.0.is_empty()), "{line}");
        }
    }
}
