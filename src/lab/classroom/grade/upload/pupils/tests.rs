use super::*;
use crate::lab::classroom::grade::upload::Kind;
use crate::lab::judge::Language;

/// Each line is a path, and then its pupil and any problem, or a dash if it is nobody's.
#[track_caller]
fn assert_labels(lines: &[&str]) {
    let tasks = ["prizes", "winner", "max-subarray"].map(|name| Task::Course(registry::find(name).unwrap()));
    let file = |line: &&str| {
        let name = line.split_once(" = ").unwrap().0.to_owned();
        let program = Language::of_submission(name.as_ref()).map(|language| Kind::Program(language, "".into()));
        let clutter = Kind::of_clutter(name.rsplit('/').next().unwrap(), true);
        File { kind: clutter.or(program).unwrap_or(Kind::of_other(&name)), name }
    };
    let files = lines.iter().map(file).collect_vec();
    let found = files.iter().zip(label(&files, &tasks)).map(|(file, label)| {
        let problem = match label.problem {
            Some(Named::Set(task)) => format!(", {}", tasks[task].name()),
            Some(Named::Another) => ", another".to_owned(),
            None => String::new(),
        };
        format!("{} = {}", file.name, if label.is_handed_in { label.pupil + &problem } else { "-".to_owned() })
    });
    assert_eq!(found.collect_vec(), lines);
}

#[test]
fn moodle_s_forms() {
    assert_labels(&[
        "Anna Orlova_10231_assignsubmission_file/a.py = Anna Orlova",
        "Anna Orlova_10231_assignsubmission_onlinetext/onlinetext.html = Anna Orlova",
        "Иван Петров_7_assignsubmission_file_/dz.zip/winner.cpp = Иван Петров, winner",
        "J. R. Winner_8_assignsubmission_file_my_prizes.py.txt = J. R. Winner, prizes",
        "J. R. Winner_8_assignsubmission_file_b.py = J. R. Winner",
        "Participant_9_assignsubmission_file_essay.docx = Participant (9)",
        "Participant_10_assignsubmission_file_work.zip/a.py = Participant (10)",
        "Default group_assignsubmission_file/a.py = Default group",
    ]);
}

#[test]
fn two_downloads_from_moodle_have_the_same_pupils() {
    assert_labels(&[
        "week3/prizes.zip/Anna_1_assignsubmission_file/a.py = Anna, prizes",
        "week3/winner.zip/Anna_77_assignsubmission_file/a.py = Anna, winner",
    ]);
}

#[test]
fn flat_files_and_folders() {
    assert_labels(&[
        "07.cpp = 07",
        "anna_prizes.py = anna, prizes",
        "Winner - anna.py.txt = anna, winner",
        "anna_winner (1).py = anna, winner",
        "anna_prizes_v2.py = anna, prizes",
        "anna_histogram.py = anna, another",
        "9a_prizes_07.py = 9a 07, prizes",
        "Ilya/prizes/histogram.py = Ilya, another",
        "Ilya/prizes/winner.py = Ilya, winner",
        "Ilya/MaxSubarray2/Main.java = Ilya, max-subarray",
        "Ilya/prizes_or_winner.py = Ilya",
        "Ilya/surprizes.py = Ilya",
        "Olga.zip/maxsubarray.py = Olga, max-subarray",
        "Pavel.rar = Pavel",
        "Rita/essay.docx = Rita",
        "register.xlsx = -",
        "Sonya/.DS_Store = -",
    ]);
}

#[test]
fn wrapping_folders_are_no_pupils() {
    assert_labels(&["up/dz3/Anna/a.py = Anna", "up/dz3/Ilya/a.py = Ilya", "up/notes.txt = -", "__MACOSX = -"]);
    assert_labels(&["9a/01.py = 01", "9a/02.py = 02", "9a/list.txt = -"]);
    assert_labels(&["prizes/Anna/a.py = Anna", "prizes/Ilya/winner.py = Ilya, winner"]);
    assert_labels(&["prizes/Anna.py = Anna, prizes", "winner/Anna/a.py = Anna, winner", "winner/task.pdf = -"]);
    assert_labels(&["dz3/Anna/a.py = Anna"]);
    assert_labels(&["dz3/Anna/a.py = Anna", "dz3/Ilya/a.py = Ilya", "teacher.py = teacher"]);
    assert_labels(&["task1/Anna.py = Anna", "task1/Ilya.py = Ilya", "task2/Anna.py = Anna", "task2/Ilya.py = Ilya"]);
    assert_labels(&["submission1/sort.py = submission1", "submission2/sort.py = submission2"]);
}

#[test]
fn a_lone_pupil_s_folder_is_no_wrapping() {
    assert_labels(&["Anna/a.py = Anna", "Anna/b.py = Anna"]);
    assert_labels(&["Anna/task1/main.cpp = Anna", "Anna/task2/main.cpp = Anna"]);
    assert_labels(&["Anna/prizes/a.py = Anna, prizes", "Anna/winner/a.py = Anna, winner"]);
    assert_labels(&["Anna/first.py = Anna", "Anna/second.py = Anna", "Ilya/essay.docx = Ilya"]);
    assert_labels(&["Anna/1.py = Anna", "Anna/2.py = Anna"]);
    assert_labels(&["prizes.py = prizes, prizes"]);
    assert_labels(&["Anna/essay.docx = Anna"]);
}

#[test]
fn a_name_is_the_same_from_a_mac() {
    assert_labels(&["Андреи\u{306}/a.py = Андрей", "Андрей/b.py = Андрей"]);
}

#[test]
fn namesakes_in_two_classes_stay_apart() {
    assert_labels(&[
        "9a-prizes.zip/Anna_1_assignsubmission_file/a.py = Anna (1), prizes",
        "9b-prizes.zip/Anna_77_assignsubmission_file/a.py = Anna (77), prizes",
        "9b-prizes.zip/Ilya_78_assignsubmission_file/a.py = Ilya, prizes",
    ]);
    let pupils = ["Anna", "Boris", "Dina", "Egor", "Ilya", "Olga", "Pavel", "Rita", "Sonya"];
    let class = |folder: &str, suffix: &str| pupils.map(|name| format!("{folder}/{name}.py = {name}{suffix}"));
    let assert_lines = |lines: &[&[String]]| assert_labels(&lines.concat().iter().map(String::as_str).collect_vec());
    assert_lines(&[&class("9a", " (9a)"), &class("9b", " (9b)")]);
    assert_lines(&[&class("A", ""), &class("B", "")]);
    assert_lines(&[&class("9a", ""), &["teacher.py = teacher".to_owned()]]);
}
