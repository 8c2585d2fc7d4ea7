//! Facts that z3 needs and cannot see unaided, because they take an induction or are about products.

use super::formulas::{Formulas, Result};
use super::query::{Claim, Question};
use super::terms::{Term, all_of};
use crate::lab::code::{Integer, Type};

/// A function in `spec.rs` that is true for all values of its numbers, given the input's lists.
///
/// If it has a parameter `k`, it is proved for k from 0 to n, by induction. Later lemmas and all other obligations
/// may use it. Once a lemma is about a product, those know nothing of products beyond what the lemmas say.
pub struct Lemma {
    pub name: &'static str,
    pub about: &'static str,
}

/// Adds the claims that prove the lemma whose index is `function`, and returns it as a fact.
pub fn prove(
    name: &'static str,
    function: usize,
    lists: &[Term],
    formulas: &mut Formulas,
    claims: &mut Vec<Claim>,
) -> Result<String> {
    let program = formulas.program;
    let (mut lists, mut variables, mut ranges) = (lists.iter().cloned(), Vec::new(), Vec::new());
    // `None` stands for k.
    let mut arguments: Vec<Option<Term>> = Vec::new();
    for variable in program.functions[function].parameters.iter().map(|&slot| &program.variables[slot]) {
        arguments.push(match variable.ty {
            Type::Integer(_) if variable.name == "k" => None,
            Type::Integer(integer) => {
                let name = formulas.vocabulary.fresh(&variable.name);
                variables.push(format!("({name} Int)"));
                ranges.extend((integer.min() == 0).then(|| format!("(<= 0 {name})")));
                Some(Term::Scalar(name))
            }
            _ => Some(lists.next().expect("a lemma takes numbers, and the input's lists")),
        });
    }
    let at = |k: &str, formulas: &mut Formulas| {
        let arguments = arguments.iter().map(|given| given.clone().unwrap_or(Term::Scalar(k.to_owned()))).collect();
        Result::Ok(format!("(=> {} {})", all_of(&ranges), formulas.unfolded(function, arguments)?.scalar()))
    };
    let variables = variables.join(" ");
    let for_all = |body: String| if variables.is_empty() { body } else { format!("(forall ({variables}) {body})") };

    let fact = at("k", formulas)?;
    formulas.spells_out_products = true;
    claims.push(Claim::without_code(name, Vec::new(), Question::Follows(for_all(at("0", formulas)?))));
    let needs_induction = arguments.iter().any(Option::is_none);
    if needs_induction {
        let k = formulas.vocabulary.unknown("k", Type::Integer(Integer::Usize));
        let k = k.scalar();
        let given = vec![format!("(and (<= 0 {k}) (< {k} n))"), for_all(at(k, formulas)?)];
        claims.push(Claim::without_code(name, given, Question::Follows(for_all(at(&format!("(+ {k} 1)"), formulas)?))));
    }
    formulas.spells_out_products = false;
    Ok(if needs_induction { format!("(forall ((k Int) {variables}) (=> (<= 0 k n) {fact}))") } else { for_all(fact) })
}
