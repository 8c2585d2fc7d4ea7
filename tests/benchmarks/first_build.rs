//! The wait after a clean clone: the README's first two commands, at an earlier release and at the latest commit.

mod checkout;

use std::fs;
use std::time::Instant;

use checkout::{Checkout, RELEASE};

fn main() {
    let (before, now) = (seconds(RELEASE), seconds("HEAD"));
    println!("HEAD takes {:.2} of the time of {RELEASE}", now / before);
}

fn seconds(revision: &str) -> f64 {
    let checkout = Checkout::of(revision);
    checkout.run(&["cargo", "fetch", "--locked"]);
    let readme = fs::read_to_string(checkout.0.path().join("README.md")).unwrap();
    let time = |line: &str| {
        let mut words: Vec<&str> = line.split_whitespace().take_while(|&word| word != "#").collect();
        // Serving the book never ends, and writing it out takes the same rendering.
        if words.ends_with(&["book"]) {
            words.extend(["--out", "target/book"]);
        }
        let began = Instant::now();
        checkout.run(&words);
        let seconds = began.elapsed().as_secs_f64();
        println!("{revision:9}{seconds:5.0} s  {}", words.join(" "));
        seconds
    };
    readme.lines().filter(|line| line.starts_with("cargo ")).take(2).map(time).sum()
}
