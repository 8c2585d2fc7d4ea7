//! An input's bytes as UTF-8, however it was saved, and only up to the limit on its size.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::limits::LARGEST_INPUT;

/// UTF-16 is known by its byte order mark, here as for every other file.
pub fn as_utf8(source: &mut dyn Read) -> Box<dyn Read + '_> {
    let source = Capped { source, left: LARGEST_INPUT };
    Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source))
}

/// A stream that fails once it has gone on for too long.
struct Capped<'a> {
    source: &'a mut dyn Read,
    left: u64,
}

impl Read for Capped<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let received = self.source.read(buffer)?;
        self.left = self.left.checked_sub(received as u64).ok_or(io::ErrorKind::FileTooLarge)?;
        Ok(received)
    }
}

#[test]
fn a_stream_may_reach_its_cap_but_not_pass_it() {
    let drain =
        |length| io::copy(&mut Capped { source: &mut io::repeat(b' ').take(length), left: 100 }, &mut io::sink());
    assert_eq!(drain(100).unwrap(), 100);
    assert_eq!(drain(101).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
}
