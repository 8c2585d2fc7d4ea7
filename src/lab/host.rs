//! What to tell the user to type, which depends on their system.

use std::path::Path;

use itertools::Itertools;

use crate::engine::format::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Debian,
    Fedora,
    Arch,
    Mac,
    Windows,
    Other,
}

/// Where a tool can be had.
pub struct Package {
    /// Its names for `apt`, `dnf` and `pacman`.
    pub linux: [&'static str; 3],
    /// The whole command.
    pub mac: Option<&'static str>,
    pub page: &'static str,
}

impl System {
    pub fn here() -> Self {
        let marks = [("debian_version", Self::Debian), ("redhat-release", Self::Fedora), ("arch-release", Self::Arch)];
        match std::env::consts::OS {
            "windows" => Self::Windows,
            "macos" => Self::Mac,
            _ => {
                marks.into_iter().find(|(mark, _)| Path::new("/etc").join(mark).exists()).map_or(Self::Other, |it| it.1)
            }
        }
    }

    /// A sentence on how to install a tool.
    pub fn how_to_get(self, &Package { linux: [apt, dnf, pacman], mac, page }: &Package) -> String {
        let command = match self {
            Self::Debian => Some(format!("sudo apt install {apt}")),
            Self::Fedora => Some(format!("sudo dnf install {dnf}")),
            Self::Arch => Some(format!("sudo pacman -S {pacman}")),
            Self::Mac => mac.map(str::to_owned),
            Self::Windows | Self::Other => None,
        };
        match command {
            Some(command) => format!("Install it with `{command}`, or from {page}"),
            None => format!("Install it from {page}"),
        }
    }

    /// A word as this system's shell must be given it.
    pub fn quoted(self, word: &str) -> String {
        let harmless = if self == Self::Windows { r"-_./+:=\" } else { "-_./+,:=" };
        if !word.is_empty() && word.chars().all(|character| character.is_alphanumeric() || harmless.contains(character))
        {
            word.to_owned()
        } else if self == Self::Windows {
            quoted_for_windows(word)
        } else if word.contains(char::is_control) {
            let escape = |character: char| match character {
                '\\' | '\'' => format!("\\{character}"),
                _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
                _ => character.to_string(),
            };
            format!("$'{}'", word.chars().map(escape).join(""))
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    }
}

/// Backslashes are special there only in front of a quote.
fn quoted_for_windows(word: &str) -> String {
    let before_a_quote = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
    format!("\"{}\"", printable(word).split('"').map(before_a_quote).join("\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_only_as_far_as_a_shell_needs() {
        let words = ["./призы.py", "my prizes.py", "it's", "", "a\n'b"].map(|word| System::Mac.quoted(word));
        assert_eq!(words, ["./призы.py", "'my prizes.py'", r"'it'\''s'", "''", r"$'a\u000a\'b'"]);
    }

    #[test]
    fn windows_has_quotes_of_its_own() {
        let words = [r"D:\9a\призы.py", r"My Work\it's.py", r"My Work\", r#"print("a")"#, ""];
        let quoted = [r"D:\9a\призы.py", r#""My Work\it's.py""#, r#""My Work\\""#, r#""print(\"a\")""#, r#""""#];
        assert_eq!(words.map(|word| System::Windows.quoted(word)), quoted);
    }

    #[test]
    fn advice_names_only_the_system_s_own_installer() {
        let tool = Package { linux: ["a", "b", "c"], mac: Some("brew install d"), page: "the page" };
        assert_eq!(System::Debian.how_to_get(&tool), "Install it with `sudo apt install a`, or from the page");
        assert_eq!(System::Fedora.how_to_get(&tool), "Install it with `sudo dnf install b`, or from the page");
        assert_eq!(System::Mac.how_to_get(&tool), "Install it with `brew install d`, or from the page");
        assert_eq!(System::Windows.how_to_get(&tool), "Install it from the page");
    }
}
