//! The files that `grade` and `race` write, and the teacher's files that they must spare.

use std::fs;
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::lab::{Lab, Ran};

/// It needs no tool but rustc, which refuses it at once.
const BROKEN: &str = "fn";

fn class_of(pupils: &[&str]) -> Lab {
    let lab = Lab::new();
    pupils.iter().for_each(|pupil| _ = lab.write(&format!("class/{pupil}.rs"), BROKEN));
    lab
}

fn grade(lab: &Lab, flags: &[&str]) -> Ran {
    lab.run(&[&["grade", "prizes", "class", "--trust"], flags].concat())
}

fn names_in(lab: &Lab, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(lab.path(folder)).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_report_replaces_none_of_the_class_s_files_under_any_name() {
    let lab = class_of(&["Anna"]);
    lab.write("class/01/notes.txt", "mine").write("class/01/table.csv", "mine").write("class/02.html", "");
    lab.write("late/03/page.html", "mine");
    symlink(lab.path("class/01/notes.txt"), lab.path("soft.csv")).unwrap();
    symlink(lab.path("late/03"), lab.path("class/03")).unwrap();
    fs::hard_link(lab.path("class/01/notes.txt"), lab.path("hard.html")).unwrap();
    let names = ["class/01/notes.txt", "class/01/table.csv", "class/02.html", "class/03/page.html", "soft.csv"];
    for name in names.into_iter().chain(["hard.html", "late/../class/01/table.csv"]) {
        let before = lab.read(name);
        for flag in ["--csv", "--html"] {
            grade(&lab, &[flag, name]).assert_says(2, "one of the class's files");
        }
        assert_eq!(lab.read(name), before);
    }
}

#[test]
fn a_report_replaces_only_its_own_kind() {
    let lab = class_of(&["Anna"]);
    let theirs = [
        ("--marks", "term.csv", "\u{feff}\"pupil\",\"autumn\",\"total\"\r\n"),
        ("--csv", "files.csv", "file,size\n"),
        ("--marks", "term.xlsx", "PK"),
        ("--html", "index.html", "<!DOCTYPE html>\n<html lang=\"en\">\n"),
        ("--html", "notes.txt", "mine"),
    ];
    for (flag, name, text) in theirs {
        grade(lab.write(name, text), &[flag, name, "--feedback", "pages"]).assert_says(2, "holds something else");
        assert_eq!(lab.read(name), text);
    }
    assert!(!lab.path("pages").exists());
    lab.write("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\">\n<rect/>\n<text x=\"1\">\nLogo\n</text></svg>");
    lab.run(&["race", "prizes", "--svg", "logo.svg"]).assert_says(2, "holds something else");
    assert!(lab.read("logo.svg").contains("Logo"));

    for _ in 0..2 {
        grade(&lab, &["--csv", "class/out/../findings", "--html", "class/page", "--feedback", "class/out"])
            .assert_says(0, "0 of 1");
    }
    grade(&lab, &["--html", "class/out/Anna.html"]).assert_says(2, "never replaces");
}

#[test]
fn every_earlier_sheet_that_differs_is_kept() {
    let lab = class_of(&["Anna"]);
    let edited = "pupil;class;prizes;total;notes\nAnna;9a;50;50;appealed\n";
    fs::set_permissions(lab.write("marks.csv", edited).path("marks.csv"), fs::Permissions::from_mode(0o640)).unwrap();
    assert!(grade(&lab, &["--marks", "marks.csv"]).stderr.contains("kept beside the new one, as marks.earlier-1.csv"));
    assert_eq!(grade(&lab, &["--marks", "marks.csv"]).stderr, "");
    grade(lab.write("class/Boris.rs", BROKEN), &["--marks", "marks.csv"]);

    assert_eq!(names_in(&lab, ""), ["class", "marks.csv", "marks.earlier-1.csv", "marks.earlier-2.csv"]);
    assert_eq!(lab.read("marks.earlier-1.csv"), edited);
    assert!(lab.read("marks.csv").contains("Boris") && !lab.read("marks.earlier-2.csv").contains("Boris"));
    for name in ["marks.csv", "marks.earlier-1.csv"] {
        assert_eq!(lab.path(name).metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn an_upload_with_no_program_writes_nothing() {
    let lab = class_of(&["Anna"]);
    grade(&lab, &["--marks", "marks.csv"]).assert_says(0, "Anna");
    let before = lab.read("marks.csv");
    fs::rename(lab.path("class/Anna.rs"), lab.path("class/Anna.rar")).unwrap();
    grade(&lab, &["--marks", "marks.csv", "--html", "page.html", "--feedback", "new/pages"])
        .assert_says(2, "class has no program to grade, so nothing was written Anna.rar: an archive that is not a zip");
    assert_eq!((names_in(&lab, ""), lab.read("marks.csv")), (vec!["class".to_owned(), "marks.csv".to_owned()], before));
}

#[test]
fn a_full_disk_leaves_the_earlier_reports_whole() {
    // With no compiler on the path, the reports are the only files of any size.
    let (lab, flags) = (class_of(&["Anna"]), ["--html", "page.html", "--feedback", "pages"]);
    grade(&lab, &flags).assert_says(0, "Anna");
    let before = ["page.html", "pages/Anna.html"].map(|name| lab.read(name));
    let arguments = [&["grade", "prizes", "class", "--trust"][..], &flags].concat();
    let output = lab.after_shell("trap '' XFSZ; ulimit -f 4; PATH=", &arguments).output().unwrap();
    lab.finish(output).assert_says(2, "cannot write page.html");
    assert_eq!(["page.html", "pages/Anna.html"].map(|name| lab.read(name)), before);
    assert_eq!([names_in(&lab, ""), names_in(&lab, "pages")].concat(), ["class", "page.html", "pages", "Anna.html"]);
}

#[test]
fn the_page_of_a_pupil_who_has_left_is_put_away() {
    let lab = class_of(&["Anna", "Boris"]);
    lab.write("pages/mine.html", "mine");
    grade(&lab, &["--feedback", "pages", "--html", "pages/class.html"]).assert_says(0, "Boris");
    let page = lab.read("pages/Boris.html");
    fs::remove_file(lab.path("class/Boris.rs")).unwrap();
    assert!(grade(&lab, &["--feedback", "pages"]).stderr.contains("moved 1 earlier page"));
    assert_eq!(names_in(&lab, "pages"), ["Anna.html", "class.html", "mine.html", "outdated"]);
    assert_eq!(lab.read("pages/outdated/Boris.outdated-1.html"), page);
}

#[test]
fn a_workbook_has_scores_as_numbers_and_names_as_text() {
    let lab = class_of(&["007", "=1+1"]);
    for _ in 0..2 {
        assert_eq!(grade(&lab, &["--marks", "marks.XLSX"]).stderr, "");
    }
    let mut workbook = zip::ZipArchive::new(fs::File::open(lab.path("marks.XLSX")).unwrap()).unwrap();
    let [cells, texts] = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"].map(|name| {
        let mut text = String::new();
        workbook.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    });
    assert!(cells.contains(r#"<c r="B2"><v>0</v></c>"#) && !cells.contains("<f>"), "{cells}");
    assert!(texts.contains("<t>007</t>") && texts.contains("<t>=1+1</t>"), "{texts}");
    grade(&lab, &["--marks", "marks.xls"]).assert_says(2, "ends in .xlsx or .csv");
}

#[test]
fn no_cell_is_a_formula_at_commas_or_at_semicolons() {
    let lab = class_of(&["a;=1+1;b", "=2;@c", "d;\"+3"]);
    grade(&lab, &["--marks", "marks.csv", "--csv", "files.csv"]).assert_says(0, "0 of 3");
    for (name, delimiter) in [("marks.csv", b','), ("marks.csv", b';'), ("files.csv", b','), ("files.csv", b';')] {
        let sheet = csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_path(lab.path(name)).unwrap();
        let rows: Vec<_> = sheet.into_records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 3);
        assert!(!rows.iter().flatten().any(|cell| cell.trim_start().starts_with(['=', '+', '-', '@'])), "{rows:?}");
    }
}
