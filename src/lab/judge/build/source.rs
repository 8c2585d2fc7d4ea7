//! A pupil's source file, however it was saved.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::Encoding;
use regex::Regex;

use crate::engine::format::text;
use crate::engine::judge::MIB;

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// The file as it is, for a compiler that passes strings through. None takes UTF-16, so with a BOM it is the text.
    pub bytes: Vec<u8>,
    pub has_bom: bool,
}

impl Source {
    pub const LONGEST: u64 = 16 * MIB;

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let bytes = contents(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (text, has_bom) = (text::decode(&bytes), Encoding::for_bom(&bytes).is_some());
        Ok(Self { name, bytes: if has_bom { text.clone().into() } else { bytes }, text, has_bom })
    }

    pub fn matches(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.text)
    }

    /// The source with each match replaced.
    pub fn replacing(&self, pattern: &str, replacement: &str) -> Self {
        Self {
            text: regex(pattern).replace_all(&self.text, replacement).into_owned(),
            bytes: byte_regex(pattern).replace_all(&self.bytes, replacement.as_bytes()).into_owned(),
            ..self.clone()
        }
    }
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our patterns are valid")
}

/// Java or C#, with a space for each comment and each text in quotes.
pub fn bare_code(text: &str) -> String {
    regex(r#"(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'"#).replace_all(text, " ").into_owned()
}

/// For a source in any encoding that agrees with ASCII.
pub fn byte_regex(pattern: &str) -> regex::bytes::Regex {
    regex::bytes::Regex::new(&format!("(?-u){pattern}")).expect("our patterns are valid")
}

fn contents(path: &Path) -> anyhow::Result<Vec<u8>> {
    ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    let mut bytes = Vec::new();
    File::open(path)?.take(Source::LONGEST + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= Source::LONGEST, "it is longer than {} MiB", Source::LONGEST / MIB);
    Ok(bytes)
}
