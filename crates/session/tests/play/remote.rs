//! A game as a terminal follows it, from what a server says.

use std::time::UNIX_EPOCH;

use battleship_rules::{Fleet, Preset, Rules, Seed};
use battleship_session::remote::RemoteGame;
use battleship_session::room::{Action, Chair, Room};
use battleship_session::wire::{LogCursor, OutcomeShown, Snapshot};

fn begun(rules: &Rules) -> Room {
    let mut room = Room::new(rules.clone().into(), None, "Ada", &"ada".into());
    room.join("Bo", &"bo".into()).unwrap();
    for (chair, seed) in Chair::BOTH.into_iter().zip(1..) {
        if !room.is_ready(chair) {
            let ships = Fleet::random(rules, &mut Seed::from(seed).dice()).positions();
            room.act(chair, 0, Action::Place(ships)).unwrap();
        }
    }
    room.start(room.deal(Seed::from(3), UNIX_EPOCH).unwrap());
    room
}

fn take_turn(room: &mut Room) {
    let table = room.table().unwrap();
    let view = table.view(table.to_move().unwrap());
    let volley: Vec<_> = view.target().open().iter().take(view.shots_due()).collect();
    room.replay(&volley).unwrap();
}

fn told(room: &Room, cursor: &mut LogCursor) -> Snapshot {
    Snapshot::of(room, [true; 2], Chair::Guest, cursor).unwrap()
}

#[test]
fn under_every_preset_the_client_has_the_referees_view_and_the_seal_holds() {
    let untold = Rules::from_toml(
        "announce = \"none\"\nvolley = 3\n[[ships]]\nname = \"Raft\"\nsize = 2\ncount = 3",
    )
    .unwrap();
    for rules in Preset::all().iter().map(Preset::rules).chain([&untold]) {
        let (mut room, mut cursor) = (begun(rules), LogCursor::default());
        let mut game = RemoteGame::after(None, told(&room, &mut cursor), None).unwrap();
        let seal = game.seal().unwrap().to_owned();
        while !room.is_finished() {
            take_turn(&mut room);
            game = RemoteGame::after(Some(&game), told(&room, &mut cursor), None).unwrap();
            let truth = room.table().unwrap().view(room.side_of(Chair::Guest));
            assert_eq!(game.narrator().unwrap().view(), truth);
        }
        assert!(game.keeps_seal(&seal));
    }
}

#[test]
fn a_server_that_lies_is_found_out() {
    let mut room = begun(crate::preset("classic"));
    while !room.is_finished() {
        take_turn(&mut room);
    }
    let honest = told(&room, &mut LogCursor::default());
    let seal = &honest.game.as_ref().unwrap().seal;
    let with_a_hit_denied = |is_yours| {
        let mut state = honest.clone();
        let mut log = state.game.as_mut().unwrap().log.iter_mut();
        let hit = log.find(|shot| shot.yours == is_yours && shot.result == OutcomeShown::Hit);
        hit.unwrap().result = OutcomeShown::Miss;
        RemoteGame::after(None, state, None)
    };
    assert!(!with_a_hit_denied(true).unwrap().keeps_seal(seal));
    assert!(with_a_hit_denied(false).is_err());
    assert!(!RemoteGame::after(None, honest.clone(), None).unwrap().keeps_seal("another"));
}
