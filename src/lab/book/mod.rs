//! The book: its sources travel inside the binary, and are rendered, then served or copied out.

mod copy;
mod drafts;
mod job;
mod parts;
mod server;
mod setup;
mod site;
mod sources;
mod standalone;

pub use drafts::Drafts;
pub use job::{JOB_COMMAND, do_job};
pub use parts::Parts;
pub use server::Server;
pub use site::Site;
pub use sources::listing;
