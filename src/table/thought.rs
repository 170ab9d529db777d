use std::sync::Arc;

use battleship_engine::{Bot, Habits, Level};
use battleship_rules::{Cell, Game, Seed, Side};

use super::setup::Stream;
use super::{Guest, Role, Table};

/// The work of choosing one move, free of its table so that it can run on another thread.
#[derive(Debug)]
pub struct Thought {
    /// The player is shown only its view of this.
    game: Game,
    side: Side,
    mind: Mind,
}

#[derive(Debug)]
enum Mind {
    BuiltIn { level: Level, habits: Habits, seed: Seed },
    Guest(Option<Arc<dyn Guest>>),
}

/// A bot's move, for [`Table::play`].
#[derive(Debug)]
pub struct Decision {
    pub(super) side: Side,
    pub(super) shots_before: usize,
    pub(super) volley: Result<Vec<Cell>, String>,
}

impl Thought {
    pub(super) fn for_next_move(table: &Table) -> Option<Self> {
        let side = table.to_move()?;
        let mind = match &table.seat(side).role {
            Role::Person => return None,
            Role::Computer { level, habits } => Mind::BuiltIn {
                level: *level,
                habits: habits.clone(),
                seed: Stream::Shots.of(table.seed, side),
            },
            Role::Program => Mind::Guest(table.guests[side.index()].clone()),
        };
        Some(Self { game: table.game.clone(), side, mind })
    }

    /// Chooses the move. This is the slow part.
    pub fn run(self) -> Decision {
        let view = self.game.view(self.side);
        let volley = match self.mind {
            Mind::BuiltIn { level, habits, seed } => {
                Ok(Bot::new(level, view.rules(), seed, &habits).aim(view.into()).to_vec())
            }
            Mind::Guest(Some(guest)) => guest.aim(view),
            Mind::Guest(None) => Err("its program is not running".into()),
        };
        Decision { side: self.side, shots_before: view.log().len(), volley }
    }
}
