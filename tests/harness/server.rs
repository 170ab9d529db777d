//! A server of the test's own, and players who talk to it as the page does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use battleship_rules::Notation;
use battleship_session::api::VERSION;
use battleship_session::ruleset::Ruleset;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::{PATIENCE, Scratch};

pub struct Server {
    pub child: Child,
    pub address: String,
    pub home: Scratch,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

#[derive(Clone)]
pub struct Seat {
    pub id: String,
    pub token: String,
}

pub fn launch(mut command: Command, options: &[&str]) -> (Child, String) {
    command.arg("serve").args(options);
    if !options.contains(&"--listen") {
        command.args(["--listen", "127.0.0.1:0"]);
    }
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    let (_, address) = line.split_once("http://").expect("the server says where it is");
    (child, address.trim_end_matches(['/', '\n']).to_owned())
}

impl Server {
    pub fn start() -> Self {
        Self::with(Scratch::new(), &[])
    }

    pub fn with(home: Scratch, options: &[&str]) -> Self {
        let (child, address) = launch(home.command(""), options);
        Self { child, address, home }
    }

    /// On the database that `sql` makes.
    pub fn with_stored(sql: &str) -> Self {
        let home = Scratch::new();
        std::fs::create_dir_all(home.path("home/server")).unwrap();
        let database = rusqlite::Connection::open(home.path("home/server/games.sqlite")).unwrap();
        database.execute_batch(sql).unwrap();
        drop(database);
        Self::with(home, &[])
    }

    /// Gives the process no chance to tidy up, and gives what it had logged.
    pub fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }

    pub fn restart(&mut self) {
        self.kill();
        self.launch_again();
    }

    pub fn launch_again(&mut self) {
        (self.child, self.address) = launch(self.home.command(""), &[]);
    }

