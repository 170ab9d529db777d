use std::time::UNIX_EPOCH;

use battleship_engine::Level;
use battleship_rules::{Chart, Clue, Outcome, Seed, Side};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::room::{Action, Played, Room, Slot};

/// What the other end reads, having checked that nothing was lost on the way.
#[track_caller]
fn sent<T: Serialize + DeserializeOwned>(message: &T) -> T {
    let json = serde_json::to_value(message).unwrap();
    let read: T = serde_json::from_value(json.clone()).unwrap();
    assert_eq!(serde_json::to_value(&read).unwrap(), json);
    read
}

fn read(message: &Value) -> Result<ClientMessage, Refusal> {
    ClientMessage::parse(message.to_string().as_bytes())
}

fn game_against_easy(rules: &str) -> Room {
    let (level, name) = (Some(Level::Easy), "Ada".into());
    let body = NewGameBody { rules: rules.into(), level, name, ..NewGameBody::default() };
    let mut room = sent(&body).room(&"ada".into()).unwrap();
    let fleet = FleetBody { rules: rules.into(), ships: Vec::new() };
    let ships = fleet.complete(&mut Seed::from(1).dice()).unwrap();
    room.act(Slot::Host, 0, sent(&Action::Place(ships))).unwrap();
    room.complete(room.task().unwrap().run(Seed::from(2), UNIX_EPOCH)).unwrap();
    room
}

#[test]
fn a_clients_messages_are_written_as_they_are_read() {
    let fire = json!({ "fire": { "after": 3, "volley": [[1, 2]] } });
    for message in [
        json!({ "hello": "ada", "version": VERSION }),
        json!({ "hello": "ada", "version": VERSION, "hidden": true }),
        json!({ "hidden": true }),
        json!({ "move": { "round": 1, "action": "resign" } }),
        json!({ "move": { "round": 0, "action": fire } }),
    ] {
        assert_eq!(serde_json::to_value(read(&message).unwrap()).unwrap(), message);
    }
}

#[test]
fn another_version_or_none_is_told_so_whatever_its_hello_looks_like() {
    for version in [None, Some(VERSION - 1), Some(VERSION + 1)] {
        for hello in [json!("ada"), json!({ "watching": true })] {
            let refusal = read(&json!({ "hello": hello, "version": version }));
            assert!(matches!(refusal, Err(Refusal::OtherVersion)), "{refusal:?}");
        }
    }
}

#[test]
fn a_message_is_one_hello_or_one_move() {
    let resign = json!({ "round": 0, "action": "resign" });
    let both = json!({ "hello": "ada", "version": VERSION, "move": resign });
    let more = json!({ "hello": "ada", "version": VERSION, "coords": "xy" });
    for message in [both, more, json!({}), json!({ "version": VERSION })] {
        assert!(matches!(read(&message), Err(Refusal::Malformed(_))), "{message}");
    }
}

#[test]
fn a_client_can_rebuild_its_chart_from_the_log() {
    for name in ["hasbro", "russian", "sea-battle-10"] {
        let mut room = game_against_easy(name);
        let rules = &room.rules().clone();
        let (mut chart, mut cursor) = (Chart::new(rules), Cursor::default());
        while !room.is_finished() {
            if let Some(task) = room.task() {
                room.complete(task.run(Seed::from(0), UNIX_EPOCH)).unwrap();
            } else {
                room.replay(Played::Volley(vec![chart.open().iter().next().unwrap()])).unwrap();
            }
            let state = Snapshot::of(&room, [true; 2], Slot::Host, &mut cursor).unwrap();
            let ServerMessage::State(state) = sent(&ServerMessage::State(state.into())) else {
                panic!("a state was read as something else");
            };
            let game = state.game.unwrap();
            for event in state.events.into_iter().filter(|event| event.yours) {
                let EventKind::Shot(shot) = event.kind else { continue };
                let class = shot.ship.map(|ship| rules.class_named(&ship).unwrap().id());
                let outcome = match shot.result {
                    OutcomeShown::Miss => Outcome::Miss,
                    OutcomeShown::Hit => Outcome::Hit(class),
                    OutcomeShown::Sunk => Outcome::Sunk(class),
                    OutcomeShown::Repeat => Outcome::Repeat,
                };
                chart.record(shot.cell, outcome).unwrap();
                if let Some((wreck, class)) = shot.wreck.zip(class) {
                    let place = rules.class(class).placement(wreck.start, wreck.orientation);
                    chart.add_clue(shot.cell, Clue::Wreck(place)).unwrap();
                }
            }
            assert_eq!(&chart, room.table().unwrap().view(Side::First).target());
            assert_eq!(ChartShown::from(&chart).marks, game.target.marks);
        }
    }
}

#[test]
fn advice_hints_and_reviews_agree_with_the_game() {
    let body = json!({ "rules": "classic", "lines": ["A1 hit", "B1 miss"] });
    let advice = serde_json::from_value::<AdviceBody>(body).unwrap().advise().unwrap();
    assert_eq!(advice.hint.odds.percents[10], "100");

    let mut room = game_against_easy("duel");
    let hint = HintShown::from(&room.ask_hint(Slot::Host).unwrap().run().unwrap());
    room.replay(Played::Volley(hint.best.clone())).unwrap();
    room.act(Slot::Host, 0, Action::Resign).unwrap();
    assert_eq!(
        ReviewShown::of(&room, Side::First).unwrap().players[0].figures[0].1.to_string(),
        "100%"
    );
}

#[test]
fn advice_is_for_the_whole_volley_however_few_the_ships() {
    let advised = |shots: u8| {
        let body = json!({ "rules": "duel", "lines": [], "volley": shots });
        serde_json::from_value::<AdviceBody>(body).unwrap().advise()
    };
    assert_eq!([8, 40].map(|shots| advised(shots).unwrap().hint.best.len()), [8, 40]);
    assert_eq!(advised(41).unwrap_err().to_string(), "a volley has at most 40 shots");
}

#[test]
fn a_percentage_is_rounded_once() {
    let shown: OddsShown = [0.224_986, 0.000_01, 0.999_99].into_iter().collect();
    assert_eq!(shown.odds, [0.225, 0.0001, 1.0]);
    assert_eq!(shown.percents, ["22", "<1", ">99"]);
}
