//! The teacher's word on how paths name pupils, such as `{group}/{pupil}_{problem}.*`.

use std::str::FromStr;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use regex::{Regex, escape};
use unicode_normalization::UnicodeNormalization;

use super::{Claim, Evidence, Place};
use crate::engine::catalogue::Task;
use crate::lab::classroom::grade::upload::words::spellings;

#[derive(Clone)]
pub struct Pattern(pub(super) String);

impl FromStr for Pattern {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let pattern = Self(text.replace('\\', "/").trim_start_matches("./").nfc().collect());
        ensure!(text.contains("{pupil}"), "it must have {{pupil}}, as in '{{group}}/{{pupil}}_{{problem}}.*'");
        pattern.regex("").map(|_| pattern)
    }
}

impl Pattern {
    /// A claim for each path that matches.
    pub(super) fn claims(&self, places: &[Place], known: &[Task]) -> Result<Vec<Option<Claim>>> {
        let spellings = known.iter().flat_map(|&task| spellings(task)).filter(|words| !words.is_empty());
        let names = format!("(?i:{})", spellings.map(|words| words.join("[ _-]?")).join("|"));
        // The narrowest reading comes first, so that `anna_lee_prizes` is not Anna's work on `lee_prizes`.
        let readings: Vec<_> = [&*names, r"[^\W_]+", "[^/]+?"].into_iter().map(|it| self.regex(it)).try_collect()?;
        let claim = |Place { path, .. }: &Place| {
            let found = readings.iter().find_map(|reading| reading.captures(path))?;
            let (pupil, part) = (found.name("pupil")?, |name| found.name(name).map_or("", |it| it.as_str()));
            let (above, before) = path[..pupil.start()].rsplit_once('/').unwrap_or(("", &path[..pupil.start()]));
            Some(Claim {
                depth: above.split_terminator('/').count(),
                name: pupil.as_str().trim().to_owned(),
                evidence: Evidence::Word { group: part("group").to_owned() },
                title: before.to_owned(),
                // The last name of a problem decides.
                rest: format!("{}/{}", &path[pupil.end()..], part("problem")),
            })
        };
        Ok(places.iter().map(claim).collect())
    }

    fn regex(&self, problem: &str) -> Result<Regex> {
        static PIECE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?s)\{[^{}]*\}|\.\*$|\*+|.").expect("it is valid"));
        let translate = |piece: &str| {
            Ok(match piece {
                "{pupil}" => "(?<pupil>[^/]+?)".to_owned(),
                "{group}" => "(?<group>[^/]+?)".to_owned(),
                "{problem}" => format!("(?<problem>{problem})"),
                // Only the extension, or `J. Lee.py` and `J. Kim.py` would both be J's.
                ".*" => r"\.(?i:zip/.*|[[:alnum:]+]+(?:\.txt)?)".to_owned(),
                "/" => r"(?i:\.zip)?/".to_owned(),
                _ if piece.starts_with('*') => "(?:[^/]*/)*?[^/]*".to_owned(),
                _ if piece.starts_with(['{', '}']) => bail!("{piece} is none of {{pupil}}, {{group}} and {{problem}}"),
                _ => escape(piece),
            })
        };
        let pieces: String = PIECE.find_iter(&self.0).map(|piece| translate(piece.as_str())).try_collect()?;
        Regex::new(&format!("(?s)^{pieces}$")).ok().context("it may have {pupil}, {group} and {problem} once each")
    }
}
