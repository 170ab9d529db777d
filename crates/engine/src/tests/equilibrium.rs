//! How `expert` hunts a fleet that an opponent chose, and how it hides its own.

use battleship_formats::FromText;
use battleship_rules::{Chart, Fleet, Rules, Seed};

use super::positions::{draft, mean, preset, sink};
use crate::inference::CellWeights;
use crate::opponent::{Belief, Equilibrium};
use crate::strategy::Strategist;
use crate::{Bot, Dealer, Habits, Level, Situation};

/// For each cell, the chance of a ship in a fleet that is hidden by the equilibrium.
pub fn odds_at_the_start(rules: &Rules) -> Vec<f64> {
    let knowing = |solver: &_| Belief::knowing(solver, Equilibrium::of(rules));
    let mut expert = Strategist::expert(rules).believing(knowing);
    let posterior = expert.posterior(&Chart::new(rules), &mut Seed::from(1).dice()).unwrap();
    let chances = expert.solver.cells(&posterior);
    rules.grid().cells().map(|cell| chances[expert.solver.lattice.index(cell)]).collect()
}

fn needs(level: Level, habits: &Habits, games: u64, fleet: impl Fn(Seed) -> Fleet) -> f64 {
    let game = |seed: u64| sink(level, habits, &fleet(Seed::from(seed).branch(0)), seed);
    mean((0..games).map(|seed| game(seed).history().len()))
}

/// Each was found by a search against a hunt that went much the same way in every game.
#[test]
fn fleets_that_beat_a_fixed_hunt_gain_little() {
    for ships in [
        "Carrier 4 2 V\nBattleship 2 5 V\nCruiser 6 8 H\nSubmarine 5 5 V\nDestroyer 3 6 V",
        "Carrier 1 2 H\nBattleship 2 4 H\nCruiser 0 3 H\nSubmarine 4 0 H\nDestroyer 0 0 V",
    ] {
        let fleet = Fleet::from_text(preset("classic"), ships).unwrap();
        let shots = needs(Level::Expert, &Habits::of_person(), 50, |_| fleet.clone());
        assert!(shots < 52.0, "{shots}: {ships}");
    }
}

#[test]
fn the_rim_is_no_refuge_on_rules_that_nothing_was_tuned_on() {
    for (touching, ships) in [(true, &[(4, 1), (3, 2)][..]), (false, &[(3, 1), (2, 2)])] {
        let mut draft = draft(13, 9, ships);
        draft.touching = touching;
        let rules = Rules::try_from(draft).unwrap();
        let weight = |at| CellWeights::Rim(20.0).of_placement(at, rules.grid());
        let dealer = Dealer::weighted(&rules, &weight);
        let [unwary, wary] = [Habits::of_random_fleets(), Habits::default()]
            .map(|habits| needs(Level::Expert, &habits, 40, |seed| dealer.deal(&mut seed.dice())));
        assert!(wary < unwary - 3.0, "{wary} against {unwary}, touching {touching}");
    }
}

#[test]
fn no_cell_of_experts_fleets_is_much_likelier_than_another() {
    let odds = odds_at_the_start(preset("classic"));
    // Under uniform fleets they run from 8% to 21%.
    assert!(odds.iter().all(|chance| (0.125..0.2).contains(chance)), "{odds:?}");
}

#[test]
fn a_new_bot_goes_on_with_the_same_hunt() {
    for rules in ["classic", "sea-battle-8"].map(preset) {
        let (mut habits, mut dice) = (Habits::of_person(), Seed::from(1).dice());
        for _ in 0..2 {
            let (fleet, mut chart) = (Fleet::random(rules, &mut dice), Chart::new(rules));
            for &(cell, outcome) in sink(Level::Expert, &habits, &fleet, 2).history() {
                let mut bot = Bot::new(Level::Expert, rules, Seed::from(2), &habits);
                assert_eq!(bot.aim(Situation::new(&chart, 1)), [cell]);
                chart.record(cell, outcome).unwrap();
            }
            habits.learn_game(&fleet, &chart);
        }
    }
}

#[test]
fn random_fleets_teach_nothing_and_are_stored_as_such() {
    let fleet = Fleet::random(preset("classic"), &mut Seed::from(1).dice());
    let mut habits = Habits::of_random_fleets();
    let first = sink(Level::Expert, &habits, &fleet, 1);
    (0..3).for_each(|_| habits.learn_game(&fleet, &first));
    let stored = serde_json::from_str(&serde_json::to_string(&habits).unwrap()).unwrap();
    assert_eq!(sink(Level::Expert, &stored, &fleet, 1), first);
}
