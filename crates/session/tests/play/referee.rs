//! The referee that a page carries, which keeps nothing between calls.

use battleship_session::api::{Referee, VERSION};
use battleship_text::Message;
use serde_json::{Value, json};

fn ask(referee: &mut Referee, room: &Value, name: &str, body: &Value) -> Value {
    let call = json!({
        "version": VERSION, "random": "7".repeat(64), "now": 0,
        "room": room, "name": name, "body": body.to_string(),
    });
    serde_json::from_str(&referee.answer(&call.to_string())).unwrap()
}

/// The record of a game that is played by hints.
fn play(mut ask: impl FnMut(&Value, &str, &Value) -> Value) -> Value {
    let mut room = Value::Null;
    let mut send = |name: &str, body: Value| {
        let reply = ask(&room, name, &body);
        assert_eq!(reply["refused"], Value::Null);
        if reply["room"].is_string() {
            room = reply["room"].clone();
        }
        reply
    };
    send("new-game", json!({ "rules": "shared", "level": "hard" }));
    let mut reply = send("state", Value::Null);
    while reply["state"]["game"]["end"].is_null() {
        reply = if reply["awaitsStep"] == true {
            send("step", Value::Null)
        } else {
            let after = &reply["state"]["game"]["shots"];
            let volley = &send("hint", Value::Null)["answer"]["best"];
            send(
                "move",
                json!({ "round": 0, "action": { "fire": { "after": after, "volley": volley } } }),
            )
        };
    }
    send("record", json!({}))["answer"].take()
}

#[test]
fn a_new_referee_for_each_call_plays_the_same_game() {
    let mut kept = Referee::default();
    let record = play(|room, name, body| ask(&mut kept, room, name, body));
    assert!(record.as_str().unwrap().matches("fire").count() > 15);
    assert_eq!(play(|room, name, body| ask(&mut Referee::default(), room, name, body)), record);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_no_room_to_store() {
    let mut referee = Referee::default();
    let new_game = json!({ "rules": "duel", "level": "easy" });
    let room = ask(&mut referee, &Value::Null, "new-game", &new_game)["room"].take();
    for (room, name, body, cause) in [
        (&room, "record", json!({}), "only after a finished game"),
        (&room, "record", json!({ "round": 1 }), "no such game"),
        (&room, "move", json!({ "round": 1, "action": "resign" }), "moved on"),
        (&room, "move", json!("nonsense"), "cannot read that message"),
        (&room, "nonsense", Value::Null, "no such request"),
        (&room, "links", Value::Null, "only a server"),
        (&Value::Null, "hint", Value::Null, "not a player"),
        (&json!("{}"), "state", Value::Null, "damaged, or from a newer release"),
    ] {
        let mut reply = ask(&mut referee, room, name, &body);
        let reason: Message = serde_json::from_value(reply["refused"]["reason"].take()).unwrap();
        assert!(reason.to_string().contains(cause), "{name}: {reason}");
        assert_eq!(reply["room"], Value::Null);
    }
}