    /// As if the server had been up for that long, and had then been restarted with `options`.
    pub fn run_for(&mut self, hours: i64, options: &[&str]) {
        self.kill();
        let sql = "UPDATE uptime SET milliseconds = milliseconds + ? * 3600000";
        self.database().execute(sql, [hours]).unwrap();
        (self.child, self.address) = launch(self.home.command(""), options);
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.home.path("home/server/games.sqlite")).unwrap()
    }

    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// Sends `request`, such as `GET /`, with these extra header lines.
    pub fn request(&self, request: &str, headers: &[&str], body: &str) -> Reply {
        let host = format!("Host: {}", self.address);
        let length = format!("Content-Length: {}", body.len());
        let mut lines = vec!["Connection: close", &length];
        lines.extend((!headers.iter().any(|line| line.starts_with("Host:"))).then_some(&*host));
        lines.extend(headers);
        let mut stream = self.stream();
        let text = format!("{request} HTTP/1.1\r\n{}\r\n\r\n{body}", lines.join("\r\n"));
        stream.write_all(text.as_bytes()).unwrap();
        // A server that answers before it has read everything may reset the connection after.
        let mut text = Vec::new();
        let _ = stream.read_to_end(&mut text);
        let text = String::from_utf8(text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}"), &[], "")
    }

    /// Sends `body` to a `path` under `/api`, as a client of this version.
    pub fn post_with(&self, path: &str, headers: &[&str], body: &Value) -> Reply {
        let version = format!("Battleship-Version: {VERSION}");
        let headers = [headers, &[&version]].concat();
        self.request(&format!("POST /api/{path}"), &headers, &body.to_string())
    }

    /// Makes the request called `name`.
    pub fn post(&self, name: &str, body: &Value) -> Reply {
        self.post_with(name, &[], body)
    }

    /// The same, about the game of `seat`.
    pub fn tell(&self, seat: &Seat, name: &str, body: &Value) -> Reply {
        let token = format!("Battleship-Token: {}", seat.token);
        self.post_with(&format!("games/{}/{name}", seat.id), &[&token], body)
    }

    /// The same, for a request that needs to say nothing more.
    pub fn ask(&self, seat: &Seat, name: &str) -> Reply {
        self.tell(seat, name, &if name == "record" { json!({}) } else { Value::Null })
    }

    pub fn catalog(&self) -> Value {
        self.post("catalog", &Value::Null).json()
    }

    pub fn record(&self, seat: &Seat) -> Value {
        serde_json::from_str(&self.ask(seat, "record").text()).unwrap()
    }

    pub fn create(&self, rules: &str, level: Option<&str>) -> Seat {
        self.post("new-game", &json!({ "rules": rules, "level": level, "name": "Ada" })).seat()
    }

    pub fn try_join(&self, seat: &Seat, name: &str) -> Reply {
        self.tell(seat, "join", &json!({ "name": name }))
    }

    pub fn join(&self, id: &str, name: &str) -> Seat {
        let seat = Seat::guest(id);
        self.try_join(&seat, name).json();
        seat
    }

    /// A socket that has not said hello.
    pub fn socket(&self, seat: &Seat) -> Player {
        self.socket_under("games", seat)
    }

    /// An onlooker at the game of `seat`, who has been told how it stands.
    pub fn watch(&self, seat: &Seat) -> Player {
        let link = self.ask(seat, "links").json()["watch"].take();
        let id = link.as_str().unwrap().rsplit('/').next().unwrap().to_owned();
        let mut onlooker = self.socket_under("watch", &Seat { id, token: String::new() });
        onlooker.hello();
        onlooker.hear();
        onlooker
    }

    fn socket_under(&self, route: &str, seat: &Seat) -> Player {
        let url = format!("ws://{}/api/{route}/{}/socket", self.address, seat.id);
        let (socket, _) = tungstenite::client(url, self.stream()).unwrap();
        Player {
            seat: seat.clone(),
            socket,
            state: Value::Null,
            log: Vec::new(),
            heard: Vec::new(),
        }
    }

    pub fn sit(&self, seat: &Seat) -> Player {
        let mut player = self.socket(seat);
        player.hello();
        player.until(|state| !state.is_null());
        player
    }

    /// Ada and Bo, who have placed no ships.
    pub fn pair(&self, rules: &str) -> [Player; 2] {
        let host = self.create(rules, None);
        [self.sit(&host), self.sit(&self.join(&host.id, "Bo"))]
    }

    /// Ada and Bo at the first shot, both with `fleet` unless the board is shared.
    pub fn game(&self, rules: &str, fleet: Option<&Value>) -> [Player; 2] {
        let mut players = self.pair(rules);
        if let Some(fleet) = fleet {
            for player in &mut players {
                player.act(&json!({ "place": fleet }));
            }
        }
        players.iter_mut().for_each(Player::until_started);
        players
    }

    pub fn duel(&self) -> [Player; 2] {
        self.game("duel", Some(&duel_fleet(0)))
    }

    pub fn random_fleet(&self, rules: &str) -> Value {
        self.post("fleet", &json!({ "rules": rules, "ships": [] })).json()
    }

    /// Ada against the computer, at the first shot.
    pub fn solo(&self, rules: &str, level: &str) -> Player {
        let mut player = self.sit(&self.create(rules, Some(level)));
        if player.state["you"]["ready"] == false {
            player.act(&json!({ "place": self.random_fleet(rules) }));
        }
        player.until_started();
        player
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Seat {
    /// With a token that has not been used.
    pub fn guest(id: &str) -> Self {
        static GUESTS: AtomicU32 = AtomicU32::new(0);
        Self { id: id.into(), token: format!("{:064x}", GUESTS.fetch_add(1, Ordering::Relaxed)) }
    }
}

/// A message that was sent, as a client would word it.
#[track_caller]
pub fn say(message: &Value, notation: Notation) -> String {
    serde_json::from_value::<battleship_text::Value>(message.clone()).unwrap().text(notation)
}

impl Reply {
    pub fn text(&self) -> String {
        self.json().as_str().unwrap().into()
    }

    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn seat(&self) -> Seat {
        let text = |key: &str| self.json()[key].as_str().unwrap().to_owned();
        Seat { id: text("id"), token: text("token") }
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        // A connection that is turned away gets plain words.
        let refused = serde_json::from_str::<Value>(&self.body);
        let reason = refused.map_or(self.body.clone(), |it| say(&it["reason"], Notation::Letters));
        assert!(reason.contains(words), "{reason}");
    }
}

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

/// Ships that run across from these cells.
pub fn fleet(ships: &[(&str, usize, usize)]) -> Value {
    let ship = |&(name, x, y): &(&str, usize, usize)| json!({ "name": name, "start": [x, y], "orientation": "H" });
    ships.iter().map(ship).collect()
}

/// One under another at the left edge, the Carrier on row `top`.
pub fn duel_fleet(top: usize) -> Value {
    let names = ["Carrier", "Battleship", "Submarine", "PatrolBoat"];
    fleet(&names.into_iter().zip(top..).map(|(name, y)| (name, 0, y)).collect::<Vec<_>>())
}
