//! C#, on Mono.

use std::path::Path;

use super::recipe::{Launch, ONE_DIALECT, Recipe, words};
use super::source::Source;
use super::{Checks, Toolchain};

const ASSEMBLY: &str = "built.exe";

const TOO_NEW: &str = "Mono knows C# 7, which wants `using System;`, and a class with a `Main` method. For a later C#, \
    build with `dotnet build`, and check the result: linear-lab check PROBLEM -- dotnet my.dll";

pub fn recipe(source: &Source) -> Recipe {
    let file = "solution.cs";
    let mut arguments =
        words(&["-warn:0", "-unsafe", "-codepage:utf8", "-define:ONLINE_JUDGE", &format!("-out:{ASSEMBLY}"), file]);
    // Debian has it in a package of its own, which most programs can do without.
    arguments.extend(source.matches(r"System\.Numerics").then(|| "-r:System.Numerics".to_owned()));
    let is_classic =
        source.matches(r"\bMain\s*\(") && source.matches(r"\bSystem\b") && !source.matches(r"namespace [\w.]+;");
    Recipe {
        file: file.to_owned(),
        contents: source.text.clone().into(),
        support: &[],
        dialects: ONE_DIALECT,
        as_judged: &["-optimize+"],
        checked: &[&["-checked+", "-debug"]],
        arguments,
        trivial: "class Trivial { static void Main() {} }".to_owned(),
        hint: (!is_classic).then_some(TOO_NEW),
        launch,
    }
}

fn launch(_: &Recipe, toolchain: &Toolchain, folder: &Path, checks: Checks) -> anyhow::Result<Option<Launch>> {
    let (runtime, assembly) = (Some(toolchain.runtime("mono")?), folder.join(ASSEMBLY));
    Ok(Some(match checks {
        Checks::Off => Launch { runtime, arguments: Vec::new(), file: Some(assembly) },
        // The numbers of its lines are in another file, beside it.
        Checks::On => Launch { runtime, arguments: vec!["--debug".into(), assembly.into()], file: None },
    }))
}
