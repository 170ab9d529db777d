//! One way to drive a game of two and a hunt alone.

use battleship_rules::{Board, Cell, Chart, Game, Outcome, Side, Target};
use battleship_session::contestant::Ending;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a hunt is the usual case, so a box saves nothing")]
pub enum Referee {
    /// The first side fires and nobody fires back, so every volley is full, as in `bench`.
    Hunt(Target),
    Game(Game),
}

impl Referee {
    pub const fn to_move(&self) -> Option<Side> {
        match self {
            Self::Hunt(target) if target.chart().is_cleared() => None,
            Self::Hunt(_) => Some(Side::First),
            Self::Game(game) => game.to_move(),
        }
    }

    /// What `side` has been told about the board that it fires at.
    pub fn chart(&self, side: Side) -> &Chart {
        match self {
            Self::Hunt(target) => target.chart(),
            Self::Game(game) => game.view(side).target(),
        }
    }

    /// What has been told about the board of `side`, if it has one.
    pub fn own_chart(&self, side: Side) -> Option<&Chart> {
        match self {
            Self::Hunt(_) => None,
            Self::Game(game) => game.view(side).own_chart(),
        }
    }

    /// How many shots the side to move is to fire.
    pub fn shots_due(&self) -> usize {
        match self {
            Self::Hunt(target) => match target.chart().rules().full_volley() {
                1 => 1,
                shots => shots.min(target.chart().open().len()),
            },
            Self::Game(game) => game.to_move().map_or(0, |side| game.view(side).shots_due()),
        }
    }

    /// Fires a `volley` that is known to be legal, and passes each outcome to `tell`.
    pub fn fire(&mut self, side: Side, volley: &[Cell], mut tell: impl FnMut(Cell, Outcome)) {
        match self {
            Self::Hunt(target) => target.fire(volley, tell),
            Self::Game(game) => game
                .fire(side, volley)
                .map(|turn| turn.shots.iter().for_each(|shot| tell(shot.cell, shot.outcome))),
        }
        .expect("the volley was checked as it was aimed");
    }

    /// Once the game has ended: 1 if `side` won, 0 for a draw and -1 if it lost.
    pub fn result(&self, side: Side) -> Option<i8> {
        match self {
            Self::Hunt(target) => target.chart().is_cleared().then_some(1),
            Self::Game(game) => game.verdict().map(|verdict| match Ending::of(verdict, side) {
                Ending::Win => 1,
                Ending::Draw => 0,
                Ending::Loss => -1,
            }),
        }
    }

    /// The board that `side` fired at, ships and all, once the game has ended.
    pub fn revealed_to(&self, side: Side) -> Option<&Board> {
        match self {
            Self::Hunt(target) => target.chart().is_cleared().then(|| target.board()),
            Self::Game(game) => game.revealed_to(side),
        }
    }
}
