use std::fmt;

use battleship_rules::{Cell, FleetError, Outcome, Rules, ShipPosition, StrikeDraft};
use battleship_session::contestant::{Ending, OpponentKind};
use battleship_session::text::outcome_word;

use super::VERSION;
use super::game_settings::GameSettings;
use super::stock::Stock;
use super::words::{self, Malformed, Xy};

/// A line from the referee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Asks for the bot's name.
    Hello,
    /// There is a new opponent.
    Match(OpponentKind),
    /// A game begins.
    Game(GameSettings),
    /// Asks for a fleet.
    Place,
    /// Asks for this many shots, or a weapon of these.
    Fire(usize, Stock),
    /// The results that follow are those of a weapon: the bot's own, or the opponent's.
    Strike { strike: StrikeDraft, is_own: bool },
    /// What came of one of the bot's shots.
    Result(ShotResult),
    /// What came of one of the opponent's.
    Incoming(ShotResult),
    /// In place of the result of a shot that was not legal, why not.
    Wasted(String),
    /// Where a ship lay that has just sunk, on the board that the bot fires at.
    Wreck(ShipPosition),
    /// Where the opponent's ships lay.
    Reveal(Vec<ShipPosition>),
    /// The game has ended.
    Over(Ending),
    /// Nothing follows.
    Quit,
}

/// A shot and its outcome, with any ship given by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShotResult {
    pub(super) cell: Cell,
    /// Names no class, since a line can be read without its rules.
    outcome: Outcome,
    ship: Option<String>,
}

impl Order {
    /// Reads one line. Gives `None` for a line that this version does not know.
    ///
    /// # Errors
    /// If the line begins as an order and does not go on as one.
    pub fn parse(line: &str) -> Result<Option<Self>, Malformed> {
        let (keyword, rest) = words::split(line);
        let first = words::plain(rest).next().unwrap_or_default();
        Ok(Some(match (keyword, first) {
            ("hello", _) => Self::Hello,
            ("match", _) if words::keys(rest).any(|key| key == ("opponent", "person")) => {
                Self::Match(OpponentKind::Person)
            }
            ("match", _) if words::keys(rest).any(|key| key == ("fleets", "random")) => {
                Self::Match(OpponentKind::RandomFleets)
            }
            ("match", _) => Self::Match(OpponentKind::Bot),
            ("game", _) => Self::Game(GameSettings::parse(rest)?),
            ("place", _) => Self::Place,
            ("fire", shots) => Self::Fire(
                shots.parse().map_err(|_| Malformed::expected("a number of shots", shots))?,
                Stock::parse(rest)?,
            ),
            ("strike", _) => Self::Strike {
                strike: words::parse_strike(rest)?,
                is_own: words::keys(rest).any(|key| key == ("by", "you")),
            },
            ("result", _) => Self::Result(ShotResult::parse(rest)?),
            ("incoming", _) => Self::Incoming(ShotResult::parse(rest)?),
            ("wasted", _) => Self::Wasted(rest.into()),
            ("wreck", _) => match <[_; 1]>::try_from(words::parse_ships(rest)?) {
                Ok([ship]) => Self::Wreck(ship),
                Err(_) => return Err(Malformed::expected("one ship", rest)),
            },
            ("reveal", _) => Self::Reveal(words::parse_ships(rest)?),
            ("over", "win") => Self::Over(Ending::Win),
            ("over", "loss") => Self::Over(Ending::Loss),
            ("over", "draw") => Self::Over(Ending::Draw),
            ("quit", _) => Self::Quit,
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello => write!(f, "hello {VERSION}"),
            Self::Match(OpponentKind::Bot) => f.write_str("match opponent=bot"),
            Self::Match(OpponentKind::Person) => f.write_str("match opponent=person"),
            Self::Match(OpponentKind::RandomFleets) => {
                f.write_str("match opponent=bot fleets=random")
            }
            Self::Game(settings) => write!(f, "game {settings}"),
            Self::Place => f.write_str("place"),
            Self::Fire(shots, stock) => write!(f, "fire {shots}{stock}"),
            Self::Strike { strike, is_own } => {
                words::write_strike(f, strike)?;
                f.write_str(if *is_own { " by=you" } else { " by=opponent" })
            }
            Self::Result(result) => write!(f, "result {result}"),
            Self::Incoming(result) => write!(f, "incoming {result}"),
            Self::Wasted(cause) => write!(f, "wasted {cause}"),
            Self::Wreck(ship) => words::write_ships(f, "wreck", std::slice::from_ref(ship)),
            Self::Reveal(ships) => words::write_ships(f, "reveal", ships),
            Self::Over(Ending::Win) => f.write_str("over win"),
            Self::Over(Ending::Loss) => f.write_str("over loss"),
            Self::Over(Ending::Draw) => f.write_str("over draw"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

impl ShotResult {
    pub(super) fn new(rules: &Rules, cell: Cell, outcome: Outcome) -> Self {
        let ship = outcome.class().map(|class| rules.class(class).compact_name());
        let outcome = match outcome {
            Outcome::Hit(_) => Outcome::Hit(None),
            Outcome::Sunk(_) => Outcome::Sunk(None),
            Outcome::Miss | Outcome::Repeat => outcome,
        };
        Self { cell, outcome, ship }
    }

    /// A second shot at the same cell.
    pub const fn repeated(&self) -> Self {
        Self { cell: self.cell, outcome: Outcome::Repeat, ship: None }
    }

    /// The outcome, with its ship looked up in `rules`.
    pub(super) fn outcome(&self, rules: &Rules) -> Result<Outcome, FleetError> {
        let class = |name: &String| match rules.class_named(name) {
            Some(class) => Ok(class.id()),
            None => Err(FleetError::unknown_ship(rules, name)),
        };
        let class = self.ship.as_ref().map(class).transpose();
        match self.outcome {
            Outcome::Hit(_) => class.map(Outcome::Hit),
            Outcome::Sunk(_) => class.map(Outcome::Sunk),
            Outcome::Miss | Outcome::Repeat => Ok(self.outcome),
        }
    }

    fn parse(text: &str) -> Result<Self, Malformed> {
        let mut words = words::plain(text);
        let cell = words::parse_cell(words.next().unwrap_or_default())?;
        let outcome = match words.next().unwrap_or_default() {
            "miss" => Outcome::Miss,
            "hit" => Outcome::Hit(None),
            "sunk" => Outcome::Sunk(None),
            "repeat" => Outcome::Repeat,
            other => return Err(Malformed::expected("`miss`, `hit`, `sunk` or `repeat`", other)),
        };
        let ship = Some(words.collect::<String>()).filter(|name| !name.is_empty());
        Ok(Self { cell, outcome, ship })
    }
}

impl fmt::Display for ShotResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Xy(self.cell), outcome_word(self.outcome))?;
        self.ship.iter().try_for_each(|ship| write!(f, " {ship}"))
    }
}
