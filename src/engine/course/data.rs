//! Reads the half of an entry that is data. Its `input`, `limits` and `subtasks` are those of a `problem.toml`.

use itertools::Itertools;

use super::entry::{Entry, ExerciseEntry};
use crate::engine::catalogue::folder::values::{Complaint, Table};
use crate::engine::catalogue::folder::{limits, subtasks};
use crate::engine::catalogue::{Exercise, Item, Meaning, Mistake, Problem, Stepper};
use crate::engine::format::{Diagnostic, Format, Output};
use crate::engine::proof::Lemma;

type Result<T> = std::result::Result<T, Complaint>;

const OUTPUTS: [(&str, Output); 3] = [("list", Output::List), ("number", Output::Number), ("name", Output::Name)];
const ITEMS: [(&str, Item); 3] = [("element", Item::Element), ("query", Item::Query), ("turn", Item::Turn)];
const MEANINGS: [(&str, Meaning); 4] = [
    ("amount", Meaning::Amount),
    ("position", Meaning::Position),
    ("row from 0", Meaning::Row(0)),
    ("row from 1", Meaning::Row(1)),
];

impl Entry {
    pub(super) fn name(&self) -> String {
        hyphenated(self.folder)
    }

    pub(super) fn problem(&self) -> Problem {
        self.read().unwrap_or_else(|Complaint { span, cause, fix }| {
            panic!("{}.toml: {}", self.folder, Diagnostic::at(self.toml, span, &cause, &fix))
        })
    }

    fn read(&self) -> Result<Problem> {
        let top = &Table::parse(self.toml)?;
        let keys = "title idea element input limits output sample subtasks stepper lemmas mistakes exercises";
        top.allow_only(&keys.split(' ').collect_vec())?;
        let format = self.format.map_or_else(|| limits::format(top, self.toml), |format| Ok(format()))?;

        let mistakes = sections(top, "mistakes", self.mistakes.iter().map(|(solution, _)| solution.name))?;
        let mistakes = mistakes.into_iter().zip(self.mistakes).map(|((name, table), &(solution, other_forms))| {
            let (explanation, habit) = (text(&table, "explanation")?, text(&table, "habit")?);
            Ok(Mistake { name: name.leak(), explanation, habit, solution, other_forms })
        });
        let exercises = sections(top, "exercises", self.exercises.iter().map(|exercise| exercise.module))?;
        let exercises =
            exercises.iter().zip(self.exercises).map(|((name, table), it)| self.exercise(name, table, it, &format));
        let lemmas = top.section("lemmas")?;
        let lemmas =
            lemmas.entries().map(|(name, _, about)| Ok(Lemma { name: kept(name), about: kept(about.text()?) }));
        Ok(Problem {
            name: self.name().leak(),
            title: text(top, "title")?,
            idea: text(top, "idea")?,
            element: text(top, "element")?,
            statement: self.statement,
            output: top.required("output")?.one_of(&OUTPUTS)?,
            sample: sample(top)?,
            own_shapes: self.shapes,
            naive: self.naive,
            fast: self.fast,
            mistakes: all(mistakes)?,
            specification: self.specification,
            lemmas: all(lemmas)?,
            stepper: self.stepper(&top.section("stepper")?)?,
            game: self.game,
            subtasks: subtasks(top, &format)?.leak(),
            exercises: all(exercises)?,
            format,
        })
    }

    /// Without `input` and `limits`, it has the problem's own.
    fn exercise(&self, name: &str, table: &Table, code: &ExerciseEntry, usual: &Format) -> Result<Exercise> {
        table.allow_only(&["title", "input", "limits", "output", "sample"])?;
        Ok(Exercise {
            name: format!("{}-{name}", self.name()).leak(),
            title: text(table, "title")?,
            statement: code.statement,
            format: if table.get("input").or(table.get("limits")).is_some() {
                limits::format(table, self.toml)?
            } else {
                usual.clone()
            },
            output: table.required("output")?.one_of(&OUTPUTS)?,
            sample: sample(table)?,
            own_shapes: code.shapes,
            naive: code.naive,
            fast: code.fast,
        })
    }

    fn stepper(&self, table: &Table) -> Result<Stepper> {
        let keys = "state invariant survey-invariant adjust-invariant survey-takes step-takes survey-questions \
                    step-questions window-name";
        table.allow_only(&keys.split(' ').collect_vec())?;
        let text_or = |key, usual| table.get(key).map_or(Ok(usual), |entry| entry.text().map(kept));
        let takes = |key| table.get(key).map_or(Ok(Item::Element), |entry| entry.one_of(&ITEMS));
        let names = |key| all(table.list(key)?.iter().map(|name| name.text().map(kept)));
        let state = table.section("state")?;
        Ok(Stepper {
            state: all(state.entries().map(|(name, _, meaning)| Ok((kept(name), meaning.one_of(&MEANINGS)?))))?,
            invariant: text(table, "invariant")?,
            survey_invariant: text_or("survey-invariant", "")?,
            adjust_invariant: text_or("adjust-invariant", "")?,
            survey_takes: takes("survey-takes")?,
            step_takes: takes("step-takes")?,
            survey_questions: names("survey-questions")?,
            step_questions: names("step-questions")?,
            window: self.window,
            window_name: text_or("window-name", "window")?,
        })
    }
}

/// The `[KEY.NAME]` for each function or module that the code lists, with its name. There may be no others.
fn sections<'a>(
    top: &Table<'a>,
    key: &str,
    listed: impl Iterator<Item = &'static str>,
) -> Result<Vec<(String, Table<'a>)>> {
    let (table, names) = (top.section(key)?, listed.map(hyphenated).collect_vec());
    table.allow_only(&names.iter().map(String::as_str).collect_vec())?;
    names.into_iter().map(|name| table.required(&name)?.table().map(|section| (name, section))).collect()
}

fn sample(table: &Table) -> Result<(&'static str, &'static str)> {
    let sample = table.required("sample")?.table()?;
    Ok((text(&sample, "input")?, text(&sample, "output")?))
}

fn text(table: &Table, key: &str) -> Result<&'static str> {
    table.required(key)?.text().map(kept)
}

fn hyphenated(name: &str) -> String {
    name.replace('_', "-")
}

/// A problem is read once, and lasts as long as the process.
fn kept(text: &str) -> &'static str {
    text.to_owned().leak()
}

fn all<T>(items: impl Iterator<Item = Result<T>>) -> Result<&'static [T]> {
    Ok(items.collect::<Result<Vec<T>>>()?.leak())
}
