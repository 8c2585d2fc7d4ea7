//! Plain tables for a terminal or a snapshot.

use std::fmt;

/// Rows of cells, the first of them the heading. Columns of numbers are set to the right, and others to the left.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn row(&mut self, cells: impl IntoIterator<Item: Into<String>>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(index))
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_number =
            |cell: &String| cell.trim_start_matches(['-', '~', '×']).starts_with(|c: char| c.is_ascii_digit());
        let layout: Vec<(usize, bool)> = (0..self.rows.first().map_or(0, Vec::len))
            .map(|index| {
                let width = self.column(index).map(|cell| cell.chars().count()).max().unwrap_or(0);
                (width, self.column(index).skip(1).any(is_number))
            })
            .collect();
        for row in &self.rows {
            let cells = row.iter().zip(&layout).map(|(cell, &(width, numeric))| match numeric {
                true => format!("{cell:>width$}  "),
                false => format!("{cell:<width$}  "),
            });
            writeln!(formatter, "{}", cells.collect::<String>().trim_end())?;
        }
        Ok(())
    }
}
