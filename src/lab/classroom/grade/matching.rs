//! Decides which problem a program was written for.

use anyhow::Result;
use itertools::Itertools;

use super::upload::{File, Label, named_in};
use crate::lab::catalogue::Task;
use crate::lab::judge::{Outputs, Reference, compare};
use crate::problems::registry;

const UNMATCHED: &str = "Neither its name nor its output shows that it is for one of the problems that were set. \
                         If it is, put that problem's name in the file's name.";

/// The position of the task that a file is for, unless its output has to tell.
pub fn by_name(file: &File, label: &Label, tasks: &[Task]) -> Option<usize> {
    let names_another = || {
        let course = registry::ALL.iter().map(|problem| Task::Course(problem)).collect_vec();
        let own_name = file.name.rsplit('/').next().unwrap_or_default();
        !named_in(&own_name.replace(&label.pupil, ""), &course).is_empty()
    };
    match tasks {
        _ if label.task.is_some() => label.task,
        [Task::Course(_)] if names_another() => None,
        [_] => Some(0),
        _ => None,
    }
}

/// The name and the sample input of each problem.
pub fn samples(tasks: &[Task]) -> Vec<(&'static str, String)> {
    tasks.iter().map(|task| (task.name(), task.sample_case().text(task.format()))).collect()
}

/// The position of the one problem whose sample a program has answered, or else why there is none.
pub fn by_sample(references: &[Reference], outputs: Outputs) -> Result<Result<usize, String>> {
    let unmatched = |why: String| Ok(Err(format!("{UNMATCHED}\n{why}")));
    let outputs = match outputs {
        Ok(outputs) => outputs,
        Err(message) => return unmatched(format!("It does not compile.\n{message}")),
    };
    let mut answered = Vec::new();
    for (index, (reference, output)) in references.iter().zip(outputs).enumerate() {
        answered.extend(answers_the_sample(reference, &output)?.then_some(index));
    }
    let name = |index: usize| references[index].task.name();
    match answered[..] {
        [index] => Ok(Ok(index)),
        [] => unmatched(format!("It does not answer the sample of {}.", (0..references.len()).map(name).join(" or "))),
        _ => unmatched(format!("It answers the samples of {}.", answered.into_iter().map(name).join(" and "))),
    }
}

fn answers_the_sample(reference: &Reference, output: &str) -> Result<bool> {
    let case = reference.task.sample_case();
    let input = case.text(reference.task.format());
    let Some(expected) = reference.answer(&case, &input)? else { return Ok(false) };
    Ok(reference.mark(&input, &expected, output)?.is_right()
        || compare::differs_only_in_form(&input, &expected, output))
}
