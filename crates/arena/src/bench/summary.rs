use std::io::{self, Write};
use std::time::Duration;

use battleship_session::contestant::OpponentKind;
use battleship_session::text::{counted, or_dash, rules_name, write_columns};
use serde_json::{Value, json};

use super::{Bench, Performance, Tally};
use crate::contest::{Estimate, Sample, distinct_names};

/// The most rows that the histogram has.
const BINS: i32 = 18;
/// The length of its longest bar.
const BAR: u64 = 24;

/// The results of a [`Bench`].
#[derive(Debug)]
pub struct BenchSummary<'a> {
    bench: &'a Bench,
    names: Vec<String>,
    tally: Tally,
}

impl<'a> BenchSummary<'a> {
    pub(super) fn new(bench: &'a Bench, tally: Tally) -> Self {
        Self { bench, names: distinct_names(&bench.bots), tally }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_heading(out)?;
        let titles = ["bot", "mean shots", "median", "best", "worst", "CPU a game", "forfeits"];
        let mut rows = vec![titles.map(String::from).to_vec()];
        rows.extend(self.performances().map(|(name, performance)| performance.row(name)));
        write_columns(out, 1, &rows)?;
        self.write_difference(out)?;
        self.write_histogram(out)?;
        if self.tally.performances.iter().any(|performance| performance.forfeits.count() > 0) {
            writeln!(out, "\nForfeited games are left out of the shots above.")?;
        }
        self.performances()
            .try_for_each(|(name, performance)| performance.forfeits.write(out, name))
    }

    pub fn to_json(&self) -> Value {
        let Bench { contest, bots, opponent, .. } = self.bench;
        let describe = |((name, performance), bot): ((&str, &Performance), _)| {
            let mean = performance.shots.mean();
            json!({
                "name": name,
                "bot": ToString::to_string(bot),
                "mean": mean.map(|mean| mean.value),
                "standard_error": mean.and_then(|mean| mean.error),
                "median": performance.shots.median(),
                "best": performance.shots.min(),
                "worst": performance.shots.max(),
                "histogram": performance.shots.counts().collect::<Vec<_>>(),
                "cpu_seconds": performance.cpu_a_game().map(|time| time.as_secs_f64()),
                "forfeits": performance.forfeits.count(),
                "faults": performance.forfeits.to_json(),
            })
        };
        let difference = (self.tally.difference.mean())
            .map(|mean| json!({"mean": mean.value, "standard_error": mean.error}));
        json!({
            "rules": rules_name(&contest.rules),
            "placement": self.bench.placer.name(),
            "match": contest.match_length,
            "as_person": *opponent == OpponentKind::Person,
            "seed": contest.seed,
            "games": self.games(),
            "interrupted": self.games() < contest.games,
            "bots": self.performances().zip(bots).map(describe).collect::<Value>(),
            "difference": difference,
        })
    }

    fn performances(&self) -> impl Iterator<Item = (&str, &Performance)> {
        self.names.iter().map(String::as_str).zip(&self.tally.performances)
    }

    fn games(&self) -> u32 {
        self.tally.performances.first().map_or(0, Performance::games)
    }

    fn write_heading(&self, out: &mut impl Write) -> io::Result<()> {
        let Bench { contest, placer, opponent, .. } = self.bench;
        write!(out, "{}, {placer} fleets", contest.summary())?;
        if contest.match_length > 1 {
            write!(out, ", matches of {}", contest.match_length)?;
        }
        if *opponent == OpponentKind::Person {
            write!(out, ", as against a person")?;
        }
        writeln!(out, "\nseed {}", contest.seed)?;
        if self.games() < contest.games {
            writeln!(out, "Interrupted after {}.", counted(self.games() as usize, "game"))?;
        }
        writeln!(out)
    }

    fn write_difference(&self, out: &mut impl Write) -> io::Result<()> {
        let (Some(difference), [first, second]) = (self.tally.difference.mean(), &*self.names)
        else {
            return Ok(());
        };
        let (sign, word) = if difference.value < 0.0 { (-1.0, "fewer") } else { (1.0, "more") };
        let shots = Estimate::scaled(difference, sign).show(2);
        let noise = if difference.may_be_zero() { ", which may be only noise" } else { "" };
        writeln!(
            out,
            "\nOn the same fleets, {first} needs {shots} {word} shots than {second}{noise}."
        )
    }

    /// The bots' bars stand side by side, to one scale.
    fn write_histogram(&self, out: &mut impl Write) -> io::Result<()> {
        let samples = || self.tally.performances.iter().map(|performance| &performance.shots);
        let least = samples().filter_map(Sample::min).min();
        let Some((least, most)) = least.zip(samples().filter_map(Sample::max).max()) else {
            return Ok(());
        };
        let step = [1, 2, 5, 10, 20].into_iter().find(|step| most / step - least / step < BINS);
        let step = step.unwrap_or(50);
        let bins = least / step..=most / step;
        let count = |sample: &Sample, bin| -> u64 {
            let in_bin = sample.counts().filter(|(shots, _)| shots / step == bin);
            in_bin.map(|(_, count)| u64::from(count)).sum()
        };
        let counts = bins.clone().flat_map(|bin| samples().map(move |sample| count(sample, bin)));
        let tallest = counts.max().unwrap_or(1);
        let digits = tallest.to_string().len();

        let mut rows = vec![[&["shots".to_owned()], &*self.names].concat()];
        rows.extend(bins.map(|bin| {
            let (from, to) = (bin * step, (bin + 1) * step - 1);
            let label = if from == to { from.to_string() } else { format!("{from}-{to}") };
            let bars = samples().map(|sample| count(sample, bin)).map(|count| {
                let bar: String = (0..(count * BAR).div_ceil(tallest)).map(|_| '#').collect();
                format!("{count:>digits$} {bar}")
            });
            [label].into_iter().chain(bars).collect()
        }));
        writeln!(out)?;
        write_columns(out, usize::MAX, &rows)
    }
}

impl Performance {
    fn games(&self) -> u32 {
        self.shots.size() + self.forfeits.count()
    }

    fn cpu_a_game(&self) -> Option<Duration> {
        self.cpu_time?.checked_div(self.games())
    }

    fn row(&self, name: &str) -> Vec<String> {
        let cells = [
            Some(name.to_owned()),
            self.shots.mean().map(|mean| mean.show(2)),
            self.shots.median().map(|median| median.to_string()),
            self.shots.min().map(|shots| shots.to_string()),
            self.shots.max().map(|shots| shots.to_string()),
            self.cpu_a_game().map(|time| format!("{time:.2?}")),
            Some(self.forfeits.count().to_string()),
        ];
        cells.into_iter().map(or_dash).collect()
    }
}
