//! Moves in the making: a fleet being placed, and a volley being aimed.
//!
//! Each takes typed lines and pointed-at cells alike, so a keyboard, a mouse and a pipe cannot
//! come to differ.

mod placing;
mod ship_entry;
mod strike_entry;
mod volley;

pub use self::placing::Placing;
pub use self::ship_entry::ShipEntry;
pub use self::strike_entry::read_strike;
pub use self::volley::Volley;
