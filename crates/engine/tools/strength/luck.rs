//! Takes luck out of a mean number of shots, by control variates.
//!
//! Any multiple of a game's [surprises](crate::evaluation::luck) may be taken off its length, and a
//! regression finds the best.

use std::fmt;

use battleship_rules::{Cell, Chart, Dice, Target};

pub(crate) use crate::evaluation::luck::Sample;
use crate::evaluation::luck::{CONTROLS, Transition};
use crate::tools::probe::HuntProbe;
use crate::tools::regression::Regression;

impl Sample {
    /// Sinks a fleet that was dealt uniformly.
    pub fn play(target: &mut Target, aim: impl FnMut(&Chart) -> Cell, dice: &mut Dice) -> Self {
        Self::play_told(target, &mut HuntProbe::new(target.chart().rules()), aim, dice)
    }

    /// Sinks a fleet that was dealt as `probe` believes.
    pub fn play_told(
        target: &mut Target,
        probe: &mut HuntProbe,
        mut aim: impl FnMut(&Chart) -> Cell,
        dice: &mut Dice,
    ) -> Self {
        let (mut sample, mut next) = (Self::default(), probe.rated_survey(target.chart(), dice));
        while !target.chart().is_cleared() {
            let cell = aim(target.chart());
            target.fire(&[cell], |_, _| {}).expect("the cell is open");
            sample.shots += 1.0;
            let before = std::mem::replace(&mut next, probe.rated_survey(target.chart(), dice));
            // What biased odds call a surprise would not average to nothing.
            if let Some(((before, true), (after, _))) = before.as_ref().zip(next.as_ref()) {
                let shot =
                    Transition::new(|cell| probe.index(cell), target.chart(), before, Some(after));
                sample.add_luck_in_aiming(&shot);
                sample.add_luck_in_clearing(&shot);
            }
        }
        sample
    }

    pub fn less(self, other: Self) -> Self {
        let luck = std::array::from_fn(|control| self.luck[control] - other.luck[control]);
        Self { shots: self.shots - other.shots, luck }
    }
}

/// A mean with its standard error.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub mean: f64,
    pub error: f64,
}

impl Estimate {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let (count, sum, squares) = values
            .fold((0.0, 0.0, 0.0), |(n, sum, squares), x| (n + 1.0, sum + x, squares + x * x));
        let mean: f64 = sum / count;
        Self { mean, error: ((squares / count - mean * mean).max(0.0) / (count - 1.0)).sqrt() }
    }

    pub fn luck_aside(samples: &[Sample]) -> Self {
        Self::luck_aside_by_match(samples, 1)
    }

    /// For matches of `length` games, whose error is that of whole matches. Each fifth of the
    /// samples is adjusted by a fit to the others, so the fit adds no bias.
    pub fn luck_aside_by_match(samples: &[Sample], length: u32) -> Self {
        const FOLDS: usize = 5;
        let fit = |fold: usize| {
            let mut regression = Regression::new(CONTROLS + 1);
            for (_, sample) in samples.iter().enumerate().filter(|(index, _)| index % FOLDS != fold)
            {
                let inputs: Vec<_> = sample.luck.into_iter().chain([1.0]).enumerate().collect();
                regression.add(&inputs, sample.shots, 1.0);
            }
            regression
                .solve(&[0.0; CONTROLS + 1], |input| if input < CONTROLS { 3.0 } else { 1e-9 })
        };
        let fits: [_; FOLDS] = std::array::from_fn(fit);
        let adjusted = samples.iter().zip(fits.iter().cycle()).map(|(sample, fit)| {
            sample.shots - sample.luck.iter().zip(fit).map(|(luck, by)| luck * by).sum::<f64>()
        });
        let adjusted: Vec<_> = adjusted.collect();
        let mean = |games: &[f64]| games.iter().sum::<f64>() / f64::from(length);
        Self::of(adjusted.chunks(length as usize).map(mean))
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3} ± {:.3}", self.mean, self.error)
    }
}

#[cfg(test)]
mod tests {
    use battleship_rules::{Fleet, Rules, Seed};

    use super::*;

    #[test]
    fn luck_averages_to_nothing_where_samples_are_poor() {
        let crowded = "width = 10\nheight = 10\ntouching = false\n\
                       ships = [{ name = 'Boat', size = 2, count = 20 }]";
        let (rules, mut dice) = (Rules::from_toml(crowded).unwrap(), Seed::from(1).dice());
        let game = |_| {
            let mut target = Target::new(&Fleet::random(&rules, &mut dice));
            let first_open = |chart: &Chart| chart.open().iter().next().unwrap();
            Sample::play(&mut target, first_open, &mut dice).luck
        };
        let games: Vec<_> = (0..12).map(game).collect();
        for control in 0..CONTROLS {
            let luck = Estimate::of(games.iter().map(|luck| luck[control]));
            assert!(luck.mean.abs() <= 4.0 * luck.error + 0.1, "{control}: {luck}");
        }
    }
}
