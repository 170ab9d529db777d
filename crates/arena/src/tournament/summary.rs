//! A tournament's results, for people.

use std::io::{self, Write};

use battleship_session::text::{counted, or_dash, write_columns};

use super::Tournament;
use super::rating::Ratings;
use super::results::{Score, Standing, Standings};
use crate::contest::{Estimate, distinct_names};

/// What a [`Tournament`] came to.
#[derive(Debug)]
pub struct TournamentSummary<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) results: Standings,
    pub(super) names: Vec<String>,
    pub(super) ratings: Ratings,
    /// The bots, best first.
    pub(super) ranking: Vec<usize>,
}

impl<'a> TournamentSummary<'a> {
    pub(super) fn new(tournament: &'a Tournament, results: Standings) -> Self {
        let bots = tournament.bots.len();
        let ratings = Ratings::fit(bots, |a, b| results.0[a].against[b]);
        let elo = |bot| ratings.elo(bot).map_or(f64::NEG_INFINITY, |elo| elo.value);
        let mut ranking: Vec<_> = (0..bots).collect();
        ranking.sort_by(|&a, &b| elo(b).total_cmp(&elo(a)));
        Self { tournament, results, names: distinct_names(&tournament.bots), ratings, ranking }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let contest = &self.tournament.contest;
        writeln!(out, "{} for each pairing\nseed {}", contest.summary(), contest.seed)?;
        if self.was_interrupted() {
            let games = usize::try_from(self.results.games()).unwrap_or(usize::MAX);
            writeln!(out, "Interrupted after {}.", counted(games, "game"))?;
        }
        writeln!(out)?;
        write_columns(out, 2, &self.standings())?;
        writeln!(out, "\nWins of each row against each column:\n")?;
        write_columns(out, 2, &self.cross_table())?;
        writeln!(out)?;
        write_columns(out, 1, &self.pairing_table())?;
        let noise = self.leads_within_noise();
        if !noise.is_empty() {
            writeln!(out)?;
        }
        for [leader, next] in noise.into_iter().map(|pair| pair.map(|bot| &self.names[bot])) {
            writeln!(
                out,
                "The Elo gap between {leader} and {next} may be only noise; more games would tell."
            )?;
        }
        self.ranking
            .iter()
            .try_for_each(|&bot| self.standing(bot).forfeits.write(out, &self.names[bot]))
    }

    pub(super) fn standing(&self, bot: usize) -> &Standing {
        &self.results.0[bot]
    }

    pub(super) fn was_interrupted(&self) -> bool {
        let bots = self.ranking.len() as u64;
        self.results.games() < bots * (bots - 1) / 2 * u64::from(self.tournament.contest.games)
    }

    /// Each bot with the next below it, where the 95% interval of the gap holds zero.
    pub(super) fn leads_within_noise(&self) -> Vec<[usize; 2]> {
        let is_noise =
            |&[a, b]: &[usize; 2]| self.ratings.lead(a, b).is_some_and(Estimate::may_be_zero);
        self.ranking.array_windows().copied().filter(is_noise).collect()
    }

    /// Every two of `bots`, with the score of the one that comes first.
    pub(super) fn pairings<'b>(
        &'b self,
        bots: &'b [usize],
    ) -> impl Iterator<Item = ([&'b str; 2], Score)> {
        bots.iter().enumerate().flat_map(move |(index, &a)| {
            let pairing =
                move |&b: &usize| ([&*self.names[a], &self.names[b]], self.standing(a).against[b]);
            bots[index + 1..].iter().map(pairing)
        })
    }

    fn standings(&self) -> Vec<Vec<String>> {
        let titles =
            ["", "bot", "Elo", "95%", "wins", "draws", "losses", "forfeits", "mean shots to win"];
        self.by_rank(titles.map(String::from).to_vec(), |bot| {
            let Standing { shots, forfeits, .. } = self.standing(bot);
            let Score { wins, draws, losses } = self.standing(bot).total();
            let elo = self.ratings.elo(bot);
            // Adding zero turns a rounded -0 into 0.
            let rating = or_dash(elo.map(|elo| format!("{:+}", elo.value.round() + 0.0)));
            let margin = or_dash(elo.and_then(|elo| Some(format!("±{:.0}", elo.margin()?))));
            let counts = [wins, draws, losses, forfeits.count()].map(|count| count.to_string());
            let shots = or_dash(shots.mean().map(|mean| format!("{:.1}", mean.value)));
            [rating, margin].into_iter().chain(counts).chain([shots]).collect()
        })
    }

    fn cross_table(&self) -> Vec<Vec<String>> {
        let ranks = (1..=self.ranking.len()).map(|rank| rank.to_string());
        self.by_rank([String::new(), "bot".into()].into_iter().chain(ranks).collect(), |bot| {
            let wins = |other: usize| self.standing(bot).against[other].wins.to_string();
            self.ranking.iter().map(|&other| or_dash((other != bot).then(|| wins(other)))).collect()
        })
    }

    fn pairing_table(&self) -> Vec<Vec<String>> {
        let titles = ["pairing", "wins", "draws", "losses", "score % ± standard error"];
        let rows = self.pairings(&self.ranking).map(|([name, opponent], score)| {
            let counts = [score.wins, score.draws, score.losses].map(|count| count.to_string());
            let share = or_dash(score.share().map(|share| share.scaled(100.0).show(2)));
            [format!("{name} against {opponent}")]
                .into_iter()
                .chain(counts)
                .chain([share])
                .collect()
        });
        [titles.map(String::from).to_vec()].into_iter().chain(rows).collect()
    }

    /// `titles`, and then each bot's rank, name and `cells`.
    fn by_rank(
        &self,
        titles: Vec<String>,
        cells: impl Fn(usize) -> Vec<String>,
    ) -> Vec<Vec<String>> {
        let rows = self.ranking.iter().zip(1_usize..).map(|(&bot, rank)| {
            [rank.to_string(), self.names[bot].clone()].into_iter().chain(cells(bot)).collect()
        });
        [titles].into_iter().chain(rows).collect()
    }
}
