//! Whatever a program can be checked against.

use std::borrow::Cow;
use std::time::Duration;

use super::{Compiled, Exercise, Folder, Problem, Subtask};
use crate::engine::cases::{COMMON_SHAPES, Draw, Shape};
use crate::engine::format::{self, Case, Format, Output, Scale, TIME_LIMIT};

#[derive(Clone, Copy)]
pub enum Task {
    Course(&'static Problem),
    Exercise(&'static Exercise),
    Folder(&'static Folder),
}

/// The solutions of a task that is built in.
pub struct Functions {
    pub naive: Compiled,
    pub fast: Compiled,
    pub output: Output,
}

impl Task {
    pub fn name(self) -> &'static str {
        match self {
            Self::Course(problem) => problem.name,
            Self::Exercise(exercise) => exercise.name,
            Self::Folder(folder) => &folder.name,
        }
    }

    /// What to type for PROBLEM.
    pub fn argument(self) -> Cow<'static, str> {
        match self {
            Self::Folder(folder) => folder.path.to_string_lossy(),
            _ => self.name().into(),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Course(problem) => problem.title,
            Self::Exercise(exercise) => exercise.title,
            Self::Folder(folder) => &folder.title,
        }
    }

    pub fn format(self) -> &'static Format {
        match self {
            Self::Course(problem) => &problem.format,
            Self::Exercise(exercise) => &exercise.format,
            Self::Folder(folder) => &folder.format,
        }
    }

    pub fn time_limit(self) -> Duration {
        if let Self::Folder(folder) = self { folder.time_limit } else { TIME_LIMIT }
    }

    pub fn subtasks(self) -> &'static [Subtask] {
        match self {
            Self::Course(problem) => problem.subtasks,
            Self::Exercise(_) => &[],
            Self::Folder(folder) => &folder.subtasks,
        }
    }

    pub fn functions(self) -> Option<Functions> {
        match self {
            Self::Course(it) => Some(Functions { naive: it.naive.compiled, fast: it.fast.compiled, output: it.output }),
            Self::Exercise(it) => Some(Functions { naive: it.naive, fast: it.fast, output: it.output }),
            Self::Folder(_) => None,
        }
    }

    /// The input of its statement. A folder has none, so one is made up.
    pub fn sample_case(self) -> Case {
        let format = self.format();
        let input = match self {
            Self::Course(problem) => problem.sample.0,
            Self::Exercise(exercise) => exercise.sample.0,
            Self::Folder(_) => return self.small_case(1),
        };
        format::read(input.as_bytes(), format, Scale::Statement).expect("samples are valid")
    }

    /// A few small values, which a reader can follow by hand.
    pub fn small_case(self, seed: u64) -> Case {
        let format = self.format();
        let n = 5.clamp(format.shortest(), format.longest());
        let case = Draw::new(format, Scale::Statement, n, seed).case(|draw, range| {
            let (min, max) = range.into_inner();
            let nearest = 0.clamp(min, max);
            draw.uniform(draw.n, nearest.saturating_sub(8).max(min)..=nearest.saturating_add(8).min(max))
        });
        // A parameter may still be huge.
        let tamed =
            case.map_numbers(|index, number| if index < case.parameters.len() && number > 99 { 9 } else { number });
        if tamed.keeps(format, Scale::Statement) { tamed } else { case }
    }

    pub fn own_shapes(self) -> &'static [Shape] {
        match self {
            Self::Course(problem) => problem.own_shapes,
            Self::Exercise(exercise) => exercise.own_shapes,
            Self::Folder(_) => &[],
        }
    }

    pub fn shapes(self) -> impl Iterator<Item = &'static Shape> + Clone {
        COMMON_SHAPES.iter().chain(self.own_shapes())
    }
}
