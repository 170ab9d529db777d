//! Playing on a server from the terminal: all of it that the two front ends share.

mod client;
mod connector;
mod game;
mod joining;
mod link;
mod socket;

pub use self::client::PasswordWanted;
pub use self::game::RemoteGame;
pub use self::joining::{JoinOptions, Offer};
pub use self::link::Link;
