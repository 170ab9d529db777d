//! The same games through each transport: in process, the page's worker, and a server's socket.

use std::time::UNIX_EPOCH;

use battleship::{Archive, LocalGame, Transport};
use battleship_engine::{Habits, Level};
use battleship_rules::{Cell, Fleet, Move, Seed};
use battleship_session::api::{Referee, VERSION};
use battleship_session::client::Phase;
use battleship_session::room::{Action, Phrase};
use battleship_session::ruleset::Ruleset;
use battleship_session::table::{Seat, Setup, Table};
use serde_json::{Value, json};

use crate::harness::server::Server;
use crate::harness::{COVE, Scratch};

/// So small that a game is played out within [`TURNS`].
const POND: &str = "width = 3\nheight = 3\nshow_wrecks = true\n[[ships]]\nname = 'Raft'\nsize = 2";
const TURNS: usize = 12;

/// A move, and all that is heard before the next: events, and the reasons of refusals.
struct Step {
    sent: Option<Value>,
    heard: Vec<Value>,
}

/// Plays in process, and so writes the script for the others.
struct Script {
    game: Box<dyn Transport>,
    steps: Vec<Step>,
}

impl Script {
    fn of(record: &str) -> Vec<Step> {
        let scratch = Scratch::new();
        scratch.write("game.json", record);
        let archive = Archive::at(scratch.path("home"));
        let game = LocalGame::resume(&archive, &scratch.path("game.json"), None).unwrap();
        let mut script = Self { game: Box::new(game), steps: Vec::new() };
        script.listen(None);

        script.act(Action::Fire { after: 0, volley: vec![Cell::new(25, 25)] });
        script.act(Action::Say(Phrase::Hello));
        for _ in 0..TURNS {
            script.move_on();
        }
        script.act(Action::Resign);
        script.act(Action::Rematch);
        // The rematch is dealt at random, so it ends before its first shot.
        while script.game.game().view().is_none() {
            script.move_on();
        }
        script.act(Action::Resign);
        script.steps
    }

    fn move_on(&mut self) {
        let game = self.game.game();
        let action = match (game.phase(), game.view()) {
            (Phase::HandOver, _) => Action::TakeOver,
            (Phase::Placing, _) => {
                Action::Place(Fleet::random(game.rules(), &mut Seed::from(5).dice()).positions())
            }
            (Phase::YourTurn, Some(view)) if let Some(weapon) = view.arsenal().ready().next() => {
                let (strike, _) = view.target().strikes(weapon).last().unwrap();
                Action::of(&Move::Strike(strike), view.log().len(), game.rules())
            }
            (Phase::YourTurn, Some(view)) => {
                let volley = view.target().open().iter().take(view.shots_due()).collect();
                Action::Fire { after: view.log().len(), volley }
            }
            _ => return,
        };
        self.act(action);
    }

    fn act(&mut self, action: Action) {
        let sent = json!({ "round": self.game.game().round(), "action": action });
        self.game.send(action).unwrap();
        self.listen(Some(sent));
    }

    fn listen(&mut self, sent: Option<Value>) {
        let events =
            |game: &dyn Transport| game.game().events().iter().map(|it| json!(it)).collect();
        let mut heard: Vec<Value> = match self.game.receive().unwrap().first() {
            Some(refusal) => vec![json!(refusal.1)],
            None => events(&*self.game),
        };
        while let Some(task) = self.game.task() {
            task();
            self.game.receive().unwrap();
            heard.extend(events(&*self.game));
        }
        self.steps.push(Step { sent, heard });
    }
}

/// Each call goes to a new referee, as it may in a browser.
fn through_the_worker(record: &str, script: &[Step]) {
    let (mut room, mut cursor) = (Value::Null, Value::Null);
    let mut call = |name: &str, body: &Value| {
        let call = json!({
            "version": VERSION, "random": "7".repeat(64), "now": 0, "room": room, "cursor": cursor,
            "name": name, "body": body.to_string(),
        });
        let reply: Value =
            serde_json::from_str(&Referee::default().answer(&call.to_string())).unwrap();
        for (kept, given) in [(&mut room, &reply["room"]), (&mut cursor, &reply["state"]["cursor"])]
        {
            if !given.is_null() {
                *kept = given.clone();
            }
        }
        reply
    };
    call("resumed-game", &json!({ "record": record }));
    for Step { sent, heard: expected } in script {
        let mut reply = call(if sent.is_some() { "move" } else { "state" }, &json!(sent));
        let mut heard = news_in(&reply["state"], &reply["refused"]);
        while reply["awaitsStep"] == true {
            reply = call("step", &Value::Null);
            heard.extend(news_in(&reply["state"], &reply["refused"]));
        }
        assert_eq!(heard, *expected, "in the worker, after {sent:?}");
    }
}

fn through_a_socket(server: &Server, record: &str, script: &[Step]) {
    let mut player =
        server.socket(&server.post("resumed-game", &json!({ "record": record })).seat());
    for Step { sent, heard: expected } in script {
        let mut is_answered = sent.is_none();
        match sent.clone() {
            Some(mut made) => {
                made["number"] = 1.into();
                player.send(&json!({ "move": made }));
            }
            None => player.hello(),
        }
        let mut heard = Vec::new();
        while !is_answered || heard.len() < expected.len() {
            let mut message = player.hear();
            if message["type"] == "answering" {
                (message, is_answered) = (player.hear(), true);
            }
            heard.extend(news_in(&message, &message));
        }
        assert_eq!(heard, *expected, "on the socket, after {sent:?}");
    }
}

fn news_in(update: &Value, refused: &Value) -> Vec<Value> {
    let events = update["events"].as_array().into_iter().flatten();
    events.chain(refused.get("reason")).cloned().collect()
}

#[test]
fn the_same_games_give_the_same_events() {
    let record = |rules: &str, opponent: Seat| {
        let rules = Ruleset::read(rules).unwrap().rules().clone();
        let setup = Setup::new(rules, [Seat::person("Ada"), opponent], Seed::from(3));
        setup.start(UNIX_EPOCH).unwrap().to_json()
    };
    let (computer, partner) =
        (|| Seat::computer(Level::Normal, Habits::of_person()), || Seat::person("Bo"));
    let day = jiff::civil::date(2026, 12, 25);
    let server = Server::start();
    for (record, some_events) in [
        (record("classic", computer()), "opened begun said shot ended rematch-begun placed"),
        (record(POND, computer()), "shot ended rematch-begun"),
        (record("salvo", computer()), "shot ended rematch-begun"),
        (record("shared", computer()), "shot ended rematch-begun"),
        (record("shared", partner()), "shot ended rematch-begun"),
        (record("salvo", partner()), "opened shot ended rematch-begun placed"),
        (record(COVE, computer()), "strike shot ended rematch-begun"),
        (record(COVE, partner()), "strike shot ended rematch-begun"),
        (record("shared-bounty", computer()), "shot ended rematch-begun"),
        (Table::daily(day, day, UNIX_EPOCH).to_json(), "opened shot ended"),
    ] {
        let script = Script::of(&record);
        let heard = || script.iter().flat_map(|step| &step.heard);
        for kind in some_events.split(' ') {
            assert!(heard().any(|it| it["type"] == kind), "no {kind} in {record}");
        }
        assert!(heard().any(|it| it["id"].as_str().is_some_and(|id| id.starts_with("move-"))));
        through_the_worker(&record, &script);
        through_a_socket(&server, &record, &script);
    }
}
