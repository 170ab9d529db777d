//! What every front end relies on: drafts, hints, rematches, bots, rooms and records.

mod advising;
mod client;
mod clocks;
mod coach;
mod daily;
mod drafts;
mod events;
mod history;
mod one_device;
#[path = "../../examples/coach/players.rs"]
mod players;
mod programs;
mod rating;
mod referee;
mod review;
mod rulesets;
mod shot_lists;
mod table;
mod true_games;

use std::time::UNIX_EPOCH;

use battleship_engine::{Habits, Level};
use battleship_rules::{Preset, Rules, Seed};
use battleship_session::room::Room;
use battleship_session::table::{Seat, Setup, Table};

fn preset(name: &str) -> &'static Rules {
    Preset::named(name).unwrap().rules()
}

fn start(rules: &Rules, seats: [Seat; 2]) -> Table {
    Setup::new(rules.clone(), seats, Seed::from(1)).start(UNIX_EPOCH).unwrap()
}

/// Does the room's next task, which must be there.
fn advance(room: &mut Room) {
    room.complete(room.task().unwrap().run(Seed::from(1), UNIX_EPOCH)).unwrap();
}

fn friends() -> [Seat; 2] {
    ["Ada", "Bo"].map(Seat::person)
}

fn computer(level: Level) -> Seat {
    Seat::computer(level, Habits::of_person())
}
