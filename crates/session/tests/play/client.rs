//! A game as a front end follows it, from its updates.

use std::time::UNIX_EPOCH;

use battleship_engine::Level;
use battleship_rules::{Fleet, Preset, Rules, Seed};
use battleship_session::api::{Cursor, EventKind, OutcomeShown, Snapshot};
use battleship_session::client::GameState;
use battleship_session::room::{Action, Played, Room, Slot};
use battleship_session::table::Table;

fn begun(rules: &Rules) -> Room {
    let mut room = Room::new(rules.clone().into(), None, "Ada", &"ada".into());
    room.join("Bo", &"bo".into()).unwrap();
    for (slot, seed) in Slot::BOTH.into_iter().zip(1..) {
        if !room.is_ready(slot) {
            let ships = Fleet::random(rules, &mut Seed::from(seed).dice()).positions();
            room.act(slot, 0, Action::Place(ships)).unwrap();
        }
    }
    crate::advance(&mut room);
    room
}

fn take_turn(room: &mut Room) {
    let table = room.table().unwrap();
    let view = table.view(table.to_move().unwrap());
    let volley: Vec<_> = view.target().open().iter().take(view.shots_due()).collect();
    room.replay(Played::Volley(volley.clone())).unwrap();
}

fn told(room: &Room, cursor: &mut Cursor) -> Snapshot {
    Snapshot::of(room, [true; 2], Slot::Guest, cursor).unwrap()
}

#[test]
fn under_every_preset_the_client_has_the_referees_view_and_the_seal_holds() {
    let untold = Rules::from_toml(
        "announce = \"none\"\nvolley = 3\n[[ships]]\nname = \"Raft\"\nsize = 2\ncount = 3",
    )
    .unwrap();
    for rules in Preset::all().iter().map(Preset::rules).chain([&untold]) {
        let (mut room, mut cursor) = (begun(rules), Cursor::default());
        let mut game = GameState::new(rules.clone(), told(&room, &mut cursor)).unwrap();
        let seal = game.seal().unwrap().to_owned();
        while !room.is_finished() {
            take_turn(&mut room);
            game = game.after(told(&room, &mut cursor)).unwrap();
            let truth = room.table().unwrap().view(room.side_of(Slot::Guest));
            assert_eq!(game.narrator().unwrap().view(), truth);
        }
        assert!(game.keeps_seal(&seal));
    }
}

#[test]
fn only_a_person_at_another_screen_is_a_distant_opponent() {
    let (rules, token) = (|| crate::preset("classic").clone().into(), &"ada".into());
    let day = jiff::civil::date(2026, 12, 25);
    for (room, is_distant) in [
        (Room::new(rules(), None, "Ada", token), true),
        (begun(crate::preset("shared")), true),
        (Room::new(rules(), Some(Level::Easy), "Ada", token), false),
        (Room::on_one_device(rules(), ["Ada", "Bo"], token), false),
        (Room::around(Table::daily(day, day, UNIX_EPOCH), token), false),
    ] {
        let first = Snapshot::of(&room, [true; 2], Slot::Host, &mut Cursor::default()).unwrap();
        let game = GameState::new(room.rules().clone(), first).unwrap();
        assert_eq!(game.has_distant_opponent(), is_distant, "{room:?}");
    }
}

#[test]
fn a_server_that_lies_is_found_out() {
    let mut room = begun(crate::preset("classic"));
    while !room.is_finished() {
        take_turn(&mut room);
    }
    let honest = told(&room, &mut Cursor::default());
    let seal = &honest.game.as_ref().unwrap().seal;
    let with_a_hit_denied = |is_yours| {
        let mut state = honest.clone();
        let hit = state.events.iter_mut().find_map(|event| match &mut event.kind {
            EventKind::Shot(shot) if shot.result == OutcomeShown::Hit => {
                Some(shot).filter(|_| event.yours == is_yours)
            }
            _ => None,
        });
        hit.unwrap().result = OutcomeShown::Miss;
        GameState::new(room.rules().clone(), state)
    };
    assert!(!with_a_hit_denied(true).unwrap().keeps_seal(seal));
    assert!(with_a_hit_denied(false).is_err());
    assert!(!GameState::new(room.rules().clone(), honest.clone()).unwrap().keeps_seal("another"));

    let mut with_a_shot_left_out = honest.clone();
    with_a_shot_left_out
        .events
        .retain(|it| !matches!(&it.kind, EventKind::Shot(shot) if shot.turn == 0));
    assert!(GameState::new(room.rules().clone(), with_a_shot_left_out).is_err());
}
