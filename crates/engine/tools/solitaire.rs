//! One player alone against a fleet, with whatever weapons the rules give.

use battleship_rules::{Fleet, Game, Move, Player, Side};

use crate::Situation;
use crate::number::real;

/// The finished game in which each move was as `choose` said.
pub fn play(fleet: &Fleet, mut choose: impl FnMut(Situation<'_>) -> Move) -> Game {
    let mut game = Game::solitaire(Player::new("Hunter"), fleet);
    while let Some(side) = game.to_move() {
        let chosen = choose(game.view(side).into());
        game.play(side, &chosen).expect("a legal move");
    }
    game
}

/// A weapon counts as one.
pub fn shots(game: &Game) -> f64 {
    real(game.view(Side::First).player(Side::First).shots())
}
