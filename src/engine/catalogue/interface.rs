//! What a problem's `fast` takes and gives, for those who write their own.

use itertools::Itertools;

use super::problem::Problem;
use crate::engine::code::{Type, Variable};
use crate::engine::format::text::wrap;
use crate::engine::format::{Field, Output, Scale};

/// Of a comment's text.
const WIDTH: usize = 96;

pub struct Interface<'a> {
    problem: &'a Problem,
    /// Each with the part of the input that it is given.
    pub parameters: Vec<(&'a Variable, &'a Field)>,
    pub returns: Type,
}

impl<'a> Interface<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        let program = problem.program(problem.fast.source);
        let fast = program.function(problem.fast.name).expect("rustc found it in that file");
        let variables = fast.parameters.iter().map(|&slot| &program.variables[slot]);
        let parameters = variables.zip(problem.format.arguments().map(|(_, field)| field)).collect();
        Self { problem, parameters, returns: fast.returns }
    }

    /// The type that it returns, as Rust writes it.
    pub fn answer(&self) -> String {
        if let Type::List(item) = self.returns { format!("Vec<{item}>") } else { self.returns.to_string() }
    }

    /// A file in which only the body is missing.
    pub fn starter(&self) -> String {
        let Problem { name, title, format, output, .. } = self.problem;
        let renamed = self.parameters.iter().filter(|(variable, field)| variable.name != field.name);
        let renamed =
            renamed.map(|(variable, field)| format!(" `{}` is the statement's {}.", variable.name, field.name));
        let answer = if let Output::Name = output { " Return the index of the answer, from 0." } else { "" };
        let paragraphs = [
            format!("{title}, which commands call `{name}`.{}{answer}", { renamed }.join("")),
            format!("Limits: {}.", format.describe(Scale::Statement).join("; ")),
        ];
        let about = paragraphs.map(|text| wrap(&text, WIDTH).lines().map(|line| format!("/// {line}\n")).join(""));
        let parameters = self.parameters.iter().map(|(each, _)| format!("{}: {}", each.name, each.ty)).join(", ");
        format!(
            "{}pub fn fast({parameters}) -> {} {{\n    \
             // End a loop's body with `invariant!(…);` to say what is true after each turn.\n    todo!()\n}}\n",
            about.join("///\n"),
            self.answer()
        )
    }
}
