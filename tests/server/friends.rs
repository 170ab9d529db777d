//! Seats, clocks, and games that go on over days.

use battleship_session::api::VERSION;
use serde_json::{Value, json};

use crate::harness::Scratch;
use crate::harness::server::{Player, Seat, Server, duel_fleet};

const HOUR: i64 = 3_600_000;

fn timed(server: &Server, seconds: u32) -> [Player; 2] {
    timed_under("shared", server, seconds)
}

/// `rules` have a shared board.
pub fn timed_under(rules: &str, server: &Server, seconds: u32) -> [Player; 2] {
    let game = json!({ "rules": rules, "name": "Ada", "clock": seconds });
    let host = server.post("new-game", &game).seat();
    let mut players = [server.sit(&host), server.sit(&server.join(&host.id, "Bo"))];
    for player in &mut players {
        player.until_started();
        // The first answer comes after the ping that starts a clock, and the second after its pong.
        for count in 1..=2 {
            player.act(&json!({ "say": "hello" }));
            player.until(|state| state["you"]["phrases"] == count);
        }
    }
    players
}

fn standing(server: &Server, seat: &Seat) -> Value {
    let seats = json!({ "seats": [{ "id": seat.id, "token": seat.token }] });
    server.post("standings", &seats).json()[0].take()
}

fn words(server: &Server, players: &[Player; 2]) -> [String; 2] {
    players.each_ref().map(|it| it.say(&standing(server, &it.seat)["standing"]["text"]))
}

#[test]
fn every_answer_to_a_repeated_join_holds_the_seat_whatever_their_order() {
    let server = Server::start();
    let hosts = [(); 2].map(|()| server.create("shared", None));
    let guests = hosts.map(|host| Seat::guest(&host.id));
    for seat in [0, 1, 0, 1, 0].map(|game| &guests[game]) {
        server.try_join(seat, "Bo").json();
        assert_eq!(server.sit(seat).state["you"]["name"], "Bo");
    }
    let waiting = server.create("shared", None);
    server.try_join(&waiting, "Bo").json();
    assert_eq!(server.sit(&waiting).state["opponent"], Value::Null);
}

#[test]
fn a_numbered_move_is_told_which_state_or_refusal_answers_it() {
    let server = Server::start();
    let [mut ada, _bo] = server.game("shared", None);
    for (number, told) in [(7, "state"), (8, "refused")] {
        let action = json!({ "fire": { "after": ada.log.len(), "volley": [[0, 0]] } });
        ada.send(&json!({ "move": { "round": 0, "action": action, "number": number } }));
        while ada.hear() != json!({ "type": "answering", "number": number }) {}
        assert_eq!((ada.hear()["type"].as_str(), ada.log.len()), (Some(told), 1));
    }
}

#[test]
fn a_clock_runs_on_the_servers_own_time_and_ends_a_game_that_nobody_has_open() {
    let mut server = Server::start();
    let [mut ada, bo] = timed(&server, 7200);
    ada.fire(0, 0);
    server.kill();
    // A month of downtime: all that was stored lies that much further back on the wall's clock.
    let back = format!(
        "UPDATE uptime SET milliseconds = milliseconds - {0};
        UPDATE turns SET at = at - {0};
        UPDATE games SET touched = touched - {0} / 1000",
        30 * 24 * HOUR
    );
    server.database().execute_batch(&back).unwrap();
    server.launch_again();
    server.run_for(1, &[]);
    let left = server.sit(&bo.seat).state["deadline"]["lossInMs"].as_i64().unwrap();
    assert!((left - HOUR).abs() < HOUR / 10, "{left}");

    server.run_for(2, &[]);
    assert_eq!(ada.say(&standing(&server, &ada.seat)["standing"]["text"]), "You won");
    let record = server.record(&bo.seat);
    assert_eq!(record["moves"][1], json!({ "by": "second", "action": "time-out" }));
    assert_eq!(record["you"], "second");
}

#[test]
fn no_clock_runs_against_a_host_who_has_gone_though_their_socket_still_counts() {
    for has_quit in [true, false] {
        let mut server = Server::start();
        let game = json!({ "rules": "shared", "name": "Ada", "clock": 5 });
        let host = server.post("new-game", &game).seat();
        // One who has lost the network reads nothing, and says no goodbye.
        let _silent = Some(server.sit(&host)).filter(|_| !has_quit);
        let mut bo = server.sit(&server.join(&host.id, "Bo"));
        bo.until_started();
        bo.act(&json!({ "say": "hello" }));
        bo.until(|state| state["you"]["phrases"] == 1);
        server.run_for(1, &[]);
        let mut ada = server.sit(&host);
        assert!(ada.has_turn());
        ada.until(|state| state["deadline"]["lossInMs"].is_number());
    }
}

#[test]
fn a_fleet_that_is_not_placed_in_time_calls_the_game_off_though_nobody_has_it_open() {
    let mut server = Server::start();
    let host =
        server.post("new-game", &json!({ "rules": "duel", "name": "Ada", "clock": 30 })).seat();
    let invitation = server.ask(&host, "invitation").json();
    assert_eq!([&invitation["clock"], &invitation["placingTime"]], [30, 180]);
    let mut bo = server.sit(&server.join(&host.id, "Bo"));
    bo.act(&json!({ "place": duel_fleet(0) }));
    bo.until(|state| state["you"]["ready"] == true);
    let mut ada = server.sit(&host);
    ada.until(|state| state["deadline"]["callOffInMs"].is_number());
    server.run_for(1, &[]);
    let bo = server.sit(&bo.seat);
    let why = bo.say(&bo.state["calledOff"]);
    assert_eq!(why, "Ada did not place their ships in time, so the game is off.");
}

