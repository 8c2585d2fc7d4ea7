//! Keeps the whole results on the disk: one can hold megabytes, and a class must not need more memory than a pupil.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::{Examined, Grades};
use crate::engine::judge::Record;

pub struct Spool {
    file: File,
    /// Where each result lies in the file, by its position in the class.
    places: BTreeMap<usize, Range<u64>>,
}

#[derive(Serialize, Deserialize)]
pub struct Kept {
    file: String,
    pupil: String,
    pub examined: Examined,
}

impl Spool {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { file: tempfile::tempfile().context("cannot create a temporary file")?, places: BTreeMap::new() })
    }

    pub fn keep(&mut self, position: usize, file: &str, pupil: &str, examined: Examined) -> io::Result<()> {
        let start = self.file.seek(SeekFrom::End(0))?;
        let mut writer = BufWriter::new(&self.file);
        serde_json::to_writer(&mut writer, &Kept { file: file.to_owned(), pupil: pupil.to_owned(), examined })?;
        self.places.insert(position, start..writer.stream_position()?);
        Ok(())
    }

    /// A file that was skipped has no result.
    pub fn get(&self, position: usize) -> io::Result<Option<Kept>> {
        self.places.get(&position).map(|place| self.read(place)).transpose()
    }

    fn read(&self, place: &Range<u64>) -> io::Result<Kept> {
        let (mut file, mut bytes) = (&self.file, vec![0; (place.end - place.start) as usize]);
        file.seek(SeekFrom::Start(place.start))?;
        file.read_exact(&mut bytes)?;
        Ok(serde_json::from_slice(&bytes)?)
    }
}

impl Grades {
    /// Writes an array with one object for each program.
    pub fn write_json(&self, mut destination: impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Entry {
            file: String,
            pupil: String,
            #[serde(flatten)]
            record: Record,
        }
        write!(destination, "[")?;
        for (index, place) in self.spool.places.values().enumerate() {
            let Kept { file, pupil, examined } = self.spool.read(place)?;
            let entry = serde_json::to_string(&Entry { file, pupil, record: examined.record })?;
            write!(destination, "{}\n{entry}", if index == 0 { "" } else { "," })?;
        }
        writeln!(destination, "\n]")
    }
}
