//! A race as a table and as a chart.

use std::fmt;

use super::chart::{self, Curve, Panel};
use super::{Cost, Race, Row};
use crate::lab::catalogue::Problem;
use crate::lab::format::notation::{duration, grouped, roughly};
use crate::lab::format::table::Table;

impl fmt::Display for Race {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::default();
        table.row(["n", "naive operations", "fast operations", "ratio", "naive time", "fast time", "ratio"]);
        for Row { n, costs } in &self.rows {
            let (naive, fast) = (costs.naive, costs.fast);
            let mark = if naive.extrapolated { "~" } else { "" };
            let operations =
                if naive.extrapolated { roughly(naive.operations as f64) } else { grouped(naive.operations) };
            table.row([
                grouped(*n as u64),
                format!("{mark}{operations}"),
                grouped(fast.operations),
                format!("{mark}{}", roughly(naive.operations as f64 / fast.operations as f64)),
                format!("{mark}{}", duration(naive.seconds)),
                duration(fast.seconds),
                format!("{mark}{}", roughly(naive.seconds / fast.seconds)),
            ]);
        }
        writeln!(formatter, "{}, on the naive solution's worst case\n\n{table}", self.problem)?;
        for (name, growth) in [("naive", &self.exponents.naive), ("fast", &self.exponents.fast)] {
            let (operations, seconds) = (growth.operations, growth.seconds);
            writeln!(formatter, "{name:5}  operations grow as n^{operations:.2}, time as n^{seconds:.2}")?;
        }
        writeln!(
            formatter,
            "\n~ is extrapolated, not run. Times leave out reading and printing, and vary with the load."
        )
    }
}

impl Race {
    /// An SVG file with one panel for operations and one for time.
    pub fn chart(&self, problem: &Problem) -> anyhow::Result<String> {
        let curves = |read: fn(&Cost) -> f64| {
            let curve = |blank: Curve, pick: fn(&Row) -> &Cost| Curve {
                points: self.rows.iter().map(|row| (row.n as f64, read(pick(row)))).collect(),
                measured: self.rows.iter().filter(|row| !pick(row).extrapolated).count(),
                ..blank
            };
            vec![curve(Curve::NAIVE, |row| &row.costs.naive), curve(Curve::FAST, |row| &row.costs.fast)]
        };
        let panels =
            [Panel::of_operations(curves(|cost| cost.operations as f64)), Panel::of_time(curves(|cost| cost.seconds))];
        chart::on_paper(problem, &panels)
    }
}
