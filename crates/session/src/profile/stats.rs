//! What finished games add up to.

use std::collections::{BTreeMap, BTreeSet};

use battleship_engine::Level;
use battleship_rules::{Fleet, Preset, Rules};
use serde::Serialize;

use super::learning::RulesByName;
use super::summary::{GameResult, GameSummary, Scores};
use crate::Refusal;
use crate::review::{Habit, HabitCosts};

#[derive(Clone, Debug)]
pub struct Stats {
    /// One for each pairing of rules and opponent, in the order that menus offer them.
    pub results: Vec<Results>,
    /// Every finished game, once, oldest first.
    pub games: Vec<GameSummary>,
    /// One for each set of rules, the most played first.
    pub hiding: Vec<Hiding>,
}

/// The finished games under one preset against one opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Results {
    pub rules: String,
    pub opponent: String,
    pub played: usize,
    /// Where neither player is you, nobody is counted as having won or lost.
    pub won: usize,
    pub lost: usize,
    pub drawn: usize,
    pub hinted: usize,
    /// Over the games that were won with the last shot, rather than by resignation.
    pub mean_shots_to_win: Option<f64>,
    /// The same, less the games against a fleet from a file.
    pub fewest_shots_to_win: Option<u16>,
    pub hit_rate: Option<f64>,
    /// Over the games that have been reviewed.
    pub mean_shots_lost: Option<f64>,
}

/// Where you have hidden ships under one set of rules.
#[derive(Clone, Debug)]
pub struct Hiding {
    pub rules: Rules,
    pub fleets: u32,
    /// How many of those fleets covered each cell, in reading order.
    counts: Vec<u32>,
}

impl Stats {
    /// Of the summaries of one game, only the first counts.
    pub fn of(games: Vec<GameSummary>) -> Result<Self, Refusal> {
        let (stats, mut known, mut hiding) =
            (Self::of_scores(games), RulesByName::new(), Vec::new());
        for hidden in stats.games.iter().filter_map(|game| game.hidden.as_ref()) {
            Hiding::add(&mut hiding, &hidden.checked(&mut known)?);
        }
        hiding.sort_by_cached_key(|hiding| u64::MAX - u64::from(hiding.fleets));
        Ok(Self { hiding, ..stats })
    }

    /// The same with no maps of hiding places, for which each fleet must be checked.
    pub fn of_scores(mut games: Vec<GameSummary>) -> Self {
        let mut seen = BTreeSet::new();
        games.retain(|game| game.result.is_some() && seen.insert(game.id.clone()));
        games.sort_by_cached_key(|game| game.started);
        Self { results: Results::all(&games), games, hiding: Vec::new() }
    }

    /// Brings the results up to date with the games' scores.
    pub fn add_up(&mut self) {
        self.results = Results::all(&self.games);
    }

    /// The habit that cost most in the latest reviewed games. Shots and points do not add up, so
    /// it goes by whichever more of those games count in.
    pub fn costliest_habit(&self) -> Option<Habit> {
        const LATEST: usize = 20;
        let reviewed = self.games.iter().rev().filter(|game| game.scores.is_some()).take(LATEST);
        let (shots, points): (Vec<_>, Vec<_>) = reviewed.partition(|game| game.unit == "shots");
        let (games, mut costs) =
            (if points.len() > shots.len() { points } else { shots }, HabitCosts::new());
        for scores in games.iter().filter_map(|game| game.scores.as_ref()) {
            for (&habit, cost) in &scores.habits {
                *costs.entry(habit).or_default() += cost;
            }
        }
        Habit::costliest(&costs)
    }
}

impl Results {
    fn all(games: &[GameSummary]) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Vec<&GameSummary>>::new();
        for game in games {
            let preset = Preset::all().iter().take_while(|it| it.name() != game.kind).count();
            let level = Level::ALL.iter().take_while(|it| it.name() != game.opponent).count();
            groups.entry((preset, level, &game.opponent)).or_default().push(game);
        }
        groups.values().map(|group| Self::of(group)).collect()
    }

    pub(super) fn of(games: &[&GameSummary]) -> Self {
        let ended = |result| games.iter().filter(|game| game.result == Some(result)).count();
        let total = |of: fn(&GameSummary) -> u16| games.iter().map(|it| f64::from(of(it))).sum();
        let (hits, shots): (f64, f64) = (total(|game| game.hits), total(|game| game.shots));
        let wins = games.iter().filter_map(|game| game.shots_to_win());
        let fair = games.iter().filter(|game| !game.has_known_fleet);
        Self {
            rules: games[0].kind.clone(),
            opponent: games[0].opponent.clone(),
            played: games.len(),
            won: ended(GameResult::Won),
            lost: ended(GameResult::Lost),
            drawn: ended(GameResult::Drawn),
            hinted: games.iter().filter(|game| game.hinted).count(),
            mean_shots_to_win: mean(wins.map(f64::from)),
            fewest_shots_to_win: fair.filter_map(|game| game.shots_to_win()).min(),
            hit_rate: (shots > 0.0).then(|| hits / shots),
            mean_shots_lost: mean_score(games, |scores| scores.shots_lost),
        }
    }
}

impl Hiding {
    fn add(all: &mut Vec<Self>, fleet: &Fleet) {
        let rules = fleet.rules();
        let index = all.iter().take_while(|hiding| !hiding.rules.plays_like(rules)).count();
        if index == all.len() {
            all.push(Self {
                rules: rules.clone(),
                fleets: 0,
                counts: vec![0; rules.grid().area()],
            });
        }
        all[index].fleets += 1;
        for cell in fleet.ships().iter().flat_map(|ship| ship.placement().cells()) {
            all[index].counts[rules.grid().index(cell)] += 1;
        }
    }

    /// For each row, the share of fleets that covered each of its cells.
    pub fn shares(&self) -> Vec<Vec<f64>> {
        let share = |&count: &u32| f64::from(count) / f64::from(self.fleets);
        let rows = self.counts.chunks(self.rules.grid().columns().into());
        rows.map(|row| row.iter().map(share).collect()).collect()
    }
}

/// Over the `games` that have scores.
pub(super) fn mean_score(games: &[&GameSummary], figure: fn(&Scores) -> f64) -> Option<f64> {
    mean(games.iter().filter_map(|game| game.scores.as_ref()).map(figure))
}

fn mean(figures: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = figures.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
