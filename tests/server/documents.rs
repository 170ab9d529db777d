//! House rules, records and two people on one device, for a page that has no referee of its own.

use std::io::Write;

use battleship_session::api::VERSION;
use serde_json::json;

use crate::harness::server::{Seat, Server};

const WON: &str = include_str!("../records/v1-duel-won.json");
const UNFINISHED: &str = include_str!("../records/v1-shared-unfinished.json");

#[test]
fn house_rules_on_one_device_survive_a_kill() {
    let mut server = Server::start();
    let file = "width = 4\nheight = 4\n[[ships]]\nname = \"Raft\"\nsize = 2";
    let rules = server.post("rules", &json!({ "rules": file })).json()["preset"]["name"].take();
    let game = json!({ "rules": rules, "name": "Ada", "partner": "Bo" });
    let mut both = server.sit(&server.post("new-game", &game).seat());
    both.act(&json!({ "place": server.random_fleet(rules.as_str().unwrap()) }));
    both.act(&json!("take-over"));
    both.until(|state| state["you"]["name"] == "Bo");
    server.restart();
    assert_eq!(server.sit(&both.seat).state, both.state);
    server
        .try_join(&Seat::guest(&both.seat.id), "Cy")
        .assert_refused(409, "already has two players");
}

#[test]
fn a_record_is_read_reviewed_added_up_and_gone_on_with() {
    let server = Server::start();
    let won = json!({ "record": WON });
    let games = [server.post("record-summary", &won).json()["summary"].take()];
    assert!(server.post("record-review", &won).json()["scores"].is_object());
    let stats = server.post("stats", &json!({ "games": games, "offsetMinutes": 0 })).json();
    assert_eq!(stats["hiding"][0]["preset"]["name"], "duel");
    server.post("resumed-game", &won).assert_refused(409, "is over");

    let unfinished = json!({ "record": UNFINISHED });
    server.post("record-review", &unfinished).assert_refused(409, "after a finished game");
    let mut player = server.sit(&server.post("resumed-game", &unfinished).seat());
    assert_eq!(player.log.len(), UNFINISHED.matches("fire").count());
    player.take_turn();
}

#[test]
fn a_bad_document_is_refused_with_its_cause() {
    let server = Server::start();
    let read = |record: &str| server.post("record-summary", &json!({ "record": record }));
    read(&WON[..200]).assert_refused(422, "damaged");
    read(&WON.replace(r#""version":1"#, r#""version":99"#)).assert_refused(422, "version 99");
    read(&" ".repeat(512 * 1024)).assert_refused(413, "at most 512 KiB");
    server.post("rules", &json!({ "rules": "\nheight = tall" })).assert_refused(422, "line 2");
}

#[test]
fn long_bodies_that_never_arrive_hold_up_no_short_one() {
    let server = Server::start();
    let head = format!(
        "POST /api/record-summary HTTP/1.1\r\nHost: {}\r\nBattleship-Version: {VERSION}\r\n",
        server.address
    );
    let mut stalled: Vec<_> = (0..64).map(|_| server.stream()).collect();
    for stream in &mut stalled {
        write!(stream, "{head}Content-Length: 99999\r\nExpect: 100-continue\r\n\r\n").unwrap();
        stream.peek(&mut [0]).unwrap();
    }
    let long = json!({ "record": WON.to_owned() + &" ".repeat(9000) });
    server.post("record-summary", &long).assert_refused(503, "busy");
    server.post("record-summary", &json!({ "record": WON })).json();
}
