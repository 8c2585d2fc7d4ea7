//! C#, on Mono.

use std::path::Path;

use super::Toolchain;
use super::checks::Checking;
use super::recipe::{Foreign, Launch, ONE_DIALECT, Recipe, words};
use super::source::{Source, bare_code, regex};
use crate::engine::judge::Checks;

const ASSEMBLY: &str = "built.exe";

/// What came after C# 7.
const LATER_SYNTAX: [&str; 10] = [
    r"namespace\s+[\w.]+\s*;",
    r"\b(global\s+using|using\s+var|record\s+(struct\s+)?\w+\s*[({])",
    r"\[\s*\^|\[[^\]\n]*\.\.",
    r"\bnew\s*\(\s*\)|=\s*new\s*\(",
    r"\bswitch\s*\{",
    r"\bis\s+(not\b|[<>])",
    r"\?\?=|[\w)\]]![.,;)]",
    r"\bstring(\[\])?\?",
    r"=\s*\[",
    r"\bPriorityQueue\s*<",
];

/// The namespaces that a later C# opens by itself, each with a sign that it is needed.
const IMPLICIT_USINGS: [(&str, &str); 4] = [
    ("System", r"\bConsole\."),
    ("System.IO", r"\bStream(Reader|Writer)\b|\bFile\."),
    ("System.Collections.Generic", r"\b(List|Dictionary|HashSet|SortedSet|Queue|Stack)\s*<"),
    ("System.Linq", r"\.(Select|Where|OrderBy|ToList)\s*\(|\.(Sum|Max|Min)\s*\(\s*\)"),
];

/// What Mono says of a function inside a function, and also of one after a missing brace.
const LOCAL_FUNCTION: [&str; 3] = ["symbol `(', expecting `,', `;', or `='", "symbol `static'", "error CS1547"];

pub fn recipe(source: &Source) -> Recipe {
    let file = "solution.cs";
    let mut arguments =
        words(&["-warn:0", "-unsafe", "-codepage:utf8", "-define:ONLINE_JUDGE", &format!("-out:{ASSEMBLY}"), file]);
    // Debian has it in a package of its own, which most programs can do without.
    arguments.extend(source.matches(r"System\.Numerics").then(|| "-r:System.Numerics".to_owned()));
    Recipe {
        file: file.to_owned(),
        contents: source.text.clone().into(),
        support: &[],
        dialects: ONE_DIALECT,
        as_judged: &["-optimize+"],
        checked: |_, checks| Checking::only_for_clues(checks, &["-checked+", "-debug"]),
        arguments,
        trivial: "class Trivial { static void Main() {} }".to_owned(),
        foreign,
        launch,
    }
}

fn foreign(source: &Source, refusal: &str) -> Option<Foreign> {
    let code = bare_code(&source.text);
    let has = |pattern: &str| regex(pattern).is_match(&code);
    let has_top_level_statements = has(r"\bConsole\b") && !has(r"(?i)\bmain\s*\(");
    let lacks_a_using =
        IMPLICIT_USINGS.iter().any(|(namespace, sign)| has(sign) && !has(&format!(r"{namespace}(\s*;|\.({sign}))")));
    let has_local_function = code.matches('{').count() == code.matches('}').count()
        && LOCAL_FUNCTION.iter().any(|mark| refusal.contains(mark));
    (has_top_level_statements || lacks_a_using || has_local_function || LATER_SYNTAX.into_iter().any(has)).then_some(
        Foreign {
            name: "a later C# than Mono's",
            advice: "Build it with `dotnet build`, and check the result: linear-lab check PROBLEM -- dotnet my.dll",
        },
    )
}

fn launch(_: &Recipe, toolchain: &Toolchain, folder: &Path, checks: Option<Checks>) -> anyhow::Result<Option<Launch>> {
    let (runtime, assembly) = (Some(toolchain.runtime("mono")?), folder.join(ASSEMBLY));
    Ok(Some(match checks {
        None => Launch { runtime, arguments: Vec::new(), file: Some(assembly) },
        // The numbers of its lines are in another file, beside it.
        Some(_) => Launch { runtime, arguments: vec!["--debug".into(), assembly.into()], file: None },
    }))
}
