//! Two full screens at one game on a server.

use std::io::{Read, Write};
use std::net::TcpListener;

use rustix::process::Signal;

use super::{CTRL_C, RIGHT};
use crate::harness::server::Server;
use crate::harness::terminal::Terminal;
use crate::harness::{Scratch, quoted};

fn link_on(terminal: &mut Terminal, before: &str) -> String {
    terminal.expect(before);
    let text = terminal.text();
    text.split_once(before).unwrap().1.split_whitespace().next().unwrap().into()
}

#[test]
fn two_friends_place_fire_talk_and_agree_to_a_rematch() {
    let folders = [(); 3].map(|()| Scratch::new());
    let mut server = Terminal::start(&folders[0], "serve --listen 127.0.0.1:0");
    server.expect("Ctrl-C");
    let address = link_on(&mut server, "is at ");
    let mut ada =
        Terminal::start(&folders[1], &format!("join {address} --rules classic --clock 1h"));
    ada.expect("Your name:");
    ada.send("Ada\r", "Which ship?");
    let link = link_on(&mut ada, "this link: ");
    ada.send("random\r", "Waiting for a friend");
    let mut bo = Terminal::start(&folders[2], &format!("join {link} --name Bo --fleet random"));
    bo.expect("Ada invites you to play.");
    bo.expect("1 hour a turn.");
    bo.expect("Press Enter to join");
    assert!(ada.text().contains("Waiting for a friend"));
    bo.send("\r", "");

    ada.expect("You have 60 minutes to fire.");
    bo.expect("Ada has 60 minutes to fire.");
    bo.send("A1\r", "It is not your turn.");
    ada.send(&format!("{RIGHT}\r"), "You fire at F5");
    bo.expect("Ada fires at F5");
    bo.send("J10\rsay 3\r", "You fire at J10");
    ada.expect("Bo says: Good shot!");
    ada.send("resign\r", "Give up, and lose the game? (y/N)");
    ada.send("\r", "The game goes on.");
    ada.send("resign\ry\r", "Seal checked");
    bo.expect("Game over: you win by resignation");
    bo.send("\x12", "Type withdraw");
    ada.expect("Bo offers a rematch.");
    ada.send("decline\r", "You said no to a rematch.");
    bo.expect("Ada said no to a rematch.");
    bo.send("\x12", "Type withdraw");
    ada.expect("Play Bo again?");
    ada.send("accept\r", "Which ship?");
    ada.expect("You have 60 minutes to place your ships.");
    ada.send("last\r", "Waiting for Bo");
    assert!(ada.end(CTRL_C).contains(&format!("`battleship join {link}`")));
    bo.expect("Your shot");
    bo.end("quit\r");
    server.send(CTRL_C, "Stopped.");
}

#[test]
fn a_link_and_a_password_are_asked_for_and_the_password_is_not_shown() {
    let (folder, site) = (Scratch::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let refuse = || {
        let (mut stream, mut request) = (site.accept().unwrap().0, [0; 8192]);
        let length = stream.read(&mut request).unwrap();
        write!(stream, "HTTP/1.1 401 \r\nContent-Length: 0\r\n\r\n").unwrap();
        String::from_utf8_lossy(&request[..length]).into_owned()
    };
    let mut ada = Terminal::start(&folder, "join");
    ada.expect("The link");
    let address = site.local_addr().unwrap().to_string();
    ada.send(&format!("{address}\r"), &address);
    assert!(!refuse().contains("Basic"));
    ada.expect("User name:");
    ada.send("class\r", "Password:");
    ada.wait_until("the echo to stop", |ada| !ada.modes().is_empty());
    ada.send("secret\r", "Password:");
    assert!(refuse().contains("Basic Y2xhc3M6c2VjcmV0"));
    ada.expect("did not accept that name and password");
    assert!(ada.wait() == 1 && !ada.text().contains("secret"));
}

/// A server with these `options`, and Ada and Bo at the first shot of a game on it.
fn table(folders: &[Scratch; 3], options: &str, ada: &str, bo: &str) -> [Terminal; 3] {
    let mut server = Terminal::start(&folders[0], &format!("serve --listen 127.0.0.1:0 {options}"));
    server.expect("Ctrl-C");
    let address = link_on(&mut server, "is at ");
    let is_timed = ada.contains("--clock");
    let mut ada = Terminal::start(&folders[1], &format!("join {address} --rules shared {ada}"));
    ada.expect("Your name:");
    ada.send("Ada\r", "Waiting for a friend");
    let link = link_on(&mut ada, "this link: ");
    let mut bo = Terminal::start(&folders[2], &format!("join {link} --name Bo {bo}"));
    if is_timed {
        bo.expect("Press Enter to join");
        bo.send("\r", "");
    }
    ada.expect("Your shot");
    bo.expect("Waiting for Ada");
    [server, ada, bo]
}

#[test]
fn line_by_line_a_move_that_waits_is_acknowledged_and_ctrl_c_says_how_things_stand() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [mut server, mut ada, mut bo] = table(&folders, "", "--plain --clock 1h", "--plain");
    server.send(CTRL_C, "Stopped.");
    ada.expect("Reconnecting");
    ada.send("0 0\r", "will be sent when the connection is back");
    // Only Ada has used the line editor, which watches for signals of its own.
    let [ada, bo] = [&mut ada, &mut bo].map(|player| player.end(CTRL_C).replace('\n', ""));
    assert!(ada.contains("Goodbye. Your move is saved, and is sent when you join again."), "{ada}");
    assert!(bo.contains("Goodbye. `battleship join http"), "{bo}");
}

