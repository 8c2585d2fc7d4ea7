//! What would pass by luck on a judge, and what would fail by bad luck. `programs.rs` has the table of such programs.

use super::lab::{Lab, snapshot};

/// The squares of so many numbers add up to more than 32 bits hold, and the brute force takes for ever on them.
const SQUARES: &str = "input = 'n / a[n]'\n[limits]\nn = [1, 100000]\na = [0, 1000]";
const NAIVE: &str = r#"#include <stdio.h>
int main(void) {
    long long n, a, sum = 0;
    scanf("%lld", &n);
    for (volatile int slow = n > 2000; slow;) {}
    while (scanf("%lld", &a) == 1) sum += a * a;
    printf("%lld", sum);
}"#;

fn sum_in_c(integer: &str) -> String {
    format!(
        r#"#include <stdio.h>
        int main(void) {{
            {integer} sum = 0; unsigned hash = 0; int n, a; scanf("%d", &n);
            while (n--) scanf("%d", &a), sum += a * a, hash = hash * 1000003 + a;
            printf("%lld", (long long)sum); fprintf(stderr, "%u", hash);
        }}"#
    )
}

fn sum_in_pascal(integer: &str) -> String {
    format!(
        "var sum: {integer}; hash: cardinal; n, i, a: longint;
        begin read(n); sum := 0; hash := 0;
          for i := 1 to n do begin read(a); hash := hash * 1000003 + a;
            sum := sum + a * a end;
          write(sum) end."
    )
}

#[test]
#[ignore = "needs bwrap, gcc and fpc"]
fn a_signed_overflow_fails_where_no_answer_is_known_and_an_unsigned_one_does_not() {
    let lab = Lab::new();
    lab.write("squares/problem.toml", SQUARES).write("squares/naive.c", NAIVE);
    lab.write("class/Anna.c", sum_in_c("int")).write("class/Boris.pas", sum_in_pascal("longint"));
    lab.write("class/Dina.c", sum_in_c("long long")).write("class/Vera.pas", sum_in_pascal("int64"));
    let graded = lab.run(&["grade", "squares", "class", "--json"]).json();
    let verdicts = [0, 1, 2, 3].map(|pupil| graded[pupil]["verdict"].as_str().unwrap());
    assert_eq!(verdicts, ["runtime-error", "runtime-error", "passed", "passed"]);
    for (pupil, report) in graded.as_array().unwrap().iter().enumerate() {
        let message = report["message"].as_str().unwrap();
        assert_eq!(
            message.contains("A signed number overflows") && message.contains("on line 4"),
            pupil < 2,
            "{message}"
        );
        assert!(!message.contains("gone unseen"), "{message}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_bad_index_is_shown_with_its_line() {
    let source = include_str!("../programs/luck/running-max/past_a_variable_length_array.cpp");
    let ran = Lab::new().write("my.cpp", source).run(&["check", "running-max", "my.cpp"]);
    snapshot("check-bad-index", ran.stdout.split("\nReference").next().unwrap());
}
