//! The default game. Prompts, `config.txt` and drawing are tested with the front ends.

use battleship_rules::Orientation::{Horizontal, Vertical};
use battleship_rules::{
    Cell, Fleet, FleetDraft, FleetError, Game, IllegalMove, Mark, Orientation, Outcome, Side,
    Verdict,
};

use crate::support::{REFERENCE, fleet, mirrored, preset, shoot, sunk};

fn duel() -> Game {
    mirrored(preset("duel"), REFERENCE)
}

fn place(draft: &mut FleetDraft, name: &str, x: u8, y: u8, way: Orientation) -> Result<(), String> {
    let class = draft.rules().class_named(name).unwrap().id();
    draft.place(class, Cell::new(x, y), way).map_err(|error| error.to_string())
}

#[test]
fn ships_may_touch_but_not_overlap_or_leave_the_board() {
    let mut draft = FleetDraft::new(preset("duel"));
    assert!(place(&mut draft, "Carrier", 6, 6, Horizontal).unwrap_err().contains("off the board"));
    assert!(place(&mut draft, "Carrier", 0, 6, Vertical).unwrap_err().contains("off the board"));
    place(&mut draft, "Carrier", 5, 6, Horizontal).unwrap();
    let overlap = place(&mut draft, "Submarine", 7, 4, Vertical).unwrap_err();
    assert_eq!(overlap, "the Submarine crosses the Carrier at 7 6");
    place(&mut draft, "Submarine", 7, 3, Vertical).unwrap();
    assert_eq!(draft.ships().len(), 2);
}

#[test]
fn x_is_the_column_h_runs_right_and_v_runs_down() {
    let rules = preset("duel");
    assert_eq!(rules.notation().parse("1 7", rules.grid()), Ok(Cell { column: 1, row: 7 }));
    let fleet = fleet(rules, REFERENCE);
    let ends: Vec<_> = fleet.ships().iter().map(|ship| ship.placement().end()).collect();
    assert_eq!(ends, [[9, 6], [6, 3], [4, 2], [4, 6]].map(Cell::from));
}

#[test]
fn ships_are_placed_in_any_order_and_one_of_each() {
    let mut draft = FleetDraft::new(preset("duel"));
    place(&mut draft, "patrol_boat", 4, 5, Vertical).unwrap();
    assert!(place(&mut draft, "Patrol Boat", 0, 0, Vertical).unwrap_err().contains("only 1"));
    place(&mut draft, "Submarine", 2, 2, Horizontal).unwrap();
    place(&mut draft, "Aircraft Carrier", 5, 6, Horizontal).unwrap();
    assert!(
        matches!(draft.finish(), Err(FleetError::Missing { ships, .. }) if ships == ["Battleship"])
    );
    place(&mut draft, "Battleship", 3, 3, Horizontal).unwrap();
    assert_eq!(draft.finish().as_ref().map(Fleet::to_string).as_deref(), Ok(REFERENCE));
}

#[test]
fn each_side_tracks_its_own_shots() {
    let mut game = duel();
    shoot(&mut game, 5, 6);
    shoot(&mut game, 0, 1);
    let marks = |side| [[5, 6], [0, 1]].map(|cell| game.view(side).target().mark(cell.into()));
    assert_eq!(marks(Side::First), [Mark::Hit, Mark::Miss]);
    assert_eq!(marks(Side::Second), [Mark::Open, Mark::Open]);
    assert!(game.view(Side::Second).own_board().unwrap().square(Cell::new(5, 6)).is_fired_at());
}

#[test]
fn the_first_side_starts_and_a_hit_earns_either_side_another_shot() {
    let mut game = duel();
    for side in Side::BOTH {
        assert_eq!(game.fire(side.other(), &[Cell::new(9, 9)]), Err(IllegalMove::OutOfTurn));
        assert!(shoot(&mut game, 5, 6).is_hit());
        assert_eq!(game.to_move(), Some(side));
        assert_eq!(shoot(&mut game, 6, 5), Outcome::Miss);
        assert_eq!(game.to_move(), Some(side.other()));
    }
}

#[test]
fn a_ship_is_named_only_when_it_sinks() {
    let mut game = duel();
    assert_eq!(shoot(&mut game, 4, 5), Outcome::Hit(None));
    assert_eq!(shoot(&mut game, 4, 6), sunk(preset("duel"), "Patrol Boat"));
}

#[test]
fn a_repeated_shot_does_no_damage_and_keeps_the_turn() {
    let mut game = duel();
    shoot(&mut game, 4, 5);
    let before = game.clone();
    for _ in 0..3 {
        let refusal = game.fire(Side::First, &[Cell::new(4, 5)]).unwrap_err();
        assert_eq!(refusal.to_string(), "4 5 was already fired at");
    }
    assert_eq!(game, before);
}

#[test]
fn the_first_to_sink_the_other_fleet_wins() {
    let mut game = duel();
    shoot(&mut game, 0, 0);
    let fleet = fleet(preset("duel"), REFERENCE);
    for cell in fleet.ships().iter().flat_map(|ship| ship.placement().cells()) {
        assert!(game.verdict().is_none() && game.revealed_to(Side::First).is_none());
        shoot(&mut game, cell.column, cell.row);
    }
    assert_eq!(game.verdict(), Some(Verdict::Won(Side::Second)));
    assert_eq!(game.fire(Side::Second, &[Cell::new(9, 9)]), Err(IllegalMove::GameOver));
}

#[test]
fn resigning_shows_the_fleet_that_was_hidden() {
    let mut game = duel();
    game.resign(Side::First).unwrap();
    assert_eq!(game.verdict().unwrap().winner(), Some(Side::Second));
    assert_eq!(game.revealed_to(Side::First).unwrap().afloat(), 4);
    assert_eq!(game.resign(Side::Second), Err(IllegalMove::GameOver));
}

#[test]
fn a_class_of_other_rules_is_refused() {
    let fifth = preset("classic").classes()[4].id();
    let placed =
        FleetDraft::new(preset("duel")).place(fifth, Cell::new(0, 0), Orientation::Vertical);
    assert_eq!(placed, Err(FleetError::OtherRules));
}
