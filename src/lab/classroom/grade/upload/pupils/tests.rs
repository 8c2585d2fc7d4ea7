use super::*;
use crate::lab::classroom::grade::upload::Kind;
use crate::lab::judge::Language;

/// Each line is a path, and then its pupil and any problem, or a dash if it is nobody's. Returns the remarks.
#[track_caller]
fn assert_labels_by(layout: Option<&str>, lines: &[&str]) -> String {
    let tasks = ["prizes", "winner", "max-subarray"].map(|name| Task::Course(course::find(name).unwrap()));
    let file = |line: &&str| {
        let name = line.split_once(" = ").unwrap().0.to_owned();
        let program = Language::of_submission(name.as_ref()).map(|language| Kind::Program(language, "".into()));
        let kind =
            Kind::of_clutter(name.rsplit('/').next().unwrap(), true).or(program).unwrap_or(Kind::of_other(&name));
        File::new(name, kind)
    };
    let files = lines.iter().map(file).collect_vec();
    let (labels, remarks) = label(&files, &tasks, layout.map(|it| it.parse().unwrap()).as_ref()).unwrap();
    let found = files.iter().zip(labels).map(|(file, label)| {
        let problem = match label.problem {
            Some(Named::Set(task)) => format!(", {}", tasks[task].name()),
            Some(Named::Another) => ", another".to_owned(),
            None => String::new(),
        };
        format!("{} = {}", file.name, if label.is_handed_in { label.pupil + &problem } else { "-".to_owned() })
    });
    assert_eq!(found.collect_vec(), lines);
    remarks.join("\n")
}

