//! `linear-lab generate`

use std::io;

use anyhow::{Context, Result, ensure};

use super::source::scale;
use super::{Outcome, names};
use crate::engine::cases::fit;
use crate::engine::catalogue::Task;
use crate::engine::format::{Format, Place};

/// Print a valid input; the same seed gives the same bytes
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  linear-lab generate prizes --n 8 --max 9\n  \
    linear-lab generate prizes --n 100000 --shape few-distinct --seed 7 > prizes.in")]
pub struct Arguments {
    /// A name from `linear-lab list`, or a folder with a problem.toml
    #[arg(value_parser = names::task())]
    problem: Task,

    /// How many elements; with several lengths, each is as near to this as its limit allows
    #[arg(long)]
    n: Option<usize>,

    /// Keep every value from −V to V, and every single word to the first V letters
    #[arg(long, value_name = "V", value_parser = clap::value_parser!(i64).range(1..))]
    max: Option<i64>,

    /// The kind of input: random, ascending, descending, all-equal, few-distinct, extremes, or one from `linear-lab list`
    #[arg(long, value_name = "NAME", default_value = "random")]
    shape: String,

    /// Chooses among the inputs of that shape
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Allow n up to 10⁷
    #[arg(long)]
    large: bool,
}

pub fn run(&Arguments { problem, n, max, ref shape, seed, large }: &Arguments) -> Result<Outcome> {
    let (whole, scale) = (problem.format(), scale(problem, large)?);
    let shape = names::shape(problem, shape)?;
    let n = match whole.sizes().next() {
        None => {
            n.inspect(|_| {
                anstream::eprintln!("note: this input has no length for --n to set; --max bounds its values")
            });
            0
        }
        Some(_) => n.context("say how many elements with --n, as in `--n 10`")?,
    };
    ensure!(whole.lengths(scale).contains(&n), "--n {n} is out of range: {}", scale.rule(|at| whole.describe_n(at)));
    let Some(max) = max else {
        shape.case(whole, scale, n, seed).write(whole, io::stdout().lock())?;
        return Ok(Outcome::Success);
    };

    let small = with_values_up_to(whole, max).filter(|small| small.lengths(scale).contains(&n));
    let case = small.and_then(|small| {
        Some(fit(&small, scale, shape.case(&small, scale, n, seed))).filter(|case| case.keeps(&small, scale))
    });
    let limits = || whole.describe(scale).join("; ");
    let case = case.with_context(|| format!("--max {max} leaves too few values for such an input: {}", limits()))?;
    case.write(whole, io::stdout().lock())?;
    Ok(Outcome::Success)
}

fn with_values_up_to(format: &Format, max: i64) -> Option<Format> {
    let values = format.arguments().filter(|(_, field)| !matches!(field.place, Place::Words(_)));
    format.narrowed(values.map(|(index, _)| (index, -max..=max)))
}
