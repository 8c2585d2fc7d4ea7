//! What an editor needs to know before it can be drawn.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use crate::engine::editor;
use crate::lab::judge::Language;

/// The languages, and the sample and the starters of each task that is named.
pub fn describe<'a>(names: impl IntoIterator<Item = &'a str>, installed: &[Language]) -> Result<Value> {
    let describe_task = |name| {
        let (_, problem) = editor::find(name)?;
        let starters = Language::ALL.map(Language::extension).map(|it| Ok((it, editor::starter(problem, it)?)));
        let starters: BTreeMap<_, _> = starters.into_iter().collect::<Result<_>>()?;
        Ok((name, json!({ "sample": problem.sample.0, "starters": starters })))
    };
    let tasks: BTreeMap<_, _> = names.into_iter().map(describe_task).collect::<Result<_>>()?;
    let languages = Language::ALL.map(|language| {
        let is_installed = installed.contains(&language);
        json!({ "extension": language.extension(), "name": language.name(), "isInstalled": is_installed })
    });
    Ok(json!({ "languages": languages, "tasks": tasks }))
}
