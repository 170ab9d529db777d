//! A bench's results, for scripts, spreadsheets and pages.

use battleship_session::contestant::OpponentKind;
use battleship_session::review::Habit;
use maud::html;
use serde_json::{Value, json};

use super::{Bench, BenchSummary};
use crate::contest::{Cut, Estimate, MatchTotals};
use crate::costs::{Costs, word};
use crate::report::{Column, Report};

impl BenchSummary<'_> {
    pub fn to_json(&self) -> Value {
        let Bench { contest, opponent, .. } = self.bench;
        let difference = &self.tally.difference;
        let difference = difference.shots.mean().map(|mean| {
            let mut object = json!({"mean": mean.value, "standard_error": mean.error});
            self.add_shots_lost(&mut object, difference.shots_lost);
            object
        });
        json!({
            "rules": contest.rules_name,
            "placement": self.bench.placer.name(),
            "match": contest.match_length,
            "as_person": *opponent == OpponentKind::Person,
            "seed": contest.seed,
            "games": self.games(),
            "interrupted": self.reports.cut == Some(Cut::Interrupted),
            "out_of_time": self.reports.cut == Some(Cut::Time),
            "bots": (0..contest.bots.len()).map(|bot| self.describe(bot)).collect::<Value>(),
            "difference": difference,
        })
    }

    pub fn report(&self) -> Report<'_> {
        let (contest, performances) = (&self.bench.contest, &self.tally.performances);
        let costs = performances.iter().map(|it| Some((it.mean_costs()?, it.histogram.size())));
        let mark = if self.bench.reviews {
            "the shots that a bot loses in a game, against the best play"
        } else {
            "the shots that a bot needs to sink a fleet"
        };
        let details = |bot: usize| {
            let histogram = &performances[bot].histogram;
            html! {
                @if let (Some(best), Some(median), Some(worst)) = (histogram.min(), histogram.median(), histogram.max()) {
                    p { "Its best game took " (best) " shots, its median " (median) " and its worst " (worst) "." }
                }
            }
        };
        Report {
            contest,
            bots: &self.reports,
            names: self.reports.public_names(&contest.bots),
            title: "Battleship bench",
            heading: self.heading(),
            key: format!(
                "A dot is {mark}, so fewer is better. Its line is the 95% interval. A forfeit counts \
                 as a shot at every cell."
            ),
            ranking: self.ranking(),
            figures: self.figures(),
            sections: html! {},
            details: (0..contest.bots.len()).map(details).collect(),
            costs: costs.collect(),
        }
    }

    fn costliest_habit(&self, bot: usize) -> Option<String> {
        Habit::costliest(&self.tally.performances[bot].mean_costs()?.habits).map(word)
    }

    fn figures(&self) -> Vec<Column> {
        let (all, conduct) = (self.reports.names.len(), &self.reports.conduct);
        let of = |bot: usize| Some(&self.tally.performances[bot]).filter(|_| conduct[bot].is_in());
        let with_margin = |title: &str, mean: &dyn Fn(usize) -> Option<Estimate>| {
            let shown = |figure: f64| format!("{figure:.2}");
            [
                Column::new(title, all, |bot| mean(bot).map(|mean| shown(mean.value))),
                Column::new(&format!("{title}_margin"), all, |bot| mean(bot)?.margin.map(shown)),
            ]
        };
        let mut figures = Vec::from(with_margin("mean_shots", &|bot| of(bot)?.all.shots.mean()));
        if self.bench.reviews {
            figures.extend(with_margin("shots_lost", &|bot| of(bot)?.all.shots_lost.mean()));
            figures.push(Column::new("costliest_habit", all, |bot| self.costliest_habit(bot)));
        }
        if self.shows_waste() {
            let rate = |bot| of(bot)?.waste().map(|rate| format!("{rate:.4}"));
            figures.push(Column::new("wasted_rate", all, rate));
        }
        figures.push(Column::new("games", all, |bot| Some(conduct[bot].games)));
        figures.push(Column::new("forfeits", all, |bot| Some(conduct[bot].forfeits.count())));
        figures
    }

    fn describe(&self, bot: usize) -> Value {
        let (performance, conduct) = (&self.tally.performances[bot], &self.reports.conduct[bot]);
        let (mean, histogram) = (performance.sunk.shots.mean(), &performance.histogram);
        let mut object = json!({
            "name": self.reports.names[bot],
            "bot": self.bench.contest.bots[bot].to_string(),
            "games": conduct.games,
            "mean": mean.map(|mean| mean.value),
            "standard_error": mean.and_then(|mean| mean.error),
            "margin": mean.and_then(|mean| mean.margin),
            "median": histogram.median(),
            "best": histogram.min(),
            "worst": histogram.max(),
            "histogram": histogram.counts().collect::<Vec<_>>(),
            "cpu_seconds": self.cpu_a_game(bot).map(|time| time.as_secs_f64()),
            "wasted_rate": performance.waste(),
            "forfeits": conduct.forfeits.count(),
        });
        conduct.add_to_json(&mut object);
        self.add_shots_lost(&mut object, performance.sunk.shots_lost);
        if self.bench.reviews {
            object["mistakes"] = performance.mean_costs().as_ref().map(Costs::to_json).into();
        }
        object
    }

    fn add_shots_lost(&self, object: &mut Value, totals: MatchTotals) {
        if self.bench.reviews {
            let mean = totals.mean();
            object["shots_lost"] = mean.map(|mean| mean.value).into();
            object["shots_lost_error"] = mean.and_then(|mean| mean.error).into();
        }
    }
}
