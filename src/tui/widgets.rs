//! Pieces that more than one screen draws.

pub mod bars;
pub mod board;
pub mod chrome;
pub mod fleet;
pub mod hand_over;
pub mod list;
mod notice;
mod prompt;
mod stage;

pub use self::chrome::KeyHint;
pub use self::notice::Notice;
pub use self::prompt::Prompt;
pub use self::stage::Stage;
