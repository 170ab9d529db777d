use std::fmt;

use battleship_rules::{Cell, ShipPosition};

use super::VERSION;
use super::words::{self, Malformed, Xy};

/// A line from a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It speaks this version of the protocol, and has this name, which may be empty.
    Hello(String),
    /// Where it hides its ships, unchecked.
    Fleet(Vec<ShipPosition>),
    /// Where it fires, unchecked.
    Shots(Vec<Cell>),
}

impl Answer {
    /// Reads one line. Gives `None` if it does not begin as any answer does.
    ///
    /// # Errors
    /// If the line begins as an answer and does not go on as one.
    pub fn parse(line: &str) -> Result<Option<Self>, Malformed> {
        let (keyword, rest) = words::split(line);
        Ok(Some(match keyword {
            "hello" => {
                let (version, name) = words::split(rest);
                if version.parse() != Ok(VERSION) {
                    let form = format!("the version, {VERSION}, after `hello`");
                    return Err(Malformed::expected(&form, version));
                }
                Self::Hello(words::plain(name).collect::<Vec<_>>().join(" "))
            }
            "fleet" => Self::Fleet(words::parse_ships(rest)?),
            "shots" => {
                Self::Shots(words::plain(rest).map(words::parse_cell).collect::<Result<_, _>>()?)
            }
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(name) => write!(f, "hello {VERSION} {name}"),
            Self::Fleet(ships) => words::write_ships(f, "fleet", ships),
            Self::Shots(cells) => {
                f.write_str("shots")?;
                cells.iter().try_for_each(|&cell| write!(f, " {}", Xy(cell)))
            }
        }
    }
}
