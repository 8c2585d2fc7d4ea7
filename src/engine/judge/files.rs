//! The files that many judges offer in place of the standard streams.

use std::ffi::OsStr;

/// The names under which a program may look for a problem's input, and leave its output.
#[derive(Clone, Copy)]
pub struct FileNames(pub &'static str);

impl FileNames {
    pub fn inputs(self) -> [String; 6] {
        let own = format!("{}.in", self.0);
        ["input.txt", "INPUT.TXT", "Input.txt", "INPUT.txt", &own, &own.to_uppercase()].map(str::to_owned)
    }

    pub fn is_input(self, name: &OsStr) -> bool {
        name.eq_ignore_ascii_case("input.txt") || name.eq_ignore_ascii_case(format!("{}.in", self.0))
    }

    pub fn is_output(self, name: &OsStr) -> bool {
        name.eq_ignore_ascii_case("output.txt") || name.eq_ignore_ascii_case(format!("{}.out", self.0))
    }

    /// Whether a program that opens a file of just this name finds the input, or has its output found.
    pub fn is_offered(self, name: &str) -> bool {
        self.inputs().iter().any(|input| input == name) || self.is_output(name.as_ref())
    }

    pub fn is_reserved(self, name: &OsStr) -> bool {
        self.is_input(name) || self.is_output(name)
    }
}
