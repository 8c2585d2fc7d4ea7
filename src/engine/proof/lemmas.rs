//! Facts that z3 needs and cannot see unaided, because they take an induction or are about products.

use itertools::Itertools;

use super::formulas::{Formulas, Result};
use super::query::{Claim, Question};
use super::terms::{Term, all_of};
use super::vocabulary::words;
use crate::engine::code::Type;

/// A function in `spec.rs` that is true for all values of its numbers, given the input's lists.
///
/// If it has a parameter `k`, it is proved by induction, for k from 0 to the length of the input's first list. Later
/// lemmas and all other obligations may use it. Once a lemma is about a product, those know nothing of products beyond
/// what the lemmas say.
pub struct Lemma {
    pub name: &'static str,
    pub about: &'static str,
}

/// Adds the claims that prove the lemma whose index is `function`, and returns it as a fact.
pub fn prove(
    name: &'static str,
    function: usize,
    input: &[Term],
    formulas: &mut Formulas,
    claims: &mut Vec<Claim>,
) -> Result<String> {
    let program = formulas.program;
    let mut lists = input.iter().filter(|term| matches!(term, Term::List { .. })).peekable();
    let last_k = lists.peek().map_or("n", |first| first.list().2);
    let (mut arguments, mut numbers, mut ranges, mut k) = (Vec::new(), Vec::new(), Vec::new(), None);
    for variable in program.functions[function].parameters.iter().map(|&slot| &program.variables[slot]) {
        let Type::Integer(integer) = variable.ty else {
            arguments.push(lists.next().expect("a lemma takes numbers, and the input's lists").clone());
            continue;
        };
        let number = formulas.vocabulary.unknown(&variable.name, variable.ty).scalar().to_owned();
        ranges.extend((integer.min() == 0).then(|| format!("(<= 0 {number})")));
        if variable.name == "k" {
            ranges.push(format!("(<= 0 {number} {last_k})"));
            k = Some((arguments.len(), number.clone()));
        }
        arguments.push(Term::Scalar(number.clone()));
        numbers.push(number);
    }

    let fact = formulas.unfolded(function, arguments.clone())?.scalar().to_owned();
    formulas.spells_out_products = true;
    let mut at = |value: &str| {
        let mut arguments = arguments.clone();
        k.iter().for_each(|&(place, _)| arguments[place] = Term::Scalar(value.to_owned()));
        Result::Ok(formulas.unfolded(function, arguments)?.scalar().to_owned())
    };
    claims.push(Claim::without_code(name, ranges.clone(), Question::Follows(at("0")?)));
    if let Some((_, k)) = &k {
        let given = [ranges.clone(), vec![format!("(< {k} {last_k})"), at(k)?]].concat();
        claims.push(Claim::without_code(name, given, Question::Follows(at(&format!("(+ {k} 1)"))?)));
    }
    formulas.spells_out_products = false;

    let body = format!("(=> {} {fact})", all_of(&ranges));
    let body = match pattern(&fact, &numbers) {
        Some(pattern) => format!("(! {body} :pattern ({pattern}))"),
        None => body,
    };
    let variables = numbers.iter().map(|number| format!("({number} Int)")).join(" ");
    Ok(if numbers.is_empty() { body } else { format!("(forall ({variables}) {body})") })
}

/// What z3 must have met before it uses a lemma: the first totals and predicates in it that have all of its numbers.
///
/// Left to choose, z3 may pick any item of a list. Each use then mentions a new item, and that never ends.
fn pattern(fact: &str, numbers: &[String]) -> Option<String> {
    let innermost = fact.split('(').filter_map(|rest| Some(rest.split_once(')')?.0));
    // Only the names that we have made have a dot.
    let calls = innermost.filter(|call| words(call).next().is_some_and(|function| function.contains('.')));
    let mut missing = numbers.iter().collect_vec();
    let mut adds_a_number = |call: &&str| missing.extract_if(.., |it| words(call).contains(&&***it)).count() > 0;
    let pattern = calls.filter(|call| adds_a_number(call)).map(|call| format!("({call})")).join(" ");
    missing.is_empty().then_some(pattern)
}
