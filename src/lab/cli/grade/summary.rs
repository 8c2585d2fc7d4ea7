//! A graded class, in a terminal.

use std::io::{self, Write};

use anstyle::Style;
use itertools::Itertools;

use crate::engine::format::table::Table;
use crate::engine::format::text::{clip, wrap};
use crate::lab::classroom::grade::{Grades, Group, Row};

const HEADING: Style = Style::new().bold();

/// The marks come last, where they are still on the screen.
pub fn write(screen: &mut impl Write, grades: &Grades) -> io::Result<()> {
    write_remarks(screen, grades)?;
    for (index, task) in grades.tasks.iter().enumerate() {
        writeln!(screen, "{HEADING}{}: {}{HEADING:#}\n", task.name(), grades.tally(index))?;
        grades.groups(index).iter().try_for_each(|group| write_group(screen, group))?;
        grades.superseded(index).iter().try_for_each(|sentence| writeln!(screen, "{}\n", wrap(sentence, 80)))?;
    }
    grades.leftovers().iter().try_for_each(|group| write_group(screen, group))?;
    let mut table = Table::default();
    grades.table_of_marks().into_iter().for_each(|row| table.row(row));
    write!(screen, "{table}")
}

pub fn write_remarks(screen: &mut impl Write, grades: &Grades) -> io::Result<()> {
    grades.remarks.iter().try_for_each(|remark| writeln!(screen, "{}\n", wrap(remark, 80)))
}

fn write_group(screen: &mut impl Write, group: &Group) -> io::Result<()> {
    write!(screen, "{HEADING}{}{HEADING:#}", group.heading())?;
    match group.example() {
        Some(example) => writeln!(screen, "; {} `{}`", group.example_label(), example.input)?,
        None => writeln!(screen)?,
    }
    for line in describe(group).iter().flat_map(|paragraph| paragraph.lines()) {
        writeln!(screen, "  {line}")?;
    }
    writeln!(screen)
}

/// The explanation, and the files: each with its own reason if it has one.
fn describe(group: &Group) -> Vec<String> {
    let (plain, detailed): (Vec<&Row>, Vec<&Row>) = group.rows.iter().partition(|row| group.details(row).is_empty());
    // A pupil's name has spaces in it, so lines are broken only between files.
    let names = plain.iter().map(|row| row.short_name.clone());
    let fits = |line: &String, name: &String| line.chars().count() + name.chars().count() + 3 <= 78;
    let files = names
        .coalesce(|line, name| if fits(&line, &name) { Ok(format!("{line}, {name}")) } else { Err((line, name)) })
        .join(",\n");
    let reasons = detailed.iter().map(|row| {
        let details = group.details(row);
        // In a failure, the line that names an error says more than the lines that lead up to it.
        let marks = ["Note:", "error:", "Error:", "Fatal:", "): error "];
        let names_error = |line: &&str| line.ends_with("Error") || marks.iter().any(|mark| line.contains(mark));
        let error = details.lines().find(names_error).filter(|_| row.verdict.is_some());
        let gist = error.map_or_else(|| details.lines().take(2).join(" "), str::to_owned);
        format!("{}: {}", row.short_name, clip(gist.trim(), 300))
    });
    group.explanation().map(|explanation| wrap(explanation, 78)).into_iter().chain([files]).chain(reasons).collect()
}
