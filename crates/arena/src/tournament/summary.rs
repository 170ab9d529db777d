//! A tournament's results, for people.

use std::io::{self, Write};

use battleship_session::text::{or_dash, write_columns};

use super::Tournament;
use super::rating::Ratings;
use super::results::{Standing, Standings};
use super::score::{Pairing, Score};
use crate::contest::{BotReports, Estimate};
use crate::plural::counted;
use crate::report::{Column, NOISE, Ranking};

/// With fewer matches than this for each bot, its interval says little.
const ENOUGH_MATCHES: u32 = 5;

/// What a [`Tournament`] came to.
#[derive(Debug)]
pub struct TournamentSummary<'a> {
    pub(super) tournament: &'a Tournament,
    pub(super) reports: BotReports,
    pub(super) results: Standings,
    pub(super) ratings: Ratings,
    /// The bots, best first, and then those that have no rating.
    pub(super) order: Vec<usize>,
}

impl<'a> TournamentSummary<'a> {
    pub(super) fn new(tournament: &'a Tournament, reports: BotReports, results: Standings) -> Self {
        let bots = reports.names.len();
        // Only some bots met one that was withdrawn, so their wins over it would flatter them.
        let is_in = |bot: usize| reports.conduct[bot].is_in();
        let ratings = Ratings::fit(bots, |a, b| {
            if is_in(a) && is_in(b) { results.bots[a].against[b] } else { Pairing::default() }
        });
        let elo = |bot| ratings.strength(bot).unwrap_or(f64::NEG_INFINITY);
        let mut order: Vec<_> = (0..bots).collect();
        order.sort_by(|&a, &b| is_in(b).cmp(&is_in(a)).then(elo(b).total_cmp(&elo(a))));
        Self { tournament, reports, results, ratings, order }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.reports.write_preface(out)?;
        let mut heading = self.heading();
        heading.insert(1, format!("seed {}", self.tournament.contest.seed));
        writeln!(out, "{}\n", heading.join("\n"))?;
        self.reports.write_table(out, 1, self.standings())?;
        if self.reports.is_few() && !self.rated().is_empty() {
            if self.results.test.is_none() {
                writeln!(out, "\nWins of each row against each column:\n")?;
                write_columns(out, 2, &self.cross_table())?;
            }
            writeln!(out)?;
            write_columns(out, 1, &self.pairing_table())?;
        }
        let remarks = self.remarks();
        if !remarks.is_empty() {
            writeln!(out, "\n{}", remarks.join("\n"))?;
        }
        self.reports.write_conduct(out, &self.order)?;
        self.test_lines(&self.reports.names)
            .map_or(Ok(()), |lines| writeln!(out, "\n{}", lines.join("\n")))
    }

    pub(super) fn heading(&self) -> Vec<String> {
        let contest = &self.tournament.contest;
        let games = counted(usize::try_from(self.results.games()).unwrap_or(usize::MAX), "game");
        let terms = match self.results.test {
            Some(_) => {
                format!("{} rules, a sequential test of {games}", contest.rules_name)
            }
            None => format!("{} for each pairing", contest.summary()),
        };
        [terms].into_iter().chain(self.reports.cut_short(self.results.games())).collect()
    }

    /// Where a sequential test stands, and its verdict.
    pub(super) fn test_lines(&self, names: &[String]) -> Option<[String; 2]> {
        let test = self.results.test?;
        Some([test.to_string(), test.sentence([&names[0], &names[1]])])
    }

    pub(super) fn standing(&self, bot: usize) -> &Standing {
        &self.results.bots[bot]
    }

    /// Each bot with the next below it, where the 95% interval of the gap holds zero.
    pub(super) fn leads_within_noise(&self) -> Vec<[usize; 2]> {
        let is_noise =
            |&[a, b]: &[usize; 2]| self.ratings.lead(a, b).is_some_and(Estimate::may_be_zero);
        self.order.array_windows().copied().filter(is_noise).collect()
    }

