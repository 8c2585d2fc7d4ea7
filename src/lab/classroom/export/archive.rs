//! A folder as a zip file, with the same bytes whenever it is made.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

/// A link becomes a copy, or DOMjudge would take the path that it holds for the file's text.
pub fn zip(folder: &Path, archive: &Path) -> Result<()> {
    let mut writer = ZipWriter::new(BufWriter::new(File::create_new(archive)?));
    // These options date every entry 1 January 1980.
    let options = SimpleFileOptions::DEFAULT.system(System::Unix);
    for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder)?.iter().map(|part| part.display()).join("/");
        if entry.file_type().is_dir() {
            // DOMjudge finds a submission that is a folder only by this entry.
            writer.add_directory(name, options)?;
        } else {
            // Windows keeps no executable bit, so a script is known by its first line.
            let contents = fs::read(entry.path())?;
            let mode = if contents.starts_with(b"#!/") { 0o755 } else { 0o644 };
            writer.start_file(name, options.unix_permissions(mode))?;
            writer.write_all(&contents)?;
        }
    }
    Ok(writer.finish()?.flush()?)
}
