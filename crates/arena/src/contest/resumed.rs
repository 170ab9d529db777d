//! The batches in a journal, matched to the bots as they are now.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use anyhow::ensure;
use battleship_rules::printable;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::batch::BatchReport;
use super::identity::Identity;
use super::{Batch, Entrants, Journal};
use crate::plural::counted;

/// A line of the journal. It names its bots, so it outlasts any change to the others.
#[derive(Serialize, Deserialize)]
struct Line<R> {
    bots: Vec<Identity>,
    batch: Range<u32>,
    report: R,
}

pub struct Resumed<R> {
    journal: Journal,
    identities: Vec<Identity>,
    /// By the first game, the series, and the game after the last.
    earlier: BTreeMap<(u32, usize, u32), BatchReport<R>>,
    /// The bots that have been dropped or changed, whose games do not count.
    changed: BTreeSet<String>,
}

impl<R: Serialize + DeserializeOwned> Resumed<R> {
    pub fn read(
        mut journal: Journal,
        bots: &Entrants,
        lineups: &[Vec<usize>],
    ) -> anyhow::Result<Self> {
        let identities = Identity::of_each(bots);
        let numbers: HashMap<_, _> = identities.iter().zip(0..).collect();
        let all_series: HashMap<_, _> = lineups.iter().zip(0..).collect();
        let (mut earlier, mut changed) = (BTreeMap::new(), BTreeSet::new());
        journal.replay(|Line { bots, batch, report }: Line<BatchReport<R>>| {
            ensure!(report.games as usize <= batch.len(), "it holds games that were not due");
            let lineup: Vec<usize> =
                bots.iter().filter_map(|it| numbers.get(it).copied()).collect();
            let (known, unknown): (Vec<_>, Vec<_>) =
                bots.into_iter().partition(|bot| numbers.contains_key(bot));
            // The roster may have been sorted since.
            let reversed: Vec<_> = lineup.iter().rev().copied().collect();
            let series = all_series.get(&lineup).or(all_series.get(&reversed));
            if let Some(&series) = series.filter(|_| unknown.is_empty()) {
                earlier.insert((batch.start, series, batch.end), BatchReport { lineup, ..report });
            }
            // One that has played since its change was told of then.
            changed.retain(|name| known.iter().all(|bot| bot.name != *name));
            changed.extend(unknown.into_iter().map(|bot| bot.name));
            Ok(())
        })?;
        Ok(Self { journal, identities, earlier, changed })
    }

    /// What whoever resumes should know, if the bots are not as they were.
    pub fn news(&self) -> Option<String> {
        let names: Vec<_> = self.changed.iter().map(|name| printable(name)).collect();
        let games = self.earlier.values().map(|report| report.games as usize).sum();
        (!names.is_empty()).then(|| {
            let (names, games) = (names.join(", "), counted(games, "game"));
            format!("Changed or dropped since the last run: {names}. The rest keep their {games}.")
        })
    }

    pub fn take(&mut self, batch: &Batch) -> Option<BatchReport<R>> {
        self.earlier.remove(&(batch.games.start, batch.series, batch.games.end))
    }

    /// Those that were not taken, in the order that they would have been.
    pub fn into_rest(self) -> impl Iterator<Item = (Batch, BatchReport<R>)> {
        let batch = |(first, series, end)| Batch { series, games: first..end };
        self.earlier.into_iter().map(move |(key, report)| (batch(key), report))
    }

    pub fn keep(&mut self, batch: &Batch, report: &BatchReport<R>) -> anyhow::Result<()> {
        let bots = report.lineup.iter().map(|&bot| self.identities[bot].clone()).collect();
        self.journal.append(&Line { bots, batch: batch.games.clone(), report })
    }
}
