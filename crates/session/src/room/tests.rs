use std::time::UNIX_EPOCH;

use battleship_rules::Seed;

use super::*;

fn deal(room: &mut Room) {
    room.complete(room.task().unwrap().run(Seed::from(1), UNIX_EPOCH)).unwrap();
}

fn against(level: Level) -> Room {
    let mut room = Room::new(Ruleset::read("shared").unwrap(), Some(level), "Ada", &"ada".into());
    deal(&mut room);
    room
}

#[test]
fn a_hint_that_is_looked_at_again_leaves_nothing_to_store() {
    let mut room = against(Level::Easy);
    let hint = room.ask_hint(Slot::Host).unwrap().run().unwrap();
    assert!(matches!(room.count_hint(0, &hint), Ok(Change::Whole)));
    assert!(matches!(room.count_hint(0, &hint), Ok(Change::Nothing)));
}

#[test]
fn a_hint_from_the_game_before_is_stale_though_as_many_shots_were_fired() {
    let mut room = against(Level::Easy);
    let hint = room.ask_hint(Slot::Host).unwrap().run().unwrap();
    room.act(Slot::Host, 0, Action::Resign).unwrap();
    assert!(matches!(room.count_hint(0, &hint), Err(Refusal::Stale)));
    room.act(Slot::Host, 0, Action::Rematch).unwrap();
    deal(&mut room);
    assert!(matches!(room.count_hint(0, &hint), Err(Refusal::Stale)));
    assert_eq!(room.table().unwrap().hints(Side::First), 0);
}

fn friends() -> Room {
    let mut room = Room::new(Ruleset::read("shared").unwrap(), None, "Ada", &"ada".into());
    room.join("Bo", &"bo".into()).unwrap();
    deal(&mut room);
    room
}

fn token(number: usize) -> Token {
    format!("{number:064}").as_str().into()
}

#[test]
fn a_game_is_wanted_from_its_first_move_until_each_player_has_every_record() {
    let mut room = friends();
    assert_eq!(room.retention(), Retention::Invite);
    room.replay(Played::Volley(vec![battleship_rules::Cell::new(0, 0)])).unwrap();
    assert_eq!(room.retention(), Retention::Wanted);
    room.collect(Slot::Host, 0).unwrap_err();
    for round in 0..2 {
        room.act(Slot::Host, round, Action::Resign).unwrap();
        room.collect(Slot::Host, round).unwrap();
        for slot in Slot::BOTH {
            room.act(slot, round, Action::Rematch).unwrap();
        }
        deal(&mut room);
    }
    room.act(Slot::Host, 2, Action::Resign).unwrap();
    for (slot, round) in [(Slot::Host, 2), (Slot::Guest, 2), (Slot::Guest, 1), (Slot::Guest, 0)] {
        assert_eq!(room.retention(), Retention::Wanted);
        room.collect(slot, round).unwrap();
    }
    assert_eq!(room.retention(), Retention::Collected);
    room.act(Slot::Guest, 2, Action::Rematch).unwrap();
    assert_eq!(room.retention(), Retention::Invite);
}

#[test]
fn a_placed_fleet_is_a_move_until_the_game_is_called_off() {
    let mut room = Room::new(Ruleset::read("duel").unwrap(), None, "Ada", &"ada".into());
    let fleet = Fleet::random(room.rules(), &mut Seed::from(1).dice());
    room.act(Slot::Host, 0, Action::Place(fleet.positions())).unwrap();
    assert_eq!(room.retention(), Retention::Wanted);
    room.act(Slot::Host, 0, Action::Leave).unwrap();
    assert_eq!(room.retention(), Retention::Empty);
}

#[test]
fn with_one_token_one_device_collects_and_replaces_it_for_both_slots() {
    let mut partners =
        Room::on_one_device(Ruleset::read("shared").unwrap(), ["A", "B"], &"ada".into());
    deal(&mut partners);
    for mut room in [against(Level::Easy), partners] {
        assert_eq!(room.retention(), Retention::Empty);
        room.act(Slot::Host, 0, Action::Resign).unwrap();
        assert_eq!(room.retention(), Retention::Wanted);
        room.collect(Slot::Host, 0).unwrap();
        assert_eq!(room.retention(), Retention::Collected);
        room.replace_token(&"ada".into(), &token(1)).unwrap();
        assert!(matches!(room.slot_of(&"ada".into()), Err(Refusal::WithdrawnToken)));
    }
}

#[test]
fn a_replaced_token_takes_its_join_key_with_it_and_never_comes_back() {
    let mut room = friends();
    room.occupants[1].as_mut().unwrap().join_key = Some(token(0).hash());
    room.replace_token(&"bo".into(), &token(1)).unwrap();
    for old in ["bo".into(), token(0)] {
        assert!(matches!(room.join("Bo", &old), Err(Refusal::WithdrawnToken)));
    }
    for unfit in [token(0), token(1), "".into(), "short".into()] {
        room.replace_token(&token(1), &unfit).unwrap_err();
        room.replace_token(&"ada".into(), &unfit).unwrap_err();
    }
    for number in 1..30 {
        room.replace_token(&token(number), &token(number + 1)).unwrap();
    }
    assert!(matches!(room.join("Bo", &"bo".into()), Err(Refusal::SeatTaken)));
    assert_eq!(room.slot_of(&token(30)).unwrap(), Slot::Guest);
    assert_eq!(room.slot_of(&"ada".into()).unwrap(), Slot::Host);
}
