//! One seat's socket, and all that it has been told.

use std::net::TcpStream;

use battleship_rules::Notation;
use battleship_session::api::VERSION;
use battleship_session::ruleset::Ruleset;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{Seat, say};

pub struct Player {
    pub seat: Seat,
    pub socket: WebSocket<TcpStream>,
    pub state: Value,
    /// The shots of this round.
    pub log: Vec<Value>,
    /// Every message but the beats, as it came.
    pub heard: Vec<String>,
}

impl Player {
    pub fn hello(&mut self) {
        self.send(&json!({ "hello": self.seat.token, "version": VERSION }));
    }

    /// A message in the notation of the game's rules.
    #[track_caller]
    pub fn say(&self, message: &Value) -> String {
        let rules = self.state["rules"].as_str().map(|name| Ruleset::read(name).unwrap());
        say(message, rules.map_or(Notation::Letters, |it| it.rules().notation()))
    }

    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn act(&mut self, action: &Value) {
        self.send(&json!({ "move": { "round": self.state["round"], "action": action } }));
    }

    pub fn shoot(&mut self, volley: &[[usize; 2]]) {
        self.act(&json!({ "fire": { "after": self.log.len(), "volley": volley } }));
    }

    /// Fires, waits for the answer, and gives the sentence about the shot.
    pub fn fire(&mut self, x: usize, y: usize) -> String {
        let after = self.log.len();
        self.shoot(&[[x, y]]);
        self.until_shots(after + 1);
        self.say(&self.log[after]["message"])
    }

    /// Fires a weapon that lies or runs across, and waits for the answer.
    pub fn strike(&mut self, weapon: &str, cell: [usize; 2]) {
        let (after, strike) =
            (self.log.len(), json!({ "weapon": weapon, "cell": cell, "orientation": "H" }));
        self.act(&json!({ "strike": { "after": after, "strike": strike } }));
        self.until_shots(after + 1);
    }

    pub fn hear(&mut self) -> Value {
        loop {
            let text = match self.socket.read().unwrap() {
                Message::Text(text) => text,
                // Only in a timed game does it hold anything: the number of a stage.
                Message::Ping(bytes) if bytes.is_empty() || self.state["clock"].is_number() => {
                    continue;
                }
                other => panic!("{other:?} was sent"),
            };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message == json!({ "type": "beat" }) {
                continue;
            }
            if message["type"] == "state" {
                for event in message["events"].as_array().unwrap() {
                    match event["type"].as_str().unwrap() {
                        "opened" | "rematch-begun" => self.log.clear(),
                        "shot" => self.log.push(event.clone()),
                        _ => {}
                    }
                }
                self.state = message.clone();
            }
            self.heard.push(text.to_string());
            return message;
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_there: impl Fn(&Value) -> bool) {
        while !is_there(&self.state) {
            let message = self.hear();
            assert_eq!(message["type"], "state", "{message}");
        }
    }

    pub fn until_started(&mut self) {
        self.until(|state| state["game"].is_object());
    }

    pub fn until_over(&mut self) {
        self.until(|state| state["game"]["end"].is_object());
    }

    #[track_caller]
    pub fn until_shots(&mut self, shots: usize) {
        while self.log.len() < shots {
            let message = self.hear();
            assert_eq!(message["type"], "state", "{message}");
        }
    }

    /// Gives the reason.
    #[track_caller]
    pub fn until_refused(&mut self) -> Value {
        let shots = self.log.len();
        loop {
            let mut message = self.hear();
            assert_eq!(self.log.len(), shots, "the move was made");
            if message["type"] == "refused" {
                return message["reason"].take();
            }
        }
    }

    #[track_caller]
    pub fn assert_refused(&mut self, words: &str) {
        let reason = self.until_refused();
        let reason = self.say(&reason);
        assert!(reason.contains(words), "{reason}");
    }

    pub fn verdict(&self) -> String {
        self.say(&self.state["game"]["end"]["message"])
    }

    /// The events of the latest message, in words.
    pub fn news(&self) -> Vec<String> {
        let latest: Value = serde_json::from_str(self.heard.last().unwrap()).unwrap();
        let rules = Ruleset::read(latest["rules"].as_str().unwrap()).unwrap();
        let events = latest["events"].as_array().unwrap().iter();
        events.map(|event| say(&event["message"], rules.rules().notation())).collect()
    }

    pub fn has_turn(&self) -> bool {
        self.state["game"]["yourTurn"] == true
    }

    pub fn is_over(&self) -> bool {
        self.state["game"]["end"].is_object()
    }

    /// The mark on the board that this player fires at.
    pub fn mark(&self, x: usize, y: usize) -> char {
        let marks = self.state["game"]["target"]["marks"].as_str().unwrap();
        marks.as_bytes()[y * marks.len().isqrt() + x].into()
    }

    /// Fires at the first open cells.
    pub fn take_turn(&mut self) {
        let game = &self.state["game"];
        let marks = game["target"]["marks"].as_str().unwrap();
        let side = marks.len().isqrt();
        let open = marks.match_indices('-').map(|(index, _)| [index % side, index / side]);
        let due = game["shotsDue"].as_u64().unwrap().try_into().unwrap();
        let (after, volley) = (self.log.len(), open.take(due).collect::<Vec<_>>());
        self.shoot(&volley);
        self.until_shots(after + 1);
    }

    pub fn play_out_against_computer(&mut self) {
        while !self.is_over() {
            self.take_turn();
            self.until(|state| {
                state["game"]["yourTurn"] == true || state["game"]["end"].is_object()
            });
        }
    }

    pub fn resign(&mut self) {
        self.act(&json!("resign"));
        self.until_over();
    }
}

pub fn play_out(players: &mut [Player; 2]) {
    while !players[0].is_over() {
        let mover = usize::from(players[1].has_turn());
        players[mover].take_turn();
        let shots = players[mover].log.len();
        players[1 - mover].until_shots(shots);
    }
}
