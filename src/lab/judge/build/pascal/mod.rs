//! Pascal, in the dialects that Free Pascal has.

mod checks;
mod widening;

pub use self::widening::{widened, widenings};
use super::recipe::{Dialect, EXECUTABLE, Foreign, Recipe, Stack, launch_native, words};
use super::source::{Source, regex};
use crate::engine::judge::MEMORY_LIMIT;

const FREE: Dialect = ("Free Pascal", None);
const DELPHI: Dialect = ("Delphi", Some("-Mdelphi"));
const LAZARUS: Dialect = ("Object Pascal", Some("-Mobjfpc"));

const COMMENT_OR_STRING: &str = r"(?s)\{.*?\}|\(\*.*?\*\)|//[^\n]*|'[^'\n]*'";

/// What only PascalABC.NET has: its readers and printers, variables declared on the way, lambdas and short programs.
const PASCAL_ABC_MARKS: &str = concat!(
    r"(?i)\b(read(ln)?(arr|seq)?(integer|int64|real|string|biginteger)\d?|println|foreach|biginteger)\b",
    r"|\b(for|begin)\s+var\b|\bvar\s*(\(|\w+\s*(:\s*\w+\s*)?:=)|\bprint\s*\(|\bnew\s+\w+\s*[\[<]|->|^\s*##",
    r"|\bloop\s+\w+\s+do\b|\b(read(ln)?(char|lexem)|readalltext)\b|\.(to(integers?|words)|length|print|sum|max|min)\b",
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
        support: &[("big_stack.pas", include_str!("../support/big_stack.pas"))],
        dialects,
        as_judged: &["-O2"],
        checked: checks::checked,
        arguments,
        trivial: "begin end.".to_owned(),
        foreign,
        launch: launch_native,
    }
}

/// A name that the program declares itself is no sign of anything.
fn foreign(source: &Source, _: &str) -> Option<Foreign> {
    let code = code(source);
    let is_declared = |mark: &str| {
        let name = regex::escape(mark.trim_matches(|letter: char| !letter.is_alphanumeric()));
        !name.is_empty()
            && regex(&format!(r"(?i)\b(procedure|function)\s+{name}\b|\b{name}\s*(:[^=]|=\s*(array|record))"))
                .is_match(&code)
    };
    regex(PASCAL_ABC_MARKS).find_iter(&code).any(|mark| !is_declared(mark.as_str())).then_some(Foreign {
        name: "PascalABC.NET",
        advice: "Build it in PascalABC.NET, and check the result: linear-lab check PROBLEM -- ./my.exe (on Linux or \
                 macOS: -- mono my.exe)",
    })
}

pub fn can_move_stack() -> bool {
    cfg!(all(target_os = "linux", target_arch = "x86_64"))
}

/// The source without its comments and strings.
fn code(source: &Source) -> String {
    regex(COMMENT_OR_STRING).replace_all(&source.text, " ").into_owned()
}

pub fn uses_crt(source: &Source) -> bool {
    regex(r"(?i)\buses\b[^;]*\bcrt\b").is_match(&code(source))
}
