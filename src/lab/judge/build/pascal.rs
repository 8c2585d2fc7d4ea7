//! Pascal, in the dialects that Free Pascal has.

use super::recipe::{Dialect, EXECUTABLE, MEMORY_LIMIT, Recipe, Stack, launch_native, words};
use super::source::{Source, regex};

const FREE: Dialect = ("Free Pascal", None);
const DELPHI: Dialect = ("Delphi", Some("-Mdelphi"));
const LAZARUS: Dialect = ("Object Pascal", Some("-Mobjfpc"));

const PASCAL_ABC: &str = "this looks like PascalABC.NET, which Free Pascal cannot build. Build it in PascalABC.NET, \
    and check the result: linear-lab check PROBLEM -- ./my.exe (on Linux or macOS: -- mono my.exe)";

/// What only PascalABC.NET has: its readers and printers, variables declared on the way, lambdas and short programs.
const PASCAL_ABC_MARKS: &str = concat!(
    r"(?i)\b(read(ln)?(arr|seq)?(integer|int64|real|string|biginteger)\d?|println|foreach|biginteger)\b",
    r"|\b(for|begin)\s+var\b|\bvar\s*(\(|\w+\s*:=)|\bprint\s*\(|\bnew\s+\w+\s*[\[<]|->|^\s*##",
);

pub fn recipe(source: &Source) -> Recipe {
    let has_extension = |extension| source.name.to_lowercase().trim_end_matches(".txt").ends_with(extension);
    let dialects: &[Dialect] = if has_extension(".dpr") || source.matches(r"(?i)\{\$apptype") {
        &[DELPHI]
    } else if has_extension(".lpr") {
        &[LAZARUS]
    } else {
        &[FREE, DELPHI]
    };
    let file = "solution.pas";
    let mut arguments = words(&["-l-", "-v0", "-ve", "-Sgic", "-dONLINE_JUDGE", &format!("-o{EXECUTABLE}"), file]);
    arguments.extend((dialects == [LAZARUS]).then(|| "-Sh".to_owned()));
    arguments.extend(match Stack::here() {
        Stack::Capped if can_move_stack() => words(&["-Fabig_stack", "-k--wrap=PASCALMAIN"]),
        // This is the most that the compiler takes.
        Stack::WindowsLinker => words(&["-Cs67107839"]),
        Stack::AppleLinker => vec![format!("-k-stack_size {MEMORY_LIMIT:#x}")],
        Stack::Free | Stack::Capped => Vec::new(),
    });
    // Delphi's template names an icon that is not handed in, and puts a prefix on the standard units.
    let plain = source
        .replacing(r"(?i)\{\$R +\*\.res\}", "")
        .replacing(r"(?i)\bSystem\.(SysUtils|Math|Classes|StrUtils)\b", "$1");
    Recipe {
        file: file.to_owned(),
        contents: plain.bytes,
        support: &[("big_stack.pas", include_str!("support/big_stack.pas"))],
        dialects,
        as_judged: &["-O2"],
        checked: &[&["-Cr", "-Co", "-gl"]],
        arguments,
        trivial: "begin end.".to_owned(),
        hint: regex(PASCAL_ABC_MARKS).is_match(&code(source)).then_some(PASCAL_ABC),
        launch: launch_native,
    }
}

pub fn can_move_stack() -> bool {
    cfg!(all(target_os = "linux", target_arch = "x86_64"))
}

/// The source without its comments and strings.
fn code(source: &Source) -> String {
    regex(r"(?s)\{.*?\}|\(\*.*?\*\)|//[^\n]*|'[^'\n]*'").replace_all(&source.text, " ").into_owned()
}

pub fn uses_crt(source: &Source) -> bool {
    regex(r"(?i)\buses\b[^;]*\bcrt\b").is_match(&code(source))
}

/// A type that a source uses, and a roomier one to try in its place.
#[derive(Clone, Copy)]
pub struct Widening {
    pub narrow: &'static str,
    /// How much the narrow type holds: "has 16 bits".
    pub room: &'static str,
    pub wide: &'static str,
}

impl Widening {
    pub fn apply(&self, source: &Source) -> Source {
        source.replacing(&format!(r"(?i)\b{}\b", self.narrow), self.wide)
    }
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