#[test]
fn with_no_clock_only_the_one_who_was_left_waiting_can_claim_and_only_in_time() {
    let mut server = Server::start();
    let [mut ada, bo] = server.game("shared", None);
    ada.fire(0, 0);
    server.run_for(71, &[]);
    let mut early = server.sit(&ada.seat);
    early.act(&json!("claim"));
    early.assert_refused("not moved for a long time");

    server.run_for(2, &[]);
    let [mut ada, mut bo] = [&ada.seat, &bo.seat].map(|seat| server.sit(seat));
    assert_eq!(ada.state["deadline"], json!({ "claimInMinutes": 0 }));
    bo.act(&json!("claim"));
    bo.assert_refused("not moved for a long time");
    ada.act(&json!("claim"));
    bo.until_over();
    let verdict = bo.verdict();
    assert!(verdict.starts_with("Game over: Ada wins by abandonment"), "{verdict}");
}

#[test]
fn a_clock_is_for_friends_and_within_its_range() {
    let server = Server::start();
    let create = |game| server.post("new-game", &game);
    create(json!({ "rules": "duel", "clock": 4 })).assert_refused(400, "5 seconds to 14 days");
    create(json!({ "rules": "duel", "clock": 30, "level": "easy" })).assert_refused(409, "friend");
}

#[test]
fn standings_follow_a_game_through_offers_that_are_withdrawn_or_declined_and_a_rematch_that_keeps_it()
 {
    let mut server = Server::start();
    let mut players = server.game("shared", None);
    assert_eq!(words(&server, &players), ["Your turn", "Ada’s turn"]);
    players[0].resign();
    let record = server.ask(&players[1].seat, "record").json();
    assert_eq!(server.record(&players[1].seat)["you"], "second");
    for (offer, expected) in [
        ("rematch", ["You offered a rematch", "Ada offers a rematch"]),
        ("withdraw", ["Bo won", "You won"]),
    ] {
        players[0].act(&json!(offer));
        players[0].until(|state| state["you"]["wantsRematch"] == (offer == "rematch"));
        assert_eq!(words(&server, &players), expected);
    }
    players[0].act(&json!("rematch"));
    players[0].until(|state| state["you"]["wantsRematch"] == true);
    players[1].act(&json!("decline"));
    players[0].until(|state| state["opponent"]["declinedRematch"] == true);
    assert_eq!(words(&server, &players), ["Bo said no to a rematch", "You won"]);
    for player in &mut players {
        player.act(&json!("rematch"));
    }
    players[0].until(|state| state["round"] == 1);
    players[0].send(&json!({ "move": { "round": 0, "action": "withdraw" } }));
    players[0].assert_refused("agreed already");

    server.restart();
    assert_eq!(server.tell(&players[1].seat, "record", &json!({ "round": 0 })).json(), record);
    server
        .tell(&players[1].seat, "record", &json!({ "round": 2 }))
        .assert_refused(404, "no such game");
    let stranger = Seat { token: String::new(), ..players[0].seat.clone() };
    assert_eq!(standing(&server, &stranger)["refused"]["kind"], "forbidden");
}

#[test]
fn only_a_set_phrase_is_passed_on() {
    let server = Server::start();
    let [mut ada, mut bo] = server.pair("duel");
    ada.act(&json!({ "say": "anything else" }));
    ada.assert_refused("cannot read");
    ada.act(&json!({ "say": "good-luck" }));
    bo.until(|state| state["opponent"]["phrases"] == 1);
    assert_eq!(bo.news(), ["Ada says: Good luck!"]);
}

#[test]
fn a_new_socket_with_a_cursor_is_told_only_what_it_missed() {
    let server = Server::start();
    let [mut ada, mut bo] = server.duel();
    ada.fire(0, 0);
    bo.until_shots(1);
    ada.fire(9, 9);
    let mut again = server.socket(&bo.seat);
    again
        .send(&json!({ "hello": bo.seat.token, "version": VERSION, "cursor": bo.state["cursor"] }));
    again.hear();
    assert_eq!(again.news(), ["Ada fires at 9 9: miss."]);
}

#[test]
fn a_reload_does_not_show_as_being_away() {
    let server = Server::start();
    let [mut ada, mut bo] = server.game("shared", None);
    bo.socket.close(None).unwrap();
    let answer = std::iter::repeat_with(|| bo.socket.read().unwrap());
    assert!(answer.take(9).any(|message| message.is_close()), "the goodbye is answered");
    ada.heard.clear();
    let _again = server.sit(&bo.seat);
    ada.fire(0, 0);
    assert!(!ada.heard.concat().contains(r#""present":false"#));
}

#[test]
fn the_usual_mistakes_with_a_proxy_are_explained_once() {
    let mut server = Server::with(Scratch::new(), &["--behind-proxy", "https://games.example"]);
    let own = format!("Origin: http://{}", server.address);
    let seat = server.post_with("new-game", &[&own], &json!({ "rules": "duel" })).seat();
    for _ in 0..2 {
        let socket = format!("GET /api/games/{}/socket", seat.id);
        server.request(&socket, &["Host: games.example"], "").assert_refused(400, "WebSockets");
    }
    let token = format!("Battleship-Token: {}", seat.token);
    let with_password = ["Authorization: Basic YTpi", &token];
    let links = server.post_with(&format!("games/{}/links", seat.id), &with_password, &Value::Null);
    assert_eq!(
        links.json()["seat"],
        format!("https://games.example/g/{}#seat={}", seat.id, seat.token)
    );
    let log = server.kill();
    assert_eq!(["X-Forwarded-For", "Upgrade"].map(|header| log.matches(header).count()), [1, 1]);
}
