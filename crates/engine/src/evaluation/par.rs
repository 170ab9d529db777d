//! The shots that `expert` needs on average.
//!
//! The model is rough far from the rules that it was fitted on, so par comes from [games](Trials)
//! with their [luck](super::luck) taken out. Those of the presets were played beforehand.

use std::sync::{Mutex, PoisonError};

use battleship_rules::{Announce, Arsenal, Boards, Chart, Preset, Rules, Seed};

use super::Outlook;
use super::luck::CONTROLS;
use super::trial::Trials;
use crate::Situation;
use crate::number::real;
use crate::strategy::Strategist;

/// From `fit-par presets`: each one's name, mean and standard error.
const PRESETS: &[(&str, f64, f64)] = &include!("../tuned/par.in");
/// From `fit-par luck`: the shots that each kind of luck adds.
const LUCK: [f64; CONTROLS] = include!("../tuned/luck.in");
/// No benchmark can deal these fleets: its seeds are numbers.
const SEED: [u8; 32] = *b"the games that find a rule's par";
/// Games stop at this standard error, or at this much work.
const ENOUGH: f64 = 0.25;
const WORK: f64 = 4e9;
/// Work does not count deals or searches of volleys, which are most of a small board's game.
const MOST_GAMES: u64 = 400;
/// As shares of par: the error of the model, and the spread of a game's length with luck taken out.
const MODEL_ERROR: f64 = 0.08;
const USUAL_SPREAD: f64 = 0.05;
/// The usual spread counts as so many games.
const USUAL_GAMES: f64 = 3.0;
/// A review asks four times, and a page of stats once for each game, so some answers are kept.
static KNOWN: Mutex<Vec<(Rules, Par)>> = Mutex::new(Vec::new());
const MOST_KNOWN: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Par {
    /// In shots. On a shared board, half the points.
    pub(crate) mean: f64,
    /// Its standard error.
    pub(crate) error: f64,
    /// The misses of a game, for each one that the model expects.
    scale: f64,
}

impl Par {
    pub(crate) fn of(rules: &Rules) -> Self {
        let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, par)) = known().iter().find(|(other, _)| other.plays_like(rules)) {
            return par;
        }
        let (par, mut known) = (Self::find(rules), known());
        known.truncate(MOST_KNOWN - 1);
        known.insert(0, (rules.clone(), par));
        par
    }

    /// What is to come with this `outlook`, once the model's error under these rules is mended.
    pub(crate) const fn to_come(self, outlook: Outlook) -> f64 {
        (outlook.gains + self.scale * outlook.misses - outlook.saved).max(0.0)
    }

    fn find(rules: &Rules) -> Self {
        if rules.boards() == Boards::Shared {
            return Self { mean: real(rules.points()) / 2.0, error: 0.0, scale: 1.0 };
        }
        let chart = Chart::new(rules);
        let start = Situation::new(&chart, rules.full_volley()).with_arsenal(Arsenal::new(rules));
        let Outlook { gains, misses, saved, .. } = Outlook::of(start);
        let gains = gains - saved;
        let name = Preset::matching(rules).map(Preset::name);
        let (mean, error) = match PRESETS.iter().find(|preset| Some(preset.0) == name) {
            Some(&(_, mean, error)) => (mean, error),
            None => by_games(rules, gains + misses),
        };
        let mean = mean.max(gains).max(1.0);
        Self { mean, error, scale: if misses > 0.0 { (mean - gains) / misses } else { 1.0 } }
    }
}

/// Under plain rules `hard` needs hardly more shots than `expert`, and is several times as quick.
pub(crate) fn trials(rules: &Rules) -> Trials {
    let is_plain = rules.touching() && rules.announce() != Announce::None && !rules.has_volleys();
    let is_plain = is_plain && rules.weapons().is_empty();
    Trials::new(if is_plain { Strategist::hard(rules) } else { Strategist::expert(rules) }, false)
}

/// A mean and its standard error. What the model `expected` counts only where games are few.
fn by_games(rules: &Rules, expected: f64) -> (f64, f64) {
    let mut trials = trials(rules);
    let (mut games, mut sum, mut squares) = (0.0, 0.0, 0.0);
    let doubt = (MODEL_ERROR * expected).powi(2);
    let (mut mean, mut variance) = (expected, doubt);
    for seed in (0..MOST_GAMES).map(|game| Seed::from(SEED).branch(game)) {
        let Some(game) = trials.play(seed) else { break };
        let shots =
            game.shots - game.luck.iter().zip(LUCK).map(|(luck, by)| luck * by).sum::<f64>();
        (games, sum, squares) = (games + 1.0, sum + shots, squares + shots * shots);
        let usual = USUAL_GAMES * (USUAL_SPREAD * expected).powi(2);
        let noise = (squares - sum * sum / games + usual) / (games - 1.0 + USUAL_GAMES) / games;
        mean = (doubt * sum / games + noise * expected) / (doubt + noise);
        variance = doubt * noise / (doubt + noise);
        if trials.work > WORK
            || games > USUAL_GAMES && variance < ENOUGH.min(0.01 * expected).powi(2)
        {
            break;
        }
    }
    (mean, variance.sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_preset_with_a_board_each_has_its_par_in_the_table() {
        let own = Preset::all().iter().filter(|preset| preset.rules().boards() == Boards::Own);
        assert!(own.map(Preset::name).eq(PRESETS.iter().map(|preset| preset.0)));
    }
}
