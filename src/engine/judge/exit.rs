//! What it means when the system ends a program.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    /// With its name, if it tells of an accident.
    Signal(i32, Option<(&'static str, Accident)>),
}

impl Exit {
    pub const SUCCESS: Self = Self::Code(0);

    pub fn accident(self) -> Option<Accident> {
        match self {
            Self::Code(code) => Accident::from_code(code as u32),
            Self::Signal(_, named) => Some(named?.1),
        }
    }
}

/// Completes "The program …".
impl fmt::Display for Exit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Signal(signal, None) => write!(formatter, "was killed by signal {signal}"),
            Self::Signal(signal, Some((name, accident))) => {
                write!(formatter, "was killed by signal {signal} ({name}: {})", accident.meaning())
            }
            Self::Code(code) if let Some(accident) = self.accident() => {
                write!(formatter, "ended with exit code {code:#x} ({})", accident.meaning())
            }
            // Windows gives its other errors such codes too, and writes them in hexadecimal.
            Self::Code(code) if (0xc000_0000..0xffff_0000).contains(&(code as u32)) => {
                write!(formatter, "ended with exit code {code:#x}")
            }
            Self::Code(code) => write!(formatter, "ended with exit code {code}"),
        }
    }
}

/// A way to end that Unix tells by a signal, and Windows by an exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accident {
    BadAddress,
    StackOverflow,
    Abort,
    DivisionByZero,
    IllegalInstruction,
    MissingLibrary,
}

impl Accident {
    fn from_code(code: u32) -> Option<Self> {
        match code {
            0xc000_0005 => Some(Self::BadAddress),
            0xc000_00fd => Some(Self::StackOverflow),
            0xc000_0409 => Some(Self::Abort),
            0xc000_0094 => Some(Self::DivisionByZero),
            0xc000_001d => Some(Self::IllegalInstruction),
            0xc000_0135 | 0xc000_0139 => Some(Self::MissingLibrary),
            _ => None,
        }
    }

    fn meaning(self) -> &'static str {
        match self {
            Self::BadAddress => "it touched memory that is not its own",
            Self::StackOverflow => "its stack overflowed",
            Self::Abort => "an assertion failed, or an exception was not caught",
            Self::DivisionByZero => "it divided by zero",
            Self::IllegalInstruction => "it met an illegal instruction",
            Self::MissingLibrary => "a DLL that it needs is missing, or is of another version",
        }
    }
}

#[test]
fn the_exit_codes_of_windows_are_explained() {
    let describe_code = |code: u32| Exit::Code(code as i32).to_string();
    assert_eq!(describe_code(0xc000_00fd), "ended with exit code 0xc00000fd (its stack overflowed)");
    assert_eq!(describe_code(0xe043_4352), "ended with exit code 0xe0434352");
    assert_eq!([3, u32::MAX].map(describe_code), ["ended with exit code 3", "ended with exit code -1"]);
}
