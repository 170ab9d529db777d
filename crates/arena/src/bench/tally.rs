//! The shots of a bench, added up.

use std::collections::BTreeMap;
use std::fs::File;

use anyhow::Context;
use battleship_session::contestant::ForfeitKind;

use super::{Attempt, Bench};
use crate::contest::{Batch, Histogram, MatchTotals, Tally};
use crate::costs::Costs;
use crate::spreadsheet::{self, as_text};

const UNWRITABLE: &str = "cannot write the file of each game";

#[derive(Debug)]
pub struct BenchTally {
    pub performances: Vec<Performance>,
    /// Of two bots, the first's less the second's, on each fleet that both sank.
    pub difference: Means,
    /// The batches that only one of those two has played, by their first game.
    awaited: BTreeMap<u32, Vec<Attempt>>,
    match_length: u32,
    cells: i32,
    /// As each bot was entered, since a program has not named itself yet.
    names: Vec<String>,
    each_game: Option<csv::Writer<File>>,
    /// Which of the columns `wasted` and `shots_lost` that file has.
    has_columns: [bool; 2],
    has_header: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Performance {
    /// The shots of each game that it did not forfeit.
    pub histogram: Histogram,
    /// Over those games.
    pub sunk: Means,
    /// The sum of their costs.
    pub costs: Costs,
    /// Over every game, with a forfeit as a shot at each cell, so that giving up gains it nothing.
    pub all: Means,
    pub fired: f64,
    pub wasted: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Means {
    pub shots: MatchTotals,
    pub shots_lost: MatchTotals,
}

/// The shots of a game, and those that its review found lost.
type Figures = (f64, Option<f64>);

impl BenchTally {
    pub fn new(bench: &Bench, each_game: Option<File>) -> Self {
        let contest = &bench.contest;
        Self {
            performances: vec![Performance::default(); contest.bots.len()],
            difference: Means::default(),
            awaited: BTreeMap::new(),
            match_length: contest.match_length,
            cells: contest.rules.sea().len().try_into().unwrap_or(i32::MAX),
            names: contest.bots.iter().map(|bot| as_text(&bot.entered_name())).collect(),
            each_game: each_game.map(spreadsheet::writer),
            has_columns: [contest.conditions.is_lenient, bench.reviews],
            has_header: false,
        }
    }

    pub fn flush(&mut self) -> anyhow::Result<()> {
        self.each_game.iter_mut().try_for_each(csv::Writer::flush).context(UNWRITABLE)
    }

    /// Everything is counted from 1.
    fn write(&mut self, bot: usize, game: u32, attempt: &Attempt) -> csv::Result<()> {
        let Some(csv) = &mut self.each_game else { return Ok(()) };
        let if_sunk = |cell: String| if attempt.forfeit.is_none() { cell } else { String::new() };
        let mut row = vec![
            ("bot", (bot + 1).to_string()),
            ("match", (game / self.match_length + 1).to_string()),
            ("game", (game + 1).to_string()),
            ("shots", if_sunk(attempt.shots.to_string())),
            ("forfeit", attempt.forfeit.map_or("", ForfeitKind::word).into()),
            ("name", self.names[bot].clone()),
        ];
        let lost = attempt.sunk().and_then(|it| it.1).map(|lost| format!("{lost:.3}"));
        let more =
            [("wasted", attempt.wasted.to_string()), ("shots_lost", lost.unwrap_or_default())];
        row.extend(
            more.into_iter().zip(self.has_columns).filter_map(|(it, has)| has.then_some(it)),
        );
        if !std::mem::replace(&mut self.has_header, true) {
            csv.write_record(row.iter().map(|(title, _)| title))?;
        }
        csv.write_record(row.iter().map(|(_, cell)| cell))
    }

    fn compare(&mut self, bot: usize, first_game: u32, attempts: Vec<Attempt>) {
        let Some(rivals) = self.awaited.remove(&first_game) else {
            self.awaited.insert(first_game, attempts);
            return;
        };
        let (firsts, seconds) = if bot == 0 { (attempts, rivals) } else { (rivals, attempts) };
        let both = firsts.iter().zip(&seconds).filter_map(|(a, b)| a.sunk().zip(b.sunk()));
        self.difference.add(both.map(|(a, b)| (a.0 - b.0, a.1.zip(b.1).map(|(a, b)| a - b))));
    }
}

impl Tally<Vec<Attempt>> for BenchTally {
    fn add(&mut self, played: &Batch, _: &[usize], attempts: Vec<Attempt>) -> anyhow::Result<()> {
        let bot = played.series;
        let performance = &mut self.performances[bot];
        performance.sunk.add(attempts.iter().filter_map(Attempt::sunk));
        performance.all.add(attempts.iter().map(|attempt| attempt.at_worst(self.cells)));
        for attempt in &attempts {
            performance.fired += f64::from(attempt.shots);
            performance.wasted += f64::from(attempt.wasted);
            if attempt.forfeit.is_none() {
                performance.histogram.add(attempt.shots);
                attempt.review.iter().for_each(|(costs, _)| performance.costs.add(costs));
            }
        }
        for (game, attempt) in played.games.clone().zip(&attempts) {
            self.write(bot, game, attempt).context(UNWRITABLE)?;
        }
        if self.performances.len() == 2 {
            self.compare(bot, played.games.start, attempts);
        }
        Ok(())
    }
}

impl Attempt {
    fn sunk(&self) -> Option<Figures> {
        let lost = self.review.as_ref().map(|(costs, _)| costs.total);
        self.forfeit.is_none().then_some((self.shots.into(), lost))
    }

    /// After a forfeit, as if it had gone on to fire at all those `cells`.
    fn at_worst(&self, cells: i32) -> Figures {
        let longest = f64::from(cells + self.wasted);
        self.sunk().unwrap_or((longest, self.review.as_ref().map(|(_, par)| longest - par)))
    }
}

impl Performance {
    /// The share of its shots that were repeats, or not legal.
    pub fn waste(&self) -> Option<f64> {
        (self.fired > 0.0).then(|| self.wasted / self.fired)
    }

    pub fn mean_costs(&self) -> Option<Costs> {
        self.sunk.shots_lost.mean_value().and(self.costs.over(self.histogram.size()))
    }
}

impl Means {
    /// Counts the `games` of one batch.
    fn add(&mut self, games: impl Iterator<Item = Figures> + Clone) {
        let add = |(games, total), figure| (games + 1, total + figure);
        let (count, total) = games.clone().map(|game| game.0).fold((0, 0.0), add);
        self.shots.add(count, total);
        let (count, total) = games.filter_map(|game| game.1).fold((0, 0.0), add);
        self.shots_lost.add(count, total);
    }
}
