//! Two people at one board. Prompts and announcements are tested with the front ends.

use std::collections::HashSet;

use battleship_rules::{
    Cell, Fleet, Game, IllegalMove, Mark, Outcome, Player, Seed, SetupError, Side, Verdict,
};

use crate::support::{fleet, game, preset, shoot, sunk};

const LAYOUT: &str = "SmallBattleship 0 0\nSmallBattleship 1 0\nSmallBattleship 2 0\n\
    MediumBattleship 0 1 H\nMediumBattleship 0 2 H\nLargeBattleship 0 3 H";

fn shared() -> Game {
    game(&[fleet(preset("shared"), LAYOUT)])
}

fn scores(game: &Game) -> [usize; 2] {
    Side::BOTH.map(|side| game.view(side).player(side).score())
}

#[test]
fn both_named_players_fire_at_one_hidden_board() {
    let mut game = shared();
    shoot(&mut game, 0, 3);
    for side in Side::BOTH {
        assert_eq!(game.view(side).target().mark(Cell::new(0, 3)), Mark::Hit);
        assert_eq!(game.view(side).own_board(), None);
    }
    assert_eq!(game.view(Side::First).player(Side::Second).name(), "Bo");
    let two = [(); 2].map(|()| fleet(preset("shared"), LAYOUT));
    assert_eq!(Game::new(["A", "B"].map(Player::new), &two), Err(SetupError::FleetCount));
}

#[test]
fn the_fleet_is_dealt_in_both_orientations_without_overlap() {
    let mut dice = Seed::from(1).dice();
    let mut orientations = HashSet::new();
    for _ in 0..100 {
        let fleet = Fleet::random(preset("shared"), &mut dice);
        let cells: HashSet<_> = fleet.ships().iter().flat_map(|s| s.placement().cells()).collect();
        assert_eq!(cells.len(), 10);
        assert!(cells.iter().all(|&cell| fleet.rules().grid().contains(cell)));
        orientations.insert(fleet.ships()[5].placement().orientation());
    }
    assert_eq!(orientations.len(), 2);
}

#[test]
fn x_is_the_row() {
    let rules = preset("shared");
    assert_eq!(rules.notation().parse("1 7", rules.grid()), Ok(Cell { row: 1, column: 7 }));
    assert!(rules.notation().description().contains("the row, then the column"));
}

#[test]
fn players_alternate_whatever_they_hit() {
    let mut game = shared();
    for (side, (x, y)) in Side::BOTH.into_iter().cycle().zip([(0, 3), (0, 0), (9, 9), (1, 3)]) {
        assert_eq!(game.to_move(), Some(side));
        shoot(&mut game, x, y);
    }
}

#[test]
fn the_point_goes_to_whoever_sinks_the_ship() {
    let mut game = shared();
    for (x, y) in [(0, 3), (9, 9), (1, 3)] {
        shoot(&mut game, x, y);
    }
    assert_eq!(scores(&game), [0, 0]);
    assert_eq!(shoot(&mut game, 2, 3), sunk(preset("shared"), "LargeBattleship"));
    assert_eq!(shoot(&mut game, 0, 0), sunk(preset("shared"), "SmallBattleship"));
    assert_eq!(scores(&game), [1, 1]);
    assert_eq!(game.view(Side::First).target().ships_left(), 4);
}

#[test]
fn a_repeat_loses_the_turn_and_does_no_damage() {
    let mut game = shared();
    shoot(&mut game, 0, 3);
    shoot(&mut game, 9, 9);
    for (x, y) in [(0, 3), (0, 3), (9, 9)] {
        let side = game.to_move().unwrap();
        assert_eq!(shoot(&mut game, x, y), Outcome::Repeat);
        assert_eq!(game.to_move(), Some(side.other()));
    }
    game.resign(Side::First).unwrap();
    let large = game.revealed_to(Side::First).unwrap().square(Cell::new(0, 3)).ship().unwrap();
    assert_eq!((large.size(), large.health()), (3, 2));
}

#[test]
fn a_shot_off_the_board_loses_nothing() {
    let mut game = shared();
    let refusal = game.fire(Side::First, &[Cell::new(10, 0)]);
    assert!(matches!(refusal, Err(IllegalMove::OffBoard { .. })));
    assert_eq!(game, shared());
}

#[test]
fn squares_are_three_characters_wide_and_hide_unhit_ships() {
    let mut game = shared();
    shoot(&mut game, 1, 0);
    shoot(&mut game, 3, 0);
    game.resign(Side::First).unwrap();
    let drawn = game.revealed_to(Side::First).unwrap().to_string();
    assert_eq!(drawn.lines().next(), Some("  -  x  -  o  -  -  -  -  -  -"));
}

#[test]
fn most_points_wins_even_without_the_last_ship_and_equal_points_draw() {
    let ending = |shots: &[(u8, u8)]| {
        let mut game = shared();
        for &(x, y) in shots {
            shoot(&mut game, x, y);
        }
        (scores(&game), game.verdict())
    };
    let won = [(0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (0, 3), (1, 0), (1, 3), (2, 3), (2, 0)];
    assert_eq!(ending(&won), ([5, 1], Some(Verdict::Won(Side::First))));
    let drawn = [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (1, 2), (2, 0), (0, 3), (1, 3), (2, 3)];
    assert_eq!(ending(&drawn), ([3, 3], Some(Verdict::Draw)));
}
