//! One module for each page of the game.

mod advisor;
mod battle;
mod coordinates;
mod failure;
mod help;
mod history;
mod menu;
mod new_game;
mod prelude;
mod review;
mod stats;
mod visiting;

use battleship_session::table::Table;
use battleship_session::text::rules_name;

pub use self::battle::Battle;
pub use self::help::Help;
pub use self::menu::Menu;
pub use self::prelude::Prelude;
pub use self::review::ReviewScreen;
pub use self::stats::StatsScreen;
pub use self::visiting::Visiting;
use super::canvas::shortened;

/// `duel · you against normal`, or `shared · Ada against Bo`.
fn matchup(table: &Table) -> String {
    if let Some(day) = table.day() {
        return format!("the daily game of {day}");
    }
    let first = table.point_of_view();
    let name = |side| match table.level(side) {
        Some(level) => level.name().into(),
        None if table.lone_person() == Some(side) => "you".into(),
        None => shortened(table.seat(side).name(), 20),
    };
    format!("{} · {} against {}", rules_name(table.rules()), name(first), name(first.other()))
}
