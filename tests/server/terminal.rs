//! `battleship join`, line by line. `web/tests/proxies.test.js` has it play a browser, over TLS.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};

use serde_json::{Value, json};

use crate::harness::server::{Seat, Server, duel_fleet, launch};
use crate::harness::{PATIENCE, Scratch};

pub struct Piped {
    child: Child,
    lines: Receiver<String>,
}

impl Piped {
    pub fn join(home: &Scratch, arguments: &[&str]) -> Self {
        Self::with(home, arguments, &[])
    }

    pub fn with(home: &Scratch, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut command = home.command("");
        command.envs(variables.iter().copied());
        command.args(["join", "--no-boards"]).args(arguments);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let (output, (sender, lines)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        std::thread::spawn(move || {
            output.lines().try_for_each(|line| sender.send(line.ok()?).ok())
        });
        Self { child, lines }
    }

    pub fn types(&mut self, lines: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    }

    /// The next line that holds `words`.
    #[track_caller]
    pub fn until(&mut self, words: &str) -> String {
        let mut seen = Vec::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(words) {
                return line;
            }
            seen.push(line);
        }
        panic!("no {words:?} in {seen:#?}");
    }

    pub fn last_word_of(&mut self, words: &str) -> String {
        self.until(words).rsplit(' ').next().unwrap().into()
    }

    #[track_caller]
    pub fn ends_well(&mut self) {
        assert!(self.child.wait().unwrap().success());
    }

