//! A player ends every other device's access to their seat.

use serde_json::json;

use super::terminal::{Piped, seat_file};
use crate::harness::Scratch;
use crate::harness::server::{Seat, Server, duel_fleet};

const LOCKED: &str = "locked from another device";

fn replace(server: &Server, seat: &Seat, digit: &str) -> Seat {
    let token = digit.repeat(64);
    assert_eq!(server.tell(seat, "token", &json!({ "token": token })).status, 200);
    Seat { token, ..seat.clone() }
}

#[test]
fn open_sockets_are_told_why_and_closed_and_the_other_player_goes_on() {
    let server = Server::start();
    let [mut old, mut bo] = server.duel();
    let mut ada = server.sit(&replace(&server, &old.seat, "a"));
    old.assert_refused(LOCKED);
    assert!(old.socket.read().unwrap().is_close());
    ada.fire(9, 9);
    bo.until_shots(1);
    let link = server.ask(&ada.seat, "links").json()["seat"].take();
    assert!(link.as_str().unwrap().ends_with(&ada.seat.token));
}

#[test]
fn an_old_token_opens_nothing_even_after_a_kill() {
    let mut server = Server::start();
    let [mut ada, bo] = server.game("shared", None);
    ada.resign();
    let new = replace(&server, &bo.seat, "b");
    server.restart();

    let old = &bo.seat;
    for what in ["links", "record", "review", "hint"] {
        server.ask(old, what).assert_refused(403, LOCKED);
    }
    for (what, body) in [
        ("join", json!({ "name": "Bo" })),
        ("token", json!({ "token": "c".repeat(64) })),
        ("collected", json!({ "round": 0 })),
    ] {
        server.tell(old, what, &body).assert_refused(403, LOCKED);
    }
    let mut socket = server.socket(old);
    socket.hello();
    assert_eq!(socket.hear()["withdrawn"], true);
    assert_eq!(server.sit(&new).state["you"]["name"], "Bo");
}

/// Bo, who gave no name, has the first shot against Ada. Also gives the invite, and his own link.
fn bo_at(server: &Server, home: &Scratch) -> (Piped, [String; 2]) {
    let mut bo = Piped::join(home, &[&server.address, "--name", "", "--fleet", "random"]);
    let invite = bo.last_word_of("this link");
    let ada = server.join(invite.rsplit('/').next().unwrap(), "Ada");
    server.sit(&ada).act(&json!({ "place": duel_fleet(0) }));
    bo.until("Your shot");
    bo.types("links");
    let private = bo.last_word_of("keep to yourself");
    (bo, [invite, private])
}

#[test]
fn a_terminal_locks_another_out_which_is_told_why_and_comes_back_with_a_new_link() {
    let (server, [desk, laptop]) = (Server::start(), [Scratch::new(), Scratch::new()]);
    let (mut bo, [invite, private]) = bo_at(&server, &desk);
    let mut other = Piped::join(&laptop, &[&private]);
    other.until("Your shot");
    bo.types("lockout\nlinks");
    bo.until("Only this device has your seat now");
    let renewed = bo.last_word_of("keep to yourself");
    other.fails_with(LOCKED);
    Piped::join(&laptop, &[&invite]).fails_with(LOCKED);
    Piped::join(&Scratch::new(), &[&private]).fails_with("that link was switched off");

    for (home, link) in [(&laptop, &renewed), (&laptop, &invite), (&desk, &invite)] {
        Piped::join(home, &[link]).until("Your shot");
    }
    bo.types("0 0");
    bo.until("You fire at 0 0");
}

#[test]
fn a_terminal_that_dies_in_the_middle_of_a_lockout_keeps_its_seat() {
    for has_arrived in [false, true] {
        let (server, desk) = (Server::start(), Scratch::new());
        let (mut bo, [invite, _]) = bo_at(&server, &desk);
        let old_file = seat_file(&desk);
        let old = std::fs::read(&old_file).unwrap();
        if has_arrived {
            bo.types("lockout");
            bo.until("Only this device");
        } else {
            let refuse =
                "CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'no'); END";
            server.database().execute_batch(refuse).unwrap();
            bo.types("lockout");
            bo.until("may not be locked out");
            server.database().execute_batch("DROP TRIGGER broken").unwrap();
        }
        drop(bo);
        // Until the outcome is known, there is a file for each token.
        std::fs::write(&old_file, old).unwrap();
        assert_eq!(old_file.parent().unwrap().read_dir().unwrap().count(), 2);
        Piped::join(&desk, &[&invite]).until("Your shot");
    }
}

#[test]
fn a_terminal_that_cannot_save_the_new_token_locks_nobody_out() {
    let (server, desk) = (Server::start(), Scratch::new());
    let (mut bo, [_, private]) = bo_at(&server, &desk);
    let seats = desk.path("home/seats");
    std::fs::remove_dir_all(&seats).unwrap();
    std::fs::write(&seats, "in the way").unwrap();
    bo.types("lockout");
    bo.until("nobody is locked out");
    Piped::join(&Scratch::new(), &[&private]).until("Your shot");
}
