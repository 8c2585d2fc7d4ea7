//! The formulas must mean what the interpreter does.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::iproduct;
use rayon::prelude::*;

use super::{IS_THE_SUM, unproved, unproved_of};
use crate::engine::code::*;
use crate::engine::course;
use crate::engine::format::{Format, Scale, between, input};
use crate::engine::proof::Subject;
use crate::tests::code::{EDGES, FUNCTIONS, corner, interpreted};

pub static ANY_PAIR: LazyLock<Format> =
    LazyLock::new(|| input!("n / a[n]", n = between(2, 2), a = between(i64::MIN, i64::MAX)));

fn equals(slot: Slot, datum: &Datum, ty: Type) -> Expr {
    let is = |left, number| {
        Expr::Compare(Comparison::Equal, Type::Integer(Integer::I64), Box::new([left, Expr::Number(number)]))
    };
    let variable = || Box::new(Expr::Variable(slot));
    let literal = match (datum, ty) {
        (Datum::List(items, _), _) => {
            let item = |(index, &item)| is(Expr::Item(Box::new([*variable(), Expr::Number(index)])), item);
            return (0..).zip(items).map(item).fold(is(Expr::Length(variable()), items.len() as i128), and);
        }
        (Datum::Dictionary(entries, _), _) => {
            let optional = Type::Optional(Integer::I64);
            let has = |&(key, value)| {
                let found = Expr::Lookup(slot, Box::new(Expr::Number(key)));
                let value = Expr::Optional(Some(Box::new(Expr::Number(value))));
                Expr::Compare(Comparison::Equal, optional, Box::new([found, value]))
            };
            // The first two slots are the specification's, so they are free to take each key and value.
            let is_listed = entries.iter().map(|&(key, _)| is(Expr::Variable(0), key)).fold(Expr::Bool(false), or);
            return entries.iter().map(has).fold(Expr::EveryEntry(slot, [0, 1], Box::new(is_listed)), and);
        }
        (&Datum::Number(number), Type::Optional(_)) => Expr::Optional(Some(Box::new(Expr::Number(number)))),
        (&Datum::Number(number), _) => Expr::Number(number),
        (&Datum::Bool(truth), _) => Expr::Bool(truth),
        (Datum::Nothing, _) => Expr::Optional(None),
    };
    Expr::Compare(Comparison::Equal, ty, Box::new([*variable(), literal]))
}

fn and(left: Expr, right: Expr) -> Expr {
    Expr::And(Box::new([left, right]))
}

fn or(left: Expr, right: Expr) -> Expr {
    Expr::Or(Box::new([left, right]))
}

/// The states in which a run reaches the invariant on each line.
type Sightings = BTreeMap<usize, Vec<Expr>>;

fn replace_invariants(statements: &mut [Statement], sightings: &Sightings) {
    for statement in statements {
        match &mut statement.action {
            Action::Loop(repeated) => replace_invariants(&mut repeated.body, sightings),
            Action::Block(_, inside) => replace_invariants(inside, sightings),
            Action::If(_, yes, no) => [yes, no].into_iter().for_each(|branch| replace_invariants(branch, sightings)),
            Action::Invariant(invariant) => {
                let states = sightings.get(&statement.line).into_iter().flatten().cloned();
                invariant.facts = vec![(1, states.fold(Expr::Bool(false), or))];
            }
            _ => (),
        }
    }
}

/// An invariant's line, and the indices of the `for` loops round it, which the text need not name.
fn place_of(wanted: &Invariant, statements: &[Statement]) -> Option<(usize, Vec<Slot>)> {
    statements.iter().find_map(|statement| match &statement.action {
        Action::Invariant(own) if std::ptr::eq(own, wanted) => Some((statement.line, Vec::new())),
        Action::Block(_, inside) => place_of(wanted, inside),
        Action::If(_, yes, no) => place_of(wanted, yes).or_else(|| place_of(wanted, no)),
        Action::Loop(repeated) => {
            let (line, indices) = place_of(wanted, &repeated.body)?;
            Some((line, [indices, repeated.head.sets()].concat()))
        }
        _ => None,
    })
}

