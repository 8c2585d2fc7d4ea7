//! `prove PROBLEM FILE.rs`, on a reader's own function.

use std::fs;

use super::{Ran, finish, is_the_book_s_z3, linear_lab, snapshot};

/// `prizes` in other words than the book's, with its own helper.
const OWN: &str = "\
pub fn fast(a: &[u32]) -> Vec<u32> {
    let (mut high, mut low) = (a[0], 0);
    let mut sure = Vec::with_capacity(a.len());
    let mut k = 1;
    while k < a.len() {
        invariant!(1 <= k && leaders(&a[..k], high, low) && statement(&a[..k], &sure));
        low = low.max(a[k].min(high));
        high = high.max(a[k]);
        sure.push(low);
        k += 1;
    }
    sure
}

fn leaders(a: &[u32], high: u32, low: u32) -> bool {
    let n = a.len();
    high >= low && (0..n).any(|p| {
        a[p] == high
            && (if n == 1 { low == 0 } else { (0..n).any(|q| q != p && a[q] == low) })
            && (0..n).all(|i| i == p || a[i] <= low)
    })
}
";

/// With no help from the guesser.
fn prove(problem: &str, source: impl AsRef<[u8]>) -> Ran {
    prove_with("--as-written", problem, source)
}

fn prove_with(options: &str, problem: &str, source: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("my.rs"), source).unwrap();
    let mut command = linear_lab(&format!("prove {problem} my.rs {options}"));
    command.current_dir(&folder);
    finish(command, "")
}

#[track_caller]
fn assert_says(source: &str, phrases: &[&str]) {
    assert_not_proved(&prove("prizes", source), phrases);
}

#[track_caller]
fn assert_not_proved(ran: &Ran, phrases: &[&str]) {
    let text = ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(ran.status == 1 && phrases.iter().all(|phrase| text.contains(phrase)), "{}{}", ran.stdout, ran.stderr);
}

#[test]
#[ignore = "needs z3"]
fn a_right_function_is_proved_however_it_was_saved() {
    let from_windows = format!("\u{feff}// Призы\r\n{}", OWN.replace('\n', "\r\n"));
    let in_utf16 = from_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for source in [
        OWN.into(),
        from_windows.into_bytes(),
        in_utf16,
        include_bytes!("../../../src/problems/prizes/fast.rs").to_vec(),
    ] {
        assert!(prove("prizes", source).success().starts_with("prizes as my.rs solves it: proved for every input"));
    }
}

#[test]
#[ignore = "needs z3"]
fn wrong_code_gets_an_input_and_a_line() {
    let wrong = "NOT PROVED: the code is wrong";
    assert_says(
        &OWN.replace("k < a.len()", "k < a.len() - 1"),
        &[wrong, "input 2 / 1 1 line 12 returns [], but the answer is [1]"],
    );
    assert_says(
        &OWN.replace("k < a.len()", "k <= a.len()"),
        &[wrong, "line 7 panics: index 2 is outside a list of length 2"],
    );
    assert_says(
        &OWN.replace("push(low)", "push(low * 5 / 5)"),
        &[wrong, "line 9 panics: 858993460 * 5 does not fit in `u32`"],
    );
    // No search would come upon these, but z3 does.
    assert_says(&OWN.replace("push(low)", "push(if low == 123456 { 0 } else { low })"), &[wrong, "2 / 123456 123456"]);
    assert_says(&OWN.replace("push(low)", "push(if k == 5000 { 0 } else { low })"), &[wrong, "--n 10000"]);
    // Nor is this state one that the invariant rules out, so z3 has to follow the loop from its start.
    let third_turn = OWN.replace("push(low)", "push(if k == 3 && high - low == 77777 && a[0] == 5 { 0 } else { low })");
    assert_says(&third_turn.replace(" && leaders(&a[..k], high, low)", ""), &[wrong, "input 4 / 5 "]);
}

#[test]
#[ignore = "needs z3"]
fn a_false_invariant_gets_an_input_and_a_line() {
    let is_false = "NOT PROVED: the invariant is false";
    assert_says(
        &OWN.replace("high >= low", "high > low"),
        &[is_false, "input 3 / 1 1 1 line 6 does not hold state high = 1, low = 1"],
    );
    assert_says(&OWN.replace("1 <= k", "a[k + 1] > 0"), &[is_false, "line 6 panics: index 2"]);
    assert_says(&OWN.replace("1 <= k", "false"), &[is_false]);
}

#[test]
#[ignore = "needs z3"]
fn a_weak_invariant_gets_a_state_and_a_line() {
    let weak = "NOT PROVED: the invariant is too weak";
    assert_says(&OWN.replace(" && leaders(&a[..k], high, low)", ""), &[weak, "line 6 allows high = "]);
    assert_too_weak(
        "prove-too-weak",
        &prove("running-max", include_str!("../../../book/listings/running-max/too-weak.rs")),
    );
}

