//! What it means when the system ends a program.

use std::process::ExitStatus;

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
    pub fn of(status: ExitStatus) -> Option<Self> {
        signal(status).map_or_else(|| Self::from_code(status.code()? as u32), |(_, named)| Some(named?.1))
    }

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

/// The signal that killed a program, with its name if it tells of an accident.
#[cfg(unix)]
fn signal(status: ExitStatus) -> Option<(i32, Option<(&'static str, Accident)>)> {
    let signal = std::os::unix::process::ExitStatusExt::signal(&status)?;
    let named = match signal {
        libc::SIGSEGV => Some(("SIGSEGV", Accident::BadAddress)),
        libc::SIGBUS => Some(("SIGBUS", Accident::BadAddress)),
        libc::SIGABRT => Some(("SIGABRT", Accident::Abort)),
        libc::SIGFPE => Some(("SIGFPE", Accident::DivisionByZero)),
        libc::SIGILL => Some(("SIGILL", Accident::IllegalInstruction)),
        _ => None,
    };
    Some((signal, named))
}

#[cfg(not(unix))]
fn signal(_: ExitStatus) -> Option<(i32, Option<(&'static str, Accident)>)> {
    None
}

/// Completes "The program …".
pub fn describe_exit(status: ExitStatus) -> String {
    match signal(status) {
        Some((signal, Some((name, accident)))) => {
            format!("was killed by signal {signal} ({name}: {})", accident.meaning())
        }
        Some((signal, None)) => format!("was killed by signal {signal}"),
        None => describe_code(status.code().unwrap_or_default() as u32),
    }
}

fn describe_code(code: u32) -> String {
    match Accident::from_code(code) {
        Some(accident) => format!("ended with exit code {code:#x} ({})", accident.meaning()),
        None if code >> 30 == 0b11 && code < 0xffff_0000 => format!("ended with exit code {code:#x}"),
        None => format!("ended with exit code {}", code as i32),
    }
}

#[test]
fn the_exit_codes_of_windows_are_explained() {
    assert_eq!(describe_code(0xc000_00fd), "ended with exit code 0xc00000fd (its stack overflowed)");
    assert_eq!(describe_code(0xe043_4352), "ended with exit code 0xe0434352");
    assert_eq!([3, u32::MAX].map(describe_code), ["ended with exit code 3", "ended with exit code -1"]);
}