    #[track_caller]
    pub fn fails_with(mut self, words: &str) -> String {
        let error = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        assert!(error.contains(words), "{error}");
        assert!(!self.child.wait().unwrap().success());
        error
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn start_again(server: &mut Server) {
    let address = server.address.clone();
    (server.child, _) = launch(server.home.command(""), &["--listen", &address]);
}

/// Bo has the first shot against Ada, and has lost the server.
fn cut_off(server: &mut Server, home: &Scratch) -> (Piped, String, Seat) {
    let mut bo = Piped::join(home, &[&server.address, "--name", "Bo", "--fleet", "random"]);
    let link = bo.last_word_of("this link");
    let seat = server.join(link.rsplit('/').next().unwrap(), "Ada");
    server.sit(&seat).act(&json!({ "place": duel_fleet(0) }));
    bo.until("Your shot");
    server.kill();
    bo.until("Reconnecting");
    (bo, link, seat)
}

pub fn seat_file(home: &Scratch) -> PathBuf {
    home.json_files("home/seats").remove(0)
}

pub fn finished_games(home: &Scratch) -> serde_json::Value {
    home.json("stats --json", "")["finished"].take()
}

#[test]
fn a_shot_typed_while_the_server_is_down_is_fired_and_the_record_is_saved_once() {
    let (mut server, home) = (Server::start(), Scratch::new());
    let mut bo = Piped::join(&home, &[&server.address, "--name", "Bo", "--fleet", "random"]);
    let link = bo.last_word_of("this link");
    let seat = server.join(link.rsplit('/').next().unwrap(), "\u{1b}[2JAda");
    server.sit(&seat).act(&json!({ "place": duel_fleet(0) }));
    bo.until("Your shot");

    server.kill();
    bo.until("Reconnecting");
    bo.types("0 0");
    start_again(&mut server);
    bo.until("You fire at 0 0: hit.");
    bo.types("0 0");
    bo.until("already fired at");
    server.sit(&seat).resign();
    assert!(bo.until("'s fleet: Carrier from 0 0 to 4 0").starts_with("[2JAda"));
    bo.until("Seal checked");
    bo.until("Game over: you win by resignation after 1 shot.");
    assert!(bo.child.wait().unwrap().success());

    Piped::join(&home, &[&link]).until("Game over: you win");
    assert_eq!(finished_games(&home), 1);
}

#[test]
fn a_seat_against_the_servers_computer_is_played_to_its_record() {
    let (server, home) = (Server::start(), Scratch::new());
    let Seat { id, token, .. } = server.create("classic", Some("easy"));
    let link = format!("{}/g/{id}#seat={token}", server.address);
    let mut ada = Piped::join(&home, &[&link, "--fleet", "random"]);
    ada.types("hint\nA1\nresign");
    ada.until("There are no hints");
    ada.until("You fire at A1");
    ada.until("Computer fires at");
    ada.until("Seal checked");
    ada.until("Game over: Computer wins by resignation");
    ada.ends_well();
    assert_eq!(finished_games(&home), 1);
}

#[test]
fn a_phrase_and_a_shot_typed_offline_outlast_a_kill_and_are_sent_once() {
    let (mut server, home) = (Server::start(), Scratch::new());
    let (mut bo, link, ada) = cut_off(&mut server, &home);
    bo.types("say good luck");
    bo.until("Your phrase will be sent when the connection is back.");
    bo.types("0 0");
    bo.until("Your move will be sent when the connection is back.");
    drop(bo);

    start_again(&mut server);
    let mut bo = Piped::join(&home, &[&link]);
    bo.until("Your move from last time is sent now.");
    bo.until("You fire at 0 0: hit.");
    drop(bo);
    let ada = server.sit(&ada);
    assert_eq!((ada.log.len(), &ada.state["opponent"]["phrases"]), (1, &json!(1)));
    assert!(ada.news().last().unwrap().ends_with("says: Good luck!"));
    assert!(!std::fs::read_to_string(seat_file(&home)).unwrap().contains("outbox"));
}

#[test]
fn a_resignation_made_offline_is_sent_unless_the_player_has_played_on_elsewhere() {
    for plays_on in [false, true] {
        let (mut server, home) = (Server::start(), Scratch::new());
        let (mut bo, link, ada) = cut_off(&mut server, &home);
        bo.types("resign");
        bo.until("Your move will be sent");
        drop(bo);

        start_again(&mut server);
        if plays_on {
            let kept: Value =
                serde_json::from_slice(&std::fs::read(seat_file(&home)).unwrap()).unwrap();
            let token = kept["token"].as_str().unwrap().into();
            server.sit(&Seat { token, ..ada.clone() }).fire(0, 0);
        }
        let words = if plays_on { "so that is not sent" } else { "Game over: Ada wins" };
        Piped::join(&home, &[&link]).until(words);
        assert_eq!(server.sit(&ada).is_over(), !plays_on);
    }
}

#[test]
fn a_phrase_that_can_never_arrive_is_told_of() {
    let (mut server, home) = (Server::start(), Scratch::new());
    let (mut bo, ..) = cut_off(&mut server, &home);
    bo.types("say 1");
    bo.until("Your phrase will be sent");
    server.home = Scratch::new();
    start_again(&mut server);
    assert!(bo.fails_with("no such game").contains("Your phrase may not have arrived."));
}

#[test]
fn a_seat_of_the_first_format_is_taken_again() {
    let (server, home) = (Server::start(), Scratch::new());
    let host = server.create("shared", None);
    let mut seat: Value = serde_json::from_str(include_str!("seat-1.json")).unwrap();
    let token = seat["token"].as_str().unwrap().into();
    server.try_join(&Seat { token, ..host.clone() }, "Bo").json();
    (seat["id"], seat["origins"]) = (json!(host.id), json!([format!("http://{}", server.address)]));
    let folder = home.path("home/seats").join(&host.id);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("seat.json"), seat.to_string()).unwrap();
    Piped::join(&home, &[&format!("{}/g/{}", server.address, host.id)]).until("playing Ada");
}

#[test]
fn two_scripts_on_one_machine_play_a_game_out_and_neither_takes_the_others_seat() {
    let (server, home) = (Server::start(), Scratch::new());
    let mut ada = Piped::join(&home, &[&server.address, "--name", "Ada", "--rules", "shared"]);
    let link = ada.last_word_of("this link");
    Piped::join(&home, &[&link]).until("This is your own seat");
    let mut bo = Piped::join(&home, &[&link, "--name", "Bo"]);
    for (player, parity) in [(&mut ada, 0), (&mut bo, 1)] {
        (parity..100)
            .step_by(2)
            .for_each(|cell| player.types(&format!("{} {}", cell / 10, cell % 10)));
    }
    let verdicts = [&mut ada, &mut bo].map(|player| player.until("Game over"));
    assert_eq!(
        verdicts[0].replace("you win", "Ada wins"),
        verdicts[1].replace("you win", "Bo wins")
    );
    Piped::join(&home, &[&link]).fails_with("say who you are with --name");
}

#[test]
fn a_private_link_gives_its_seat_and_the_games_before_a_rematch() {
    let (server, home) = (Server::start(), Scratch::new());
    let mut players = server.game("shared", None);
    players[0].resign();
    for player in &mut players {
        player.act(&json!("rematch"));
    }
    players[1].until(|state| state["round"] == 1 && state["game"].is_object());
    let link = server.ask(&players[1].seat, "links").json()["seat"].take();
    let mut bo = Piped::join(&home, &[link.as_str().unwrap()]);
    bo.types("say good luck\nresign");
    bo.until("You say: Good luck!");
    bo.until("Game over: Ada wins");
    assert_eq!(finished_games(&home), 2);
}

#[test]
fn a_changed_seal_is_told() {
    let (server, home) = (Server::start(), Scratch::new());
    let host = server.create("shared", None);
    let link = format!("{}/g/{}", server.address, host.id);
    Piped::join(&home, &[&link]).until("Waiting for Ada, who is away.");
    server.sit(&host).until_started();
    Piped::join(&home, &[&link]).until("you can claim the game in 3 days");
    let path = seat_file(&home);
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, text.replace(r#""seal":[0,""#, r#""seal":[0,"0"#)).unwrap();
    server.sit(&host).resign();
    Piped::join(&home, &[&link]).until("SEAL BROKEN");
}

#[test]
fn a_bad_fleet_file_takes_no_seat_and_a_full_game_says_so() {
    let (server, home) = (Server::start(), Scratch::new());
    let host = server.create("duel", None);
    let link = format!("{}/g/{}", server.address, host.id);
    Piped::join(&home, &[&link, "--fleet", "missing.txt"]).fails_with("missing.txt");
    server.join(&host.id, "Bo");
    Piped::join(&home, &[&link]).fails_with(&format!(
        "already has two players; `battleship join http://{}` starts a game of your own",
        server.address
    ));
    Piped::join(&home, &[&link, "--clock", "1m"]).fails_with("has its rules and clock");
    Piped::join(&home, &[&format!("{link}0")]).fails_with("no such game");
}

#[test]
fn an_invite_that_was_called_off_says_so_and_how_to_start_a_game() {
    let (server, home) = (Server::start(), Scratch::new());
    let mut ada = server.sit(&server.create("duel", None));
    ada.act(&json!("leave"));
    ada.until(|state| state["calledOff"].is_object());
    let link = format!("{}/g/{}", server.address, ada.seat.id);
    Piped::join(&home, &[&link]).fails_with("was called off; `battleship join http");
}

#[test]
fn line_by_line_each_clock_is_told_as_it_starts() {
    let (server, home) = (Server::start(), Scratch::new());
    let mut ada = Piped::join(&home, &[&server.address, "--name", "Ada", "--clock", "1h"]);
    ada.until("with 1 hour to place ships and 1 hour a turn.");
    let link = ada.last_word_of("this link");
    let mut bo = Piped::join(&home, &[&link, "--name", "Bo"]);
    for player in [&mut ada, &mut bo] {
        player.until("You have 60 minutes to place your ships.");
    }
    ada.types("random");
    ada.until("Bo has 60 minutes to place their ships.");
    bo.types("random");
    ada.until("You have 60 minutes to fire.");
    bo.until("Ada has 60 minutes to fire.");
}

#[test]
fn a_server_that_cannot_be_played_with_is_named_for_what_it_is() {
    let other = r#"{"type":"refused","kind":"other-version","status":412,"reason":"reload"}"#;
    for (answers, words) in [
        (&[(412, other)][..], "update whichever is older"),
        (&[(200, "<html>")], "no battleship server"),
        (&[(502, "<html>")], "not answering behind its proxy"),
        (&[(404, "<html>")], "no battleship server"),
        (&[(401, "")], "wants a password; join at a terminal"),
        (&[(403, "<html>")], "does not let you in (403 Forbidden)"),
        (&[(407, "<html>")], "wants a password; set HTTP_PROXY"),
        (&[(418, "<html>")], "answers 418"),
        (&[(500, "<html>")], "has a fault of its own"),
    ] {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let home = Scratch::new();
        let terminal = Piped::join(&home, &[&listener.local_addr().unwrap().to_string()]);
        let answer = |(status, body): &(u16, &str)| {
            let mut stream = listener.accept().unwrap().0;
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            write!(stream, "HTTP/1.1 {status} \r\nContent-Length: {}\r\n\r\n{body}", body.len())
                .unwrap();
            stream
        };
        let _open: Vec<_> = answers.iter().map(answer).collect();
        terminal.fails_with(words);
    }
}
