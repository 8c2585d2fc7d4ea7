//! The programs in a problem's folder, which say what is right.

mod checker;
mod comment;
pub mod line;
mod programs;
mod reach;
mod runnable;
mod shelf;

use self::programs::Programs;
pub use self::runnable::run_to_the_end;
pub use self::shelf::{Shelf, file_name, own_program};
use crate::engine::catalogue::Task;
use crate::engine::judge::Reference;

/// Builds the programs of a folder. They run with the user's own rights.
pub fn prepare(task: Task) -> anyhow::Result<Reference> {
    let Task::Folder(folder) = task else { return Ok(Reference::built_in(task)) };
    let programs = Programs::build(folder)?;
    Ok(Reference::of_folder(folder, programs.contents(), programs))
}
