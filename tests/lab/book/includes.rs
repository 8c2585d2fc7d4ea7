//! mdBook builds happily when an included file or anchor is missing. These tests do not.

use std::fs;
use std::path::Path;

use regex::Regex;

use super::{files_ending, folder_of, repository};

/// Every broken `{{#include …}}` in the chapters under `folder`.
fn faults(folder: &Path) -> Vec<String> {
    let include = Regex::new(r"(\\?)\{\{\s*#(\w+)\s+([^}]*?)\s*\}\}").unwrap();
    let mut faults = Vec::new();
    for chapter in files_ending("md", folder) {
        for found in include.captures_iter(&fs::read_to_string(&chapter).unwrap()) {
            let (whole, [escape, directive, target]) = found.extract();
            let checked = match directive {
                _ if !escape.is_empty() => Ok(()),
                "title" => Ok(()),
                "include" => check(chapter.parent().unwrap(), target),
                _ => Err("not a directive that this book uses"),
            };
            if let Err(fault) = checked {
                let name = chapter.strip_prefix(folder).unwrap().display();
                faults.push(format!("{name}: {whole}: {fault}"));
            }
        }
    }
    faults
}

fn check(folder: &Path, target: &str) -> Result<(), &'static str> {
    let (file, part) = target.split_once(':').unwrap_or((target, ""));
    let text = fs::read_to_string(folder.join(file)).map_err(|_| "no such file")?;
    let lines: Vec<_> = text.lines().collect();
    if part.starts_with(|first: char| !first.is_ascii_digit() && first != ':') {
        return check_anchor(&lines, part);
    }

    let (first, last) = part.split_once(':').unwrap_or((part, part));
    let (first, last) = (first.parse().unwrap_or(1), last.parse().unwrap_or(lines.len()));
    if first > last || last > lines.len() {
        return Err("no such lines");
    }
    let header = lines.iter().skip(1).position(|line| *line == "---").map_or(0, |index| index + 2);
    if file.ends_with(".snap") && first <= header {
        return Err("shows the snapshot's header");
    }
    Ok(())
}

fn check_anchor(lines: &[&str], name: &str) -> Result<(), &'static str> {
    let line_of = |mark: &str| {
        lines.iter().position(|line| {
            let after = line.split_once(mark).map(|(_, after)| after);
            after.and_then(|after| after.split_whitespace().next()) == Some(name)
        })
    };
    let start = line_of("ANCHOR:").ok_or("no such anchor")?;
    let end = line_of("ANCHOR_END:").ok_or("the anchor never ends")?;
    if end <= start + 1 { Err("the anchor is empty") } else { Ok(()) }
}

#[test]
fn every_include_finds_its_text() {
    let faults = faults(&repository().join("book/src"));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_broken_include_is_noticed() {
    let code = "// ANCHOR: step\nx\n// ANCHOR_END: step\n// ANCHOR: bare\n// ANCHOR_END: bare\n// ANCHOR: open\n";
    let fault_of = |text: &str| {
        let snapshot = "---\nsource: a.rs\n---\n1 3 3 4\n";
        let book = folder_of(&[("a.md", text), ("a.rs", code), ("a.snap", snapshot)]);
        faults(book.path()).pop().map(|fault| fault.rsplit(": ").next().unwrap().to_owned())
    };
    for (target, expected) in [
        ("a.rs", None),
        ("a.rs:step", None),
        ("a.rs:2:3", None),
        ("a.snap:4:", None),
        ("b.rs", Some("no such file")),
        ("a.rs:ste", Some("no such anchor")),
        ("a.rs:open", Some("the anchor never ends")),
        ("a.rs:bare", Some("the anchor is empty")),
        ("a.snap:5:", Some("no such lines")),
        ("a.snap:3:", Some("shows the snapshot's header")),
    ] {
        assert_eq!(fault_of(&format!("{{{{#include {target}}}}}")).as_deref(), expected, "{target}");
    }
    assert!(fault_of("{{#inculde a.rs}}").is_some());
    assert_eq!(fault_of(r"\{{#include b.rs}}"), None);
}
