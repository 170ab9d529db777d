use std::time::UNIX_EPOCH;

use super::*;

fn deal(room: &mut Room) {
    room.start(room.deal(Seed::from(1), UNIX_EPOCH).unwrap());
}

fn against(level: Level) -> Room {
    let mut room = Room::new(Ruleset::read("shared").unwrap(), Some(level), "Ada", &"ada".into());
    deal(&mut room);
    room
}

#[test]
fn a_hint_that_is_looked_at_again_leaves_nothing_to_store() {
    let mut room = against(Level::Easy);
    let hint = room.ask_hint(Chair::Host).unwrap().run().unwrap();
    assert!(matches!(room.count_hint(0, &hint), Ok(Change::Whole)));
    assert!(matches!(room.count_hint(0, &hint), Ok(Change::Nothing)));
}

#[test]
fn a_hint_from_the_game_before_is_stale_though_as_many_shots_were_fired() {
    let mut room = against(Level::Easy);
    let hint = room.ask_hint(Chair::Host).unwrap().run().unwrap();
    room.act(Chair::Host, 0, Action::Resign).unwrap();
    assert!(matches!(room.count_hint(0, &hint), Err(Refusal::Stale)));
    room.act(Chair::Host, 0, Action::Rematch).unwrap();
    deal(&mut room);
    assert!(matches!(room.count_hint(0, &hint), Err(Refusal::Stale)));
    assert_eq!(room.table().unwrap().hints(Side::First), 0);
}
