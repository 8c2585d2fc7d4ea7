//! C and C++.

use super::checks::Checking;
use super::recipe::{BIG_STACK, Dialect, EXECUTABLE, Foreign, ONE_DIALECT, Recipe, Stack, launch_native, words};
use super::source::{Source, regex};
use crate::engine::judge::Checks;

const DIALECTS: &[Dialect] = &[
    ("C++20", Some("-std=gnu++2a")),
    ("C++17", Some("-std=gnu++1z")),
    ("C++14", Some("-std=gnu++1y")),
    ("C++11", Some("-std=gnu++0x")),
    // Only for a `.C`, which is C++ by custom, and C where names are typed in capitals.
    ("C", Some("-xc")),
];

const SUPPORT: &[(&str, &str)] = &[
    BIG_STACK,
    ("spare/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("checks.c", include_str!("support/checks.c")),
    // MinGW asks for the checks' library and its description, and comes with neither. Ours have nothing in them.
    ("spare/libubsan.a", "!<arch>\n"),
    ("spare/libsanitizer.spec", "\n"),
];

/// How the sanitizers are to behave. A leak or a mismatched `delete` spoils no answer.
pub const SANITIZER_SETTINGS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:\
         quarantine_size_mb=16:max_allocation_size_mb=2048:malloc_context_size=0:verify_asan_link_order=0:\
         handle_abort=1:allow_addr2line=1:print_legend=0:stack_trace_format=%S",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:allow_addr2line=1:stack_trace_format=%S"),
];

const CHECKED: [&str; 4] = ["-O1", "-g1", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

const ADDRESS_SANITIZER: [&str; 3] =
    ["-fsanitize=address", "-fno-sanitize-address-use-after-scope", "-D_GLIBCXX_SANITIZE_VECTOR"];

/// For a compiler that can put the checks in, but has no library to report them.
const OUR_OWN_LIBRARY: [&str; 2] = ["-Bspare", "checks.c"];

const NO_ADDRESS_SANITIZER: &str = "AddressSanitizer is not available here, so only the indices of arrays, vectors and \
    strings were checked. Pointers and iterators were not.";

pub fn cpp(source: &Source) -> Recipe {
    let trivial = "#include <vector>\nint main() { return std::vector<int>().size(); }".to_owned();
    let may_be_c = source.name.split('.').any(|part| part == "C");
    let dialects = &DIALECTS[..DIALECTS.len() - usize::from(!may_be_c)];
    Recipe { dialects, trivial, ..recipe(source, "solution.cpp") }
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
        checked,
        arguments,
        trivial: "#include <stdio.h>\nint main(void) { return 0; }".to_owned(),
        foreign,
        launch: launch_native,
    }
}

fn checked(_: &Recipe, checks: Checks) -> Vec<Checking> {
    let (sanitizer, what_we_can_report) = match checks {
        Checks::Bounds => ("-fsanitize=bounds", "-fsanitize=bounds"),
        Checks::Overflow => ("-fsanitize=signed-integer-overflow", "-fsanitize=signed-integer-overflow"),
        Checks::All => {
            ("-fsanitize=undefined", "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return")
        }
    };
    let mut best = Checking::by(&[&CHECKED[..], &[sanitizer]].concat());
    let mut spare = Checking::by(&[&CHECKED[..], &[what_we_can_report], &OUR_OWN_LIBRARY].concat());
    if checks != Checks::Overflow {
        best.options.extend(ADDRESS_SANITIZER);
        // Recent kernels may load a movable program just where an older sanitizer keeps its heap.
        best.options.extend(cfg!(target_os = "linux").then_some("-no-pie"));
        best.reserves_addresses = true;
        spare.blind_spot = Some(NO_ADDRESS_SANITIZER);
    }
    vec![best, spare]
}

/// Only what the compiler stumbles over counts, since a program may keep such things behind an `#ifdef`.
fn foreign(_: &Source, refusal: &str) -> Option<Foreign> {
    const FOR_WINDOWS: &str = concat!(
        r"\b(stdafx|pch|conio|[Ww]indows|tchar|intrin|iostream)\.h\W+(No such file|file not found)",
        r"|(error:|undefined reference).*\b(\w*(scanf|printf|gets|open|cpy)_s|__int64)\b|main\W+must return",
    );
    const LATER: &str = concat!(
        r"\b(format|print|flat_map|flat_set|generator)\W+(No such file|file not found)|\bimport std;",
        r"|error:.*\b(zip|enumerate|pairwise|adjacent|slide|chunk|fold_left|to)\W.*std::ranges",
    );
    const ADVICE: &str = "Build it with its own compiler, and check the result: linear-lab check PROBLEM -- ./my.exe";
    let dialects = [(FOR_WINDOWS, "the C or C++ of a compiler for Windows"), (LATER, "a later C++")];
    let (_, name) = dialects.into_iter().find(|(marks, _)| regex(marks).is_match(refusal))?;
    Some(Foreign { name, advice: ADVICE })
}
