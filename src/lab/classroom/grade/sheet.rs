//! The class as spreadsheets.

use std::io::{self, Write};

use super::{Cause, Grades};

impl Grades {
    /// Writes a row for each file.
    pub fn write_csv(&self, destination: impl Write) -> io::Result<()> {
        let heading = ["file", "pupil", "verdict", "mistake", "input", "expected", "actual", "message"];
        let rows = self.rows.iter().map(|row| {
            let mistake = if let Cause::Mistake(name) = &row.cause { name } else { "" };
            let [input, expected, actual] = row.example.as_ref().map_or([""; 3], |example| {
                [Some(&*example.input), example.expected.as_deref(), example.actual.as_deref()]
                    .map(Option::unwrap_or_default)
            });
            let message = row.message.replace('\n', " / ");
            [&row.file, &row.pupil, &row.status(), mistake, input, expected, actual, &message].map(str::to_owned)
        });
        write_sheet(destination, [heading.map(str::to_owned)].into_iter().chain(rows))
    }

    /// Writes a row for each pupil.
    pub fn write_marks(&self, destination: impl Write) -> io::Result<()> {
        write_sheet(destination, self.table_of_marks())
    }
}

fn write_sheet(mut destination: impl Write, rows: impl IntoIterator<Item: AsRef<[String]>>) -> io::Result<()> {
    // Without a byte order mark, Excel reads the file in the system's old code page.
    write!(destination, "\u{feff}")?;
    let mut builder = csv::WriterBuilder::new();
    // Quotes throughout, because some spreadsheets also split cells at semicolons.
    builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::Always);
    let mut sheet = builder.from_writer(destination);
    for row in rows {
        sheet.write_record(row.as_ref().iter().map(|cell| as_text(cell)))?;
    }
    sheet.flush()
}

/// An apostrophe stops a spreadsheet from working a cell out as a formula, or rewriting it as a date or a number.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let survives = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    if is_formula || looks_like_a_value(cell) && !survives { format!("'{cell}") } else { cell.to_owned() }
}

/// Whether it is a truth value, or digits with no words but those of exponents, times and dates.
fn looks_like_a_value(cell: &str) -> bool {
    const MONTHS: &str =
        "jan feb mar apr may jun jul aug sep oct nov dec янв фев мар апр май мая июн июл авг сен окт ноя дек";
    let cell = cell.to_lowercase();
    let is_part_of_a_value = |word: &str| {
        matches!(word, "" | "e" | "t" | "am" | "pm") || MONTHS.split(' ').any(|month| word.starts_with(month))
    };
    let has_digits = cell.contains(|character: char| character.is_ascii_digit());
    matches!(cell.trim(), "true" | "false" | "истина" | "ложь")
        || has_digits && cell.split(|character: char| !character.is_alphabetic()).all(is_part_of_a_value)
}

#[test]
fn cells_that_a_spreadsheet_would_change_are_marked_as_text() {
    let formulas = ["=1+1", " =A1", "+7", "-1 -2", "@SUM(A1)"];
    let numbers = ["007", "9007199254740993", "1e+09", "1E5", ".5", "(5)", "$5", "50%"];
    let others = ["2 / 1 1", "Jan 5", "9 мая", "1:30 PM", "2001-02-03T04:05:06", "True"];
    for cell in [&formulas[..], &numbers, &others].concat() {
        assert_eq!(as_text(cell), format!("'{cell}"));
    }
    for cell in ["Иванов/1.py", "7a.py", "1e5.py", "Марина", "42", "a=b", ""] {
        assert_eq!(as_text(cell), cell);
    }
}
