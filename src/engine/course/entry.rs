//! The half of an entry that is code, and the macros that fetch it from the problem's folder.

use crate::engine::cases::Shape;
use crate::engine::catalogue::{Compiled, Form, Game, Solution, Window};
use crate::engine::format::Format;

#[derive(Clone, Copy)]
pub struct Entry {
    /// Those beyond the common ones. One must be [`Shape::naive_worst`].
    pub shapes: &'static [Shape],
    /// Each function, and the other forms in which people write it, so that `check` can name those too.
    pub mistakes: &'static [(Solution, &'static [Form])],
    pub exercises: &'static [ExerciseEntry],
    pub window: Option<Window>,
    pub game: Option<Game>,
    /// In place of `input` and `limits`.
    pub format: Option<fn() -> Format>,
    pub folder: &'static str,
    pub toml: &'static str,
    pub statement: &'static str,
    pub specification: &'static str,
    pub naive: Solution,
    pub fast: Solution,
}

pub struct ExerciseEntry {
    pub module: &'static str,
    pub statement: &'static str,
    pub naive: Compiled,
    pub fast: Compiled,
    pub shapes: &'static [Shape],
}

/// `entry!(prizes)` has the files that every problem has, and nothing else.
macro_rules! entry {
    ($problem:ident) => {
        Entry {
            shapes: &[],
            mistakes: &[],
            exercises: &[],
            window: None,
            game: None,
            format: None,
            folder: stringify!($problem),
            toml: include_str!(concat!(stringify!($problem), ".toml")),
            statement: super::entry::text!($problem / statement, ".md"),
            specification: super::entry::text!($problem / spec, ".rs"),
            naive: solution!($problem::naive),
            fast: solution!($problem::fast),
        }
    };
}

/// `mistake!(prizes::drops_duplicates, forms = […])`, where the forms may be left out.
macro_rules! mistake {
    ($problem:ident::$function:ident $(, forms = [$($form:expr),*])?) => {
        (solution!($problem::mistakes::$function), &[$($($form),*)?])
    };
}

/// `exercise!(prizes::two_removals, SHAPES)`, where the shapes may be left out.
macro_rules! exercise {
    ($problem:ident::$module:ident) => {
        exercise!($problem::$module, &[])
    };
    ($problem:ident::$module:ident, $shapes:expr $(,)?) => {
        super::entry::ExerciseEntry {
            module: stringify!($module),
            statement: super::entry::text!($problem / exercises / $module, ".md"),
            naive: super::entry::compiled!($problem::exercises::$module::naive),
            fast: super::entry::compiled!($problem::exercises::$module::fast),
            shapes: $shapes,
        }
    };
}

/// `solution!(prizes::fast)` or `solution!(prizes::game::played_out)` is that function, with the text of its file.
macro_rules! solution {
    ($problem:ident::$file:ident $(::$function:ident)?) => {
        crate::engine::catalogue::Solution {
            compiled: super::entry::compiled!($problem::$file $(::$function)?),
            name: [$(stringify!($function),)? stringify!($file)][0],
            source: super::entry::text!($problem / $file, ".rs"),
        }
    };
}

/// A function of the library, whichever of the usual signatures it has.
macro_rules! compiled {
    ($($path:ident)::*) => {
        crate::engine::catalogue::Compiled(|format, case| {
            crate::engine::catalogue::Signature::with_arguments(crate::problems::$($path)::*, format, case)
        })
    };
}

macro_rules! text {
    ($($part:ident)/+, $extension:literal) => {
        include_str!(concat!("../../problems", $("/", stringify!($part),)* $extension))
    };
}

pub(super) use {compiled, entry, exercise, mistake, solution, text};
