//! What the student reads. The book includes these snapshots.

use super::lab::{Lab, repository, snapshot};

fn assert_screen(name: &str, screen: &str) {
    assert!(screen.lines().count() <= 24, "{screen}");
    snapshot(name, screen);
}

fn screen_of(program: &str, name: &str) -> String {
    let lab = Lab::new();
    lab.write(name, std::fs::read(repository("tests/lab/programs").join(program)).unwrap());
    lab.run(&["check", "prizes", name]).stdout
}

#[test]
#[ignore = "needs python3"]
fn a_catalogued_mistake() {
    assert_screen("check-program", include_str!("../programs/sample/prizes/forgets_old_best.py"));
    assert_screen("check-mistake", &screen_of("sample/prizes/forgets_old_best.py", "my.py"));
}

#[test]
#[ignore = "needs python3"]
fn prompts() {
    assert_screen("check-prompts", &screen_of("sample/prizes/prompts.py", "my.py"));
}

#[test]
#[ignore = "needs python3"]
fn a_slow_program_is_shown_its_growth() {
    let naive = repository("book/listings/running-max/naive.py");
    let screen = Lab::new().run(&["check", "running-max", naive.to_str().unwrap()]).stdout;
    assert!(screen.contains("right on small inputs, but time grows about as n²"), "{screen}");
    assert!(screen.matches("n = ").count() >= 4, "{screen}");
}

#[test]
fn a_long_input_is_shortened_and_saved_beside_the_user_s_files() {
    let lab = Lab::new();
    lab.write("prizes-failing-1.txt", "mine");
    let script = "read n; [ $n -le 77 ] || exit 1; read best prizes; second=0
        for a in $prizes; do
            if [ $a -gt $best ]; then second=$best; best=$a; elif [ $a -gt $second ]; then second=$a; fi
            echo $second
        done";
    let ran = lab.check_script("prizes", &[], script);
    assert_screen("check-long-input", ran.stdout.split("Repeat with").next().unwrap());
    assert_eq!(lab.read("prizes-failing-1.txt"), "mine");
    assert_eq!(lab.read("prizes-failing-2.txt"), format!("78\n{}\n", ["1"; 78].join(" ")));
}

#[test]
fn json_has_the_promised_keys() {
    let ran = Lab::new().check_script("prizes", &["--json", "--seed", "7"], "echo 5");
    let expected = serde_json::json!({
        "problem": "prizes", "verdict": "wrong-answer", "score": 0, "input": "2\n1 1\n", "expected": "1\n", "actual": "5\n",
        "mistake": null, "runs": 5, "seed": 7, "message": "It prints 5 where 1 is expected.",
    });
    assert_eq!((ran.code, ran.json()), (1, expected));
}

#[test]
fn the_command_to_repeat_is_whole() {
    let ran = Lab::new().check_script("prizes", &["--time-limit", "2.5", "--seed", "9"], "echo 5");
    ran.assert_says(1, "Repeat with: linear-lab check prizes --seed 9 --time-limit 2.5 -- sh -c 'echo 5'");
}