/// On one input, the formulas must lead to just the states and the result that the interpreter has. So the proof
/// must hold with those as the invariants and the statement, and must fail if any of them is taken away.
pub fn assert_formulas_agree(format: &Format, program: &Program, name: &str, input: &[Datum], label: &str) {
    let function = program.function(name).unwrap();
    let mut sightings = Sightings::new();
    let mut watch = |event: Event, memory: &mut Memory| {
        if let Event::Reached(invariant) = event {
            let (line, indices) = place_of(invariant, &function.body).unwrap();
            let state = (invariant.alive.iter().chain(&indices))
                .map(|&slot| equals(slot, &memory.get(slot, usize::MAX).unwrap(), program.variables[slot].ty));
            sightings.entry(line).or_default().push(state.reduce(and).unwrap());
        }
    };
    let mut interpreter = Interpreter::new(program, function);
    interpreter.watcher = Some(&mut watch);
    let result = interpreter.run(input.to_vec()).ok();

    let unproved_with = |sightings: &Sightings, result: &Datum| {
        let mut program = program.clone();
        let statement = program.functions.iter_mut().find(|function| function.name == "statement").unwrap();
        let answer = *statement.parameters.last().unwrap();
        statement.body =
            vec![Statement { line: 1, action: Action::Return(equals(answer, result, program.variables[answer].ty)) }];
        replace_invariants(
            &mut program.functions.iter_mut().rfind(|function| function.name == name).unwrap().body,
            sightings,
        );
        let (program, function) = (&program, program.function(name).unwrap());
        unproved(
            &Subject { format, scale: Scale::Large, specification: program, lemmas: &[], program, function },
            input,
        )
    };
    let Some(result) = result else {
        return assert!(
            unproved_with(&sightings, &Datum::Number(0)).contains(&"safety"),
            "{label} panics on {input:?}"
        );
    };
    assert_eq!(unproved_with(&sightings, &result), [""; 0], "{label} on {input:?}");
    let other = match &result {
        Datum::List(items, _) => Datum::List(items[1..].to_vec(), 0),
        _ => Datum::Number(result.answers()[0].map_or(0, |number| i128::from(number ^ 1))),
    };
    assert_eq!(unproved_with(&sightings, &other), ["conclusion"], "{label} on {input:?}");
    for invariant in sightings.keys() {
        let mut fewer = sightings.clone();
        fewer.get_mut(invariant).unwrap().pop();
        assert!(!unproved_with(&fewer, &result).is_empty(), "{label} on {input:?} never reaches its last state");
    }
}

#[test]
#[ignore = "needs z3"]
fn the_formulas_agree_with_the_interpreter_on_each_fast_solution() {
    for problem in course::problems() {
        for case in [problem.sample_case(), problem.worst_case(5)] {
            assert_formulas_agree(
                &problem.format,
                problem.program(problem.fast.source),
                "fast",
                &problem.arguments(&case),
                problem.name,
            );
        }
    }
}

#[test]
#[ignore = "needs z3"]
fn the_formulas_agree_with_the_interpreter_in_every_corner() {
    let pairs = iproduct!(EDGES, EDGES).step_by(17).chain([(-7, 2), (3, -7), (2, 0), (0, 1), (1, 2), (i64::MIN, -1)]);
    iproduct!(FUNCTIONS, pairs).par_bridge().for_each(|(&(name, _), (x, y))| {
        let (corner, read_as) = corner(name);
        let program = &Program::default().with(IS_THE_SUM).unwrap().with(&corner).unwrap();
        let input = [Datum::List(vec![x.into(), y.into()], 0)];
        if !name.starts_with("hidden") {
            return assert_formulas_agree(&ANY_PAIR, program, read_as, &input, name);
        }
        // Only a statement or an invariant may have these.
        let specification = format!("{corner} fn statement(a: &[i64], answer: i64) -> bool {{ answer == {name}(a) }}");
        let right = interpreted(program, name, [x, y]).unwrap();
        for (answer, broken) in [(format!("{right}"), &[][..]), (format!("{right} + 1"), &["conclusion"])] {
            let source = format!("fn fast(a: &[i64]) -> i64 {{ {answer} }}");
            assert_eq!(unproved_of(&specification, &[], &ANY_PAIR, &source, &input), broken, "{name} of {x} and {y}");
        }
    });
}
