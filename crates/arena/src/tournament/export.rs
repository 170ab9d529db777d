//! A tournament's results, for scripts, spreadsheets and pages.

use serde_json::{Value, json};

use super::TournamentSummary;
use super::score::Score;
use super::sprt::Sprt;
use crate::contest::Cut;
use crate::report::{Column, Report};

impl TournamentSummary<'_> {
    /// The bots come in the order that they were entered.
    pub fn to_json(&self) -> Value {
        let contest = &self.tournament.contest;
        let is_present = |&bot: &usize| contest.bots[bot].absence().is_none();
        let entered: Vec<_> = (0..self.order.len()).filter(is_present).collect();
        let bots = (0..self.order.len()).map(|bot| {
            let (Score { wins, draws, losses }, elo) = (self.score(bot), self.ratings.elo(bot));
            let mut object = json!({
                "name": self.reports.names[bot],
                "bot": contest.bots[bot].to_string(),
                "elo": elo.map(|elo| rounded(elo.value)),
                "elo_margin": elo.and_then(|elo| elo.margin).map(rounded),
                "wins": wins,
                "draws": draws,
                "losses": losses,
                "forfeits": self.reports.conduct[bot].forfeits.count(),
                "mean_shots": self.standing(bot).style.shots.mean().map(rounded),
            });
            self.reports.conduct[bot].add_to_json(&mut object);
            object
        });
        let pairings = self.pairings(&entered).map(|([name, opponent], pairing)| {
            let (score, share) = (pairing.score, pairing.share());
            json!({
                "name": name,
                "opponent": opponent,
                "wins": score.wins,
                "draws": score.draws,
                "losses": score.losses,
                "score": share.map(|share| share.value),
                "standard_error": share.and_then(|share| share.error),
                "margin": share.and_then(|share| share.margin),
            })
        });
        let noise = self
            .leads_within_noise()
            .into_iter()
            .map(|pair| pair.map(|bot| &self.reports.names[bot]));
        json!({
            "rules": contest.rules_name,
            "seed": contest.seed,
            "games": self.results.games(),
            "interrupted": self.reports.cut == Some(Cut::Interrupted),
            "out_of_time": self.reports.cut == Some(Cut::Time),
            "bots": bots.collect::<Value>(),
            "pairings": pairings.collect::<Value>(),
            "within_noise": noise.collect::<Vec<_>>(),
            "sprt": self.results.test.map(Sprt::to_json),
        })
    }

    pub fn report(&self) -> Report<'_> {
        let (contest, all) = (&self.tournament.contest, self.order.len());
        let names = self.reports.public_names(&contest.bots);
        let mut figures = vec![
            Column::new("elo", all, |bot| Some(rounded(self.ratings.elo(bot)?.value))),
            Column::new("elo_margin", all, |bot| self.ratings.elo(bot)?.margin.map(rounded)),
        ];
        figures.extend(self.score_columns());
        figures.extend([
            Column::new("forfeits", all, |bot| Some(self.reports.conduct[bot].forfeits.count())),
            Column::new("games", all, |bot| Some(self.score(bot).games())),
        ]);
        let key = ["A dot is a bot's Elo, and its line the 95% interval.".into()];
        Report {
            contest,
            bots: &self.reports,
            title: "Battleship tournament",
            heading: self
                .heading()
                .into_iter()
                .chain(self.test_lines(&names).into_iter().flatten())
                .collect(),
            key: key.into_iter().chain(self.caveats()).collect::<Vec<_>>().join(" "),
            ranking: self.ranking(),
            figures,
            sections: self.cross_section(&names),
            details: (0..all).map(|bot| self.maps(bot)).collect(),
            costs: vec![None; all],
            names,
        }
    }
}

/// Adding zero turns a -0 into 0.
fn rounded(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}
