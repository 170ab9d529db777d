//! Reads every record, for the session to add up.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use battleship_session::review::PlayerReview;
use battleship_session::stats::{Contribution, GameSummary, Played, Stats};
use rayon::prelude::*;

use super::{Archive, disk, fingerprint, load};

/// Another release may review differently.
const ACCURACIES: &str = concat!("index/accuracy-", env!("CARGO_PKG_VERSION"));
/// How many records are in memory at a time.
const BATCH: usize = 256;
/// A review takes up to some seconds.
const REVIEWS_AT_A_TIME: usize = 5;

impl Archive {
    /// Reads every record, on all cores. No game is reviewed.
    #[must_use]
    pub fn stats(&self) -> Stats {
        let (mut records, accuracies) = (self.records(), self.accuracies());
        records.sort();
        let read = |batch: &[PathBuf]| -> Vec<_> {
            batch.par_iter().map(|path| contribution(path, &accuracies)).collect()
        };
        Stats::of(records.chunks(BATCH).flat_map(read), self.learning())
    }

    /// Works out the accuracy of the latest few games that have none, and remembers it.
    pub fn review_latest(&self, stats: &mut Stats) {
        let waiting = stats.games.iter_mut().rev().filter(|game| game.accuracy.is_none());
        let waiting = waiting.filter(|game| game.summary.opponent != "human");
        let review = |game: &mut Played| {
            let table = load(&game.summary.path).ok()?;
            game.accuracy = Some(PlayerReview::of(&table, table.lone_person()?)?.review.accuracy);
            Some((game.fingerprint.clone(), game.accuracy?))
        };
        let latest: Vec<_> = waiting.take(REVIEWS_AT_A_TIME).collect();
        self.remember_accuracies(latest.into_par_iter().filter_map(review).collect());
    }

    /// What earlier reviews gave, by the [`fingerprint`] of each record.
    fn accuracies(&self) -> BTreeMap<String, f64> {
        disk::read_json(&self.home.join(ACCURACIES)).unwrap_or_default()
    }

    /// These can be worked out again, so a failure to store them is no error.
    fn remember_accuracies(&self, mut new: BTreeMap<String, f64>) {
        if !new.is_empty() {
            new.append(&mut self.accuracies());
            let _ = disk::write_json(&self.home.join(ACCURACIES), &new);
        }
    }
}

fn contribution(path: &Path, accuracies: &BTreeMap<String, f64>) -> Contribution {
    let Ok(table) = load(path) else { return Contribution::Damaged(path.to_owned()) };
    if table.verdict().is_none() {
        return Contribution::Unfinished;
    }
    let fingerprint = fingerprint(&table.to_json());
    let game = Played {
        summary: GameSummary::of(&table, path.to_owned()),
        accuracy: accuracies.get(&fingerprint).copied(),
        fingerprint,
    };
    Contribution::Finished(Box::new(game), table.lone_persons_fleet().cloned())
}
