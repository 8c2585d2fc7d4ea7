//! `grade`: mark a whole class, and group it by mistake.

mod inside;
mod summary;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

pub use self::inside::{Inside, run_inside};
use super::Outcome;
use super::check::with_progress;
use super::destination::{Destination, Kind};
use super::names::Tasks;
use crate::lab::classroom::grade::{self, Cause, Class, Grades};
use crate::lab::format::text::printable;

const PAGE: Kind = Kind { extensions: &["html", "htm"], opening: grade::PAGE_OPENING };
/// The user has not named it, so it replaces nothing but an earlier page.
const PUPIL_S_PAGE: Kind = Kind { extensions: &[], ..PAGE };
const SHEET: Kind = Kind { extensions: &["csv"], opening: "\u{feff}\"file\",\"pupil\",\"verdict\"," };
const MARKS: Kind = Kind { extensions: &["csv"], opening: "\u{feff}\"pupil\"," };

/// Mark a class's programs, and group the class by mistake
///
/// The upload may be Moodle's, or hold the programs themselves, or a folder or a zip for each pupil. They are compiled
/// and run in a sandbox, which needs Linux and bubblewrap.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  linear-lab grade prizes class-9a --html report.html\n  \
                        linear-lab grade prizes,winner homework.zip --marks marks.csv --feedback pages")]
pub struct Arguments {
    /// The problems that were set, with commas between: names from `linear-lab list`, or folders with a problem.toml
    #[arg(value_parser = super::names::tasks())]
    problems: Tasks,
    /// A folder or a zip of submissions
    upload: PathBuf,
    /// Also write the marks and the summary as a web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write a CSV sheet of marks, with a row for each pupil
    #[arg(long, value_name = "FILE")]
    marks: Option<PathBuf>,
    /// Also write a CSV sheet of findings, with a row for each file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write a page for each pupil, with only their own results
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// Print the results as JSON instead of the summary
    #[arg(long)]
    json: bool,
    /// Use no sandbox: run the programs with your own rights
    #[arg(long)]
    trust: bool,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    let Arguments { problems, upload, html, marks, csv, feedback, json, trust } = arguments;
    let claim = |path: &Option<PathBuf>, kind| {
        path.as_ref().map(|path| Destination::claim(path, kind, Some(upload))).transpose()
    };
    if let Some(folder) = feedback.as_ref().filter(|_| upload.exists()) {
        fs::create_dir_all(folder).with_context(|| format!("cannot create the folder {}", shown(folder)))?;
    }
    let reports @ [page, marks, sheet] = &[claim(html, &PAGE)?, claim(marks, &MARKS)?, claim(csv, &SHEET)?];

    let (grades, pages) = with_progress("{spinner} {pos} of {len} programs {bar:32} {elapsed}", |bar| {
        let class = Class::open(problems, upload, *trust)?;
        let paths = feedback
            .iter()
            .flat_map(|folder| grade::file_names(&class.pupils()).into_iter().map(|name| folder.join(name)));
        let pages: Vec<_> = paths.map(|path| Destination::claim(&path, &PUPIL_S_PAGE, Some(upload))).try_collect()?;
        if let Some(path) = reports.iter().flatten().chain(&pages).map(|report| &report.real_path).duplicates().next() {
            bail!("two reports name the same file, {}", shown(path));
        }
        bar.set_length(class.programs() as u64);
        Ok((class.grade(&|| bar.inc(1))?, pages))
    })?;

    // Trouble with one report must not cost the teacher the others.
    let mut saved = Vec::new();
    saved.extend(page.iter().map(|page| page.save(|file| grades.write_html(file))));
    saved.extend(marks.iter().map(|marks| marks.save(|file| grades.write_marks(file))));
    saved.extend(sheet.iter().map(|sheet| sheet.save(|file| grades.write_csv(file))));
    saved.extend(
        pages.iter().zip(grades.marks()).map(|(page, own)| page.save(|file| grades.write_feedback(&own, file))),
    );
    let printed = if *json { print_json(&grades) } else { summary::write(&mut anstream::stdout().lock(), &grades) };
    saved.into_iter().collect::<Result<()>>()?;
    printed?;
    if let Some(fault) = grades.fault {
        return Err(fault.into());
    }
    let has_verdicts = grades.rows.iter().any(|row| row.verdict.is_some());
    let has_unchecked = grades.rows.iter().any(|row| row.cause == Cause::Unchecked);
    ensure!(has_verdicts || !has_unchecked, "none of the programs could be checked");
    Ok(Outcome::Success)
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

fn print_json(grades: &Grades) -> io::Result<()> {
    for row in grades.rows.iter().filter(|row| row.verdict.is_none()) {
        writeln!(io::stderr(), "{}: {}: {}", row.status(), row.file, row.message)?;
    }
    grades.write_json(io::stdout().lock())
}
