//! The facts in `facts.toml`, read into the tree. That file says how they are written.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Deserialize;

use crate::engine::code::{Action, Expr, Function, Program, Refusal, Slot, Type, flattened};

pub const HOLES: &str = "ATSPHKLMXYDEIJ";

#[derive(Default, Deserialize)]
struct Section {
    #[serde(default)]
    helpers: String,
    facts: Vec<[String; 2]>,
}

pub struct Pattern {
    pub sentence: String,
    pub test: Expr,
    /// Those that it has, in the order of [`HOLES`].
    pub holes: Vec<(char, Slot)>,
    pub reads_the_input: bool,
    /// Counting those in its helpers.
    pub quantifiers: usize,
}

pub struct Patterns {
    pub all: Vec<Pattern>,
    /// Their own name for each of the function's parameters, and its slot.
    pub inputs: Vec<(String, Slot)>,
}

impl Patterns {
    /// Also the program with their helpers added.
    pub fn read(problem: &str, statement: &Function, program: &Program) -> Result<(Self, Program), Refusal> {
        let mut sections: BTreeMap<String, Section> =
            toml::from_str(include_str!("facts.toml")).expect("facts.toml is valid");
        let sections = [problem, "any"].map(|name| sections.remove(name).unwrap_or_default());
        let inputs = statement.parameters.iter().dropping_back(1).map(|&slot| &program.variables[slot]).collect_vec();

        let typed = inputs.iter().map(|input| format!("{}: {}", input.name, input.ty));
        let holes = HOLES.chars().map(|hole| match hole {
            'A' | 'T' | 'S' | 'P' => format!("{hole}: &[i64]"),
            'H' => format!("{hole}: &HashMap<i64, i64>"),
            _ => format!("{hole}: i64"),
        });
        let facts = sections.iter().flat_map(|section| &section.facts);
        let tests = facts.clone().map(|[_, test]| format!("let _holds = {test};\n")).join("");
        let helpers = sections.iter().map(|section| &section.helpers).join("\n");
        let source = format!("{helpers}\nfn every_fact({}) -> bool {{\n{tests}true }}", typed.chain(holes).join(", "));
        // The program's own constants could have the names of the holes.
        let mut program = program.clone();
        program
            .functions
            .iter_mut()
            .filter(|it| it.is_constant && it.name.len() == 1)
            .for_each(|it| it.name.insert(0, '_'));
        let program = program.with_predicates(&source).map_err(|mut refused| refused.0.remove(0))?;

        let function = program.functions.last().expect("it has just been read");
        let (own, holes) = function.parameters.split_at(inputs.len());
        let tests = function.body.iter().filter_map(|statement| match &statement.action {
            Action::Assign(slot, test) if program.variables[*slot].ty == Type::Bool => Some(test),
            _ => None,
        });
        let all = facts.zip(tests).map(|([sentence, _], test)| {
            let reads = test.reads();
            let holes = HOLES.chars().zip(holes.iter().copied()).filter(|(_, slot)| reads.contains(slot)).collect();
            Pattern {
                sentence: sentence.clone(),
                test: test.clone(),
                holes,
                quantifiers: quantifiers(test, &program),
                reads_the_input: own.iter().any(|slot| reads.contains(slot)),
            }
        });
        let inputs = inputs.iter().map(|input| input.name.clone()).zip(own.iter().copied()).collect();
        Ok((Self { all: all.collect(), inputs }, program))
    }
}

fn quantifiers(test: &Expr, program: &Program) -> usize {
    let called =
        if let Expr::Call(callee, _) = test { flattened(&program.functions[*callee].body) } else { Vec::new() };
    let inside = called.into_iter().flat_map(|statement| statement.action.parts()).chain(test.parts());
    usize::from(matches!(test, Expr::Quantified(..) | Expr::EveryEntry(..)))
        + inside.map(|part| quantifiers(part, program)).sum::<usize>()
}