#[track_caller]
fn assert_labels(lines: &[&str]) -> String {
    assert_labels_by(None, lines)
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
fn two_downloads_from_moodle_have_the_same_pupils_unless_one_has_namesakes() {
    assert_labels(&[
        "week3/prizes.zip/Anna_1_assignsubmission_file/a.py = Anna, prizes",
        "week3/winner.zip/Anna_77_assignsubmission_file/a.py = Anna, winner",
        "week3/prizes.zip/Kim_2_assignsubmission_file/a.py = Kim (2), prizes",
        "week3/prizes.zip/Kim_3_assignsubmission_file/a.py = Kim (3), prizes",
        "week3/winner.zip/Kim_78_assignsubmission_file/a.py = Kim (78), winner",
    ]);
    assert_labels(&[
        "Kim_2_assignsubmission_file/prizes.py = Kim (2), prizes",
        "Kim_3_assignsubmission_file/winner.py = Kim (3), winner",
    ]);
}

#[test]
fn canvas_s_forms() {
    let remarks = assert_labels(&[
        "orlovaanna_10231_884411_prizes.py = orlovaanna, prizes",
        "orlovaanna_10231_884412_prizes-1.py = orlovaanna, prizes",
        "week 2/orlovaanna_LATE_10231_990001_my_12_345_sort.py = orlovaanna",
        "kimlee_7_884413_work.zip/winner.py = kimlee (7), winner",
        "kimlee_8_884414_prizes.py = kimlee (8), prizes",
        "петровиван_9_text.html = петровиван",
        "LATE_anon_aB3x9_884415_a.py = anon_aB3x9",
        "anon_aB3x9_884416_b.py = anon_aB3x9",
    ]);
    assert!(remarks.starts_with("Layout: Canvas's names for 7 files."), "{remarks}");
    assert_labels(&["hw_12_2026_anna.py = 2026_anna", "hw_12_2026_ilya.py = 2026_ilya"]);
    assert_labels(&["quiz_20261030_120501_a.py = quiz_20261030_120501_a", "lab_1_234_b.py = 234_b"]);
}

#[test]
fn blackboard_s_forms() {
    assert_labels(&[
        "Week_3_anna_lee_attempt_2026-10-14-12-00-00.txt = anna_lee",
        "Week_3_anna_lee_attempt_2026-10-14-12-00-00_prizes.py = anna_lee, prizes",
        "Week_3_anna_lee_attempt_2026-10-15-09-30-00_sort.py = anna_lee",
        "Week_3_john_lee_attempt_2026-10-14-12-00-00_dz.zip/winner.py = john_lee, winner",
        "Winner_anna_lee_attempt_2026-10-20-12-00-00_a.py = anna_lee, winner",
        "Winner_kim_attempt_2026-10-20-12-00-00_a.py = kim, winner",
    ]);
}

#[test]
fn flat_files_and_folders() {
    assert_labels(&[
        "07.cpp = 07",
        "anna_prizes_v2.py = anna, prizes",
        "Winner - anna.py.txt = anna, winner",
        "anna_max-subarray (1).py = anna, max-subarray",
        "anna_histogram.py = anna, another",
        "9a_prizes_07.py = 9a 07, prizes",
        "Ilya/prizes/histogram.py = Ilya, another",
        "Ilya/prizes/winner.py = Ilya, winner",
        "Ilya/MaxSubarray2/Main.java = Ilya, max-subarray",
        "Ilya/prizes+winner.py = Ilya",
        "Ilya/pictures/chart.png = Ilya",
        "Nina/surprizes.py = Nina",
        "Olga.zip/maxsubarray.py = Olga, max-subarray",
        "Pavel.rar = Pavel",
        "Rita/essay.docx = Rita",
        "Vera.zip/sorting/main.cpp = Vera",
        "Vera.zip/sorting/2.py = Vera",
        "register.xlsx = -",
        "Sonya/.DS_Store = -",
    ]);
}

#[test]
fn wrapping_folders_are_no_pupils() {
    assert_labels(&["up/dz3/Anna/a.py = Anna", "up/dz3/Ilya/a.py = Ilya", "up/notes.txt = -", "__MACOSX = -"]);
    assert_labels(&["9a/01.py = 01", "9a/02.py = 02", "9a/list.txt = -"]);
    assert_labels(&["9a/1.py = 1", "9a/2.py = 2"]);
    assert_labels(&["class/a.py = a", "class/b.py = b"]);
    assert_labels(&["school/1/main.cpp = 1", "school/2/main.cpp = 2"]);
    assert_labels(&["prizes/Anna/a.py = Anna", "prizes/Ilya/winner.py = Ilya, winner"]);
    assert_labels(&["prizes/Anna.py = Anna, prizes", "winner/Anna/a.py = Anna, winner", "winner/task.pdf = -"]);
    assert_labels(&["up/dz3/Anna/a.py = Anna"]);
    assert_labels(&["dz3/Anna/a.py = Anna", "dz3/Ilya/a.py = Ilya", "teacher.py = teacher"]);
    assert_labels(&["task1/Anna.py = Anna", "task1/Ilya.py = Ilya", "task2/Anna.py = Anna", "task2/Ilya.py = Ilya"]);
    assert_labels(&["submission1/sort.py = submission1", "submission2/sort.py = submission2"]);
}

#[test]
fn a_lone_pupil_s_folder_is_no_wrapping() {
    assert_labels(&["Anna/a.py = Anna", "Anna/b.py = Anna"]);
    assert_labels(&["Anna/task1/main.cpp = Anna", "Anna/task2/main.cpp = Anna"]);
    assert_labels(&["Anna/prizes/a.py = Anna, prizes", "Anna/winner/a.py = Anna, winner"]);
    assert_labels(&["Anna/1.py = Anna", "Anna/2.py = Anna"]);
    assert_labels(&["Anna/sort.py = Anna"]);
    assert_labels(&["prizes.py = prizes, prizes"]);
}

#[test]
fn a_name_is_the_same_from_a_mac() {
    assert_labels(&["Андреи\u{306}/a.py = Андрей", "Андрей/b.py = Андрей"]);
}

#[test]
fn a_folder_with_names_in_it_is_never_one_pupil() {
    let remarks = assert_labels(&[
        "9a/Anna.py = Anna",
        "9a/Boris.py = Boris",
        "9a/Vera.py = Vera",
        "9b/Gleb.py = Gleb",
        "9b/Dina.py = Dina",
    ]);
    assert!(remarks.starts_with("Layout: `*/{pupil}.*` for 5 files.\nKept apart"), "{remarks}");
    assert!(remarks.contains("the files in 9a/, the files in 9b/"), "{remarks}");
    assert_labels(&["Anna/a.py = Anna", "Boris/a.py = Boris", "late/Dina.py = Dina", "late/Gleb.py = Gleb"]);
    assert_labels(&["Anna/first.py = first (Anna)", "Anna/second.py = second (Anna)", "Ilya/a.py = Ilya"]);
    assert_labels(&["Monday/李.py = 李 (Monday)", "Monday/王.py = 王 (Monday)", "Ilya/a.py = Ilya"]);
    assert_labels(&["Monday/A.K.py = A.K (Monday)", "Monday/b_l.py = b_l (Monday)", "Ilya/a_v2.py = Ilya"]);
    assert_labels(&["Monday/prizes_07.py = 07, prizes", "Monday/prizes_08.py = 08, prizes"]);
    assert_labels(&["late/a.py = late (late/a.py)", "late/main.py = late (late/main.py)", "Ilya/a.py = Ilya"]);
}

#[test]
fn namesakes_stay_apart() {
    let remarks = assert_labels(&[
        "Lesson group A/Kim.py = Kim (Lesson group A)",
        "Lesson group B/Kim.py = Kim (Lesson group B)",
    ]);
    assert!(remarks.contains("one pupil's: Kim (Lesson group A), Kim (Lesson group B)."), "{remarks}");
    assert_labels(&["A/Kim.py = Kim (A)", "B/Kim.py = Kim (B)"]);
    assert_labels(&["9a/kim_prizes.py = kim (9a), prizes", "9b/kim_winner.py = kim (9b), winner"]);
    assert_labels(&["Kim.cpp = Kim (Kim.cpp)", "Kim.py = Kim (Kim.py)"]);
    assert_labels(&["Kim/a.py = Kim", "late/Kim/a.py = Kim (late)", "Kim (late).py = Kim (late) (2)"]);
    assert_labels(&[
        "prizes/Monday/Anna.py = Monday (prizes), prizes",
        "winner/Monday/Boris.py = Monday (winner), winner",
    ]);
    assert_labels(&["task1/Kim.py = Kim (task1)", "prizes/Kim.py = Kim (prizes), prizes"]);
    assert_labels(&[
        "kim_prizes.py = kim (kim_prizes.py), prizes",
        "kim_prizes (1).py = kim (kim_prizes (1).py), prizes",
    ]);
    assert_labels(&[
        "9a-prizes.zip/Anna_1_assignsubmission_file/a.py = Anna (1), prizes",
        "9b-winner.zip/Anna_77_assignsubmission_file/a.py = Anna (77), winner",
        "9b-winner.zip/Ilya_78_assignsubmission_file/a.py = Ilya, winner",
    ]);
}

/// Whatever the folders are called, files that are named after two people are two pupils'.
#[test]
fn no_layout_joins_two_names() {
    let folders = ["", "9a/", "late/", "Monday/", "Monday.zip/", "prizes/", "task1/", "A/", "7/", "Monday/late/"];
    let forms = ["#.py", "#/main.py", "#.zip/2.py", "#_prizes.py", "winner - #.py", "#/sorting/a.py", "# (1).py"];
    let paths = |name| {
        folders.iter().cartesian_product(forms).map(move |(folder, form)| folder.to_string() + &form.replace('#', name))
    };
    let tasks = [Task::Course(course::find("prizes").unwrap())];
    for (one, other) in paths("Anna").step_by(3).cartesian_product(paths("Boris").step_by(2)) {
        let files = [&one, &other].map(|name| File::new(name.clone(), Kind::Program(Language::Python, "".into())));
        let (labels, _) = label(&files, &tasks, None).unwrap();
        assert_ne!(labels[0].pupil, labels[1].pupil, "{one} and {other}");
    }
}

#[test]
fn the_teacher_s_pattern_is_evidence() {
    let remarks = assert_labels_by(
        Some("{group}/{pupil}_{problem}.*"),
        &[
            "9a/anna_lee_prizes.py = anna_lee, prizes",
            "9a/anna_lee_Max_Subarray.py.txt = anna_lee, max-subarray",
            "9a/anna_kim_2.py = anna_kim",
            "9a.zip/J. Winner_a.zip/sort.py = J. Winner (9a)",
            "9b/J. Winner_prizes.py = J. Winner (9b), prizes",
            "9b/notes.txt = -",
            "stray.py = stray.py",
        ],
    );
    assert!(
        remarks.starts_with("Layout: `{group}/{pupil}_{problem}.*` for 5 files, no match for 1 file."),
        "{remarks}"
    );
    assert_labels_by(Some("{pupil}/*"), &["Anna/first.py = Anna", "Anna.zip/b/second.py = Anna"]);
    assert_labels_by(Some("*/{pupil}/*"), &["up/Anna/src/a.py = Anna", "up/Ilya/src/a.py = Ilya"]);
    assert_labels_by(Some("{pupil}_*"), &["anna_my_prizes.py = anna, prizes", "anna_v2.py = anna"]);
    assert_labels_by(
        Some("* - {pupil}.*"),
        &["Homework/prizes - Anna Lee.py = Anna Lee, prizes", "Homework/a - copy - Anna Lee.py = Anna Lee"],
    );
}

#[test]
fn a_bad_pattern_is_explained() {
    for (pattern, reason) in [
        ("*.py", "must have {pupil}"),
        ("{pupil}/{task}", "{task} is none of"),
        ("{pupil}/{group", "{ is none of"),
        ("{pupil}/{pupil}.*", "once each"),
    ] {
        assert!(pattern.parse::<Pattern>().err().unwrap().to_string().contains(reason), "{pattern}");
    }
}
