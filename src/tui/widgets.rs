//! Pieces that more than one screen draws.

pub mod arsenal;
pub mod bars;
pub mod board;
pub mod chrome;
pub mod fleet;
pub mod hand_over;
mod layout;
pub mod list;
mod notice;
mod prompt;

pub use self::chrome::KeyHint;
pub use self::layout::BoardLayout;
pub use self::notice::Notice;
pub use self::prompt::Prompt;
