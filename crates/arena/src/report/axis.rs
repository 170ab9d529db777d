//! The chart of marks and their intervals, a row at a time.

use maud::{Markup, html};

use crate::contest::Estimate;

/// The range that the chart spans, in steps that are round numbers.
pub struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    const MOST_STEPS: f64 = 6.0;

    pub fn around(marks: impl Iterator<Item = Estimate>) -> Self {
        let (low, high) = (marks.map(|mark| (mark.value, mark.margin.unwrap_or(0.0).max(1.0))))
            .map(|(value, margin)| (value - margin, value + margin))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((-1.0, 1.0));
        let least = (high - low) / Self::MOST_STEPS;
        let power = 10_f64.powf(least.log10().floor()).max(1.0);
        let step =
            [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least);
        let step = step.unwrap_or(10.0 * power);
        // The room beyond each end is for a tick's label.
        Self { low: low - step / 3.0, high: high + step / 3.0, step }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        let first = (self.low / self.step).ceil() * self.step;
        std::iter::successors(Some(first), |tick| Some(tick + self.step))
            .take_while(|&tick| tick < self.high)
    }

    fn place(&self, mark: f64) -> String {
        format!("{:.2}%", 100.0 * (mark - self.low) / (self.high - self.low))
    }

    pub fn labels(&self) -> Markup {
        html! { svg { @for tick in self.ticks() { text x=(self.place(tick)) y="70%" { (tick + 0.0) } } } }
    }

    pub fn interval(&self, mark: Option<Estimate>) -> Markup {
        html! { svg aria-hidden="true" {
            @for tick in self.ticks() { line.tick x1=(self.place(tick)) x2=(self.place(tick)) y2="100%" {} }
            @if let Some(Estimate { value, margin, .. }) = mark {
                @if let Some(margin) = margin {
                    line.interval x1=(self.place(value - margin)) x2=(self.place(value + margin)) y1="50%" y2="50%" {}
                }
                circle cx=(self.place(value)) cy="50%" r="4" {}
            }
        } }
    }
}
