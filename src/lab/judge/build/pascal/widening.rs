//! Roomier types to try in place of a program's own.

use super::{FREE, code};
use crate::engine::judge::Widening;
use crate::lab::judge::build::recipe::Dialect;
use crate::lab::judge::build::source::{Source, regex};

pub fn widened(source: Source, Widening { narrow, wide, .. }: &Widening) -> Source {
    source.replacing(&format!(r"(?i)\b{narrow}\b"), wide)
}

/// The types in a source that may be too narrow for a problem whose numbers need 32 bits, or else 64.
pub fn widenings(source: &Source, dialect: Dialect, needs_64_bits: bool) -> Vec<Widening> {
    let is_modern = dialect != FREE || source.matches(r"(?i)\{\$mode\s+(delphi|objfpc)");
    let wide = if needs_64_bits { "int64" } else { "longint" };
    let integer = if is_modern { ("has 32 bits", "int64") } else { ("has 16 bits", wide) };
    let kinds = [
        (&["integer"][..], integer),
        (&["byte", "shortint"], ("has 8 bits", wide)),
        (&["word", "smallint"], ("has 16 bits", wide)),
        (&["longint", "longword", "cardinal", "dword"], ("has 32 bits", "int64")),
        (&["string", "shortstring"], ("holds 255 letters", "ansistring")),
    ];
    let code = code(source);
    let all = kinds
        .into_iter()
        .flat_map(|(names, (room, wide))| names.iter().map(move |narrow| Widening { narrow, room, wide }));
    all.filter(|widening| regex(&format!(r"(?i)(:|=|\bof)\s*{}\b", widening.narrow)).is_match(&code)).collect()
}
