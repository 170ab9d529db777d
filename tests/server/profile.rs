//! What a player takes away from a server, and what they may not.

use serde_json::{Value, json};

use crate::harness::server::Server;
use crate::harness::{Scratch, assert_has, assert_never_says};

#[test]
fn a_guests_seat_moves_to_another_machine_and_the_game_is_then_reviewed_and_counted_as_theirs() {
    let (server, here, there) = (Server::start(), Scratch::new(), Scratch::new());
    let host = server.create("shared", None);
    let link = format!("http://{}/g/{}", server.address, host.id);
    let mut ada = server.sit(&host);
    std::thread::scope(|scope| {
        scope.spawn(|| here.run(&format!("join {link} --name Bo"), "9 9\n"));
        for shots in [0, 2] {
            ada.until(|state| state["game"]["shots"] == shots);
            ada.take_turn();
        }
    });
    let export = here.run("export", "").ok();
    assert_never_says(&export, "fleets");

    there.write("all.jsonl", export);
    assert_has(&there.ok("import all.jsonl", ""), &format!("battleship join {link}"));
    assert_has(&there.run(&format!("join {link}"), "resign\n").ok(), "Game over");

    let review = there.ok("review", "");
    assert_has(review.lines().find(|line| line.starts_with("Shot 1")).unwrap(), "9 9");
    let game = &there.json("stats --json", "")["games"][0];
    assert_eq!([&game["opponent"], &game["result"]], ["human", "lost"]);
    assert_never_says(&there.ok("export", ""), "battleship-seat");
}

#[test]
fn a_game_in_play_has_a_record_to_take_away_only_if_its_player_could_know_every_fleet() {
    let server = Server::start();
    let portable = |seat| server.ask(seat, "portable-record").json();
    let ([host, guest], solo) = (server.duel(), server.solo("classic", "easy"));
    assert_eq!([&host.seat, &guest.seat, &solo.seat].map(portable), [(); 3].map(|()| Value::Null));

    let daily = server
        .post("daily-game", &json!({ "day": "2026-12-25", "today": "2026-12-25", "started": 0 }))
        .seat();
    assert_has(portable(&daily).as_str().unwrap(), r#""day":"2026-12-25""#);

    let record = include_str!("../records/v1-shared-unfinished.json");
    let seat = server.post("resumed-game", &json!({ "record": record })).seat();
    assert!(portable(&seat).is_string());
    let mut player = server.sit(&seat);
    player.resign();
    player.act(&json!("rematch"));
    player.until(|state| state["round"] == 1 && state["game"].is_object());
    assert_eq!(portable(&seat), Value::Null);
}
