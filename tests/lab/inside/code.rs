//! The reader and the interpreter, against rustc.

use std::panic::catch_unwind;

use itertools::iproduct;

use crate::engine::code::{Cause, Datum, Interpreter, Program};

#[path = "../subset/corpus.rs"]
#[allow(clippy::unnecessary_cast, reason = "casts are what is being tested")]
mod corpus;

pub const CORPUS: &str = include_str!("../subset/corpus.rs");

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
    hidden_loops,
    hidden_sums
);

/// `None` for a panic.
pub fn interpreted(program: &Program, name: &str, pair: [i64; 2]) -> Option<Datum> {
    let argument = Datum::List(pair.map(i128::from).to_vec(), 0);
    let result = Interpreter::new(program, program.function(name).unwrap()).run(vec![argument]);
    result.inspect_err(|stop| assert!(matches!(stop.cause, Cause::Panic(_)))).ok()
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "needs overflow checks")]
fn the_interpreter_agrees_with_rustc_in_every_corner() {
    let program = Program::default().with(CORPUS).unwrap();
    assert_eq!(FUNCTIONS.len(), CORPUS.matches("pub fn").count());
    for (&(name, compiled), x, y) in iproduct!(FUNCTIONS, EDGES, EDGES) {
        let expected = catch_unwind(|| compiled(&[x, y])).ok().map(|number| Datum::Number(number.into()));
        assert_eq!(interpreted(&program, name, [x, y]), expected, "{name} of {x} and {y}");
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
fn whatever_is_outside_the_subset_is_refused_with_its_line() {
    let cases = include_str!("../subset/refused.txt").lines().filter(|line| !line.is_empty());
    let refusal = |case: &str| {
        let source = match case.strip_prefix("item: ") {
            Some(item) => format!("\n\n{item}"),
            None => format!("fn f(a: &[i64]) -> i64 {{\nlet (mut x, mut v) = (a[0], vec![a[1]]);\n{case}\nx }}"),
        };
        let refusal = Program::default().with(&source).err().unwrap_or_else(|| panic!("{case} was accepted"));
        assert_eq!(refusal.line, 3, "{case}: {refusal}");
        format!("{case}\n    {}\n", refusal.reason)
    };
    crate::tests::snapshot("prove-refusals", &cases.map(refusal).collect::<String>());
}
