//! A scan as a C++ program, written out from the same paths that the prover follows.
//!
//! So a package's wrong submissions are the catalogued mistakes themselves, and not copies that could drift.

use itertools::Itertools;

use super::formula::{Formula, cells_in_cpp};
use crate::lab::catalogue::{Algorithm, Problem};
use crate::lab::format::{Elements, Format, Output, Scale};
use crate::lab::proof::{FieldTerms, Path, Scene};
use crate::lab::scan::Move;

pub fn cpp(problem: &Problem, algorithm: &Algorithm, comment: &str) -> String {
    let format = &problem.format;
    let behaviour = algorithm.behaviour(format);
    let (lists, fields): (Vec<_>, Vec<_>) = behaviour.layout.variables().partition(|(_, sort)| sort.contains("Array"));
    let parameters = format.parameters.iter().map(|limit| format!(", {}", limit.name)).join("");
    let columns = format.columns().iter().map(|limit| format!("{}[ROOM]", limit.name));
    let arrays = columns.chain(lists.iter().map(|(name, _)| format!("{}[ROOM]", cells_in_cpp(name)))).join(", ");
    let (first_due, shown) = match problem.output {
        Output::EachFrom(from) => (format.name_bound(from, Scale::Statement, |value| value.to_string()), "answer"),
        Output::Name => ("last".to_owned(), "name[answer]"),
        Output::Number | Output::NumberOrNone => ("last".to_owned(), "answer"),
    };
    let paths = |paths: &[Path<Scene>]| paths.iter().filter_map(|path| branch(format, path)).join("");
    format!(
        include_str!("submission.template"),
        comment = comment,
        room = format.n.end() + 2 + behaviour.closing_steps as usize,
        parameters = parameters,
        arrays = arrays,
        fields = fields.iter().map(|(name, _)| name.replace('.', "_")).join(", "),
        start = paths(&behaviour.start),
        survey = paths(&behaviour.survey),
        advance = paths(&behaviour.advance),
        answer = paths(&behaviour.answer),
        shown = shown,
        read = reading(format),
        starts_with = behaviour.starts_with,
        closing_steps = behaviour.closing_steps,
        first_due = first_due,
    )
}

fn reading(format: &Format) -> String {
    let parameters = format.parameters.iter().map(|limit| format!(" >> {}", limit.name)).join("");
    let name = if format.has_names() { " >> name[k]" } else { "" };
    let numbers = format.columns().iter().map(|limit| format!(" >> {}[k]", limit.name)).join("");
    match format.elements {
        Elements::Letters => "for (char letter; std::cin >> letter;) a[++n] = letter - 'a' + 1;".to_owned(),
        _ => format!("std::cin >> n{parameters};\n    for (Number k = 1; k <= n; ++k) std::cin{name}{numbers};"),
    }
}

/// One path: if its conditions hold, make its changes and return. A path that panics is left out.
fn branch(format: &Format, path: &Path<Scene>) -> Option<String> {
    let scene = path.result.as_ref()?;
    let cpp = |term: &str| Formula::parse(term).cpp(format);
    let owner = if scene.made.is_some() { "state." } else { "" };
    let (mut changes, mut stores) = (Vec::new(), Vec::new());
    let mut set = |name: String, term: &str| {
        if cpp(term) != format!("old.{name}") {
            changes.push(format!("{owner}{name} = {};", cpp(term)));
        }
    };
    for (name, terms) in &scene.after.0 {
        match terms {
            FieldTerms::Number(number) => set((*name).to_owned(), number),
            FieldTerms::Optional { found, value } => {
                set(format!("{name}_found"), found);
                set((*name).to_owned(), value);
            }
            FieldTerms::List { cells, first, last } => {
                set(format!("{name}_first"), first);
                set(format!("{name}_last"), last);
                let store = |(at, value)| format!("{{&{}[{at}], {value}}}", cells_in_cpp(name));
                stores.extend(Formula::parse(cells).stores(format).into_iter().map(store));
            }
        }
    }
    // Lists change last and all at once, because every formula speaks of them as they were.
    changes.extend((!stores.is_empty()).then(|| format!("store({{{}}});", stores.join(", "))));
    changes.push(format!("return {};", scene.made == Some(Move::Adjust)));
    let conditions =
        path.conditions.iter().map(|condition| cpp(condition)).reduce(|all, next| format!("{all} && {next}"));
    let changes = changes.iter().map(|change| format!("        {change}\n")).join("");
    Some(format!("    if ({}) {{\n{changes}    }}\n", conditions.as_deref().unwrap_or("true")))
}
