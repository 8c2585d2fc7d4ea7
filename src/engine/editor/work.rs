//! A pupil's drafts and scores. This is a stored format: whatever one release wrote, every later one must read.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::DeflateEncoder;
use itertools::Itertools;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde::{Deserialize, Serialize};

use super::{ensure_short, file_name, find, starter};
use crate::engine::course;
use crate::engine::judge::FULL_SCORE;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Work {
    version: u32,
    /// The language that was last written in.
    language: Option<String>,
    tasks: BTreeMap<String, Entry>,
}

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    /// The best so far.
    score: Option<u32>,
    language: Option<String>,
    /// By language.
    drafts: BTreeMap<String, Draft>,
}

#[derive(Default, Serialize, Deserialize)]
struct Draft {
    text: String,
    /// Texts that were replaced and not edited away, oldest first.
    others: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Change {
    Draft {
        task: String,
        language: String,
        /// What the pupil edited to get `text`.
        base: String,
        text: String,
        /// Texts to add to the others, and to take from them.
        keep: Vec<String>,
        forget: Vec<String>,
    },
    Score {
        task: String,
        score: u32,
    },
}

/// What the map of the course shows.
#[derive(Serialize)]
pub struct Overview {
    standings: BTreeMap<&'static str, Standing>,
    /// The first problem that is not solved.
    next: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Standing {
    is_solved: bool,
    /// "solved; exercises: 1 of 2"
    words: String,
}

impl Default for Work {
    fn default() -> Self {
        Self { version: VERSION, language: None, tasks: BTreeMap::new() }
    }
}

impl Work {
    pub fn read(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let Versioned { version } = serde_json::from_str(text)?;
        ensure!(version <= VERSION, "it has version {version}, which only a later Linear Lab can read");
        Ok(serde_json::from_str(text)?)
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("its keys are strings") + "\n"
    }

    /// A stored text is overwritten only by an edit of that very text. So two tabs cannot lose each other's work.
    pub fn apply(&mut self, change: Change) -> Result<()> {
        match change {
            Change::Draft { task, language, base, text, keep, forget } => {
                let given = starter(find(&task)?.1, &language)?;
                ensure_short("program", &text)?;
                let entry = self.tasks.entry(task).or_default();
                let draft = entry.drafts.entry(language.clone()).or_default();
                let unseen = Some(draft.text.clone()).filter(|stored| *stored != base);
                let earlier = draft.others.drain(..).filter(|other| !forget.contains(other));
                let is_worth_keeping = |other: &String| ![&text, &given].contains(&other) && !other.trim().is_empty();
                let others = earlier.chain(unseen).chain(keep).filter(is_worth_keeping).unique().collect();
                *draft = Draft { text, others };
                entry.language = Some(language);
                self.language.clone_from(&entry.language);
            }
            Change::Score { task, score } => {
                find(&task)?;
                let best = &mut self.tasks.entry(task).or_default().score;
                *best = (*best).max(Some(score.min(FULL_SCORE)));
            }
        }
        Ok(())
    }

    /// The changes that add this work to any other, and lose nothing of either. It fails unless they can all be applied.
    pub fn into_changes(self) -> Result<Vec<Change>> {
        let mut changes = Vec::new();
        // The last draft to be applied sets the language.
        let tasks = self.tasks.into_iter().sorted_by_key(|(_, entry)| entry.language == self.language);
        for (task, Entry { score, language: latest, drafts }) in tasks {
            changes.extend(score.map(|score| Change::Score { task: task.clone(), score }));
            for (language, draft) in drafts.into_iter().sorted_by_key(|(it, _)| Some(it) == latest.as_ref()) {
                let (task, base, forget) = (task.clone(), String::new(), Vec::new());
                changes.push(Change::Draft { task, language, base, text: draft.text, keep: draft.others, forget });
            }
        }
        let mut trial = Self::default();
        changes.iter().try_for_each(|change| trial.apply(change.clone()))?;
        Ok(changes)
    }

    pub fn zip(&self) -> Result<Vec<u8>> {
        let mut zip = ZipArchiveWriter::new(Vec::new());
        for (name, text) in self.files() {
            let (mut entry, counter) = zip.new_file(&name).compression_method(CompressionMethod::DEFLATE).start()?;
            let mut contents = counter.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
            contents.write_all(text.as_bytes())?;
            let (packer, sizes) = contents.finish()?;
            packer.finish()?;
            entry.finish(sizes)?;
        }
        Ok(zip.finish()?)
    }

    /// The name and the text of each program that the pupil has begun.
    pub(super) fn files(&self) -> Vec<(String, &str)> {
        let drafts = self.tasks.iter().flat_map(|(task, entry)| entry.drafts.iter().map(move |draft| (task, draft)));
        let begun = drafts.filter(|(task, (language, draft))| {
            find(task).and_then(|(_, problem)| starter(problem, language)).is_ok_and(|given| given != draft.text)
        });
        begun.map(|(task, (language, draft))| (file_name(task, language), &*draft.text)).collect()
    }

    pub fn overview(&self) -> Overview {
        let is_solved = |name| self.tasks.get(name).is_some_and(|entry| entry.score == Some(FULL_SCORE));
        let standings = course::problems().map(|problem| {
            let own = self.tasks.get(problem.name).map(|entry| match entry.score {
                Some(FULL_SCORE) => "solved".to_owned(),
                Some(score @ 1..) => format!("{score} points"),
                _ => "begun".to_owned(),
            });
            let solved = problem.exercises.iter().filter(|exercise| is_solved(exercise.name)).count();
            let exercises = (solved > 0).then(|| format!("exercises: {solved} of {}", problem.exercises.len()));
            let words = own.into_iter().chain(exercises).join("; ");
            (problem.name, Standing { is_solved: is_solved(problem.name), words })
        });
        let next = course::problems().map(|problem| problem.name).find(|&name| !is_solved(name));
        Overview { standings: standings.collect(), next }
    }
}
