//! Looks up what the user named, and suggests a name when they mistype.

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use crate::lab::cases::Shape;
use crate::lab::catalogue::{Mistake, Problem};
use crate::problems::registry;

/// Parses a PROBLEM argument.
pub fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(registry::ALL.iter().map(|problem| problem.name))
        .try_map(|name| registry::find(&name).ok_or("no such problem"))
}

pub fn mistake(problem: &Problem, name: &str) -> Result<&'static Mistake> {
    choose(problem, "mistake", name, problem.mistakes.iter(), |mistake| mistake.name)
}

pub fn shape(problem: &Problem, name: &str) -> Result<&'static Shape> {
    choose(problem, "shape", name, problem.shapes(), |shape| shape.name)
}

pub fn choose<'a, T>(
    problem: &Problem,
    kind: &str,
    wanted: &str,
    options: impl Iterator<Item = &'a T> + Clone,
    name: fn(&T) -> &'static str,
) -> Result<&'a T> {
    options.clone().find(|option| name(option) == wanted).ok_or_else(|| {
        let names = options.map(name).collect_vec();
        let likeness = |name: &str| strsim::jaro(name, &wanted.to_lowercase());
        let nearest = names.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        let tip = nearest.filter(|name| likeness(name) > 0.7).map(|name| format!(" Did you mean `{name}`?"));
        let (wanted, tip, names) = (wanted.escape_debug(), tip.unwrap_or_default(), names.join(", "));
        anyhow!("{} has no {kind} called `{wanted}`.{tip}\nIts {kind}s are: {names}", problem.name)
    })
}
