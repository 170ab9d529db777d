//! The daily game: beginning one, and what those that were played add up to.

use std::time::{Duration, UNIX_EPOCH};

use battleship_rules::{Cell, Side};
use battleship_text::msg;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::profile::{Calendar, DayResult};
use crate::table::Table;
use crate::{Refusal, daily};

/// Asks for a room or a record with a daily game.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyGameBody {
    pub day: String,
    /// The date where the player is, as they begin it.
    pub today: String,
    /// In seconds since 1970.
    pub started: u32,
    /// Earlier pages stored a daily game as these alone.
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "Cell[]"))]
    pub shots: Vec<Cell>,
}

/// Asks how a player's daily games stand on `today`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarBody {
    pub today: String,
    /// The day and the result of each record.
    pub games: Vec<(String, DayResult)>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarShown {
    /// The days of the streak that is alive.
    pub streak: usize,
    pub best: usize,
    /// The day that the streak waits for, until today's game is over.
    pub day_to_win: Option<String>,
    /// The result that stands for each day that was played.
    pub days: Vec<(String, DayResult)>,
}

impl DailyGameBody {
    pub fn table(&self) -> Result<Table, Refusal> {
        let (day, today) = (read_day(&self.day)?, read_day(&self.today)?);
        daily::check_is_out(day, today).map_err(Refusal::NotAllowed)?;
        let started = UNIX_EPOCH + Duration::from_secs(self.started.into());
        let mut table = Table::daily(day, today, started);
        self.shots.iter().try_for_each(|&cell| table.fire(Side::First, &[cell]).map(drop))?;
        Ok(table)
    }
}

impl CalendarBody {
    pub fn add_up(&self) -> Result<CalendarShown, Refusal> {
        let games = self.games.iter().map(|(day, result)| Ok((read_day(day)?, *result)));
        let calendar = games.collect::<Result<Calendar, Refusal>>()?;
        let today = read_day(&self.today)?;
        let streak = calendar.streak_on(today);
        Ok(CalendarShown {
            streak: streak.length,
            best: streak.best,
            day_to_win: calendar.day_to_win(today).map(|day| day.to_string()),
            days: calendar.days().map(|(day, result)| (day.to_string(), result)).collect(),
        })
    }
}

pub(super) fn read_day(text: &str) -> Result<Date, Refusal> {
    daily::parse_day(text).ok_or_else(|| Refusal::Malformed(msg!("daily-unreadable")))
}
