//! Reads every record, for the session to add up.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::time::Duration;

use battleship_engine::Review;
use battleship_rules::Side;
use battleship_session::profile::{GameSummary, Scores, Stats};
use battleship_session::review::Progress;
use battleship_session::table::Table;
use rayon::prelude::*;

use super::{Archive, disk, load};
use crate::local;

/// Raise the number whenever reviews change, so that old scores are not mixed with new.
const SCORES: &str = "index/scores-2";
const REVIEWS_AT_A_TIME: usize = 20;
/// How long games that have no scores yet may hold up an answer.
const PATIENCE: Duration = Duration::from_secs(3);

/// The stats of an archive, with what they leave out.
#[derive(Clone, Debug)]
pub struct Survey {
    pub stats: Stats,
    /// The record of each game, finished or not, by its id.
    pub records: HashMap<String, PathBuf>,
    /// The records that were skipped, being damaged or from a newer release.
    pub damaged: Vec<PathBuf>,
}

impl Survey {
    /// How many games can still go on.
    #[must_use]
    pub fn unfinished(&self) -> usize {
        self.records.len() - self.stats.games.len()
    }
}

impl Archive {
    /// Reads every record, on all cores. No game is reviewed.
    #[must_use]
    #[expect(clippy::missing_panics_doc, reason = "each summary is of a record that was checked")]
    pub fn survey(&self) -> Survey {
        let (mut paths, scores) = (self.records(), self.scores());
        paths.sort();
        let read = |path: &PathBuf| Some(GameSummary::of(&load(path).ok()?));
        let summaries: Vec<_> = paths.par_iter().map(read).collect();
        let (mut games, mut records, mut damaged) = (Vec::new(), HashMap::new(), Vec::new());
        for (path, summary) in paths.into_iter().zip(summaries) {
            if let Some(game) = summary {
                records.entry(game.id.clone()).or_insert(path);
                games.push(GameSummary { scores: scores.get(&key(&game)).cloned(), ..game });
            } else {
                damaged.push(path);
            }
        }
        Survey { stats: Stats::of(games).expect("a summary's fleet is legal"), records, damaged }
    }

    /// The same, with the latest games reviewed as far as that is quick.
    #[must_use]
    pub fn reviewed_survey(&self) -> Survey {
        let (mut survey, progress) = (self.survey(), Progress::default());
        local::watch(PATIENCE, || self.review_latest(&mut survey, &progress), || progress.stop());
        survey
    }

    /// Works out the scores of the latest games that have none, until `progress` is stopped.
    pub fn review_latest(&self, Survey { stats, records, .. }: &mut Survey, progress: &Progress) {
        let waiting = stats.games.iter_mut().rev().filter(|game| game.awaits_review());
        let review = |game: &mut GameSummary| {
            game.scores = Scores::work_out(&load(&records[&game.id]).ok()?, progress);
            Some((key(game), game.scores.clone()?))
        };
        let reviewed = waiting.take(REVIEWS_AT_A_TIME).par_bridge().filter_map(review);
        self.remember_scores(reviewed.collect());
        stats.add_up();
    }

    /// Keeps what the stats need of your `review` of `table`. No folder is made for it.
    pub fn remember_review(&self, table: &Table, review: &Review) {
        if let Some(scores) = Scores::of(table, review).filter(|_| self.home.exists()) {
            self.remember_scores([(key(&GameSummary::of(table)), scores)].into());
        }
    }

    fn scores(&self) -> BTreeMap<String, Scores> {
        disk::read_json(&self.home.join(SCORES)).unwrap_or_default()
    }

    /// These can be worked out again, so a failure to store them is no error.
    fn remember_scores(&self, mut new: BTreeMap<String, Scores>) {
        if !new.is_empty() {
            new.append(&mut self.scores());
            let _ = disk::write_json(&self.home.join(SCORES), &new);
        }
    }
}

/// Two friends' records are of one game, but their scores differ.
fn key(game: &GameSummary) -> String {
    format!("{}-{}", game.id, game.you.map_or(2, Side::index))
}
