//! A mistake as a C++ program, printed from its Rust.
//!
//! So a package's wrong submissions are the catalogued mistakes themselves, and not copies that could drift.

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::lab::catalogue::{Mistake, Problem};
use crate::lab::code::in_cpp;
use crate::lab::format::{Elements, Format, Output};

pub fn cpp(problem: &Problem, mistake: &Mistake) -> Result<String> {
    let program = problem.program(mistake.solution.source);
    let function = program.function(mistake.solution.name).context("the mistake is not in its file")?;
    let format = &problem.format;
    let parameters = format.parameters.iter().map(|limit| limit.name);
    let lists = format.columns().iter().map(|limit| limit.name);
    let print = match problem.output {
        Output::List => "for (size_t i = 0; i < answer.size(); ++i) std::cout << (i > 0 ? \" \" : \"\") << answer[i];",
        Output::Number => "std::cout << (answer == NONE ? \"none\" : std::to_string(answer));",
        Output::Name => "std::cout << name[answer];",
    };
    Ok(format!(
        include_str!("submission.template"),
        comment = mistake.explanation,
        function = in_cpp(program, function)?,
        read = reading(format),
        arguments = parameters.chain(lists).join(", "),
        print = print,
    ))
}

fn reading(format: &Format) -> String {
    if let Elements::Letters = format.elements {
        return "List a;\n    for (char letter; std::cin >> letter;) a.push_back(letter);".to_owned();
    }
    let header = || ["n"].into_iter().chain(format.parameters.iter().map(|limit| limit.name));
    let lists = || format.columns().iter().map(|limit| limit.name);
    let mut lines = vec![
        format!("Number {};", header().join(", ")),
        format!("std::cin >> {};", header().join(" >> ")),
        format!("List {}(n);", lists().join("(n), ")),
    ];
    lines.extend(format.has_names().then(|| "std::deque<std::string> name(n);".to_owned()));
    let row = format.has_names().then_some("name").into_iter().chain(lists()).join("[i] >> ");
    lines.push(format!("for (Number i = 0; i < n; ++i) std::cin >> {row}[i];"));
    lines.join("\n    ")
}
