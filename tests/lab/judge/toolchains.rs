//! Tools that are old, broken or incomplete. Each is a script that stands in for one, or in front of the real one.

use super::lab::{Lab, Ran};

const PRINTS_SEVEN: &str = "#include <cstdio>\nint main() { std::puts(\"7\"); }";

/// Runs a command with a tool of our own first on PATH. In the script, `$REAL` is the tool that it hides.
fn with_tool(lab: &Lab, tool: &str, script: &str, arguments: &[&str]) -> Ran {
    lab.write(&format!("bin/{tool}"), format!("#!/bin/sh\n{script}"));
    let setting = format!("export REAL=$(command -v {tool}); chmod +x bin/*; PATH=$PWD/bin:$PATH");
    lab.finish(lab.after_shell(&setting, arguments).output().unwrap())
}

fn check_cpp(compiler: &str, source: &str) -> Ran {
    with_tool(Lab::new().write("my.cpp", source), "g++", compiler, &["check", "prizes", "my.cpp"])
}

#[test]
fn a_broken_compiler_is_not_the_pupil_s_fault() {
    let ran = check_cpp("echo 'cannot execute cc1plus'; exit 1", PRINTS_SEVEN);
    ran.assert_says(2, "the fault lies with its installation and not with my.cpp. It says: cannot execute cc1plus");
}

#[test]
#[ignore = "needs g++"]
fn an_old_compiler_builds_in_the_standard_that_it_has() {
    let old = r#"case $1 in *++2a|*++1z) echo "unrecognized option $1"; exit 1; esac; exec "$REAL" "$@""#;
    check_cpp(old, PRINTS_SEVEN).assert_says(1, "Actual 7");
    let ran = check_cpp(old, "int main() { return best; }");
    ran.assert_says(1, "too old for C++20, so it read the program as C++14");
    assert!(ran.stdout.contains("best") && !ran.stdout.contains("unrecognized"), "{}", ran.stdout);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_the_usual_header_is_given_one() {
    // This hides the one folder that has it, and then shows the rest of that folder again.
    let without = r#"
        own=$(dirname "$(echo '#include <bits/stdc++.h>' | "$REAL" -xc++ -M - | grep -o '[^ ]*/bits/stdc++.h')")
        mkdir -p rest/bits && ln -sf "$own"/* rest/bits && rm rest/bits/stdc++.h
        folders=$("$REAL" -xc++ -E -v /dev/null 2>&1 | grep '^ /[^ ]*$' | grep -vx " ${own%/bits}")
        exec "$REAL" -nostdinc -isystem rest $(printf -- '-isystem %s ' $folders) "$@""#;
    let source = "#include <bits/stdc++.h>\n#ifdef _GLIBCXX_CCOMPLEX\n#error the compiler's own header\n#endif\n\
                  int main() { std::cout << std::priority_queue<int>().size() + std::gcd(14, 21); }";
    check_cpp(without, source).assert_says(1, "Actual 7");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_the_library_for_checks_still_gives_clues() {
    let without = r#"case $* in *=undefined*|*=address*) echo 'cannot find -lubsan'; exit 1; esac; exec "$REAL" "$@""#;
    check_cpp(without, include_str!("../programs/fixed-array/prizes.cpp"))
        .assert_says(1, "an index is out of bounds for its array");
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_without_a_sanitizer_uses_its_library_s_checks_and_says_what_they_miss() {
    let without = r#"case $* in *=address*) echo 'cannot find -lasan'; exit 1; esac; exec "$REAL" "$@""#;
    let right = include_str!("../../../book/listings/prizes/solution.cpp");
    check_cpp(without, right).assert_says(0, "Pointers and iterators were not.");
    let lucky = right.replace("int main() {", "int main() { std::vector<int> one(1); one[1] = 0;");
    check_cpp(without, &format!("#include <vector>\n{lucky}")).assert_says(1, "an index is outside its vector");
}

#[test]
#[ignore = "needs python3"]
fn python_is_found_behind_its_launcher_and_past_a_stub() {
    let lab = Lab::new();
    lab.write("my.py", "print(7)").write("bin/python3", "#!/bin/sh\necho 'Get Python from the store'; exit 49");
    let setting = r#"printf '#!/bin/sh\nexec %s "$@"' "$(python3 -c 'import sys; print(sys.executable)')" > bin/py
        chmod +x bin/*; PATH=$PWD/bin"#;
    lab.finish(lab.after_shell(setting, &["check", "prizes", "my.py"]).output().unwrap()).assert_says(1, "Actual 7");
}

#[test]
#[cfg(target_os = "linux")]
fn each_obstacle_to_a_sandbox_comes_with_its_cure() {
    for (complaint, cure) in [
        ("Unknown option --disable-userns", "older than 0.8"),
        ("setting up uid map: Permission denied", "bin/bwrap\" flags=(unconfined) { userns,"),
        ("loopback: Failed RTM_NEWADDR: Operation not permitted", "AppArmor"),
        ("No permissions to creating new namespace", "unprivileged_userns_clone=1"),
    ] {
        let (lab, script) = (Lab::new(), format!("echo 'bwrap: {complaint}' >&2; exit 1"));
        let ran = with_tool(lab.write("class/a.rs", ""), "bwrap", &script, &["grade", "prizes", "class"]);
        ran.assert_says(2, complaint);
        ran.assert_says(2, cure);
    }
}
