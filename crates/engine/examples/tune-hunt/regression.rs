//! Least squares, gathered a sample at a time.

/// How many samples of "no effect" each coefficient starts with. It steadies rare phases.
const RIDGE: f64 = 0.5;

/// The normal equations: for each input, its sums of products with the inputs and the output.
#[derive(Clone, Debug, Default)]
pub struct Regression(Vec<Vec<f64>>);

impl Regression {
    pub fn add(&mut self, inputs: &[f64], output: f64) {
        self.0.resize_with(inputs.len(), || vec![0.0; inputs.len() + 1]);
        for (row, input) in self.0.iter_mut().zip(inputs) {
            row.iter_mut().zip(inputs).for_each(|(sum, other)| *sum += input * other);
            row[inputs.len()] += input * output;
        }
    }

    pub fn merge(&mut self, other: Self) {
        if self.0.is_empty() {
            *self = other;
        } else {
            let sums = self.0.iter_mut().flatten().zip(other.0.iter().flatten());
            sums.for_each(|(sum, other)| *sum += other);
        }
    }

    /// The coefficient of each input. The equations are positive definite, so need no pivoting.
    pub fn solve(&self) -> Vec<f64> {
        let (mut rows, size) = (self.0.clone(), self.0.len());
        rows.iter_mut().enumerate().for_each(|(index, row)| row[index] += RIDGE);
        for index in 0..size {
            let pivot: Vec<f64> = rows[index].iter().map(|sum| sum / rows[index][index]).collect();
            for row in &mut rows {
                let factor = row[index];
                row.iter_mut().zip(&pivot).for_each(|(sum, pivot)| *sum -= factor * pivot);
            }
            rows[index] = pivot;
        }
        rows.iter().map(|row| row[size]).collect()
    }
}
