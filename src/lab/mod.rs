//! The engine's host on a computer: the `linear-lab` command, with its files, processes and server.
//!
//! Each module imports only from those above it.

mod host;

mod parallel;

pub mod z3;

mod judge;

pub mod python;

pub mod race;

pub mod book;

mod classroom;

pub mod cli;
