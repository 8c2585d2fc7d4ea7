//! What the book's widgets show about one input. The pages only draw this; they work nothing out.
//!
//! `book/src/widgets/types.d.ts` describes the same data to the JavaScript. Numbers that come from the
//! input are sent as strings, because JavaScript rounds those beyond 2⁵³.

mod frames;
mod games;
mod questions;
#[cfg(test)]
mod recordings;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use self::frames::{Field, Moment};
use self::games::PerfectPlay;
use crate::engine::catalogue::Problem;
use crate::engine::format::{self, Case, Reading, Scale, Typed};

pub const LARGEST_INPUT: usize = 16 * 1024;

#[derive(Serialize)]
pub struct Run {
    #[serde(flatten)]
    trial: Trial,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Reading>,
    picture: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    headings: Option<Vec<String>>,
    parameters: Vec<Field>,
    #[serde(rename = "windowName")]
    window_name: &'static str,
    frames: Vec<Moment>,
    #[serde(skip_serializing_if = "Option::is_none")]
    games: Option<Vec<PerfectPlay>>,
}

/// An input, with what the right solution and each wrong one print for it.
#[derive(Serialize)]
struct Trial {
    input: String,
    elements: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    queries: Vec<String>,
    output: String,
    mistakes: BTreeMap<&'static str, Attempt>,
}

/// How a mistake fares on the input.
#[derive(Serialize)]
struct Attempt {
    output: String,
    broken: bool,
}

impl Run {
    /// Reads what a reader typed, or says what is wrong with it.
    pub fn of_text(problem: &Problem, text: &[u8]) -> Result<Self, String> {
        if text.len() > LARGEST_INPUT {
            return Err(format!("the input is larger than {} KiB, which is the book's limit", LARGEST_INPUT / 1024));
        }
        let Typed { case, reading } = format::read_typed(text, &problem.format, Scale::Widget)?;
        Ok(Self { reading, ..Self::of(problem, &case) })
    }

    fn of(problem: &Problem, case: &Case) -> Self {
        let format = &problem.format;
        let (picture, headings) = match format.lists_of(0).at_most_one() {
            Ok(None) => ("positions", None),
            Ok(Some((_, list))) => (if list.letters.is_some() { "letters" } else { "bars" }, None),
            Err(_) => {
                let names = format.columns().map(|(_, column)| column.name.clone());
                ("table", Some([problem.element.to_owned()].into_iter().chain(names).collect()))
            }
        };
        let parameters = format.parameters().zip(&case.parameters);
        Self {
            trial: Trial::of(problem, case),
            reading: None,
            picture,
            headings,
            parameters: parameters.map(|((_, field), &value)| Field::parameter(&field.name, value)).collect(),
            window_name: if format.has_queries() { "query" } else { problem.stepper.window_name },
            frames: frames::side_by_side(problem, case),
            games: problem.game.as_ref().map(|game| games::for_each_k(game, case)),
        }
    }
}

impl Trial {
    fn of(problem: &Problem, case: &Case) -> Self {
        let output = problem.expected(case);
        let attempts = problem.mistakes.iter().map(|mistake| {
            let printed = problem.output_of(mistake.solution.compiled, case);
            (mistake.name, Attempt { broken: printed != output, output: printed })
        });
        let rows = |size| {
            let count = case.sizes.get(size).copied().unwrap_or(0);
            (0..count).map(|index| case.spell(&problem.format, size, index)).collect()
        };
        Self {
            input: case.text(&problem.format),
            elements: rows(0),
            queries: rows(1),
            mistakes: attempts.collect(),
            output,
        }
    }
}
