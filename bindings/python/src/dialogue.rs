//! Plays a reply in text: a whole turn, or a whole fleet.

use battleship_rules::{Cell, Fleet, Move as Turn, Notation, Ship, Strike};
use battleship_session::text::status;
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
    let unclear = |fault: &str| (Vec::new(), fault.into());
    let (volley, fault) = match reply::turn(reply, position).as_deref() {
        Ok(&[Named::Strike(strike)]) if position.check_strike(strike).is_ok() => {
            let [reward, _] = episode.play(Move::Legal(side, strike.into()));
            return (reward, Receipt { shots: 1, ..Receipt::default() });
        }
        Ok(named) => legal(named, position),
        Err(Unread::NoCell) => unclear("No cell was found in it."),
        Err(Unread::TooManyCells) => {
            unclear("It named more cells than you had shots, so it was not clear.")
        }
        Err(Unread::Weapon) => unclear("It was not clear whether to fire a weapon, or where."),
    };
    (episode.play_volley(&volley), Receipt { shots, wasted: shots - volley.len(), fault })
}

/// The reply of the `adviser`'s teacher, which is empty once the game is over.
pub fn taught(adviser: &mut Adviser, position: Position<'_>) -> String {
    let rules = position.chart.rules();
    let cells = |cells: &[Cell]| status::cells(cells).text(rules.notation());
    let Some(own) = position.to_place() else {
        return match adviser.turn(position) {
            Some(Turn::Volley(volley)) => cells(&volley),
            Some(Turn::Strike(Strike { weapon, cell, orientation })) => {
                format!("{} {} {orientation}", rules.weapon(weapon).name(), cells(&[cell]))
            }
            None => String::new(),
        };
    };
    let line = |ship: &Ship| {
        let (name, at) = (rules.class(ship.class()).name(), ship.placement());
        if at.shape().is_straight() {
            format!("{name} {} {}\n", cells(&[at.start()]), at.orientation())
        } else {
            format!("{name} {}\n", cells(&at.cells().collect::<Vec<_>>()))
        }
    };
    adviser.fleet(own).iter().flat_map(Fleet::ships).map(line).collect()
}

/// Those of the `named` cells that can be fired at, and why the rest of the turn is wasted.
fn legal(named: &[Named], position: Position<'_>) -> (Vec<Cell>, String) {
    let (given, mut volley, mut faults) = (named.len(), Vec::new(), Vec::new());
    for it in named {
        let checked = match *it {
            Named::Cell(cell) => {
                Position { aimed: &volley, ..position }.check_shot(cell).map(|()| volley.push(cell))
            }
            Named::Strike(strike) => position.check_strike(strike),
            Named::Fault(ref fault) => {
                faults.push(fault.clone());
                continue;
            }
        };
        faults.extend(checked.err().as_ref().map(Message::from));
    }
    if given < position.shots && !matches!(named, [Named::Strike(_)]) {
        faults.push(msg!("move-wrong-count", due = position.shots, given));
    }
    (volley, sentences(&faults, position.chart.rules().notation()))
}

fn sentences(faults: &[Message], notation: Notation) -> String {
    faults.iter().map(|fault| fault.sentence(notation)).collect::<Vec<_>>().join(" ")
}
