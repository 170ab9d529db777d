use std::collections::BTreeMap;

/// How many standard errors lie on each side of a 95% interval.
const Z_95: f64 = 1.959_963_984_540_054;

/// Whole numbers, kept as a count of each, so that memory does not grow with the games played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sample(BTreeMap<i32, u32>);

/// A measured value, with its standard error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    /// A single game gives none.
    pub error: Option<f64>,
}

impl Sample {
    pub fn add(&mut self, value: i32) {
        self.extend([(value, 1)]);
    }

    /// Each value with how often it came, smallest first.
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = (i32, u32)> + Clone {
        self.0.iter().map(|(&value, &count)| (value, count))
    }

    pub fn size(&self) -> u32 {
        self.0.values().sum()
    }

    pub fn min(&self) -> Option<i32> {
        self.0.keys().next().copied()
    }

    pub fn max(&self) -> Option<i32> {
        self.0.keys().next_back().copied()
    }

    pub fn mean(&self) -> Option<Estimate> {
        let size = f64::from(self.size());
        let total = |of: &dyn Fn(f64) -> f64| -> f64 {
            self.counts().map(|(value, count)| of(value.into()) * f64::from(count)).sum()
        };
        let mean = total(&|value| value) / size;
        let variance = total(&|value| (value - mean).powi(2)) / (size - 1.0);
        let error = (self.size() > 1).then(|| (variance / size).sqrt());
        (self.size() > 0).then_some(Estimate { value: mean, error })
    }

    pub fn median(&self) -> Option<f64> {
        let nth = |rank: u32| {
            let mut seen = 0;
            let (value, _) = self.counts().find(|(_, count)| {
                seen += count;
                seen > rank
            })?;
            Some(f64::from(value))
        };
        let last = self.size().checked_sub(1)?;
        Some(f64::midpoint(nth(last / 2)?, nth(last.div_ceil(2))?))
    }
}

impl Extend<(i32, u32)> for Sample {
    fn extend<I: IntoIterator<Item = (i32, u32)>>(&mut self, counts: I) {
        for (value, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            *self.0.entry(value).or_default() += count;
        }
    }
}

impl Estimate {
    /// Half the width of its 95% interval.
    pub fn margin(self) -> Option<f64> {
        self.error.map(|error| Z_95 * error)
    }

    /// Whether its 95% interval holds zero.
    pub fn may_be_zero(self) -> bool {
        self.margin().is_none_or(|margin| self.value.abs() <= margin)
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self { value: self.value * factor, error: self.error.map(|error| error * factor.abs()) }
    }

    /// `44.21 ± 0.03`, to `places` decimal places.
    pub fn show(self, places: usize) -> String {
        let error = self.error.map(|error| format!(" ± {error:.places$}"));
        format!("{:.places$}{}", self.value, error.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(values: &[i32]) -> Sample {
        let mut sample = Sample::default();
        sample.extend(values.iter().map(|&value| (value, 1)));
        sample
    }

    #[test]
    fn mean_and_error_match_a_worked_example() {
        // The squares about the mean add up to 32, so the error is the root of 32 / 7 / 8.
        let mean = sample(&[2, 4, 4, 4, 5, 5, 7, 9]).mean().unwrap();
        assert_eq!(mean.show(5), "5.00000 ± 0.75593");
        assert!(!mean.may_be_zero());
        assert!(sample(&[-2, 1, 3]).mean().unwrap().may_be_zero());
    }

    #[test]
    fn the_median_of_an_even_sample_lies_between_its_middles() {
        assert_eq!(sample(&[9, 1, 4, 5]).median(), Some(4.5));
        assert_eq!(sample(&[9, 1, 1, 4, 5]).median(), Some(4.0));
    }

    #[test]
    fn too_few_values_give_no_figure() {
        assert_eq!((sample(&[]).mean(), sample(&[]).median()), (None, None));
        assert_eq!(sample(&[3]).mean(), Some(Estimate { value: 3.0, error: None }));
    }
}
