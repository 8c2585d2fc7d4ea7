//! The book: its sources travel inside the binary, and are rendered, then served or copied out.

mod copy;
mod server;
mod site;
mod sources;

pub use server::Server;
pub use site::Site;
pub use sources::listing;
