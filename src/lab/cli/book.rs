//! `linear-lab book`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::{Context, Result};

use super::Outcome;
use crate::lab::book::{Drafts, Server, Site};
use crate::lab::judge::process::finish_before_interrupt;

/// Open the book in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  linear-lab book\n  linear-lab book --out handout")]
pub struct Arguments {
    /// The port to serve on; 0, or a busy one, gets any free port
    #[arg(long, value_name = "N", default_value_t = Server::USUAL_PORT)]
    port: u16,
    /// Print the address, but do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Keep your programs and scores in this folder [default: linear-lab-drafts, in your home folder]
    #[arg(long, value_name = "DIR")]
    drafts: Option<PathBuf>,
    /// Write a static copy into this folder and exit; other files there are left alone
    #[arg(long, value_name = "DIR", conflicts_with_all = ["port", "drafts"])]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    match &arguments.out {
        Some(folder) => write_copy(folder, Site::render)?,
        None => serve(arguments)?,
    }
    Ok(Outcome::Success)
}

pub(super) fn write_copy(folder: &Path, render: impl FnOnce() -> Result<Site>) -> Result<()> {
    finish_before_interrupt(|| render()?.copy_to(folder))?;
    writeln!(io::stdout(), "{}", folder.join("index.html").display())?;
    Ok(())
}

fn serve(&Arguments { port, no_open, ref drafts, .. }: &Arguments) -> Result<()> {
    let usual = || Some(env::home_dir()?.join("linear-lab-drafts"));
    let folder = drafts.clone().or_else(usual).context("there is no home folder, so name another with --drafts")?;
    let drafts = Drafts::at(std::path::absolute(folder)?);
    let server = Server::bind(port).with_context(|| format!("cannot listen on port {port}"))?;
    let address = server.address()?;
    if port != 0 && address.port() != port {
        tell(&format!("Port {port} is busy, so the book is on port {}.", address.port()));
    }

    let site = finish_before_interrupt(Site::render)?;
    let url = format!("http://{address}/");
    writeln!(io::stdout(), "{url}")?;
    tell("The book is at that address until you press Ctrl-C.");
    let link = format!("{url}#secret={}", server.secret());
    tell(&format!("To write and run programs in it, use this link, and keep it to yourself:\n{link}"));
    if !no_open {
        // Every user of this computer can read a command line, so the link goes to the browser in a file.
        let url = drafts.write_doorway(&link).map_or(url.into(), PathBuf::into_os_string);
        // A text-mode browser does not return until it is closed, and it needs the server meanwhile.
        thread::spawn(move || {
            let opened = match env::var("BROWSER") {
                Ok(browser) if !browser.is_empty() => open::with(&url, browser),
                _ => open::that(&url),
            };
            if opened.is_err() {
                tell("No browser would start, so open the address yourself.");
            }
        });
    }
    server.serve(site, drafts).context("the server stopped")
}

/// The book is still worth serving when nobody is reading standard error.
fn tell(news: &str) {
    let _ = writeln!(io::stderr(), "{news}");
}