#[test]
fn line_by_line_a_person_who_resigns_is_asked_first() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [_server, _ada, mut bo] = table(&folders, "", "", "--plain");
    bo.send("resign\r", "Give up, and lose the game? (y/N)");
    bo.send("0 0\r", "The game goes on.");
    bo.send("resign\ryes\r", "Game over: Ada wins");
}

#[test]
fn line_by_line_a_rematch_is_declined_and_whoever_offered_is_told_even_later() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [mut server, mut ada, mut bo] = table(&folders, "", "--plain", "--plain");
    bo.send("resign\ryes\r", "Type rematch");
    bo.send("rematch\r", "Type withdraw");
    ada.expect("Play Bo again?");
    ada.send("no\r", "You said no to a rematch.");
    bo.expect("Ada said no to a rematch.");
    bo.end("quit\r");
    let seat = std::fs::read_dir(folders[2].path("home/seats")).unwrap().next().unwrap();
    let address = link_on(&mut server, "is at ");
    let again =
        format!("join --plain --no-boards {address}g/{}", seat.unwrap().file_name().display());
    Terminal::start(&folders[2], &again).expect("Ada said no to a rematch.");
}

#[test]
fn the_full_screen_fails_once_the_game_is_gone_from_its_server() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [mut server, mut ada, _bo] = table(&folders, "", "", "");
    let address = link_on(&mut server, "is at http://");
    server.end(CTRL_C);
    let empty = Scratch::new();
    let _server = Terminal::start(&empty, &format!("serve --listen {}", address.trim_matches('/')));
    ada.expect("Press Enter to leave.");
    ada.send("\r", "error: ");
    assert_eq!(ada.wait(), 1);
    assert!(ada.text().contains("no such game"), "{}", ada.text());
}

#[test]
fn a_record_that_the_disk_refused_is_saved_on_leaving_and_only_once() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [mut server, mut ada, mut bo] = table(&folders, "", "", "--plain");
    let games = [1, 2].map(|player| folders[player].path("home/games"));
    for path in &games {
        std::fs::write(path, "in the way").unwrap();
    }
    bo.send("resign\ry\r", "The record is not saved");
    ada.expect("The record is not saved");
    for path in &games {
        std::fs::remove_file(path).unwrap();
    }
    assert!(ada.end(CTRL_C).contains("The record is saved"));
    bo.signal(Signal::TERM);
    bo.wait();

    let seat = std::fs::read_dir(folders[2].path("home/seats")).unwrap().next().unwrap();
    let address = link_on(&mut server, "is at ");
    let again = format!("join {address}g/{}", seat.unwrap().file_name().display());
    let count = |player: usize| folders[player].json_files("home/games").len();
    assert_eq!([count(1), count(2)], [1, 1]);
    Terminal::start(&folders[2], &again).expect("The record is saved");
    assert_eq!(count(2), 1);
}

#[test]
fn a_friends_phrase_outlasts_their_shot_and_goes_at_the_next_key() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [_server, mut ada, mut bo] = table(&folders, "", "", "");
    ada.send("say good luck\r0 0\r", "You fire at 0 0");
    bo.expect("Your shot");
    bo.expect("Ada says: Good luck!");
    bo.send("1", "");
    bo.wait_until("cleared", |bo| !bo.text().contains("Ada says"));
}

#[test]
fn both_are_told_when_a_slow_players_game_can_be_claimed() {
    let folders = [(); 3].map(|()| Scratch::new());
    let [_server, mut ada, mut bo] = table(&folders, "--claim-after 5s", "--plain", "");
    ada.expect("You have not moved for a long time, so Bo can claim the game.");
    bo.expect("Ada has not moved for a long time. Type claim");
}

#[test]
fn a_lockout_ends_the_other_full_screen_with_the_reason() {
    let (folders, laptop) = ([(); 3].map(|()| Scratch::new()), Scratch::new());
    let [mut server, mut ada, _bo] = table(&folders, "", "", "");
    ada.send("links\r", "keep to yourself");
    // The link is longer than a row.
    let link = ada.end(CTRL_C).split_once("yourself: ").unwrap().1.replace('\n', "");
    let [mut ada, mut other] =
        [&folders[1], &laptop].map(|it| Terminal::start(it, &format!("join {}", quoted(&link))));
    ada.expect("Your shot");
    other.expect("Your shot");
    ada.send("lockout\r", "Only this device has your seat now.");
    other.expect("locked from another device");
    ada.send("0 0\r", "You fire at 0 0");
    server.send(CTRL_C, "Stopped.");
}

#[test]
fn a_game_against_the_servers_computer_is_left_for_the_menu_like_any_other() {
    let (server, folder) = (Server::start(), Scratch::new());
    let seat = server.create("classic", Some("easy"));
    let link = format!("{}/g/{}#seat={}", server.address, seat.id, seat.token);
    let mut ada = Terminal::start(&folder, &format!("join {} --fleet random", quoted(&link)));
    ada.expect("Your shot");
    ada.send("\x1b", "Continue");
    ada.send("\r", "Your shot");
    ada.send("A1\r", "Computer fires at");
    let farewell = ada.end(CTRL_C);
    assert!(farewell.starts_with("`battleship join "), "{farewell}");
}
