//! Describes a position and a shot to the model. Each number is near 0 to 1 on a board of any size.

use battleship_rules::{Announce, Rules};

use crate::lanes;
use crate::number::real;
use crate::strategy::hunt::{Feature, Mode, Policy, Survey, Unfound};

/// Unfound ships are told apart up to this many sizes: the smallest ones, and the largest.
const RANKS: usize = 4;

/// One position.
#[derive(Debug)]
pub(crate) struct Inputs {
    /// Its description.
    pub(crate) position: Vec<f32>,
    /// How many of the cells that may hold a ship are water: the most misses that there can be.
    pub(crate) water: f64,
    /// A plane of the policy's scores, and the highest.
    scores: (Vec<f64>, f64),
    /// The highest number in each of [`planes`].
    peaks: Vec<f64>,
}

impl Inputs {
    pub(crate) fn new(
        survey: &Survey,
        policy: Option<Policy<'_>>,
        rules: &Rules,
        shots: usize,
    ) -> Self {
        let cells = f64::from(lanes::positives(&survey.chances)).max(1.0);
        let hits = lanes::sum(&survey.chances);
        let water = (cells - hits).max(0.0);
        let doubt = |plane: &[f64]| (lanes::sum(plane) - lanes::dot(plane, plane)).max(0.0);
        let flags = [
            true,
            survey.phase.mode == Mode::Targeting,
            survey.unfound.is_empty(),
            rules.touching(),
            rules.announce() == Announce::None,
            rules.announce() == Announce::Hit,
            rules.has_volleys(),
        ];
        let mut position = flags.map(f64::from).to_vec();
        position.extend([4.0, 20.0, 100.0].map(|scale| squashed(water, scale)));
        position.extend([1.0, 4.0].map(|scale| squashed(real(shots - 1), scale)));
        position.extend([
            hits / cells,
            doubt(&survey.chances) / water.max(0.1),
            doubt(&survey.wounded) / water.max(0.1),
            squashed(doubt(&survey.wounded), 3.0),
            squashed(lanes::sum(&survey.wounded), 3.0),
            last_find(&survey.unfound) / cells,
        ]);
        for group in ranked(&survey.unfound) {
            position.extend(group.map_or([0.0; 6], |group| describe(group, cells)));
        }
        for plane in Feature::ALL.map(|feature| survey.feature(feature)) {
            let peak = lanes::peak(plane);
            position.extend([squashed(peak, 1.0), lanes::sum(plane) / (peak * cells).max(1e-9)]);
        }
        let scores = survey.scores(policy);
        let highest = scores.iter().copied().fold(f64::MIN, f64::max);
        let peaks = planes(survey).map(lanes::peak).collect();
        Self { position: narrowed(position), water, scores: (scores, highest), peaks }
    }

    /// The description of a shot at `index` of the planes of the same `survey`.
    pub(crate) fn of_shot(&self, survey: &Survey, index: usize) -> Vec<f32> {
        let at = |plane: &[f64]| plane.get(index).copied().unwrap_or(0.0);
        let shortfall = (self.scores.1 - self.scores.0[index]).min(10.0);
        let plain = [Feature::Chance, Feature::Wounded, Feature::Sinking, Feature::Halo];
        let shares =
            planes(survey).zip(&self.peaks).map(|(plane, peak)| at(plane) / peak.max(1e-9));
        narrowed(
            (plain.map(|feature| at(survey.feature(feature))).into_iter())
                .chain([0.05, 0.3].map(|scale| squashed(shortfall, scale)))
                .chain(shares),
        )
    }
}

/// Each feature, and the chance of each rank of ship.
fn planes(survey: &Survey) -> impl Iterator<Item = &[f64]> {
    let ranks = ranked(&survey.unfound).map(|group| group.map_or(&[][..], |group| &group.cells));
    Feature::ALL.into_iter().map(|feature| survey.feature(feature)).chain(ranks)
}

fn ranked(unfound: &[Unfound]) -> impl Iterator<Item = Option<&Unfound>> {
    let largest = unfound.last().filter(|_| unfound.len() >= RANKS);
    (0..RANKS - 1).map(|rank| unfound.get(rank)).chain([largest])
}

fn describe(group: &Unfound, cells: f64) -> [f64; 6] {
    let (some, size) = (group.ships.min(1.0), f64::from(group.size));
    // How many cells the ships are spread over, in effect.
    let room = (group.ships * size).powi(2) / lanes::dot(&group.cells, &group.cells);
    [
        1.0,
        squashed(group.ships - some, 1.5),
        1.0 / size,
        (group.shots_to_find / cells).min(1.0),
        (2.0 * group.shots_saved / cells).min(1.0),
        room / cells,
    ]
    .map(|number| some * number)
}

/// A rough count of the shots until the last ship is found: the sum of what each would save.
fn last_find(unfound: &[Unfound]) -> f64 {
    unfound.iter().map(|group| group.ships * group.shots_saved).sum()
}

/// From 0 toward 1, and a half at `scale`.
fn squashed(number: f64, scale: f64) -> f64 {
    number / (number + scale)
}

/// A ratio can be far out of range when few cells are left.
#[expect(clippy::cast_possible_truncation, reason = "the model needs no more precision")]
fn narrowed(numbers: impl IntoIterator<Item = f64>) -> Vec<f32> {
    numbers.into_iter().map(|number| number.clamp(-2.0, 2.0) as f32).collect()
}
