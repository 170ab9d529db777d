//! A game that can be stored where its program may read it.

use battleship_engine::fleet_fitting;
use battleship_rules::{Chart, Dice, Fleet, Game, Move, Seed, Side};

use super::Table;

type Search = fn(&Chart, &mut Dice) -> Option<Fleet>;

impl Table {
    /// The same moves and answers, with nothing that the program at `side` has not been told:
    /// another seed, and a stand-in for the fleet that it fires at.
    pub fn with_stand_in(&self, side: Side) -> Self {
        Self { has_stand_in: true, ..self.dealt_again(side, Seed::from(0), fleet_fitting) }
    }

    /// Whether it was stored by [`Table::with_stand_in`], so that the true fleet is not here.
    pub fn has_stand_in(&self) -> bool {
        self.has_stand_in
    }

    /// The same, with a new secret fleet in place of a stand-in, which the program may have read.
    pub fn without_stand_in(&self, side: Side, seed: Seed) -> Self {
        Self { has_stand_in: false, ..self.dealt_again(side, seed, fleet_fitting) }
    }

    /// The fleet that `side` fires at follows from `seed` and that side's chart alone. On a board
    /// so crowded that none is found, the last turns are left out until one is.
    fn dealt_again(&self, side: Side, seed: Seed, search: Search) -> Self {
        let (mut dice, all) = (seed.dice(), self.view(side).turns().count());
        let mut turns = all;
        let fleet = loop {
            if turns == 0 {
                break Fleet::random(self.rules(), &mut dice);
            }
            let game = self.replayed(self.fleets.clone(), turns);
            if let Some(fleet) = search(game.view(side).target(), &mut dice) {
                break fleet;
            }
            turns = turns.saturating_sub(all - turns + 1);
        };
        let mut fleets = self.fleets.clone();
        let owner = side.other().index().min(fleets.len() - 1);
        fleets[owner] = fleet;
        Self { game: self.replayed(fleets.clone(), turns), seed, fleets, ..self.clone() }
    }

    /// The first `turns` of this game, against `fleets` that give the same answers to those.
    fn replayed(&self, fleets: Vec<Fleet>, turns: usize) -> Game {
        let fresh = Self::new(self.seats.clone(), self.seed, fleets, self.started);
        let mut game = fresh.expect("the fleets have the same rules").game;
        for shots in self.view(Side::First).turns().take(turns) {
            game.play(shots[0].by, &Move::of(shots))
                .expect("the same answers allow the same moves");
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use std::time::UNIX_EPOCH;

    use battleship_rules::Preset;

    use super::*;
    use crate::table::{Role, Seat, Setup};

    #[test]
    fn where_no_fleet_is_found_the_last_turns_are_left_out() {
        let rules = Preset::named("classic").unwrap().rules();
        let seats = [Seat::new("Bot", Role::Program), Seat::person("Ada")];
        let mut table = Setup::new(rules.clone(), seats, Seed::from(1)).start(UNIX_EPOCH).unwrap();
        for cell in rules.grid().cells().take(10) {
            for side in Side::BOTH {
                table.fire(side, &[cell]).unwrap();
            }
        }
        let weak: Search =
            |chart, dice| fleet_fitting(chart, dice).filter(|_| chart.history().len() < 10);
        for (search, shots) in [(weak, 17), (|_, _| None, 0)] {
            let dealt = table.dealt_again(Side::First, Seed::from(2), search);
            assert_eq!(dealt.view(Side::First).log(), &table.view(Side::First).log()[..shots]);
        }
    }
}
