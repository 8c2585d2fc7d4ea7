//! Fast output in the judges' format: single spaces between items, and a newline after each line.

use std::io::{self, Write};

use super::digits::{Speller, WIDEST};

const BLOCK: usize = 1 << 16;

/// Collects items into blocks. The first error is kept for [`Printer::finish`], so that hot loops check nothing.
pub struct Printer<W> {
    destination: W,
    /// Every item is followed by a space, which `end_line` turns into a newline.
    block: Box<[u8; BLOCK + WIDEST]>,
    used: usize,
    speller: Speller,
    status: io::Result<()>,
}

impl<W: Write> Printer<W> {
    pub fn new(destination: W) -> Self {
        Self { destination, block: Box::new([0; _]), used: 0, speller: Speller::new(), status: Ok(()) }
    }

    pub fn numbers(&mut self, numbers: impl Iterator<Item = i64>) {
        // A local copy can stay in a register.
        let mut used = self.used;
        for number in numbers {
            if used >= BLOCK {
                self.send(used);
                used = 0;
            }
            let room = self.block[used..].first_chunk_mut().expect("a block has room for one more number");
            used += self.speller.write(number, room);
        }
        self.used = used;
    }

    pub fn word(&mut self, word: &[u8]) {
        for &byte in word.iter().chain(b" ") {
            if self.used >= BLOCK {
                self.send(self.used);
            }
            self.block[self.used] = byte;
            self.used += 1;
        }
    }

    /// Ends the current line, if anything is on it.
    pub fn end_line(&mut self) {
        if let Some(last) = self.block[..self.used].last_mut() {
            *last = b'\n';
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end_line();
        self.send(self.used);
        self.status.and_then(|()| self.destination.flush())
    }

    #[cold]
    fn send(&mut self, length: usize) {
        if self.status.is_ok() {
            self.status = self.destination.write_all(&self.block[..length]);
        }
        self.used = 0;
    }
}
