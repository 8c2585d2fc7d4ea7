//! What the laboratory knows and works out, for any host: the command line is one, and a browser can be another.
//!
//! Nothing here touches a process, a file, a thread or a clock. A host supplies those as a [`judge::Program`], a
//! [`judge::Oracle`], a [`proof::Solver`] and [`workers::Workers`].
//!
//! Each module imports only from those above it.

pub mod workers;

pub mod format;

pub mod cases;

pub mod code;

pub mod python;

pub mod proof;

pub mod guessing;

pub mod catalogue;

pub mod course;

pub mod judge;

pub mod widgets;

pub mod editor;