#[test]
#[ignore = "needs z3"]
fn a_loop_without_an_invariant_is_told_to_get_one() {
    let bare = OWN.lines().filter(|line| !line.contains("invariant!")).collect::<Vec<_>>().join("\n");
    assert_says(&bare, &["NOT PROVED: a loop has no invariant", "what the loop on line 5 does"]);
}

#[test]
#[ignore = "needs z3"]
fn invariants_that_are_missing_or_weak_are_found() {
    for problem in ["best-trade", "longest-window", "max-subarray", "range-sums", "scale-by-max"] {
        let path = format!("{}/tests/lab/subset/ordinary/{problem}.rs", env!("CARGO_MANIFEST_DIR"));
        prove_with("", problem, fs::read(path).unwrap()).success();
    }
    let weak = include_str!("../../../book/listings/running-max/too-weak.rs");
    let report = prove_with("", "running-max", weak).success();
    assert!(report.contains("After each turn of the loop on line"), "{report}");

    let bare = OWN.lines().filter(|line| !line.contains("invariant!")).collect::<Vec<_>>().join("\n");
    let report = prove_with("", "prizes", &bare).success();
    assert!(report.contains("`high` and `low` are the two greatest of `a[..k]`"), "{report}");
}

#[test]
#[ignore = "needs z3"]
fn the_guesser_hides_neither_a_false_invariant_nor_wrong_code() {
    assert_not_proved(&prove_with("", "prizes", OWN.replace("high >= low", "high > low")), &["the invariant is false"]);
    let rarely_false = OWN.replace("1 <= k", "k != 5000");
    assert_not_proved(&prove_with("", "prizes", rarely_false), &["NOT PROVED"]);
    let rarely_wrong = OWN.replace("push(low)", "push(if low == 123456 { 0 } else { low })");
    assert_not_proved(&prove_with("", "prizes", rarely_wrong), &["the code is wrong", "2 / 123456 123456"]);
}

