//! All that release c7d3257 stored opens whole. `released/make.py` made these files with it.

use std::fs;

use serde_json::Value;

use crate::harness::server::{Seat, Server};
use crate::harness::{Scratch, assert_has, assert_says, sample};
use crate::server::terminal::{Piped, finished_games};

/// With a copy of the data folder of `owner`.
fn folder_of(owner: &str) -> Scratch {
    let (scratch, folder) = (Scratch::new(), sample(&format!("released/{owner}")));
    for file in walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap) {
        if file.file_type().is_file() {
            let name = file.path().strip_prefix(&folder).unwrap();
            scratch.write(&format!("home/{}", name.display()), fs::read(file.path()).unwrap());
        }
    }
    scratch
}

fn json(name: &str) -> Value {
    serde_json::from_slice(&fs::read(sample(&format!("released/{name}.json"))).unwrap()).unwrap()
}

/// The same, with its seats at the address that the server has now.
fn player_on(server: &Server, owner: &str) -> Scratch {
    let (scratch, games) = (folder_of(owner), json("games"));
    let (old, new) = (games["site"].as_str().unwrap(), format!("http://{}", server.address));
    for seat in scratch.json_files("home/seats") {
        fs::write(&seat, scratch.read(&seat).replace(old, &new)).unwrap();
    }
    scratch
}

#[test]
fn finished_games_count_as_they_did() {
    let stats = folder_of("ada").json("stats --json", "");
    assert!(stats["finished"] == 4 && stats["unfinished"] == 4, "{stats}");
    assert_eq!(stats["damaged"].as_array().unwrap().len(), 0);
    let (now, then) = (stats["results"].as_array().unwrap(), json("results"));
    for then in then.as_array().unwrap() {
        let is_same = |now: &&Value| ["rules", "opponent"].iter().all(|key| now[key] == then[key]);
        let now = now.iter().find(is_same).unwrap_or_else(|| panic!("no {then} in {stats}"));
        for key in ["played", "drawn", "mean_shots_to_win", "fewest_shots_to_win", "hit_rate"] {
            assert_eq!(now[key], then[key], "{key} of {then}");
        }
    }
}

#[test]
fn finished_games_are_reviewed() {
    let ada = folder_of("ada");
    for (record, verdict) in [
        ("home/games/v1-won.json", "you win in 14 shots"),
        ("home/games/v2-resigned.json", "Computer wins by resignation after 4 shots"),
        // The last to end, which is of version 3.
        ("", "on time"),
    ] {
        assert_has(&ada.ok(&format!("review {record}"), ""), verdict);
    }
}

#[test]
fn unfinished_games_are_played_to_the_end() {
    let ada = folder_of("ada");
    let lettered: Vec<_> =
        ('A'..='J').flat_map(|x| (1..=10).map(move |y| format!("{x}{y}\n"))).collect();
    let numbered = (0..100).map(|cell| format!("{} {}\n", cell / 10, cell % 10).repeat(2));
    let (lettered, numbered) = (lettered.concat(), numbered.collect::<Vec<_>>().concat());
    for (record, cells, opening) in [
        ("", &lettered, "the daily game of 2026-12-01"),
        ("home/games/v1-unfinished.json", &lettered, "classic rules, resumed after 4 shots"),
        ("home/games/v1-two-people-unfinished.json", &numbered, "resumed after 3 shots"),
        ("home/games/v2-unfinished.json", &lettered, "house rules, resumed after 4 shots"),
    ] {
        let out = ada.ok(&format!("resume --no-boards {record}"), cells);
        assert_says(&out, &[opening, "Game over"]);
    }
    assert_eq!(finished_games(&ada), 8);
}

#[cfg(unix)]
#[test]
fn settings_hold() {
    let ada = folder_of("ada");
    assert_eq!(ada.json("stats --json", "")["learning"], false);
    let mut terminal = crate::harness::terminal::Terminal::start(&ada, "play --fleet random");
    terminal.expect("Your shot");
    terminal.send("B7\r", "You fire at B7");
}

#[test]
fn a_game_against_the_computer_on_a_server_is_played_to_the_end() {
    let (server, games) = (Server::with(folder_of("host"), &[]), json("games"));
    let [id, token] = ["id", "token"].map(|key| games["computer"][key].as_str().unwrap().into());
    let mut ada = server.sit(&Seat { id, token });
    assert!(ada.has_turn() && (0..3).all(|n| ada.mark(n, n) != '-') && ada.mark(3, 3) == '-');
    ada.play_out_against_computer();
}

#[test]
fn friends_come_back_to_their_seats_and_play_to_the_end() {
    let (server, games) = (Server::with(folder_of("host"), &[]), json("games"));
    let folders = ["ada", "bo"].map(|owner| player_on(&server, owner));
    for game in ["friends", "timed"] {
        let link = format!("{}/g/{}", server.address, games[game].as_str().unwrap());
        Piped::join(&Scratch::new(), &[&link]).fails_with("already has two players");
        let mut players = folders.each_ref().map(|folder| Piped::join(folder, &[&link]));
        for player in &mut players {
            (0..100).for_each(|cell| player.types(&format!("{} {}", cell / 10, cell % 10)));
        }
        for (player, fired) in players.iter_mut().zip(["0 0", "1 1"]) {
            player.until(&format!("{fired} was already fired at"));
            player.until("Seal checked");
            player.until("Game over");
            player.ends_well();
        }
    }
    assert_eq!(folders.each_ref().map(finished_games), [4 + 2, 1 + 2]);
}
