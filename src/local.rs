//! What a session is not allowed to touch on this machine: files, the clock, cores and randomness.

pub mod archive;
pub mod input;
pub mod launch;
pub mod signals;
mod sitting;

use anyhow::Context;
use battleship_rules::{Seed, Side};
use battleship_session::review::{GameReview, PlayerReview, UNFINISHED};
use battleship_session::table::Table;
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub use self::sitting::Sitting;

/// Arguments that parse but make no sense together. Exits with status 2, as clap's errors do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(pub String);

/// A seed that nobody can predict.
pub fn system_seed() -> anyhow::Result<Seed> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).context("the system gave no randomness")?;
    Ok(Seed::from(bytes))
}

/// `2026-03-01 18:05`, in local time, from seconds since 1970.
pub fn date(seconds: u64) -> String {
    let time = i64::try_from(seconds).ok().and_then(|s| Timestamp::from_second(s).ok());
    let local = time.unwrap_or_default().to_zoned_datetime(TimeZone::system());
    local.strftime("%Y-%m-%d %H:%M").to_string()
}

/// Reviews both sides at once. An unfinished game is refused, and reveals nothing.
pub fn review(table: &Table) -> anyhow::Result<GameReview> {
    let of = |side| move || PlayerReview::of(table, side);
    let (first, second) = rayon::join(of(Side::First), of(Side::Second));
    first.zip(second).and_then(|both| GameReview::of(both.into())).context(UNFINISHED)
}
