use std::io::{self, Write};
use std::time::Duration;

use battleship_session::contestant::{ForfeitKind, OpponentKind};
use battleship_session::text::{or_dash, write_columns};

use super::Bench;
use super::tally::BenchTally;
use crate::contest::{BotReports, Conduct, Estimate, Histogram, MatchTotals};
use crate::costs::Costs;
use crate::report::{Column, NOISE, Ranking};

/// The most rows that the histogram has.
const BINS: i32 = 18;
/// The length of its longest bar.
const BAR: u64 = 24;

/// The results of a [`Bench`].
#[derive(Debug)]
pub struct BenchSummary<'a> {
    pub(super) bench: &'a Bench,
    pub(super) reports: BotReports,
    pub(super) tally: BenchTally,
}

impl BenchSummary<'_> {
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.reports.write_preface(out)?;
        let mut heading = self.heading();
        heading.insert(1, format!("seed {}", self.bench.contest.seed));
        writeln!(out, "{}\n", heading.join("\n"))?;
        let (ranking, is_ranked) = (self.ranking(), self.reports.names.len() > 2);
        let bots =
            if is_ranked { ranking.order.clone() } else { (0..ranking.order.len()).collect() };
        if is_ranked {
            self.reports.write_table(out, 1, ranking.rows(&self.reports.names))?;
            self.write_mistakes(out, &bots)?;
            writeln!(out, "\n{NOISE} marks a gap to the bot above that may be only noise.")?;
        } else {
            self.reports.write_table(out, 0, self.rows_in_full())?;
            self.write_difference(out)?;
            self.write_mistakes(out, &bots)?;
            self.write_histogram(out)?;
            writeln!(out, "\nEach ± is one standard error.")?;
        }
        let any = |is: &dyn Fn(&Conduct) -> bool| self.reports.conduct.iter().any(is);
        match (any(&|it| it.forfeits.count() > 0), is_ranked) {
            (false, _) => {}
            (true, true) => writeln!(out, "A forfeited game counts as a shot at every cell.")?,
            (true, false) => writeln!(out, "\nForfeited games are left out of the shots above.")?,
        }
        let slips = [ForfeitKind::Illegal, ForfeitKind::Malformed];
        if any(&|it| it.is_withdrawn && slips.iter().any(|&kind| it.forfeits.has(kind)))
            && !self.bench.contest.conditions.is_lenient
        {
            writeln!(out, "With --lenient, a shot that is illegal or unreadable is only wasted.")?;
        }
        self.reports.write_conduct(out, &bots)
    }

    /// The most fleets that a bot has had.
    pub(super) fn games(&self) -> u32 {
        self.reports.conduct.iter().map(|conduct| conduct.games).max().unwrap_or(0)
    }

    pub(super) fn cpu_a_game(&self, bot: usize) -> Option<Duration> {
        let conduct = &self.reports.conduct[bot];
        conduct.cpu_time?.checked_div(conduct.games - conduct.earlier_games)
    }

    pub(super) fn shows_waste(&self) -> bool {
        self.bench.contest.conditions.is_lenient
            || self.tally.performances.iter().any(|performance| performance.wasted > 0.0)
    }

    pub(super) fn heading(&self) -> Vec<String> {
        let Bench { contest, placer, opponent, .. } = self.bench;
        let terms = [
            Some(format!("{}, {placer} fleets", contest.summary())),
            (contest.match_length > 1).then(|| format!("matches of {}", contest.match_length)),
            (*opponent == OpponentKind::Person).then(|| "as against a person".into()),
            contest.conditions.is_lenient.then(|| "lenient".into()),
        ];
        let terms = terms.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let games = self.reports.conduct.iter().map(|conduct| u64::from(conduct.games)).sum();
        [terms].into_iter().chain(self.reports.cut_short(games)).collect()
    }

    /// By the shots lost if games were reviewed, and otherwise by the shots.
    pub(super) fn ranking(&self) -> Ranking {
        let (all, reports) = (self.reports.names.len(), &self.reports);
        let means = |bot: usize| {
            Some(self.tally.performances[bot].all).filter(|_| reports.conduct[bot].is_in())
        };
        let mark =
            |bot| means(bot).map(|it| if self.bench.reviews { it.shots_lost } else { it.shots });
        let marks: Vec<_> = (0..all).map(|bot| mark(bot)?.mean()).collect();
        let mut order: Vec<_> = (0..all).collect();
        let value = |bot: usize| marks[bot].map_or(f64::INFINITY, |mark| mark.value);
        order.sort_by(|&a, &b| value(a).total_cmp(&value(b)));
        let is_close =
            |&&[a, b]: &&[usize; 2]| marks[a].zip(marks[b]).is_some_and(|(a, b)| a.is_near(b));
        let close_behind =
            order.array_windows().filter(is_close).map(|&[_, below]| below).collect();

        let title = if self.bench.reviews { "shots lost" } else { "mean shots" };
        let mut columns = vec![
            Column::new(title, all, |bot| {
                reports.out_cell(bot).or_else(|| Some(format!("{:.2}", marks[bot]?.value)))
            }),
            Column::new("95%", all, |bot| Some(format!("±{:.2}", marks[bot]?.margin?))),
        ];
        if self.bench.reviews {
            let shots = |bot| Some(format!("{:.1}", means(bot)?.shots.mean_value()?));
            columns.push(Column::new("mean shots", all, shots));
        }
        if reports.cut.is_some() {
            columns.push(Column::new("games", all, |bot| Some(reports.conduct[bot].games)));
        }
        columns.extend(self.conduct_columns());
        Ranking { order, marks, close_behind, columns }
    }

    fn conduct_columns(&self) -> impl Iterator<Item = Column> {
        let all = self.reports.names.len();
        let waste = |bot: usize| {
            self.tally.performances[bot].waste().map(|it| format!("{:.1}%", 100.0 * it))
        };
        self.shows_waste().then(|| Column::new("wasted", all, waste)).into_iter().chain([
            Column::new("CPU a game", all, |bot| Some(format!("{:.2?}", self.cpu_a_game(bot)?))),
            Column::new("forfeits", all, |bot| Some(self.reports.forfeits_cell(bot))),
        ])
    }

    /// For one bot or two.
    fn rows_in_full(&self) -> Vec<Vec<String>> {
        let (all, of) = (self.reports.names.len(), |bot: usize| &self.tally.performances[bot]);
        let shown = |totals: MatchTotals| totals.mean().map(|mean| mean.show(2));
        let mut columns = vec![
            Column::new("bot", all, |bot| Some(&self.reports.names[bot])),
            Column::new("mean shots", all, |bot| {
                self.reports.out_cell(bot).or(shown(of(bot).sunk.shots))
            }),
            Column::new("median", all, |bot| of(bot).histogram.median()),
            Column::new("best", all, |bot| of(bot).histogram.min()),
            Column::new("worst", all, |bot| of(bot).histogram.max()),
        ];
        if self.bench.reviews {
            columns.insert(1, Column::new("shots lost", all, |bot| shown(of(bot).sunk.shots_lost)));
        }
        if self.reports.cut.is_some() {
            columns.push(Column::new("games", all, |bot| Some(self.reports.conduct[bot].games)));
        }
        columns.extend(self.conduct_columns());
        let rows = (0..all).map(|bot| columns.iter().map(|it| it.shown(bot).into()).collect());
        [columns.iter().map(|it| it.title.clone()).collect()].into_iter().chain(rows).collect()
    }

    fn write_difference(&self, out: &mut impl Write) -> io::Result<()> {
        let [first, second] = &*self.reports.names else { return Ok(()) };
        let means = self.tally.difference;
        let mut start = "\nOn the same fleets,";
        for (verb, difference) in
            [("needs", means.shots.mean()), ("loses", means.shots_lost.mean())]
        {
            let Some(difference) = difference else { continue };
            let (sign, word) = if difference.value < 0.0 { (-1.0, "fewer") } else { (1.0, "more") };
            let shots = Estimate::scaled(difference, sign).show(2);
            let noise = if difference.may_be_zero() { ", which may be only noise" } else { "" };
            writeln!(out, "{start} {first} {verb} {shots} {word} shots than {second}{noise}.")?;
            start = "With luck taken out,";
        }
        Ok(())
    }

    /// For a few `bots`, what each kind of mistake cost them.
    fn write_mistakes(&self, out: &mut impl Write, bots: &[usize]) -> io::Result<()> {
        let costs = |&bot: &usize| Some((bot, self.tally.performances[bot].mean_costs()?));
        let costs: Vec<_> = bots.iter().filter_map(costs).collect();
        if costs.is_empty() || !self.reports.is_few() {
            return Ok(());
        }
        let mut together = Costs::default();
        for (_, costs) in &costs {
            together.add(costs);
        }
        let names = costs.iter().map(|&(bot, _)| self.reports.names[bot].clone());
        let mut rows = vec![["shots lost a game".into()].into_iter().chain(names).collect()];
        rows.extend(together.by_kind().into_iter().map(|(kind, _)| {
            let cells = costs.iter().map(|(_, costs)| {
                let own = costs.by_kind().into_iter().find(|(other, _)| *other == kind);
                or_dash(own.map(|(_, cost)| format!("{cost:.2}")))
            });
            [kind.clone()].into_iter().chain(cells).collect()
        }));
        writeln!(out)?;
        write_columns(out, 1, &rows)
    }

    /// The bots' bars stand side by side, to one scale.
    fn write_histogram(&self, out: &mut impl Write) -> io::Result<()> {
        let histograms =
            || self.tally.performances.iter().map(|performance| &performance.histogram);
        let least = histograms().filter_map(Histogram::min).min();
        let Some((least, most)) = least.zip(histograms().filter_map(Histogram::max).max()) else {
            return Ok(());
        };
        let step = [1, 2, 5, 10, 20].into_iter().find(|step| most / step - least / step < BINS);
        let step = step.unwrap_or(50);
        let bins = least / step..=most / step;
        let count = |histogram: &Histogram, bin| -> u64 {
            let in_bin = histogram.counts().filter(|(shots, _)| shots / step == bin);
            in_bin.map(|(_, count)| u64::from(count)).sum()
        };
        let counts =
            bins.clone().flat_map(|bin| histograms().map(move |histogram| count(histogram, bin)));
        let tallest = counts.max().unwrap_or(1);
        let digits = tallest.to_string().len();

        let mut rows = vec![[&["shots".to_owned()], &*self.reports.names].concat()];
        rows.extend(bins.map(|bin| {
            let (from, to) = (bin * step, (bin + 1) * step - 1);
            let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
            let bars = histograms().map(|histogram| count(histogram, bin)).map(|count| {
                let bar: String = (0..(count * BAR).div_ceil(tallest)).map(|_| '#').collect();
                format!("{count:>digits$} {bar}")
            });
            [label].into_iter().chain(bars).collect()
        }));
        writeln!(out)?;
        write_columns(out, usize::MAX, &rows)
    }
}
