//! Who gets in, and what is refused.

use battleship_session::api::VERSION;
use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::client::IntoClientRequest;

use crate::harness::Scratch;
use crate::harness::server::{Seat, Server};

#[test]
fn a_shot_out_of_turn_is_refused() {
    let server = Server::start();
    let [mut ada, mut bo] = server.duel();
    bo.shoot(&[[0, 0]]);
    bo.assert_refused("the other player's turn");
    assert_eq!(ada.fire(0, 0), "You fire at 0 0: hit.");
}

#[test]
fn a_wrong_token_learns_nothing() {
    let server = Server::start();
    let [mut ada, _bo] = server.duel();
    ada.resign();
    for token in [String::new(), ada.seat.id.clone(), server.create("duel", None).token] {
        let seat = Seat { id: ada.seat.id.clone(), token };
        let mut stranger = server.socket(&seat);
        stranger.hello();
        stranger.assert_refused("you are not a player in this game");
        assert!(stranger.socket.read().unwrap().is_close());
        for what in ["record", "review", "hint", "links"] {
            server.ask(&seat, what).assert_refused(403, "not a player");
        }
    }
    let mut stranger = server.socket(&ada.seat);
    stranger.send(&json!({ "move": { "round": 0, "action": "rematch" } }));
    assert_eq!(stranger.hear()["kind"], "forbidden");
}

#[test]
fn a_link_preview_takes_no_seat_and_a_third_visitor_gets_none() {
    let server = Server::start();
    let Seat { id, token } = server.create("duel", None);
    let invitation = server.post(&format!("games/{id}/invitation"), &Value::Null).json();
    assert_eq!(invitation["link"], format!("http://{}/g/{id}", server.address));
    assert!(!invitation.to_string().contains(&token));
    assert_eq!(server.get(&format!("/g/{id}")).status, 200);
    let headers = [&*format!("Battleship-Version: {VERSION}"), "Battleship-Token: bo"];
    assert_eq!(server.request(&format!("GET /api/games/{id}/join"), &headers, "").status, 405);
    assert!(server.get(&format!("/api/games/{id}/qr.svg")).body.contains("<svg"));

    server.join(&id, "Bo");
    server.try_join(&Seat::guest(&id), "Cy").assert_refused(409, "already has two players");
    server
        .post(&format!("games/{id}/invitation"), &Value::Null)
        .assert_refused(409, "already has two players");
    server
        .try_join(&Seat::guest(&server.create("duel", Some("easy")).id), "Cy")
        .assert_refused(409, "already has two players");
    server.try_join(&Seat::guest("0123"), "Cy").assert_refused(404, "no such game");
}

#[test]
fn a_malformed_message_is_refused_and_the_game_goes_on() {
    let server = Server::start();
    let [mut ada, _bo] = server.duel();
    let deep = "[".repeat(4000);
    for text in ["", "{", "null", r#"{"move":{}}"#, r#"{"move":{"round":-1}}"#, &deep] {
        ada.socket.send(Message::text(text)).unwrap();
        ada.assert_refused("cannot read that message");
    }
    ada.socket.send(Message::binary(vec![0xff, 0xfe])).unwrap();
    ada.assert_refused("cannot read that message");
    ada.act(&json!({ "fire": { "after": u64::MAX, "volley": [[0, 0]] } }));
    ada.assert_refused("moved on");
    assert_eq!(ada.fire(0, 0), "You fire at 0 0: hit.");
}

#[test]
fn a_client_of_another_version_or_of_none_is_told_to_reload_in_the_form_that_all_can_read() {
    let server = Server::start();
    let seat = server.create("duel", None);
    let told = json!({
        "type": "refused", "kind": "other-version", "status": 412,
        "reason": "this page and the server are of different versions; reload the page",
    });
    for version in [None, Some(1), Some(7), Some(VERSION - 1), Some(VERSION + 1)] {
        let mut page = server.socket(&seat);
        page.send(&json!({ "hello": seat.token, "version": version, "coords": "xy" }));
        assert_eq!(page.hear(), told);
        assert!(page.socket.read().unwrap().is_close());
        let header = version.map(|version| format!("Battleship-Version: {version}"));
        for request in ["GET /api/catalog", "POST /api/games", "GET /api/games/0"] {
            let reply = server.request(request, header.as_deref().as_slice(), "");
            assert_eq!(
                (reply.status, serde_json::from_str(&reply.body).ok()),
                (412, Some(told.clone()))
            );
        }
    }
}

#[test]
fn a_token_counts_only_in_its_own_header_and_a_guest_must_bring_one() {
    let server = Server::start();
    let Seat { id, token } = server.create("duel", None);
    let bearer = format!("Authorization: Bearer {token}");
    let links = server.post_with(&format!("games/{id}/links"), &[&bearer], &Value::Null);
    links.assert_refused(403, "not a player");
    server.try_join(&Seat { id, token: String::new() }, "Bo").assert_refused(403, "not a player");
    server.post("hint", &Value::Null).assert_refused(403, "not a player");
    server.post("nonsense", &Value::Null).assert_refused(400, "no such request");
}

#[test]
fn names_lose_control_characters_and_excess() {
    let server = Server::start();
    let host = server.create("shared", None);
    server.join(&host.id, &format!("\u{1b}\u{202e}{}", "B".repeat(99)));
    assert_eq!(server.sit(&host).state["opponent"]["name"], "B".repeat(32));

    let host = server.create("shared", None);
    server.join(&host.id, " ");
    assert_eq!(server.sit(&host).state["opponent"]["name"], "Player 2");
}

#[test]
fn another_site_is_refused() {
    let server = Server::start();
    let create =
        |headers: &[&str]| server.post_with("new-game", headers, &json!({ "rules": "duel" }));
    let seat = create(&[&format!("Origin: http://{}", server.address)]).seat();
    create(&["Origin: http://other.example"]).assert_refused(403, "not the server's own");
    create(&["Host: other.example", "Origin: http://other.example"]).assert_refused(403, "own");

    let url = format!("ws://{}/api/games/{}/socket", server.address, seat.id);
    let mut request = url.into_client_request().unwrap();
    request.headers_mut().insert("origin", "http://other.example".parse().unwrap());
    let refusal = tungstenite::client(request, server.stream()).unwrap_err();
    assert!(refusal.to_string().contains("403"), "{refusal}");
}

#[test]
fn behind_a_proxy_its_address_is_the_origin_and_is_in_links() {
    let server = Server::with(Scratch::new(), &["--behind-proxy", "https://games.example"]);
    let create = |origin| server.post_with("new-game", &[origin], &json!({ "rules": "duel" }));
    let Seat { id, .. } = create("Origin: https://games.example").seat();
    assert_eq!(create("Origin: http://games.example").status, 403);
    let invitation = server.post(&format!("games/{id}/invitation"), &Value::Null).json();
    assert_eq!(invitation["link"], format!("https://games.example/g/{id}"));
}

#[test]
fn every_answer_carries_the_content_security_policy() {
    let server = Server::start();
    for path in ["/", "/g/0", "/nowhere", "/assets/icon.svg", "/api/games/0"] {
        let head = server.get(path).head;
        assert!(head.contains("content-security-policy: default-src 'none'"), "{path}: {head}");
        assert!(!head.contains("unsafe"));
    }
}
