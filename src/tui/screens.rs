//! One module for each page of the game.

mod advisor;
mod coordinates;
mod exercise;
mod failure;
mod game;
mod help;
mod history;
mod matchup;
mod menu;
mod new_game;
mod practice;
mod review;
mod settings;
mod stats;

pub use self::exercise::ExerciseScreen;
pub use self::game::GameScreen;
pub use self::help::Help;
pub use self::menu::Menu;
pub use self::practice::PracticeScreen;
pub use self::review::ReviewScreen;
pub use self::stats::StatsScreen;