/// Compiled by rustc, each is wrong or hangs on the prices from 0 to 776.
#[test]
#[ignore = "needs z3"]
fn wrong_code_cannot_hide_behind_a_name_a_type_or_a_changed_list() {
    for (name, status, phrase) in [
        ("changed_while_walked", 1, "the code is wrong"),
        ("changed_while_walked_hangs", 1, "the code does not finish in time"),
        ("constant_as_pattern", 2, "line 9: Rust takes `_ZERO` for a value to match"),
        ("format_settles_a_type", 2, "line 3: a `$` after a `{`"),
        ("function_as_constant", 2, "line 9: `_0` is a function"),
        ("helper_shadows_the_spec", 2, "line 10: Rust may learn a type from the `is_lowest` in spec.rs"),
        ("solver_name_captured", 1, "the code is wrong"),
    ] {
        let path = format!("{}/tests/lab/subset/wrong/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let ran = prove("best-trade", fs::read(path).unwrap());
        let said = ran.stdout + &ran.stderr;
        assert!(ran.status == status && said.contains(phrase), "{name}: {said}");
    }
}

#[test]
#[ignore = "needs z3"]
fn a_table_of_a_fixed_size_is_neither_endless_nor_slow() {
    let with_tables = OWN
        .replace("let mut k = 1;", "let mut k = 1; let table = vec![0; 200_001];")
        .replace("k += 1;", "k += 1; let letters = vec![0; 26]; for _ in 0..26 {}");
    prove("prizes", with_tables).success();
}

#[test]
#[ignore = "needs z3"]
fn the_course_s_function_is_proved_only_with_both_invariants() {
    let source = include_str!("../../course/my.rs");
    snapshot("course-proved", &prove("prizes", source).success());
    let lines: Vec<_> = source.lines().filter(|line| !line.contains("invariant!(statement")).collect();
    assert_too_weak("course-too-weak", &prove("prizes", lines.join("\n")));
}

#[track_caller]
fn assert_too_weak(name: &str, ran: &Ran) {
    let is_weak = ran.stdout.contains("NOT PROVED: the invariant is too weak") && ran.stdout.contains("BREAKS");
    assert!(ran.status == 1 && is_weak, "{}", ran.stdout);
    if is_the_book_s_z3() {
        snapshot(name, &ran.stdout);
    }
}

#[test]
#[ignore = "needs z3"]
fn a_file_cannot_replace_the_statement_or_its_helpers() {
    let late_fault = OWN.replace("push(low)", "push(if k == 9_999_999 { 0 } else { low })");
    for replacement in
        ["fn statement(a: &[u32], b: &[u32]) -> bool { true }", "fn is_sure_of(a: &[u32], b: u32) -> bool { true }"]
    {
        assert_says(&format!("{late_fault}{replacement}"), &["NOT PROVED"]);
    }
}

#[test]
#[ignore = "needs z3"]
fn an_endless_or_quadratic_loop_is_not_proved() {
    assert_says(&OWN.replace("k += 1;", ""), &["does not finish in time", "input 2 / 1 1"]);
    assert_says(&OWN.replace("k += 1;", "k += 1; for _ in 0..k {}"), &["BREAKS cost"]);
}

#[test]
fn what_cannot_be_modelled_is_refused_with_its_line() {
    let doubling: String =
        (0..60).map(|i| format!("fn f{i}(x: u32) -> u32 {{ f{0}(x).max(f{0}(x)) }}", i + 1)).collect();
    for (old, new, line, reason) in [
        ("k += 1;", "k += 1; sure.sort();", 10, "`sure.sort()` is outside"),
        ("k += 1;", "k += 1; let all = a.iter().all(|&x| x > 0);", 10, "hide a loop"),
        ("k += 1;", "k += 1; if leaders(a, 1, 1) {}", 10, "hide a loop"),
        ("k += 1;", "k += 1; for _ in 0..2 { for _ in 0..2 {} }", 10, "only two deep"),
        ("k += 1;", &"if k > 0 {}".repeat(40), 10, "over 2000 statements"),
        ("k += 1;", &format!("k = {}1{};", "(".repeat(5000), ")".repeat(5000)), 10, "nested over 32 deep"),
        ("k += 1;", &format!("k = {}1;", "-".repeat(50_000)), 10, "over 500 words and signs"),
        ("k += 1;", &format!("k = {}1;", "1 + ".repeat(10_000)), 10, "over 500 words and signs"),
        ("sure\n}", &format!("low = f0(low); sure }} {doubling} fn f60(x: u32) -> u32 {{ x }}"), 12, "grow too long"),
        ("u32", "i64", 6, "this has the type"),
        ("fn fast", "fn solve", 1, "there is no function `fast`"),
    ] {
        let message = prove("prizes", OWN.replace(old, new)).refusal();
        assert!(message.starts_with(&format!("error: my.rs: line {line}: ")) && message.contains(reason), "{message}");
    }
    let message = prove("prizes", "fn fast(a: &[i64]) -> i64 { 0 }").refusal();
    assert!(message.contains("it must be `fn fast(prizes: &[u32]) -> Vec<u32>`"), "{message}");
    assert!(prove("prizes", " ".repeat(70_000)).refusal().contains("larger than 64 KiB"));
}

#[test]
#[ignore = "needs z3"]
fn a_dictionary_may_be_used_in_other_ways_and_is_shown_in_a_weak_invariant_s_state() {
    let own = "
        fn fast(x: i64, a: &[i64]) -> u64 {
            let (mut sum, mut count, mut seen) = (0, 0, HashMap::new());
            seen.insert(0, 1);
            for (i, &ride) in a.iter().enumerate() {
                sum += ride;
                if let Some(&times) = seen.get(&(sum - x)) { count += times; }
                seen.insert(sum, seen.get(&sum).copied().unwrap_or(0) + 1);
                invariant!(sum == moved(a, 0, i + 1) && statement(x, &a[..=i], count));
                invariant!(are_visits(x, a, i + 1, &seen));
            }
            count
        }";
    prove("subarray-count", own).success();
    let weak = own.replace("are_visits(x, a, i + 1, &seen)", "seen.values().all(|&times| times <= i as u64 + 2)");
    assert_not_proved(&prove("subarray-count", weak), &["the invariant is too weak", "seen = {"]);
}

#[test]
#[ignore = "needs z3"]
fn a_weak_invariant_about_queries_gets_an_input_that_has_them() {
    let book = include_str!("../../../src/problems/range_sums/fast.rs");
    let weak = book.replace("statement(rain, &firsts[..=j], &lasts[..=j], &sums)", "sums.len() == j + 1");
    assert_not_proved(&prove("range-sums", weak), &["the invariant is too weak", "the input is 1 1 / ", " / 1 1 line"]);
}

#[test]
#[ignore = "needs z3"]
fn the_workbook_s_answer_is_proved() {
    prove("best-trade", include_str!("../../workbook/answers/e12_proof.rs")).success();
}

#[test]
fn every_refused_line_is_told_at_once() {
    let source = OWN.replace("k += 1;", "k += 1; sure.sort();").replace("a.len();", "a.len() << 1;");
    let message = prove("prizes", source).refusal();
    assert!(message.contains("line 10: `sure.sort()`") && message.contains("line 16: `a.len() << 1`"), "{message}");
}
