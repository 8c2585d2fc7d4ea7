//! Following every link in the rendered pages.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::{files_ending, folder_of};

// mdBook escapes `<` in text and always writes double quotes, so patterns are enough to find tags.
static ID: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"<[^<>]* id="([^"]*)""#).unwrap());
static LINK: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"<([a-z]+)[^<>]* (?:href|src)="([^"]*)""#).unwrap());

/// Each page's anchors, by its canonical path.
type Anchors = BTreeMap<PathBuf, HashSet<String>>;

/// Every link under `folder` that leads nowhere, and everything that is loaded from the network.
pub fn faults(folder: &Path) -> Vec<String> {
    let folder = folder.canonicalize().unwrap();
    let read = |page: PathBuf| (fs::read_to_string(&page).unwrap(), page);
    let pages: Vec<_> = files_ending("html", &folder).into_iter().map(read).collect();
    let ids = |html| ID.captures_iter(html).map(|found| found[1].to_owned()).collect();
    let anchors: Anchors = pages.iter().map(|(html, page)| (page.clone(), ids(html))).collect();

    let mut faults = Vec::new();
    for (html, page) in &pages {
        for (_, [tag, link]) in LINK.captures_iter(html).map(|found| found.extract()) {
            if let Err(fault) = follow(&folder, page, tag, link, &anchors) {
                let name = page.strip_prefix(&folder).unwrap().display();
                faults.push(format!("{name}: {link}: {fault}"));
            }
        }
    }
    faults
}

fn follow(book: &Path, page: &Path, tag: &str, link: &str, anchors: &Anchors) -> Result<(), &'static str> {
    if tag == "base" || link.starts_with("data:") {
        return Ok(());
    }
    if link.contains(':') || link.starts_with("//") {
        return if tag == "a" { Ok(()) } else { Err("loaded from the network") };
    }
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let target = target.canonicalize().ok().filter(|target| target.starts_with(book));
    let target = target.ok_or("no such file in the book")?;
    let anchor = percent_encoding::percent_decode_str(anchor).decode_utf8_lossy();
    if anchor.is_empty() || anchors.get(&target).is_some_and(|ids| ids.contains(&*anchor)) {
        Ok(())
    } else {
        Err("no such anchor")
    }
}

#[test]
fn each_kind_of_broken_link_is_noticed() {
    let sound = r##"<h1 id="top"><a href="#top"><a href="b.html#n%C2%B2"><a href="https://school.example/">"##;
    let broken = r##"<h2 id="n²"><a href="c.html"><a class="x" href="a.html#end"><a href="#top">
        <img src="gone.png"><a href=".."><script src="https://school.example/a.js">"##;
    assert_eq!(
        faults(folder_of(&[("a.html", sound), ("b.html", broken)]).path()),
        [
            "b.html: c.html: no such file in the book",
            "b.html: a.html#end: no such anchor",
            "b.html: #top: no such anchor",
            "b.html: gone.png: no such file in the book",
            "b.html: ..: no such file in the book",
            "b.html: https://school.example/a.js: loaded from the network",
        ]
    );
}
