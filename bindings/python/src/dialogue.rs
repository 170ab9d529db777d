//! Plays a reply in text: a whole turn, or a whole fleet.

use battleship_rules::{Cell, Fleet, Notation, Ship};
use battleship_text::{Message, msg};
use pyo3::prelude::*;

use crate::advice::Adviser;
use crate::episode::{Episode, Move};
use crate::position::Position;
use crate::reply::{self, Named, Unread};

/// What came of a reply. These are keys of `info`.
#[derive(Clone, Debug, Default, IntoPyObject)]
pub struct Receipt {
    /// The shots that it used up, and how many of those fell nowhere.
    shots: usize,
    wasted: usize,
    /// What was wrong with it, if anything, in sentences.
    pub fault: String,
}

/// Plays the `reply` of the only agent, whose move it is, and gives its reward.
pub fn play(episode: &mut Episode, reply: &str) -> (f64, Receipt) {
    let side = episode.side_of(0);
    let position = episode.position(side);
    let (rules, shots) = (position.chart.rules(), position.shots);
    if position.next_ship().is_some() {
        return match reply::fleet(reply, rules) {
            Ok(fleet) => (episode.play_fleet(&fleet), Receipt::default()),
            Err(faults) => {
                let fault = sentences(&faults, rules.notation());
                (episode.play(Move::Illegal(side))[0], Receipt { fault, ..Receipt::default() })
            }
        };
    }
    let (volley, fault) = match reply::shots(reply, position.chart, shots) {
        Ok(named) => legal(named, position),
        Err(Unread::NoCell) => (Vec::new(), "No cell was found in it.".into()),
        Err(Unread::TooManyCells) => {
            (Vec::new(), "It named more cells than you had shots, so it was not clear.".into())
        }
    };
    (episode.play_volley(&volley), Receipt { shots, wasted: shots - volley.len(), fault })
}

/// The reply of the `adviser`'s teacher, which is empty once the game is over.
pub fn taught(adviser: &mut Adviser, position: Position<'_>) -> String {
    let rules = position.chart.rules();
    let cell = |cell| rules.notation().format(cell);
    let Some(own) = position.to_place() else {
        let volley = adviser.volley(position).unwrap_or_default();
        return volley.iter().copied().map(cell).collect::<Vec<_>>().join(", ");
    };
    let line = |ship: &Ship| {
        let (name, at) = (rules.class(ship.class()).name(), ship.placement());
        format!("{name} {} {}\n", cell(at.start()), at.orientation())
    };
    adviser.fleet(own).iter().flat_map(Fleet::ships).map(line).collect()
}

/// Those of the `named` cells that can be fired at, and why the rest of the turn is wasted.
fn legal(named: Vec<Named>, position: Position<'_>) -> (Vec<Cell>, String) {
    let (given, mut volley, mut faults) = (named.len(), Vec::new(), Vec::new());
    for cell in named {
        let check = |cell| Position { aimed: &volley, ..position }.check_shot(cell).map(|()| cell);
        match cell.map(check) {
            Ok(Ok(cell)) => volley.push(cell),
            Ok(Err(illegal)) => faults.push(Message::from(&illegal)),
            Err(unread) => faults.push(Message::from(&unread)),
        }
    }
    if given < position.shots {
        faults.push(msg!("move-wrong-count", due = position.shots, given));
    }
    (volley, sentences(&faults, position.chart.rules().notation()))
}

fn sentences(faults: &[Message], notation: Notation) -> String {
    faults.iter().map(|fault| fault.sentence(notation)).collect::<Vec<_>>().join(" ")
}
