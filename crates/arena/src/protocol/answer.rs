use std::fmt;

use battleship_rules::{Cell, ShipPosition, StrikeDraft};

use super::words::{self, Malformed, Xy};
use super::{Feature, VERSION};

/// A line from a bot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It speaks this version of the protocol, has this name, which may be empty, and understands
    /// these rules.
    Hello(String, Vec<Feature>),
    /// Where it hides its ships, unchecked.
    Fleet(Vec<ShipPosition>),
    /// Where it fires, unchecked.
    Shots(Vec<Cell>),
    /// The weapon that it fires instead, unchecked.
    Strike(StrikeDraft),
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
                let understood = words::keys(name).find(|&(key, _)| key == "understands");
                let understood = Feature::parse_list(understood.unwrap_or_default().1);
                Self::Hello(words::plain(name).collect::<Vec<_>>().join(" "), understood)
            }
            "fleet" => Self::Fleet(words::parse_ships(rest)?),
            "shots" => {
                Self::Shots(words::plain(rest).map(words::parse_cell).collect::<Result<_, _>>()?)
            }
            "strike" => Self::Strike(words::parse_strike(rest)?),
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(name, understood) if understood.is_empty() => {
                write!(f, "hello {VERSION} {name}")
            }
            Self::Hello(name, understood) => {
                write!(f, "hello {VERSION} {name} understands={}", Feature::list(understood, ","))
            }
            Self::Strike(strike) => words::write_strike(f, strike),
            Self::Fleet(ships) => words::write_ships(f, "fleet", ships),
            Self::Shots(cells) => {
                f.write_str("shots")?;
                cells.iter().try_for_each(|&cell| write!(f, " {}", Xy(cell)))
            }
        }
    }
}
