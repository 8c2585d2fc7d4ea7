//! A program in a dialect that we cannot build may well be right, so it gets no verdict and no mark.

use super::lab::Lab;

const PASCAL_ABC: &str = include_str!("../programs/luck/winner/pascal_abc.pas");
const TOP_LEVEL: &str = include_str!("../programs/luck/winner/top_level.cs");
const RIGHT: &str = include_str!("../../../book/listings/winner/solution.py");

#[test]
#[ignore = "needs python3, g++, fpc, javac and mcs"]
fn another_dialect_is_told_from_a_slip_in_ours() {
    let java = "void main() { IO.println(best); }";
    let c_sharp = "using System;\nclass A { static void Main() { Console.Write(1) } }";
    for (name, foreign, dialect, slip) in [
        ("a.py", "print raw_input()", "Python 2", "print(input()"),
        ("a.cpp", "#include \"stdafx.h\"\nint main() {}", "a compiler for Windows", "int main() { return best; }"),
        ("a.pas", "##\nPrint(1)", "PascalABC.NET", "procedure print(x: byte); begin end;\nbegin print(best) end."),
        ("a.java", java, "a later Java", "class A { public static void main(String[] a) { best++; } }"),
        ("a.cs", TOP_LEVEL, "a later C#", c_sharp),
    ] {
        let check = |source| Lab::new().write(name, source).run(&["check", "winner", name]);
        check(foreign).assert_says(2, dialect);
        check(slip).assert_says(1, "compile-error");
    }
}

#[test]
#[ignore = "needs bwrap, python3, fpc and mcs"]
fn a_file_that_is_not_checked_makes_no_zero_in_any_report() {
    let lab = Lab::new();
    lab.write("class/Anna.pas", PASCAL_ABC).write("class/Dina.py", "print(7)");
    lab.write("class/Boris/1.py", "print(7)").write("class/Boris/2.cs", TOP_LEVEL);
    lab.write("class/Vera/1.py", RIGHT).write("class/Vera/2.pas", PASCAL_ABC);
    let ran = lab.run(&["grade", "winner", "class", "--marks", "m.csv", "--html", "p.html", "--feedback", "pages"]);
    ran.assert_says(0, "Anna.pas cannot be checked here, because it looks like PascalABC.NET");

    let sheet = lab.read("m.csv");
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap);
    assert_eq!(
        rows.map(|row| Vec::from_iter(&row).join("|")).collect::<Vec<_>>(),
        ["Anna|||not-checked: 1 file", "Boris|||not-checked: 1 file", "Dina|0|0|", "Vera|100|100|not-checked: 1 file"]
    );
    let page = lab.read("p.html");
    for pupil in ["Anna", "Boris"] {
        assert!(page.contains(&format!("{pupil}<td>?<td><b>?</b>")), "{page}");
        assert!(lab.read(&format!("pages/{pupil}.html")).contains(&format!("{pupil} <small>no score")));
    }
    assert!(page.contains("mean<td>50<td>50<td>"), "{page}");
}

#[test]
#[ignore = "needs g++"]
fn a_capital_c_is_cpp_and_else_c() {
    let cpp = "#include <iostream>\nint main() { std::cout << 7; }";
    let c = "#include <stdio.h>\nint main(void) { int new = 7; printf(\"%d\", new); }";
    for source in [cpp, c] {
        Lab::new().write("A.C", source).run(&["check", "prizes", "A.C"]).assert_says(1, "Actual 7");
    }
}
