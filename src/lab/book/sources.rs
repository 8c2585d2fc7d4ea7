//! The chapters, and everything that they include.
//!
//! A release build carries them, and needs no checkout. A debug build reads its checkout, so that an edit to a chapter
//! needs no compiling.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

static LISTINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/book/listings");

/// The text of one of a problem's listings, such as `solution.cpp`.
pub fn listing(problem: &str, name: &str) -> Option<&'static str> {
    LISTINGS.get_file(format!("{problem}/{name}"))?.contents_utf8()
}

/// A folder that is laid out as the repository is.
#[cfg(debug_assertions)]
pub fn root(_scratch: &Path) -> anyhow::Result<PathBuf> {
    let checkout = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    anyhow::ensure!(
        checkout.join("book").is_dir(),
        "a debug build reads the book from {}, and it is not there. A build with --release has the book inside it",
        checkout.display()
    );
    Ok(checkout)
}

#[cfg(not(debug_assertions))]
pub fn root(scratch: &Path) -> anyhow::Result<PathBuf> {
    anyhow::Context::context(unpack(scratch), "cannot unpack the book").map(|()| scratch.to_owned())
}

#[cfg(any(test, not(debug_assertions)))]
pub fn unpack(root: &Path) -> std::io::Result<()> {
    static FOLDERS: [(&str, Dir); 5] = [
        ("book", include_dir!("$CARGO_MANIFEST_DIR/book")),
        ("snapshots", include_dir!("$CARGO_MANIFEST_DIR/snapshots")),
        ("src/engine/course", include_dir!("$CARGO_MANIFEST_DIR/src/engine/course")),
        ("src/problems", include_dir!("$CARGO_MANIFEST_DIR/src/problems")),
        ("tests/course", include_dir!("$CARGO_MANIFEST_DIR/tests/course")),
    ];
    for (name, contents) in &FOLDERS {
        std::fs::create_dir_all(root.join(name))?;
        contents.extract(root.join(name))?;
    }
    std::fs::write(root.join("tests/equivalence.rs"), include_str!("../../../tests/equivalence.rs"))?;
    std::fs::write(root.join("tests/exhaustive.rs"), include_str!("../../../tests/exhaustive.rs"))?;
    std::fs::write(root.join("tests/samples.rs"), include_str!("../../../tests/samples.rs"))
}
