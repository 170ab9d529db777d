use crate::contest::Estimate;

/// Marks a bot whose gap to the one above may be only noise.
pub const NOISE: &str = "~";

/// The order of the bots, with the figures that compare fairly.
#[derive(Debug)]
pub struct Ranking {
    /// Best first, and then those that have no mark.
    pub order: Vec<usize>,
    /// The figure that each bot is ranked by.
    pub marks: Vec<Option<Estimate>>,
    /// The bots whose gap to the one above may be only noise.
    pub close_behind: Vec<usize>,
    /// The first two are the mark, and half its interval.
    pub columns: Vec<Column>,
}

#[derive(Debug)]
pub struct Column {
    pub title: String,
    /// One for each bot, in the order that they entered.
    pub cells: Vec<Option<String>>,
}

impl Ranking {
    /// From 1. Bots with the same mark share a rank, whichever was entered first.
    pub fn rank(&self, bot: usize) -> Option<usize> {
        /// Marks so near differ only by rounding.
        const SAME: f64 = 1e-6;
        let own = self.marks[bot]?.value;
        let is_level = |&it: &usize| self.marks[it].is_some_and(|it| (it.value - own).abs() < SAME);
        self.order.iter().position(is_level).map(|it| it + 1)
    }

    /// The rank, with a mark if its gap to the one above may be only noise.
    pub fn rank_cell(&self, bot: usize) -> String {
        let noise = if self.close_behind.contains(&bot) { NOISE } else { "" };
        self.rank(bot).map(|rank| format!("{rank}{noise}")).unwrap_or_default()
    }

    /// The titles, and then each bot's rank, name and cells.
    pub fn rows(&self, names: &[String]) -> Vec<Vec<String>> {
        let titles = self.columns.iter().map(|column| column.title.clone());
        let rows = self.order.iter().map(|&bot| {
            let cells = self.columns.iter().map(|column| column.shown(bot).into());
            [self.rank_cell(bot), names[bot].clone()].into_iter().chain(cells).collect()
        });
        [[String::new(), "bot".into()].into_iter().chain(titles).collect()]
            .into_iter()
            .chain(rows)
            .collect()
    }
}

impl Column {
    pub fn new<T: ToString>(title: &str, bots: usize, cell: impl Fn(usize) -> Option<T>) -> Self {
        let cells = (0..bots).map(|bot| Some(cell(bot)?.to_string())).collect();
        Self { title: title.into(), cells }
    }

    pub fn shown(&self, bot: usize) -> &str {
        self.cells[bot].as_deref().unwrap_or("-")
    }
}
