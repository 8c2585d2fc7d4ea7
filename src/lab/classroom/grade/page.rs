//! The class as one web page, which needs no other file and runs no script.

use std::io::{self, Write};

use super::{Cause, Grades, Group};
use crate::lab::catalogue::Task;
use crate::lab::classroom::html::Escaped;
use crate::lab::format::text::clip;
use crate::lab::host::System;

/// An earlier page is known by these lines, so they must not change.
pub const OPENING: &str = r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"#;

impl Grades {
    pub fn write_html(&self, mut page: impl Write) -> io::Result<()> {
        let (problem, tally, style) = (Escaped(self.task.name()), self.tally(), include_str!("page.css"));
        writeln!(
            page,
            r#"{OPENING}
<title>{problem}: {tally}</title>
<style>
{style}</style>
<h1>{problem} <small>{tally}</small></h1>"#
        )?;
        let groups = self.groups();
        write_overview(&mut page, &groups)?;
        for (index, group) in groups.iter().enumerate() {
            writeln!(page, r#"<section id="group-{index}" class="{}">"#, tone(group))?;
            write_group(&mut page, self.task, group)?;
            writeln!(page, "</section>")?;
        }
        writeln!(page, "<footer>A pass is evidence, not proof. For one program's whole report, run")?;
        let argument = System::here().quoted(&self.task.argument());
        writeln!(
            page,
            "<code>linear-lab check {} FILE</code>, which has no sandbox.</footer>\n</html>",
            Escaped(&argument)
        )
    }
}

fn tone(group: &Group) -> &'static str {
    match group.cause {
        Cause::Passed => "passed",
        cause if cause.is_failure() => "failed",
        _ => "neutral",
    }
}

/// A bar for each group.
fn write_overview(page: &mut impl Write, groups: &[Group]) -> io::Result<()> {
    let graded = groups.iter().enumerate().filter(|(_, group)| *group.cause != Cause::Skipped);
    let largest = graded.clone().map(|(_, group)| group.pupils()).max().unwrap_or(1);
    writeln!(page, "<nav>")?;
    for (index, group) in graded {
        let (mut title, pupils) = (group.title(), group.pupils());
        if let (Cause::Counterexample(..), Some(example)) = (group.cause, group.example()) {
            title = format!("{title} on {}", clip(&example.input, 20));
        }
        writeln!(
            page,
            r##"<a href="#group-{index}">{}</a> <b>{pupils}</b> <span class="{}" style="width: {}%"></span>"##,
            Escaped(&title),
            tone(group),
            100 * pupils / largest,
        )?;
    }
    writeln!(page, "</nav>")
}

fn write_group(page: &mut impl Write, task: Task, group: &Group) -> io::Result<()> {
    writeln!(page, "<h2>{}</h2>", Escaped(&group.heading()))?;
    if let Some(explanation) = group.explanation() {
        writeln!(page, "<p>{}</p>", Escaped(explanation))?;
    }
    if let Some(example) = group.example() {
        write!(page, "<dl><dt>{}<dd><code>{}</code>", group.example_label(), Escaped(&example.input))?;
        if let Some(expected) = &example.expected {
            write!(page, "<dt>right answer<dd><code>{}</code>", Escaped(expected))?;
        }
        writeln!(page, "</dl>")?;
    }
    if let (Cause::Mistake(name), Task::Course(problem)) = (group.cause, task) {
        writeln!(page, "<p>In the book: <code>{}.html#{}</code></p>", problem.name, Escaped(name))?;
    }
    writeln!(page, "<table>")?;
    for row in &group.rows {
        write!(page, r#"<tr><th scope="row">{}</th><td>"#, Escaped(&row.file))?;
        if let Some((example, actual)) =
            row.example.as_ref().and_then(|example| Some((example, example.actual.as_ref()?)))
        {
            match actual.as_str() {
                "" => write!(page, "printed nothing")?,
                actual => write!(page, "printed <code>{}</code>", Escaped(actual))?,
            }
            if group.example().is_some_and(|smallest| smallest.input != example.input) {
                write!(page, " on <code>{}</code>", Escaped(&example.input))?;
            }
        }
        let details = group.details(row);
        if !details.is_empty() {
            write!(page, "<pre>{}</pre>", Escaped(details))?;
        }
        writeln!(page, "</td></tr>")?;
    }
    writeln!(page, "</table>")
}
