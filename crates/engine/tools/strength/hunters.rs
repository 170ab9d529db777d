//! Matches in which `expert` hides its fleets from one hunter, and sees the shots at them.

use battleship_rules::{Chart, Rules, Seed, Target};

use super::is_among;
use super::luck::{Estimate, Sample};
use super::ways::FIRST_GAME;
use crate::geometry::Lattice;
use crate::opponent::{Belief, Equilibrium};
use crate::strategy::Strategist;
use crate::tools::probe::HuntProbe;
use crate::{Bot, Dealer, Habits, Level, Situation};

/// Who hunts `expert`'s fleets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hunter {
    /// It hunts alike in every game, and takes the fleet to be random.
    Hard,
    /// It learns from the fleets, and from its own shots at them.
    Expert,
    /// `expert` with no noise, told the weights that each fleet is hidden by.
    Told,
}

/// The hunters that are named, or all.
pub fn all(rules: &Rules, matches: u64, length: u32, names: &[&str]) {
    for hunter in [Hunter::Hard, Hunter::Expert, Hunter::Told] {
        if is_among(&hunter, names) {
            let games: Vec<_> = (0..matches).flat_map(|n| hunter.play(rules, n, length)).collect();
            println!("{hunter:?}: {}", Estimate::luck_aside_by_match(&games, length));
        }
    }
}

impl Hunter {
    /// The games of the match with this `number`.
    pub fn play(self, rules: &Rules, number: u64, length: u32) -> Vec<Sample> {
        let (mut of_hunter, mut of_hider) = (Habits::default(), Habits::default());
        let (first, mut last_length) = (FIRST_GAME + number * u64::from(length), usize::MAX);
        let game = |seed: Seed| {
            let hiding = Equilibrium::for_hiding(rules, &of_hunter);
            let fleet = Dealer::by(hiding.clone(), rules).deal(&mut seed.branch(0).dice());
            let mut target = Target::new(&fleet);
            let sample = self.sink(&mut target, hiding, &of_hider, seed);
            // In a real game, the hunt stops when the other side wins.
            let hunt = target.chart().history();
            of_hunter.learn_incoming(hunt.iter().take(last_length).map(|&(cell, _)| cell));
            of_hider.learn_game(&fleet, target.chart());
            last_length = hunt.len();
            sample
        };
        (first..first + u64::from(length)).map(Seed::from).map(game).collect()
    }

    /// Luck is measured where ships may touch, since only there is a layout's chance known exactly.
    fn sink(self, target: &mut Target, hiding: Equilibrium, habits: &Habits, seed: Seed) -> Sample {
        let rules = target.chart().rules().clone();
        let lattice = Lattice::new(&rules, false);
        let sheets = hiding.sheets(&lattice);
        let weight = |at| sheets[lattice.position(at)];
        let mut told = Strategist::expert(&rules).believing(|solver| {
            if rules.touching() {
                Belief::told(solver, &weight)
            } else {
                Belief::knowing(solver, hiding)
            }
        });
        let level = if self == Self::Hard { Level::Hard } else { Level::Expert };
        let mut bot = Bot::new(level, &rules, seed.branch(1), habits);
        let mut dice = seed.branch(1).dice();
        let mut aim = |chart: &Chart| {
            let volley = (self == Self::Told).then(|| told.volley(chart, 1, &mut dice)).flatten();
            volley.map_or_else(|| bot.aim(Situation::new(chart, 1))[0], |volley| volley[0])
        };
        if rules.touching() {
            let mut probe = HuntProbe::told(&rules, &weight);
            return Sample::play_told(target, &mut probe, aim, &mut seed.branch(2).dice());
        }
        let mut sample = Sample::default();
        while !target.chart().is_cleared() {
            target.fire(&[aim(target.chart())], |_, _| {}).expect("a legal shot");
            sample.shots += 1.0;
        }
        sample
    }
}
