use std::path::PathBuf;

use battleship_rules::{Fleet, Side};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::narration::{Narrator, rules_name};
use crate::table::{Role, Table};

/// One game in a line, as its only person saw it, or else its first player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub path: PathBuf,
    /// In seconds since 1970.
    pub started: u64,
    /// The preset's name, or `house`.
    pub rules: &'static str,
    /// The level, `human` or `program`.
    pub opponent: &'static str,
    /// The first and the second player. Safe to print.
    pub names: [String; 2],
    /// `None` while the game can go on.
    pub ending: Option<Ending>,
    /// The line that starts `Game over:`.
    pub verdict: Option<String>,
    pub shots: usize,
    pub hits: usize,
    /// Whether anyone took a hint.
    pub hinted: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Lost,
    Drawn,
    /// Someone won, but neither player is "you".
    Decided,
}

impl Ending {
    pub const fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Decided => "decided",
        }
    }
}

impl Summary {
    pub fn of(table: &Table, path: PathBuf) -> Self {
        let you = table.lone_person();
        let side = you.unwrap_or(Side::First);
        let view = table.view(side);
        let ending = table.verdict().map(|verdict| match (verdict.winner(), you) {
            (None, _) => Ending::Drawn,
            (_, None) => Ending::Decided,
            (winner, _) if winner == you => Ending::Won,
            _ => Ending::Lost,
        });
        Self {
            path,
            started: table.started(),
            rules: rules_name(table.rules()),
            opponent: match table.seat(side.other()).role {
                Role::Computer { level, .. } => level.name(),
                Role::Person => "human",
                Role::Program => "program",
            },
            names: Side::BOTH.map(|side| table.seat(side).name().to_owned()),
            ending,
            verdict: Narrator::at(table).verdict(),
            shots: view.player(side).shots(),
            hits: view.log().iter().filter(|shot| shot.by == side && shot.outcome.is_hit()).count(),
            hinted: Side::BOTH.into_iter().any(|side| table.hints(side) > 0),
        }
    }

    /// When the game began, in local time: `2026-03-01 18:05`.
    pub fn date(&self) -> String {
        let time = i64::try_from(self.started).ok().and_then(|s| Timestamp::from_second(s).ok());
        time.unwrap_or_default()
            .to_zoned_datetime(TimeZone::system())
            .strftime("%Y-%m-%d %H:%M")
            .to_string()
    }
}

/// The fleet that a person hid from a computer, once the game has revealed it.
pub fn own_fleet(table: &Table) -> Option<&Fleet> {
    table.rival_fleet(table.lone_person()?.other())
}
