//! Fleets as text: listed, drawn, or in the JSON that `check --json` prints.

mod builder;
mod columns;
mod cutting;
mod direction;
mod drawn;
mod json;
mod list;
mod position;
mod ship_line;
mod titles;

use std::fmt;

use battleship_rules::{Fleet, Notation, Placement, Preset, Rules};
use battleship_text::{Message, msg};

pub use self::direction::{turn_named, turn_names};
pub use self::json::fleet_json;
use crate::Fault;
use crate::drawing::Drawing;
use crate::point::{lettering, other_alphabet};
use crate::rows::{is_json, lines, words};

const MOST_FAULTS: usize = 50;
/// The longest faulty text, in bytes, that is read again under other rules.
const LONGEST_RETRIED: usize = 16 * 1024;

/// Gives [`Fleet`] its `from_text`.
pub trait FromText: Sized {
    /// Reads a fleet file: a ship on each line, a drawing of the board, or what
    /// `battleship check --json` prints.
    ///
    /// A line has a name or a size, and then a start and a direction, both ends, or every cell. A ship
    /// that is not straight has its first cell and an orientation such as `R180`, or every cell.
    /// Whatever the rules, numbers are `x y` (column, then row, from 0), and the letter of `A1` is
    /// the column, unless a header or the rules' lettering says otherwise. A fleet's `Display`
    /// writes this format.
    ///
    /// # Errors
    /// With every fault in the text, or the first fifty.
    fn from_text(rules: &Rules, text: &str) -> Result<Self, FleetFileError>;
}

/// All that is wrong with a fleet file. It shows as one fault a line, and is safe to print.
#[derive(Clone, Debug)]
pub struct FleetFileError {
    faults: Vec<Fault>,
    fits: Option<&'static Preset>,
}

impl FleetFileError {
    /// Each fault's line, from 1, and its cause and mend. A fault of the whole file has no line.
    pub fn faults(&self) -> impl Iterator<Item = (Option<usize>, String)> {
        self.faults.iter().map(|fault| (fault.line, fault.cause.to_string()))
    }

    /// A preset under which the file has no fault.
    pub const fn fits(&self) -> Option<&'static Preset> {
        self.fits
    }
}

impl fmt::Display for FleetFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.faults().map(|(line, cause)| match line {
            Some(line) => msg!("at-line", line, cause).to_string(),
            None => cause,
        });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for FleetFileError {}

impl FromText for Fleet {
    fn from_text(rules: &Rules, text: &str) -> Result<Self, FleetFileError> {
        let fleet = read_with_hints(rules, text);
        if fleet.is_ok() || !is_json(text) {
            return fleet;
        }
        let list = json::as_list(text);
        let list = list.map_err(|fault| FleetFileError { faults: vec![fault], fits: None })?;
        read_with_hints(rules, &list).map_err(|mut error| {
            error.faults = error.faults.into_iter().map(json::by_ship).collect();
            error
        })
    }
}

fn read_with_hints(rules: &Rules, text: &str) -> Result<Fleet, FleetFileError> {
    let mut faults = match read(rules, text, MOST_FAULTS) {
        Ok(fleet) => return Ok(fleet),
        Err(faults) => faults,
    };
    faults.drain(MOST_FAULTS.min(faults.len() - 1)..faults.len() - 1);
    if text.len() > LONGEST_RETRIED {
        return Err(FleetFileError { faults, fits: None });
    }
    if let Some(hint) = other_lettering(rules, text) {
        faults.push(Fault::of_file(hint));
        return Err(FleetFileError { faults, fits: None });
    }
    // Of presets that take the same fleets, only the first need be tried.
    let mut tried = vec![rules];
    let fits = Preset::all().iter().find(|preset| {
        let is_new = !tried.iter().any(|other| take_the_same_fleets(other, preset.rules()));
        tried.push(preset.rules());
        is_new && read(&preset.rules().with_notation(rules.notation()), text, 1).is_ok()
    });
    Err(FleetFileError { faults, fits })
}

/// A list that gives the whole fleet counts, unless a drawing beside it shows another.
fn read(rules: &Rules, text: &str, most_faults: usize) -> Result<Fleet, Vec<Fault>> {
    let list = list::read(rules, &mut lines(text), most_faults);
    let drawing = match Drawing::find(text, rules.grid(), |_| true) {
        Ok(None) => return list.fleet,
        Ok(Some(drawing)) => drawing,
        Err(fault) => return list.fleet.map_err(|_| vec![fault]),
    };
    let is_named = list.has_ships && list.fleet.is_ok();
    let mut around = lines(text).filter(|(line, _)| !drawing.lines.contains(line));
    let around = if is_named { list } else { list::read(rules, &mut around, most_faults) };
    let refuse = |cause| Err(vec![Fault::at(*drawing.lines.start(), cause)]);
    match (around.fleet, drawn::read(rules, &drawing)) {
        (Ok(listed), Ok(drawn)) if places(&listed) != places(&drawn) => {
            refuse(msg!("fleet-file-drawing-differs"))
        }
        (Ok(listed), drawn) if around.has_ships || drawn.is_err() => Ok(listed),
        _ if around.has_ships => refuse(msg!("fleet-file-drawing-beside-list")),
        (_, drawn) => drawn.and_then(|fleet| drawn::check_key(text, &drawing, fleet)),
    }
}

fn places(fleet: &Fleet) -> Vec<Placement> {
    let mut places: Vec<_> = fleet.ships().iter().map(|ship| ship.placement()).collect();
    places.sort_unstable();
    places
}

/// What to say if the file has no fault once its letters are read another way.
fn other_lettering(rules: &Rules, text: &str) -> Option<Message> {
    let own = lettering(rules.notation());
    // In another alphabet, a faulty line would merely pass for a title.
    let is_used = |other| {
        (other == Notation::Cyrillic) == (own == Notation::Cyrillic)
            || words(text).into_iter().any(|word| other_alphabet(word, own).is_some())
    };
    let mut others = Notation::ALL.iter().copied().filter(|&it| it.is_lettered() && it != own);
    let other =
        others.find(|&it| is_used(it) && read(&rules.with_notation(it), text, 1).is_ok())?;
    Some(msg!("fleet-file-other-lettering", notation = other.name()))
}

fn take_the_same_fleets(one: &Rules, other: &Rules) -> bool {
    (one.grid(), one.touching(), one.islands(), one.classes())
        == (other.grid(), other.touching(), other.islands(), other.classes())
}
