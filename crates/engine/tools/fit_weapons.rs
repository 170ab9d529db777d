//! Prints `src/tuned/weapons.in` by `fit-weapons GAMES`.
//!
//! In positions of real games, promising aims are fired at the true fleet. Their measures are fitted
//! to how far the model's shots to come then fall. Half of the games are of `arsenal`.

use std::error::Error;

use battleship_rules::{
    Dice, Fleet, Move, Preset, Rules, RulesDraft, Seed, Shape, Target, WeaponDraft,
};

use super::any_rules::any_shape;
use super::house_rules::house_rules;
use super::regression::Regression;
use crate::Situation;
use crate::evaluation::weapons::Position;
use crate::evaluation::weapons::gauge::{Gauge, MEASURES};
use crate::strategy::Strategist;
use crate::strategy::hunt::best_cells;

/// No benchmark can deal these fleets and rules: its seeds are numbers.
const SEED: [u8; 32] = *b"the games that weigh the weapons";
/// One turn in so many fires a weapon in earnest, so that later positions have its marks.
const TURNS_TO_A_WEAPON: usize = 5;

pub fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [games] = arguments else { return Err("usage: fit-weapons GAMES".into()) };
    let (mut regression, mut dice) = (Regression::new(MEASURES), Seed::from(SEED).dice());
    for game in 0..games.parse()? {
        let arsenal = Preset::named("arsenal").ok_or("no such preset")?.rules().clone();
        let rules = if game % 2 == 0_u32 { arsenal } else { armed_house_rules(&mut dice)? };
        play(&rules, &mut regression, &mut dice).ok_or("a game went wrong")?;
    }
    println!("// From `fit-weapons`.\n{:.3?}", regression.solve(&[0.0; MEASURES], |_| 1.0));
    Ok(())
}

fn armed_house_rules(dice: &mut Dice) -> Result<Rules, Box<dyn Error>> {
    let mut draft = RulesDraft::from(house_rules(dice));
    let blast = any_shape(2 + dice.below(Shape::MAX_CELLS - 1), dice);
    draft.weapons =
        vec![WeaponDraft::new("Blast", Some(blast), 1), WeaponDraft::new("Torpedo", None, 1)];
    Ok(draft.try_into()?)
}

fn play(rules: &Rules, regression: &mut Regression, dice: &mut Dice) -> Option<()> {
    let (mut target, mut expert) =
        (Target::new(&Fleet::random(rules, dice)), Strategist::expert(rules));
    while !target.chart().is_cleared() {
        let (chart, weapon) = (target.chart(), &rules.weapons()[dice.below(rules.weapons().len())]);
        let posterior = &expert.posterior(chart, dice)?;
        let (survey, turn) = (&expert.survey(chart, posterior), Situation::new(chart, 1));
        let gauge = Gauge::new(Position { expert: &expert, posterior, survey, turn });
        let candidates = gauge.candidates(weapon.id());
        // Only differences among good aims matter, so the better are tried more often.
        let ranks = [dice.below(candidates.len()), dice.below(candidates.len())];
        let measured =
            |(it, reach): &(_, Vec<_>)| (*it, gauge.measure(reach, weapon.blast().is_none()));
        let tried = candidates.get(ranks[0].min(ranks[1])).map(measured);
        let (before, scores) = (gauge.to_come(), survey.scores(expert.policy()));
        let shot =
            best_cells(chart.open(), |it| scores[expert.solver.lattice.index(it)]).choose(dice)?;
        let mut chosen = Move::Volley(vec![shot]);
        if let Some((strike, measures)) = tried {
            let mut after = target.clone();
            after.strike(strike, |_, _, _| {}).ok()?;
            let gain = before - to_come(&after, &mut expert, dice)?;
            // The error of a gain grows with the shots to come.
            regression.add(
                &measures.into_iter().enumerate().collect::<Vec<_>>(),
                gain,
                20.0 / (before + 5.0),
            );
            if dice.below(TURNS_TO_A_WEAPON) == 0 {
                chosen = Move::Strike(strike);
            }
        }
        target.play(&chosen, |_, _, _| {}).ok()?;
    }
    Some(())
}

fn to_come(target: &Target, expert: &mut Strategist, dice: &mut Dice) -> Option<f64> {
    let (chart, turn) = (target.chart(), Situation::new(target.chart(), 1));
    if chart.is_cleared() {
        return Some(0.0);
    }
    let posterior = &expert.posterior(chart, dice)?;
    let survey = &expert.survey(chart, posterior);
    Some(Gauge::new(Position { expert, posterior, survey, turn }).to_come())
}