    /// Every two of `bots`, as the one that comes first counts their games.
    pub(super) fn pairings<'b>(
        &'b self,
        bots: &'b [usize],
    ) -> impl Iterator<Item = ([&'b str; 2], Pairing)> {
        let name = |bot: usize| &*self.reports.names[bot];
        bots.iter().enumerate().flat_map(move |(index, &a)| {
            let pairing = move |&b: &usize| ([name(a), name(b)], self.standing(a).against[b]);
            bots[index + 1..].iter().map(pairing)
        })
    }

    /// The bots that have a rating, best first.
    pub(super) fn rated(&self) -> &[usize] {
        &self.order[..self.order.partition_point(|&bot| self.ratings.strength(bot).is_some())]
    }

    /// A bot's games that count, or if it was withdrawn, all that it had.
    pub(super) fn score(&self, bot: usize) -> Score {
        let conduct = &self.reports.conduct;
        let counts = |&other: &usize| conduct[other].is_in() || !conduct[bot].is_in();
        (0..conduct.len()).filter(counts).map(|other| self.standing(bot).against[other].score).sum()
    }

    /// Whether every pairing that counts had as many games, so that wins can be compared.
    fn is_even(&self) -> bool {
        let bots = self.order.iter().copied().filter(|&bot| self.reports.conduct[bot].is_in());
        let bots: Vec<_> = bots.collect();
        let mut games = self.pairings(&bots).map(|(_, pairing)| pairing.score.games());
        games.next().is_none_or(|first| games.all(|other| other == first))
    }

    /// Wins, draws and losses, which are empty where they would not compare.
    pub(super) fn score_columns(&self) -> [Column; 3] {
        let is_even = self.is_even();
        let column = |title, count: fn(Score) -> u32| {
            Column::new(title, self.order.len(), |bot| {
                (is_even && self.reports.conduct[bot].is_in()).then(|| count(self.score(bot)))
            })
        };
        [
            column("wins", |it| it.wins),
            column("draws", |it| it.draws),
            column("losses", |it| it.losses),
        ]
    }

    pub(super) fn ranking(&self) -> Ranking {
        let (all, reports) = (self.order.len(), &self.reports);
        let marks: Vec<_> = (0..all).map(|bot| self.ratings.elo(bot)).collect();
        // Adding zero turns a rounded -0 into 0.
        let elo = |bot: usize| Some(format!("{:+}", marks[bot]?.value.round() + 0.0));
        let mut columns = vec![
            Column::new("Elo", all, |bot| reports.out_cell(bot).or_else(|| elo(bot))),
            Column::new("95%", all, |bot| Some(format!("±{:.0}", marks[bot]?.margin?))),
        ];
        if self.is_even() {
            columns.extend(self.score_columns());
        } else {
            columns
                .push(Column::new("games", all, |bot| marks[bot].map(|_| self.score(bot).games())));
        }
        columns.push(Column::new("forfeits", all, |bot| Some(reports.forfeits_cell(bot))));
        let close_behind = self.leads_within_noise().into_iter().map(|[_, below]| below).collect();
        Ranking { order: self.order.clone(), marks, close_behind, columns }
    }

    /// What a reader of the ratings must know.
    pub(super) fn caveats(&self) -> impl Iterator<Item = String> {
        self.want_of_matches().into_iter().chain(self.unrated_games())
    }

    /// Says so if intervals are wide for want of matches, however many games there were.
    fn want_of_matches(&self) -> Option<String> {
        let contest = &self.tournament.contest;
        let matches = contest.games.div_ceil(contest.match_length);
        let is_few = matches < ENOUGH_MATCHES && contest.match_length > 1;
        (is_few && (matches == 1 || self.reports.is_few())).then(|| {
            let matches =
                if matches == 1 { "1 match".into() } else { format!("{matches} matches") };
            format!(
                "With {matches} a pairing, intervals are wide; raise --games, or lower --match."
            )
        })
    }

    /// Says why a bot has fewer games than it played.
    fn unrated_games(&self) -> Option<String> {
        let has_any = self.reports.conduct.iter().any(|conduct| conduct.is_withdrawn);
        has_any.then(|| "Games against a withdrawn bot do not count.".into())
    }

    fn remarks(&self) -> Vec<String> {
        let (noise, names) = (self.leads_within_noise(), &self.reports.names);
        let mut remarks = Vec::new();
        if self.results.test.is_some() {
            return remarks;
        } else if self.reports.is_few() {
            remarks.extend(noise.iter().map(|&[a, b]| {
                let (a, b) = (&names[a], &names[b]);
                format!("The Elo gap between {a} and {b} may be only noise; more games would tell.")
            }));
        } else {
            remarks.push(format!("{NOISE} marks a gap to the bot above that may be only noise."));
            remarks.push("--html FILE writes the cross table, with charts.".into());
        }
        remarks.extend(self.caveats());
        remarks
    }

    fn standings(&self) -> Vec<Vec<String>> {
        let mut ranking = self.ranking();
        // For a few bots, sentences say the same.
        ranking.close_behind.retain(|_| !self.reports.is_few());
        ranking.rows(&self.reports.names)
    }

    fn cross_table(&self) -> Vec<Vec<String>> {
        let ranked = || (1_usize..).zip(self.rated());
        let titles = [String::new(), "bot".into()];
        let titles = titles.into_iter().chain(ranked().map(|(rank, _)| rank.to_string())).collect();
        let rows = ranked().map(|(rank, &bot)| {
            let wins = |other: usize| self.standing(bot).against[other].score.wins;
            let cells = ranked().map(|(_, &other)| or_dash((other != bot).then(|| wins(other))));
            [rank.to_string(), self.reports.names[bot].clone()].into_iter().chain(cells).collect()
        });
        [titles].into_iter().chain(rows).collect()
    }

    fn pairing_table(&self) -> Vec<Vec<String>> {
        let titles = ["pairing", "wins", "draws", "losses", "score % ± standard error"];
        let rows = self.pairings(self.rated()).map(|([name, opponent], pairing)| {
            let Score { wins, draws, losses } = pairing.score;
            let counts = [wins, draws, losses].map(|count| count.to_string());
            let share = or_dash(pairing.share().map(|share| share.scaled(100.0).show(2)));
            [&[format!("{name} against {opponent}")][..], &counts, &[share]].concat()
        });
        [titles.map(String::from).to_vec()].into_iter().chain(rows).collect()
    }
}
