//! One way to drive a whole game and a bare hunt.

use battleship_engine::Situation;
use battleship_rules::{Arsenal, Board, Cell, Chart, Game, Outcome, Side, Strike, Target, View};
use battleship_session::contestant::Ending;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a hunt is the usual case, so a box saves nothing")]
pub enum Referee {
    /// The first side fires and nobody fires back, so every volley is full, as in `bench`. It keeps
    /// no log, which would make a large vector of them a quarter slower.
    Hunt(Target, Arsenal),
    Game(Game),
}

impl Referee {
    pub const fn to_move(&self) -> Option<Side> {
        match self {
            Self::Hunt(target, _) if target.chart().is_cleared() => None,
            Self::Hunt(..) => Some(Side::First),
            Self::Game(game) => game.to_move(),
        }
    }

    pub fn view(&self, side: Side) -> Option<View<'_>> {
        match self {
            Self::Hunt(..) => None,
            Self::Game(game) => Some(game.view(side)),
        }
    }

    /// What `side` has been told about the board that it fires at.
    pub fn chart(&self, side: Side) -> &Chart {
        match self {
            Self::Hunt(target, _) => target.chart(),
            Self::Game(game) => game.view(side).target(),
        }
    }

    pub fn arsenal(&self, side: Side) -> Arsenal {
        match self {
            Self::Hunt(_, arsenal) => *arsenal,
            Self::Game(game) => game.view(side).arsenal(),
        }
    }

    /// A turn of `side` that has so many `shots`.
    pub fn situation(&self, side: Side, shots: usize) -> Situation<'_> {
        Situation::new(self.chart(side), shots).with_arsenal(self.arsenal(side))
    }

    /// How many shots the side to move is to fire.
    pub fn shots_due(&self) -> usize {
        match self {
            Self::Hunt(target, _) => match target.chart().rules().full_volley() {
                1 => 1,
                shots => shots.min(target.chart().open().len()),
            },
            Self::Game(game) => game.to_move().map_or(0, |side| game.view(side).shots_due()),
        }
    }

    /// Fires a `strike`, or else a `volley` whose missing shots are `wasted`. Either is known to
    /// be legal. Each outcome is passed to `tell`.
    pub fn fire(
        &mut self,
        side: Side,
        strike: Option<Strike>,
        (volley, wasted): (&[Cell], usize),
        mut tell: impl FnMut(Cell, Outcome),
    ) {
        match self {
            Self::Hunt(target, arsenal) => {
                *arsenal = arsenal.after(strike.map(|it| it.weapon));
                match strike {
                    Some(strike) => target.strike(strike, |cell, outcome, _| tell(cell, outcome)),
                    None => target.fire(volley, tell),
                }
            }
            Self::Game(game) => match strike {
                Some(strike) => game.strike(side, strike),
                None => game.fire_and_waste(side, volley, wasted),
            }
            .map(|turn| turn.shots.iter().for_each(|shot| tell(shot.cell, shot.outcome))),
        }
        .expect("the move was checked as it was aimed");
    }

    /// Once the game has ended: 1 if `side` won, 0 for a draw and -1 if it lost.
    pub fn result(&self, side: Side) -> Option<i8> {
        match self {
            Self::Hunt(target, _) => target.chart().is_cleared().then_some(1),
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
            Self::Hunt(target, _) => target.chart().is_cleared().then(|| target.board()),
            Self::Game(game) => game.revealed_to(side),
        }
    }
}
