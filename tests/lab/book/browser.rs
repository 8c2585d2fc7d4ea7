//! Runs the tests in tests/lab/browser/, which drive the book in a headless browser.

use std::env;
use std::process::Command;

use super::{Running, book_command, folder_of, repository, site};

struct Browser {
    /// Its key in tests/lab/browser/launch.js. In capitals, it is the variable that may name another program.
    name: &'static str,
    program: &'static str,
}

const CHROMIUM: Browser = Browser { name: "chromium", program: "chromium" };
const FIREFOX: Browser = Browser { name: "firefox", program: "firefox-esr" };

impl Browser {
    fn drive_the_server(&self) {
        let folder = folder_of(&[]);
        let (_server, url) = Running::start(book_command(folder.path()).args(["--port", "0", "--no-open"]));
        self.drive("main.js", &url);
    }

    fn drive_a_static_copy(&self) {
        let folder = folder_of(&[]);
        assert!(book_command(folder.path()).args(["--out", "."]).output().unwrap().status.success());
        self.drive("main.js", &format!("file://{}/", folder.path().display()));
    }

    fn drive_the_site(&self) {
        self.drive("site/main.js", &format!("file://{}/", site::FOLDER.display()));
    }

    fn drive(&self, script: &str, book_url: &str) {
        let variable = self.name.to_uppercase();
        let path = which::which(env::var_os(&variable).unwrap_or(self.program.into()))
            .unwrap_or_else(|_| panic!("install {}, or name the program in {variable}", self.program));
        let output = Command::new("node")
            .args(["--test-reporter=spec", &format!("tests/lab/browser/{script}")])
            .current_dir(repository())
            .env("BOOK_URL", book_url)
            .env("LINEAR_LAB", env!("CARGO_BIN_EXE_linear-lab"))
            .env("BROWSER_NAME", self.name)
            .env("BROWSER_PATH", path)
            .output()
            .expect("Node.js is on PATH");
        println!("{}", String::from_utf8_lossy(&output.stdout));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
#[ignore = "needs Chromium, z3, pdftotext, Node.js and `npm ci --prefix tests/lab/browser`"]
fn the_served_book_works_in_chromium() {
    CHROMIUM.drive_the_server();
}

#[test]
#[ignore = "needs Firefox, z3, pdftotext, Node.js and `npm ci --prefix tests/lab/browser`"]
fn the_served_book_works_in_firefox() {
    FIREFOX.drive_the_server();
}

#[test]
#[ignore = "needs Chromium, pdftotext, Node.js and `npm ci --prefix tests/lab/browser`"]
fn a_static_copy_works_in_chromium() {
    CHROMIUM.drive_a_static_copy();
}

#[test]
#[ignore = "needs Firefox, pdftotext, Node.js and `npm ci --prefix tests/lab/browser`"]
fn a_static_copy_works_in_firefox() {
    FIREFOX.drive_a_static_copy();
}

#[test]
#[ignore = "needs Chromium, python3, `npm ci --prefix tests/lab/browser` and what `cargo site` needs"]
fn the_site_works_in_chromium() {
    CHROMIUM.drive_the_site();
}

#[test]
#[ignore = "needs Firefox, python3, `npm ci --prefix tests/lab/browser` and what `cargo site` needs"]
fn the_site_works_in_firefox() {
    FIREFOX.drive_the_site();
}
