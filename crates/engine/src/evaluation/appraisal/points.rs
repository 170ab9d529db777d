//! What the shots of a volley cost on a shared board.

use battleship_rules::Cell;

use super::{Appraisal, Options, races};

impl Appraisal {
    /// Turns `volley` into the best one a shot at a time, and shares what that gains among the
    /// steps that gain. A step may lose, since two shots can sink a ship that one only wounds.
    pub(super) fn points_options(&self, volley: &[Cell]) -> Vec<Options> {
        let (mut mended, mut all) = (volley.to_vec(), Vec::new());
        let (mut net, mut gross) = (0.0, 0.0);
        for (index, &shot) in volley.iter().enumerate() {
            let others = [&mended[..index], &mended[index + 1..]].concat();
            let lead = self.lead_beside(&others);
            let missing = self.best.iter().copied().filter(|cell| !others.contains(cell));
            let best = match missing.clone().find(|&cell| cell == shot) {
                Some(sound) => sound,
                None => missing.max_by(|&a, &b| lead(a).total_cmp(&lead(b))).unwrap_or(shot),
            };
            // A point that changes hands moves the lead by two.
            let loss = |cell| (lead(best) - lead(cell)) / 2.0;
            (net, gross) = (net + loss(shot), gross + loss(shot).max(0.0));
            let costs = self.chart.rules().grid().cells().map(|cell| loss(cell).max(0.0));
            all.push(Options { costs: costs.collect(), best });
            mended[index] = best;
        }
        let share = if gross > 0.0 { f64::max(net, 0.0) / gross } else { 1.0 };
        all.iter_mut().flat_map(|options| &mut options.costs).for_each(|cost| *cost *= share);
        all
    }

    /// What one more shot adds to our lead, in a volley with the `others`.
    fn lead_beside(&self, others: &[Cell]) -> impl Fn(Cell) -> f64 {
        let aimed = *self.chart.open() & others.iter().copied().collect();
        let (open, aimed) = (*self.chart.open() - aimed, aimed.iter().collect::<Vec<_>>());
        let values = races(&self.expert, &self.posterior, &self.chart).values(&aimed);
        move |cell| if open.contains(cell) { values[self.index(cell)] } else { 0.0 }
    }
}
