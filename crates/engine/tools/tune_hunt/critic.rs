//! Estimates what each shot of a game was worth, in misses saved.
//!
//! Most of the spread in a game's length is luck, which would drown that. One network learns how
//! much of that follows from each [surprise](crate::tools::surprise), and another the misses still to
//! come. What neither explains goes into a generalised advantage estimate.

use battleship_rules::Dice;

use crate::evaluation::luck::Transition;
use crate::strategy::hunt::{Feature, Mode, Survey, Unfound};
use crate::tools::network::Network;

/// Unfound ships are told apart up to this many sizes, smallest first.
const RANKS: usize = 4;
/// In hitting, in clearing, and in finding a ship of each rank.
const SURPRISES: usize = 2 + RANKS;
/// How much of what goes unexplained later is laid to a shot, for each shot between. Less would
/// take out more noise, and lean more on the errors of the outlook.
const LAMBDA: f32 = 0.97;
/// The networks work in this many misses.
const UNIT: f32 = 8.0;
const RATE: f32 = 0.001;
/// The shots of one game are much alike, so this many are gathered and shuffled to learn from.
const BATCH: usize = 4000;

/// What the critic is shown of one shot.
#[derive(Clone)]
pub struct Observation {
    /// A description of the position, then of the shot.
    inputs: Vec<f32>,
    position_inputs: usize,
    surprises: [f32; SURPRISES],
    missed: bool,
}

#[expect(clippy::cast_possible_truncation, reason = "the networks need no more precision")]
impl Observation {
    pub fn new(shot: &Transition<'_>) -> Self {
        let (before, index, hit) = (shot.before, shot.shots[0], shot.hits > 0);
        let mut inputs = describe(before);
        let position_inputs = inputs.len();
        inputs.extend([before.chances[index], before.wounded[index]]);
        let at_shot = |feature| before.feature(feature).get(index).copied().unwrap_or(0.0);
        inputs.extend([Feature::Sinking, Feature::Clearing].map(at_shot));

        let mut surprises = [0.0; SURPRISES];
        (surprises[0], surprises[1]) = (shot.in_hitting(), shot.in_clearing() / 4.0);
        for (rank, group) in before.unfound.iter().enumerate() {
            surprises[2 + rank.min(RANKS - 1)] += shot.in_finding(group);
        }
        let inputs = inputs.into_iter().map(|input| input as f32).collect();
        Self { inputs, position_inputs, surprises: surprises.map(|it| it as f32), missed: !hit }
    }

    fn position(&self) -> &[f32] {
        &self.inputs[..self.position_inputs]
    }
}

/// Numbers of about 1 that foretell the misses to come.
fn describe(survey: &Survey) -> Vec<f64> {
    let phase = &survey.phase;
    let flags = [true, phase.mode == Mode::Targeting, phase.unannounced];
    let mut inputs = flags.map(f64::from).to_vec();
    inputs.extend([1, 2, 3].map(|size| f64::from(phase.smallest == size)));
    inputs.extend([phase.several_smallest, phase.cramped]);
    for rank in 0..RANKS {
        inputs.extend(survey.unfound.get(rank).map_or([0.0; 6], |group| {
            let &Unfound { ships, shots_to_find, shots_saved, .. } = group;
            let (some, room) = (ships.min(1.0), room(group) / f64::from(group.size));
            let spans = [some * shots_to_find / 2.0, ships * shots_saved, some * room / 2.0];
            let [a, b, c] = spans.map(|shots| shots / 10.0);
            [some, ships / 3.0, some * f64::from(group.size) / 4.0, a, b, c]
        }));
    }
    for feature in Feature::ALL {
        let plane = survey.feature(feature);
        let (sum, peak) = (plane.iter().sum::<f64>(), plane.iter().copied().fold(0.0, f64::max));
        let scale = match feature {
            Feature::Wounded | Feature::WoundedSquared | Feature::Sinking => 3.0,
            Feature::Halo => 40.0,
            _ => 15.0,
        };
        inputs.extend([sum / scale, peak.min(2.0) / 2.0]);
    }
    inputs
}

/// How many cells the ships are spread over, in effect.
fn room(group: &Unfound) -> f64 {
    let cells = group.ships * f64::from(group.size);
    cells * cells / group.cells.iter().map(|chance| chance * chance).sum::<f64>()
}

/// What the critic makes of one shot.
pub struct Verdict {
    /// The misses that it saved, with much noise.
    pub advantage: f64,
    /// The misses that were expected from here on.
    pub outlook: f64,
    /// The misses that followed, with luck taken out.
    pub misses: f64,
}

pub struct Critic {
    outlook: Network,
    luck: Network,
    /// Shots to learn from, each with the target for either network.
    lessons: Vec<(Observation, [f32; 2])>,
}

impl Critic {
    pub fn new(sample: &Observation, dice: &mut Dice) -> Self {
        Self {
            outlook: Network::new(sample.position_inputs, 1, dice),
            luck: Network::new(sample.inputs.len(), sample.surprises.len(), dice),
            lessons: Vec::new(),
        }
    }

    /// Judges each shot of a game, and only then learns from it, so that the verdicts are fair.
    pub fn judge(&mut self, game: &[&Observation], dice: &mut Dice) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        let (mut next_outlook, mut excess, mut misses) = (0.0, 0.0, 0.0);
        for shot in game.iter().rev() {
            let outlook = UNIT * self.outlook.predict(shot.position(), &[1.0]);
            let luck = UNIT * self.luck.predict(&shot.inputs, &shot.surprises);
            let change = f32::from(shot.missed) + next_outlook - outlook;
            excess = change - luck + LAMBDA * excess;
            misses += f32::from(shot.missed) - luck;
            next_outlook = outlook;
            self.lessons.push(((*shot).clone(), [outlook + excess, change]));
            let [advantage, outlook, misses] = [-excess, outlook, misses].map(f64::from);
            verdicts.push(Verdict { advantage, outlook, misses });
        }
        if self.lessons.len() >= BATCH {
            dice.shuffle(&mut self.lessons);
            for (shot, [misses, change]) in self.lessons.drain(..) {
                self.outlook.train(shot.position(), &[1.0], misses / UNIT, RATE);
                self.luck.train(&shot.inputs, &shot.surprises, change / UNIT, 10.0 * RATE);
            }
        }
        verdicts.reverse();
        verdicts
    }
}
