//! Each compiler, on sources as pupils save them.

use encoding_rs::WINDOWS_1251;

use super::lab::Lab;

/// Each prints a Russian prompt, and then the answer to the first input.
const PROMPTING: [(&str, &str); 6] = [
    ("py", "# coding: cp1251\r\nprint('Ответ:', 1)\r\n"),
    ("cpp", "#include <iostream>\r\nint main() { std::cout << \"Ответ: 1\"; } // вывод\r\n"),
    ("c", "#include <stdio.h>\r\nint main(void) { puts(\"Ответ: 1\"); } /* вывод */\r\n"),
    ("PAS", "{ вывод }\r\nbegin writeln('Ответ: 1') end.\r\n"),
    ("java", "public class Задача { public static void main(String[] a) { System.out.print(\"Ответ: 1\"); } }\r\n"),
    ("cs", "class Задача { static void Main() { System.Console.Write(\"Ответ: 1\"); } }\r\n"),
];

#[test]
#[ignore = "needs python3, gcc, g++, fpc, javac and mcs"]
fn cp1251_sources_with_russian_names_are_built() {
    for (extension, source) in PROMPTING {
        let (lab, name) = (Lab::new(), format!("моя задача №1.{extension}"));
        let ran = lab.write(&name, WINDOWS_1251.encode(source).0).run(&["check", "prizes", &name]);
        ran.assert_says(1, "Actual Ответ: 1");
        ran.assert_says(1, "mixes prompts");
    }
}

#[test]
#[ignore = "needs python3, gcc, g++, fpc, javac and mcs"]
fn a_source_may_be_in_any_encoding_that_notepad_offers() {
    for (extension, source) in PROMPTING {
        let (lab, name, marked) = (Lab::new(), format!("a.{extension}"), format!("\u{feff}{source}"));
        let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [marked.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
            lab.write(&name, bytes).run(&["check", "prizes", &name]).assert_says(1, "Actual Ответ: 1");
        }
    }
}

#[test]
#[ignore = "needs python3, gcc, g++, fpc, javac and mcs"]
fn every_compiler_s_complaint_is_shown() {
    for place in ["a.py\", line 2", "a.cpp:2", "a.c:2", "a.pas(2", "a.java:2", "a.cs(2"] {
        let (lab, name) = (Lab::new(), place.split(['"', ':', '(']).next().unwrap());
        let ran = lab.write(name, "\n)(\n").run(&["check", "prizes", name]);
        ran.assert_says(1, "compile-error");
        ran.assert_says(1, place);
    }
}

#[test]
#[ignore = "needs python3"]
fn python_has_its_usual_names_and_no_others() {
    let lab = Lab::new();
    lab.write("my.py", "import json\nprint(__name__, 'sys' in dir(), json.dumps(7))\nexit()\n");
    lab.run(&["check", "prizes", "my.py"]).assert_says(1, "Actual __main__ False 7");
}

#[test]
#[ignore = "needs python3"]
fn a_traceback_names_the_student_s_file_and_line() {
    let lab = Lab::new();
    let ran = lab.write("my.py", "n = int(input())\nprint(n // 0)\n").run(&["check", "prizes", "my.py"]);
    ran.assert_says(1, "File \"my.py\", line 2");
    ran.assert_says(1, "ZeroDivisionError");
}
