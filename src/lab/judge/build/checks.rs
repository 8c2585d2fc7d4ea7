//! Builds with run-time checks, which a judge leaves off.

use crate::engine::judge::Checks;

/// One way to turn checks on. A compiler may lack what it takes.
#[derive(Default)]
pub struct Checking {
    pub options: Vec<&'static str>,
    /// What is compiled in place of the source, where options are not enough.
    pub rewritten: Option<Vec<u8>>,
    /// Whether it sets terabytes of addresses aside, as AddressSanitizer does for its map of the memory.
    pub reserves_addresses: bool,
    /// A sentence on what it cannot see, though a better way could.
    pub blind_spot: Option<&'static str>,
}

impl Checking {
    pub fn by(options: &[&'static str]) -> Self {
        Self { options: options.to_vec(), ..Self::default() }
    }

    /// For a language that always checks its indices, and in which a number that wraps round is no error.
    pub fn only_for_clues(checks: Checks, options: &[&'static str]) -> Vec<Self> {
        Vec::from_iter((checks == Checks::All).then(|| Self::by(options)))
    }
}
