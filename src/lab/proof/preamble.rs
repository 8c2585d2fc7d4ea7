//! The part of a query that all of a problem's queries share: any input within the limits, and the proof's terms.

use itertools::Itertools;

use super::query::StateTerms;
use super::{Lemma, Subject, Symbol, Total};
use crate::lab::format::{Bound, Format, Limit, Output, Scale};

pub fn preamble(subject: &Subject, state: &StateTerms) -> String {
    let Subject { format, output, proof } = subject;
    let mut text = any_input(format);
    text.extend(proof.totals.iter().map(total));
    text += &format!("{}\n", proof.definitions.trim());

    let found = if matches!(output, Output::NumberOrNone) { "(or found (= answer 0))" } else { "found" };
    let mut define = |name: &str, parameters: &str, sort: &str, body: &str| {
        text += &format!("(define-fun {name} ((k Int){parameters}) {sort}\n{})\n", indent(body));
    };
    define("statement", " (found Bool) (answer Int)", "Bool", &format!("(and {found}\n{}\n)", indent(proof.statement)));
    for Lemma { name, claim, .. } in proof.lemmas {
        define(name, "", "Bool", claim);
    }
    let fields = state.variables().map(|(name, sort)| format!(" ({name} {sort})")).join("");
    define("surveyed", &fields, "Bool", proof.survey);
    define("invariant", &fields, "Bool", proof.invariant);
    if let Some(inner_loop) = &proof.inner_loop {
        define("adjusting", &fields, "Bool", inner_loop.invariant);
        define("turns-left", &fields, "Int", inner_loop.turns_left);
    }

    text += "\n; Any state, at any position.\n(declare-const k Int)\n";
    text.extend(state.variables().map(|(name, sort)| format!("(declare-const {name} {sort})\n")));
    text
}

pub fn bound(format: &Format, bound: Bound) -> String {
    format.name_bound(bound, Scale::Large, |value| Symbol::from(value).to_string())
}

fn any_input(format: &Format) -> String {
    let within =
        |limit: &Limit, term: &str| format!("(<= {} {term} {})", bound(format, limit.min), bound(format, limit.max));
    let (min, max) = format.lengths(Scale::Large).into_inner();
    let mut lines = vec![
        "(define-fun fits-64-bits ((x Int)) Bool (<= (- 9223372036854775808) x 9223372036854775807))".to_owned(),
        "(declare-const blank-cells (Array Int Int))".to_owned(),
        "\n; Any input within the limits of --large, which contain the statement's.".to_owned(),
        format!("(declare-const n Int)\n(assert (<= {min} n {max}))"),
    ];
    for limit in format.parameters {
        lines.push(format!("(declare-const {} Int)\n(assert {})", limit.name, within(limit, limit.name)));
    }
    for limit in format.columns() {
        let element = format!("({} i)", limit.name);
        lines.push(format!("(declare-fun {} (Int) Int)", limit.name));
        lines.push(format!("(assert (forall ((i Int)) (=> (<= 1 i n) {})))", within(limit, &element)));
    }
    if format.has_names() {
        let same = format.columns().iter().map(|Limit { name, .. }| format!("(= ({name} i) ({name} j))")).join(" ");
        lines.push(format!("(assert (forall ((i Int) (j Int)) (=> (and (<= 1 i n) (<= 1 j n) {same}) (= i j))))"));
    }
    lines.join("\n") + "\n\n; The proof's own terms.\n"
}

/// A recursion on the position has exactly one solution, so a total assumes nothing about the input.
///
/// The pattern has z3 link two totals only when it has already met both. Left to itself, it unfolds the total at i
/// into one at i − 1, then at i − 2, and so on until its time is up.
fn total(Total { name, argument, term }: &Total) -> String {
    let (sort, variable, passed) = match argument {
        Some(argument) => (" Int", format!(" ({argument} Int)"), format!(" {argument}")),
        None => Default::default(),
    };
    let [empty, before, after] = ["0", "previous", "i"].map(|position| format!("({name} {position}{passed})"));
    let base = match argument {
        Some(_) => format!("(forall ({}) (= {empty} 0))", variable.trim()),
        None => format!("(= {empty} 0)"),
    };
    format!(
        "(declare-fun {name} (Int{sort}) Int)\n\
         (assert {base})\n\
         (assert (forall ((i Int) (previous Int){variable})\n  \
           (! (=> (and (<= 1 i n) (= (+ previous 1) i)) (= {after} (+ {before} {term})))\n     \
              :pattern ({after} {before}))))\n"
    )
}

/// Indents a term by two spaces, whatever its margin in the Rust source. It may end in a comment.
fn indent(term: &str) -> String {
    let lines = term.lines().filter(|line| !line.trim().is_empty()).collect_vec();
    let margin = lines.iter().map(|line| line.len() - line.trim_start().len()).min().unwrap_or(0);
    lines.iter().map(|line| format!("  {}\n", &line[margin..])).collect()
}
