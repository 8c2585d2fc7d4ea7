//! C and C++.

use super::recipe::{BIG_STACK, Dialect, EXECUTABLE, ONE_DIALECT, Recipe, Stack, launch_native, words};
use super::source::Source;

const STANDARDS: &[Dialect] = &[
    ("C++20", Some("-std=gnu++2a")),
    ("C++17", Some("-std=gnu++1z")),
    ("C++14", Some("-std=gnu++1y")),
    ("C++11", Some("-std=gnu++0x")),
];

const SUPPORT: &[(&str, &str)] = &[
    BIG_STACK,
    ("spare/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("checks.c", include_str!("support/checks.c")),
    // MinGW asks for the checks' library and its description, and comes with neither. Ours have nothing in them.
    ("spare/libubsan.a", "!<arch>\n"),
    ("spare/libsanitizer.spec", "\n"),
];

const CHECKED: &[&[&str]] = &[
    &["-O1", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all", "-fsanitize=undefined"],
    &[
        "-O1",
        "-D_GLIBCXX_ASSERTIONS",
        "-fno-sanitize-recover=all",
        "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return",
        "-Bspare",
        "-xc",
        "checks.c",
        "-xnone",
    ],
];

pub fn cpp(source: &Source) -> Recipe {
    let trivial = "#include <vector>\nint main() { return std::vector<int>().size(); }".to_owned();
    Recipe { dialects: STANDARDS, trivial, ..recipe(source, "solution.cpp") }
}

pub fn c(source: &Source) -> Recipe {
    recipe(source, "solution.c")
}

fn recipe(source: &Source, file: &str) -> Recipe {
    let mut arguments = words(&["-w", "-DONLINE_JUDGE", "-idirafter", "spare", "-o", EXECUTABLE, file, "-lm"]);
    arguments.extend(Stack::here().arguments());
    // Otherwise it loads whichever of MinGW's libraries comes first on PATH, which is often another program's.
    arguments.extend(cfg!(windows).then(|| "-static".to_owned()));
    Recipe {
        file: file.to_owned(),
        contents: source.bytes.clone(),
        support: SUPPORT,
        dialects: ONE_DIALECT,
        as_judged: &["-O2"],
        checked: CHECKED,
        arguments,
        trivial: "#include <stdio.h>\nint main(void) { return 0; }".to_owned(),
        hint: None,
        launch: launch_native,
    }
}
