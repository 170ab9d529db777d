//! A weapon's turn is sent, stored and timed as a shot's is.

use serde_json::json;

use super::friends::timed_under;
use super::terminal::{Piped, finished_games, start_again};
use crate::harness::server::Server;
use crate::harness::{COVE, COVE_FLEET, Scratch};

const MINUTE: i64 = 60_000;

/// The first turn may be a weapon's.
fn shared() -> String {
    format!("boards = 'shared'\n{}", COVE.replace("charge = 1", ""))
}

#[test]
fn a_strike_outlasts_a_restart_and_counts_once_if_it_is_sent_again() {
    let mut server = Server::start();
    let [mut ada, _] = server.game(&shared(), None);
    ada.strike("Bomb", [4, 1]);
    assert_eq!(ada.log.len(), 9);
    server.restart();

    let mut again = server.sit(&ada.seat);
    assert_eq!(
        (&again.log, &again.state["you"]["arsenal"]),
        (&ada.log, &ada.state["you"]["arsenal"])
    );
    let strike = json!({ "weapon": "Bomb", "cell": [4, 1], "orientation": "H" });
    again.act(&json!({ "strike": { "after": 0, "strike": strike } }));
    again.act(&json!({ "say": "hello" }));
    again.until(|state| state["you"]["phrases"] == 1);
    assert_eq!(again.log, ada.log);
}

#[test]
fn a_strike_starts_the_other_players_clock() {
    let mut server = Server::start();
    let [ada, bo] = timed_under(&shared(), &server, 7200);
    server.run_for(1, &[]);
    server.sit(&ada.seat).strike("Torpedo", [0, 3]);
    for is_restarted in [false, true] {
        let left = server.sit(&bo.seat).state["deadline"]["lossInMs"].as_i64().unwrap();
        assert!((left - 120 * MINUTE).abs() < 10 * MINUTE, "{left}, restarted: {is_restarted}");
        server.restart();
    }
}

#[test]
fn a_weapon_typed_while_the_server_is_down_outlasts_a_kill_and_is_fired_once() {
    let mut server = Server::start();
    let home = Scratch::new()
        .with("cove.toml", COVE.replace("charge = 1", ""))
        .with("fleet.txt", COVE_FLEET);
    let options = [&*server.address, "--name", "Bo", "--rules", "cove.toml", "--fleet", "random"];
    let mut bo = Piped::join(&home, &options);
    let link = bo.last_word_of("this link");
    let mut ada = Piped::join(&home, &[&link, "--name", "Ada", "--fleet", "fleet.txt"]);
    bo.until("Your weapons are ready: Bomb, Torpedo.");
    server.kill();
    bo.until("Reconnecting");
    bo.types("bomb A1");
    bo.until("Your move will be sent when the connection is back.");
    drop(bo);

    start_again(&mut server);
    let mut bo = Piped::join(&home, &[&link, "--name", "Bo"]);
    bo.until("Your move from last time is sent now.");
    bo.until("You fire the Bomb at A1: A1 hit, B1 hit, B2 hit, 1 miss.");
    ada.until("Bo fires the Bomb at A1: A1 hit, B1 hit, B2 hit, 1 miss.");
    ada.until("Bo's weapons are ready: Torpedo.");
    ada.types("torpedo A4");
    bo.until("Ada fires the Torpedo from A4 to the right: ");
    bo.types("resign");
    bo.until("Seal checked");
    bo.until("Game over: Ada wins by resignation after 2 shots.");
    bo.ends_well();
    assert_ne!(finished_games(&home), 0);
}
