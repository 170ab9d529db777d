//! A server of the test's own, and players who talk to it as the page does.

mod player;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use battleship_rules::Notation;
use battleship_session::api::VERSION;
use serde_json::{Value, json};

pub use self::player::{Player, play_out};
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
