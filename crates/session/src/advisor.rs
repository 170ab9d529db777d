//! Advice for a game played elsewhere: results in, odds out. No front end is known here.

mod advice;
mod dialogue;
mod result_line;

use battleship_engine::{Bot, Habits, Level, Situation};
use battleship_rules::{Announce, Cell, Chart, ChartError, Outcome, Rules, Seed};

pub use self::advice::{Advice, rows};
pub use self::result_line::example;
use crate::text::wording;

/// The results told so far, which some layout is known to fit.
#[derive(Clone, Debug)]
pub struct Advisor {
    shots: Vec<(Cell, Outcome)>,
    chart: Chart,
    /// How many shots the advice is for.
    volley: usize,
    advice: Advice,
}

/// Why a result was not taken. Each message is a sentence, safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResultError {
    #[error("{0}")]
    Unreadable(String),
    #[error("\"{told}\" is impossible: {cause}.")]
    Contradiction { told: String, cause: ChartError },
    #[error("\"{told}\" is impossible: no layout of the fleet fits it and the results before it.")]
    NoLayout { told: String },
    #[error("These rules tell only hit or miss, never a sinking or a ship's name.")]
    NeverTold,
}

/// The first line of a list of results that cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadLine {
    /// From 1.
    pub line: usize,
    pub cause: ResultError,
}

impl Advisor {
    /// The rules that are advised on when none are named.
    pub const DEFAULT_RULES: &str = "classic";

    /// A board that nobody has fired at. Like every change, this counts layouts, which is slow.
    pub fn new(rules: &Rules) -> Self {
        Self::read(rules, "", None).expect("checked rules have a layout")
    }

    /// Takes a whole list of results, one a line, and counts layouts only once. The advice is for a
    /// `volley` of that many shots, or else for a first turn under the rules.
    ///
    /// # Errors
    /// For the first line that cannot be read, or that no layout fits.
    pub fn read(rules: &Rules, text: &str, volley: Option<usize>) -> Result<Self, BadLine> {
        let volley = volley.unwrap_or(if rules.salvo() { rules.ships().count() } else { 1 });
        let mut chart = Chart::new(rules);
        let mut shots = Vec::new();
        // For each shot of the chart's history, which leaves out those that told nothing.
        let mut line_of_shot = Vec::new();
        let plain_fault = result_line::lines(text, rules).try_for_each(|(line, text)| {
            let shot = result_line::parse(text, rules);
            let shot = shot.and_then(|shot| chart_shot(&mut chart, shot).map(|()| shot));
            shots.push(shot.map_err(|cause| BadLine { line, cause })?);
            line_of_shot.resize(chart.history().len(), line);
            Ok(())
        });
        // An earlier line may already have left no layout, so that is looked for first.
        let advice = Advice::of(&chart, volley).map_err(|impossible| BadLine {
            line: line_of_shot[impossible.shot()],
            cause: no_layout(rules, chart.history()[impossible.shot()]),
        })?;
        plain_fault.map(|()| Self { shots, chart, volley, advice })
    }

    /// Takes a typed result, such as `E8 sunk Cruiser`. A refused one changes nothing.
    fn tell(&mut self, line: &str) -> Result<(), ResultError> {
        let (cell, outcome) = result_line::parse(line, self.chart.rules())?;
        self.record(cell, outcome)
    }

    /// Takes a result. A refused one changes nothing.
    fn record(&mut self, cell: Cell, outcome: Outcome) -> Result<(), ResultError> {
        let mut chart = self.chart.clone();
        chart_shot(&mut chart, (cell, outcome))?;
        self.advice = Advice::of(&chart, self.volley)
            .map_err(|_| no_layout(chart.rules(), (cell, outcome)))?;
        self.chart = chart;
        self.shots.push((cell, outcome));
        Ok(())
    }

    /// Takes back the last result.
    pub fn undo(&mut self) -> Option<(Cell, Outcome)> {
        let (&last, earlier) = self.shots.split_last()?;
        let mut chart = Chart::new(self.chart.rules());
        earlier.iter().try_for_each(|&shot| chart_shot(&mut chart, shot)).ok()?;
        self.advice = Advice::of(&chart, self.volley).ok()?;
        self.chart = chart;
        self.shots.pop();
        Some(last)
    }

    fn set_volley(&mut self, shots: usize) {
        if let Ok(advice) = Advice::of(&self.chart, shots) {
            (self.volley, self.advice) = (shots, advice);
        }
    }

    /// Every result taken, oldest first.
    #[must_use]
    pub fn shots(&self) -> &[(Cell, Outcome)] {
        &self.shots
    }

    /// What the results show.
    #[must_use]
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The odds after them.
    #[must_use]
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Where `expert` would fire a turn of `shots`, against a person. The same results always
    /// give the same answer, which is empty once the fleet is sunk.
    pub fn expert_shot(&self, shots: usize) -> Vec<Cell> {
        if self.chart.is_cleared() {
            return Vec::new();
        }
        let rules = self.chart.rules();
        let mut expert = Bot::new(Level::Expert, rules, Seed::from(0), &Habits::of_person());
        expert.aim(Situation::new(&self.chart, shots)).to_vec()
    }
}

fn chart_shot(chart: &mut Chart, (cell, outcome): (Cell, Outcome)) -> Result<(), ResultError> {
    let tells_more = matches!(outcome, Outcome::Sunk(_) | Outcome::Hit(Some(_)));
    if tells_more && chart.rules().announce() == Announce::None {
        return Err(ResultError::NeverTold);
    }
    chart.record(cell, outcome).map_err(|cause| ResultError::Contradiction {
        told: wording(chart.rules(), (cell, outcome)),
        cause,
    })
}

fn no_layout(rules: &Rules, shot: (Cell, Outcome)) -> ResultError {
    ResultError::NoLayout { told: wording(rules, shot) }
}
