//! Keeps the whole records on the disk: one can hold megabytes, and a class must not need more memory than a pupil.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use anyhow::Context;
use serde::Serialize;

use super::Grades;
use crate::lab::judge::Record;

pub struct Spool {
    file: File,
    /// Where each record lies in the file, by its position in the class.
    records: BTreeMap<usize, Range<u64>>,
}

impl Spool {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { file: tempfile::tempfile().context("cannot create a temporary file")?, records: BTreeMap::new() })
    }

    pub fn keep(&mut self, position: usize, file: &str, record: &Record) -> io::Result<()> {
        #[derive(Serialize)]
        struct Entry<'a> {
            file: &'a str,
            #[serde(flatten)]
            record: &'a Record,
        }
        let start = self.file.stream_position()?;
        let mut writer = BufWriter::new(&self.file);
        serde_json::to_writer(&mut writer, &Entry { file, record })?;
        self.records.insert(position, start..writer.stream_position()?);
        Ok(())
    }
}

impl Grades {
    /// Writes an array with one object for each program.
    pub fn write_json(&self, mut destination: impl Write) -> io::Result<()> {
        let mut file = &self.spool.file;
        write!(destination, "[")?;
        for (index, place) in self.spool.records.values().enumerate() {
            writeln!(destination, "{}", if index == 0 { "" } else { "," })?;
            file.seek(SeekFrom::Start(place.start))?;
            io::copy(&mut file.take(place.end - place.start), &mut destination)?;
        }
        writeln!(destination, "\n]")
    }
}
