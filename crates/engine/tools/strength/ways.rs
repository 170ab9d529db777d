//! Simple ways to hide from `expert` in a first game.

use battleship_rules::{
    Cell, Chart, Dice, Fleet, Orientation, Placement, Rules, Seed, ShipClass, Target,
};

use super::luck::{Estimate, Sample};
use super::{describe, is_among, shots};
use crate::inference::CellWeights;
use crate::tools::house_rules::house_rules;
use crate::tools::probe::HuntProbe;
use crate::{Bot, Dealer, Habits, Level, Placer, Situation};

/// The weight of a placement that a way would avoid. On a crowded board it may be the only one.
const AVOIDED: f64 = 1e-6;
/// The hunt's constants were chosen on games with lower numbers.
pub const FIRST_GAME: u64 = 1 << 32;

/// How a fleet is hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Uniform,
    People,
    /// No ships touch.
    Apart,
    /// Every ship lies along the rim.
    Rim,
    /// Every ship is two or more cells from the rim.
    Middle,
    /// Every ship is in one square of about twice the fleet's cells.
    Heap,
    /// Every ship is in one half of the board.
    Half,
    /// The smallest ships are in corners.
    Corner,
    /// Every ship lies across.
    Parallel,
}

impl Way {
    pub const ALL: [Self; 9] = [
        Self::Uniform,
        Self::People,
        Self::Apart,
        Self::Rim,
        Self::Middle,
        Self::Heap,
        Self::Half,
        Self::Corner,
        Self::Parallel,
    ];

    pub fn deal(self, rules: &Rules, dice: &mut Dice) -> Fleet {
        let apart = (self == Self::Apart).then(|| Placer::Apart.dealer(rules).ok()).flatten();
        apart.unwrap_or_else(|| Dealer::weighted(rules, &self.weights(rules, dice))).deal(dice)
    }

    /// `dice` choose where a heap lies.
    fn weights(self, rules: &Rules, dice: &mut Dice) -> impl Fn(Placement) -> f64 + use<> {
        let (grid, sizes) = (rules.grid(), || rules.ships().map(ShipClass::size));
        let (smallest, largest) = (sizes().min().unwrap_or(1), sizes().max().unwrap_or(1));
        let margin = usize::from(!rules.touching());
        let cells: usize = sizes().map(|size| (usize::from(size) + margin) * (1 + margin)).sum();
        let side = (largest..u8::MAX)
            .find(|&side| usize::from(side).pow(2) >= (2 - margin) * cells)
            .unwrap_or(0);
        let [top, left] = [grid.rows(), grid.columns()].map(|length| {
            let room = length.saturating_sub(side);
            (0..=room).nth(dice.below(usize::from(room) + 1)).unwrap_or(0)
        });
        move |at| {
            let all = |is_in: &dyn Fn(Cell) -> bool| at.cells().all(is_in);
            let depth = |cell| <[usize; 2]>::from(CellWeights::fold(cell, grid));
            let is_taken = match self {
                Self::Uniform | Self::Apart => true,
                Self::People => return CellWeights::PEOPLE.of_placement(at, grid),
                Self::Rim => all(&|cell| depth(cell).contains(&0)),
                Self::Middle => all(&|cell| depth(cell).iter().all(|&depth| depth >= 2)),
                Self::Heap => all(&|cell| {
                    (top..top + side).contains(&cell.row)
                        && (left..left + side).contains(&cell.column)
                }),
                Self::Half => all(&|cell| 2 * cell.column < grid.columns()),
                Self::Corner => at.size() > smallest || !all(&|cell| depth(cell) != [0, 0]),
                Self::Parallel => at.orientation() == Orientation::Horizontal,
            };
            if is_taken { 1.0 } else { AVOIDED }
        }
    }

    fn shots(self, rules: &Rules, habits: &Habits, games: u64) -> Estimate {
        let fleet = |game| self.deal(rules, &mut Seed::from(game).branch(0).dice());
        Estimate::of(
            (FIRST_GAME..FIRST_GAME + games)
                .map(|game| shots(Level::Expert, &fleet(game), habits, game).0),
        )
    }

    /// For a way whose weights are the same in every game.
    fn shots_luck_aside(self, rules: &Rules, habits: &Habits, games: u64) -> Estimate {
        let weight = self.weights(rules, &mut Seed::from(0).dice());
        let (dealer, mut probe) =
            (Dealer::weighted(rules, &weight), HuntProbe::told(rules, &weight));
        let game = |seed: Seed| {
            let mut target = Target::new(&dealer.deal(&mut seed.branch(0).dice()));
            let mut bot = Bot::new(Level::Expert, rules, seed.branch(1), habits);
            let aim = |chart: &Chart| bot.aim(Situation::new(chart, 1))[0];
            Sample::play_told(&mut target, &mut probe, aim, &mut seed.branch(2).dice())
        };
        let seeds = (FIRST_GAME..FIRST_GAME + games).map(Seed::from);
        Estimate::luck_aside(&seeds.map(game).collect::<Vec<_>>())
    }
}

/// The ways that are named, or all. Luck is taken out where the odds of the way are known well.
pub fn all(rules: &Rules, games: u64, names: &[&str]) {
    let habits = Habits::of_person();
    for way in Way::ALL.into_iter().filter(|way| is_among(way, names)) {
        let mean = if matches!(way, Way::Uniform | Way::People) && !rules.has_volleys() {
            way.shots_luck_aside(rules, &habits, games)
        } else {
            way.shots(rules, &habits, games)
        };
        println!("{way:?}: {mean}");
    }
}

/// The worst way over the mean for uniform fleets, where `expert` is told that they are uniform
/// and where it is told of a person. The worst of a few noisy means is a little too high.
pub fn house(how_many: u64, games: u64) {
    let (mut dice, mut all) = (Seed::from(1).dice(), Vec::new());
    for _ in 0..how_many {
        let rules = house_rules(&mut dice);
        let par = Way::Uniform.shots(&rules, &Habits::of_random_fleets(), 2 * games).mean;
        let over = [Habits::of_random_fleets(), Habits::of_person()].map(|habits| {
            let ways = [Way::Rim, Way::Middle, Way::Heap, Way::Corner];
            let means = ways.map(|way| way.shots(&rules, &habits, games).mean);
            100.0 * (means.into_iter().fold(0.0, f64::max) / par - 1.0)
        });
        println!("{:5.1}% {:5.1}%  {}", over[0], over[1], describe(&rules));
        all.push(over);
    }
    let [dealt, chosen] = [0, 1].map(|told| Estimate::of(all.iter().map(|over| over[told])));
    println!("mean {dealt}% told that fleets are uniform, and {chosen}% told of a person");
}
