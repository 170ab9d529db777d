use battleship_engine::{Impossible, Odds};
use battleship_rules::{Cell, Chart, Grid};
use serde::{Serialize, Serializer};

use crate::text::{grouped, percent};

/// The odds on one chart. Its JSON is that of `advise --json`.
#[derive(Clone, Debug)]
pub struct Advice {
    pub odds: Odds,
    chart: Chart,
}

impl Advice {
    /// Counts the layouts that fit `chart`, which is slow.
    pub fn of(chart: &Chart) -> Result<Self, Impossible> {
        Ok(Self { odds: Odds::of(chart)?, chart: chart.clone() })
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Up to `count` open cells, likeliest first. There are none once the fleet is sunk.
    pub fn likeliest(&self, count: usize) -> Vec<Cell> {
        let Some(best) = self.odds.best() else { return Vec::new() };
        let mut others: Vec<Cell> = self.chart.open().iter().filter(|&cell| cell != best).collect();
        others.sort_by(|&a, &b| self.odds.at(b).total_cmp(&self.odds.at(a)));
        std::iter::once(best).chain(others).take(count).collect()
    }

    /// `The likeliest cell is E5, at 21%.`
    pub fn sentence(&self) -> String {
        self.odds.best().map_or("The whole fleet is sunk.".into(), |best| {
            format!("The likeliest cell is {}.", self.with_chance(best))
        })
    }

    /// `E5, at 21%`.
    pub fn with_chance(&self, cell: Cell) -> String {
        let notation = self.chart.rules().notation();
        format!("{}, at {}", notation.format(cell), percent(self.odds.at(cell)))
    }

    /// Whether the odds are exact, as a sentence.
    pub fn basis(&self) -> String {
        match self.odds.layouts() {
            Some(1) => "The odds are exact: one layout fits.".into(),
            Some(layouts) => format!("The odds are exact: {} layouts fit.", grouped(layouts)),
            None if self.odds.is_guess() => {
                "The odds are rough, since finding even one layout would take too long.".into()
            }
            None => "The odds are sampled, since counting every layout would take too long.".into(),
        }
    }
}

impl Serialize for Advice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json {
            exact: bool,
            guessed: bool,
            /// Text, since it may be more than a JSON reader's numbers can hold.
            layouts: Option<String>,
            odds: Vec<Vec<f64>>,
            best: Option<Cell>,
        }
        let json = Json {
            exact: self.odds.is_exact(),
            guessed: self.odds.is_guess(),
            layouts: self.odds.layouts().map(|layouts| layouts.to_string()),
            odds: rows(&self.odds, self.chart.rules().grid()),
            best: self.odds.best(),
        };
        json.serialize(serializer)
    }
}

/// The odds as JSON holds them: a list for each row.
pub fn rows(odds: &Odds, grid: Grid) -> Vec<Vec<f64>> {
    let row = |row| (0..grid.columns()).map(|column| odds.at(Cell::new(column, row))).collect();
    (0..grid.rows()).map(row).collect()
}
