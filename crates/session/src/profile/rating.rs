//! The rating, and how it has moved.

use battleship_engine::{Level, Performance, Rating};
use battleship_text::figures::{all_of, whole};
use battleship_text::{Message, msg};
use serde::Serialize;

use super::stats::Stats;
use super::summary::GameResult;
use crate::ruleset::level_title;
use crate::text::reasons::standing;

/// The rating after one game, to the nearest ten.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingPoint {
    /// That game's id.
    pub game: String,
    pub value: u16,
    pub margin: u16,
}

impl Stats {
    pub fn rating(&self) -> Option<Rating> {
        Rating::of(&self.performances().map(|game| game.1).collect::<Vec<_>>())
    }

    /// The rating that `matched` is to play at.
    pub fn matched_rating(&self) -> Option<f64> {
        let games =
            self.games.iter().filter(|it| it.opponent == Level::Matched.name() && !it.hinted);
        Some(self.rating()?.value + handicap(games.filter_map(|game| game.result)))
    }

    /// One for each reviewed game since there was a rating, oldest first.
    pub fn ratings(&self) -> Vec<RatingPoint> {
        let mut so_far = Vec::new();
        let after = |(game, performance): (&String, Performance)| {
            so_far.push(performance);
            let Rating { value, margin, .. } = Rating::of(&so_far)?;
            Some(RatingPoint {
                game: game.clone(),
                value: tens(value),
                margin: tens(margin).max(10),
            })
        };
        self.performances().filter_map(after).collect()
    }

    fn performances(&self) -> impl Iterator<Item = (&String, Performance)> {
        self.games.iter().filter_map(|game| Some((&game.id, game.scores.as_ref()?.performance)))
    }
}

/// What `matched` adds to a rating after these `results` against it, oldest first. A rating knows
/// nothing of how a player hides, and flatters some styles.
pub fn handicap(results: impl IntoIterator<Item = GameResult>) -> f64 {
    const STEP: f64 = 40.0;
    const MOST: f64 = 300.0;
    results.into_iter().fold(0.0, |so_far, result| match result {
        GameResult::Won => MOST.min(so_far + STEP),
        GameResult::Lost => (so_far - STEP).max(-MOST),
        GameResult::Drawn | GameResult::Decided => so_far,
    })
}

/// `Your rating is 1540, give or take 60: about as good as Normal.`
pub fn rating_sentence(latest: Option<&RatingPoint>) -> Message {
    latest.map_or(msg!("rating-none"), |&RatingPoint { value, margin, .. }| {
        msg!("rating-sentence", value, margin, standing = standing(value.into()))
    })
}

/// Where the levels stand.
pub fn landmarks() -> Message {
    let landmark =
        |&(level, value)| msg!("rating-landmark", level = level_title(level), value = tens(value));
    msg!("rating-landmarks", levels = all_of(Rating::LANDMARKS.iter().map(landmark)))
}

fn tens(figure: f64) -> u16 {
    whole(figure / 10.0).saturating_mul(10)
}
