//! `linear-lab book`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::{Context, Result};

use super::Outcome;
use crate::lab::book::{Server, Site};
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
    /// Write a static copy into this folder and exit; other files there are left alone
    #[arg(long, value_name = "DIR", conflicts_with = "port")]
    out: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<Outcome> {
    match &arguments.out {
        Some(folder) => write_copy(folder)?,
        None => serve(arguments.port, !arguments.no_open)?,
    }
    Ok(Outcome::Success)
}

fn write_copy(folder: &Path) -> Result<()> {
    finish_before_interrupt(|| Site::render()?.copy_to(folder))?;
    writeln!(io::stdout(), "{}", folder.join("index.html").display())?;
    Ok(())
}

fn serve(port: u16, open_browser: bool) -> Result<()> {
    let server = Server::bind(port).with_context(|| format!("cannot listen on port {port}"))?;
    let address = server.address()?;
    if port != 0 && address.port() != port {
        tell(&format!("Port {port} is busy, so the book is on port {}.", address.port()));
    }

    let site = finish_before_interrupt(Site::render)?;
    let url = format!("http://{address}/");
    writeln!(io::stdout(), "{url}")?;
    tell("The book is at that address until you press Ctrl-C.");
    if open_browser {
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
    server.serve(site).context("the server stopped")
}

/// The book is still worth serving when nobody is reading standard error.
fn tell(news: &str) {
    let _ = writeln!(io::stderr(), "{news}");
}
