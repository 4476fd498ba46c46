//! mjai: one JSON event a line, as logs keep them and as bots are sent them.

mod client;
mod message;
mod read;
mod turn;
mod write;

pub use client::MjaiClient;
pub use read::read;
pub use write::mjai_events;
