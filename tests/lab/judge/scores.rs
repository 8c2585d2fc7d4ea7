//! Points for subtasks.

use serde_json::Value;

use super::lab::{Lab, repository};

const SUM: &str = r#"
input = "n / a[n]"
subtasks = [{ points = 1, n = 10 }, { points = 2, a = 50 }, { points = 4 }]
[limits]
n = [1, 300]
a = [0, 1000]
"#;

#[test]
#[ignore = "needs g++"]
fn the_cubic_and_the_quadratic_solution_earn_what_the_chapter_says() {
    let screen = |listing: &str| {
        let source = repository("book/listings/prizes").join(listing);
        Lab::new().run(&["check", "prizes", source.to_str().unwrap()])
    };
    screen("game.cpp").assert_says(1, "too-slow Score: 24 of 100, for the subtask n ≤ 100.");
    screen("naive.cpp").assert_says(1, "too-slow Score: 48 of 100, for the subtasks n ≤ 100; n ≤ 5000.");
}

#[test]
#[ignore = "needs gcc"]
fn a_subtask_is_earned_only_if_no_input_within_its_limits_fails() {
    let lab = Lab::new();
    let sum_unless = |fault: &str| {
        format!(
            r#"#include <stdio.h>
            int main() {{
                int n, a, sum = 0;
                scanf("%d", &n);
                for (int i = 0; i < n; i++) {{ scanf("%d", &a); sum += a + ({fault}); }}
                printf("%d", sum);
            }}"#
        )
    };
    lab.write("sum/problem.toml", SUM).write("sum/naive.c", sum_unless("0"));
    let score = |fault: &str| -> Value {
        lab.write("my.c", sum_unless(fault)).run(&["check", "sum", "my.c", "--json"]).json()["score"].clone()
    };
    assert_eq!(score("a > 50"), 28);
    assert_eq!(score("n > 10"), 14);
    assert_eq!(score("n > 10 && a > 50"), 42);
    // The first failure lies outside the second subtask, and only that subtask's longest inputs show the other.
    assert_eq!(score("a > 50 || n == 300"), 0);
}

#[test]
fn without_subtasks_a_failure_earns_nothing() {
    Lab::new()
        .check_script("winner", &[], "read n; read name; echo $name")
        .assert_says(1, "wrong-answer Score: 0 of 100.");
}
