//! Fleets as text: one ship a line, as people and spreadsheets write them.

mod entry;
mod header;
mod reader;
mod words;

use std::fmt;

use crate::{Fleet, Notation, Preset, Rules, ShipPosition};

/// The longest faulty text, in bytes, that is read again under each preset.
const LONGEST_RETRIED: usize = 16 * 1024;

/// All that is wrong with a fleet file. It shows as one fault a line, and is safe to print.
#[derive(Clone, Debug, thiserror::Error)]
pub struct FleetFileError {
    faults: Vec<Fault>,
    fits: Option<&'static Preset>,
}

#[derive(Clone, Debug)]
struct Fault {
    line: Option<usize>,
    message: String,
}

impl FleetFileError {
    /// Each fault's line, from 1, and its cause and mend. A fault of the whole file has no line.
    pub fn faults(&self) -> impl Iterator<Item = (Option<usize>, &str)> {
        self.faults.iter().map(|fault| (fault.line, fault.message.as_str()))
    }

    /// A preset under which the file has no fault.
    #[must_use]
    pub const fn fits(&self) -> Option<&'static Preset> {
        self.fits
    }
}

impl fmt::Display for FleetFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.faults().map(|(line, message)| match line {
            Some(line) => format!("line {line}: {message}"),
            None => message.to_owned(),
        });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl Fleet {
    /// Reads a fleet file: a name, a start cell and a direction on each line.
    ///
    /// Whatever the rules, a cell is `x y` (column, then row, from 0) or `A1`, unless a header
    /// names the columns in another order. A fleet's `Display` writes this format.
    ///
    /// ```
    /// use battleship_rules::{Fleet, Rules};
    ///
    /// let rules = Rules::from_toml("[[ships]]\nname = 'Patrol Boat'\nsize = 2")?;
    /// let fleet = Fleet::from_text(&rules, "ship,row,column,heading\npatrol boat,5,4,down")?;
    /// assert_eq!(fleet.to_string(), "PatrolBoat 4 5 V\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// With every fault in the text, or the first fifty.
    pub fn from_text(rules: &Rules, text: &str) -> Result<Self, FleetFileError> {
        let text = text.replace("\r\n", "\n");
        let fits = |preset: &&Preset| {
            text.len() <= LONGEST_RETRIED && reader::read(preset.rules(), &text).is_ok()
        };
        reader::read(rules, &text)
            .map_err(|faults| FleetFileError { faults, fits: Preset::all().iter().find(fits) })
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.positions().into_iter().try_for_each(|ShipPosition { name, start, orientation }| {
            writeln!(f, "{name} {} {orientation}", Notation::Xy.format(start))
        })
    }
}
