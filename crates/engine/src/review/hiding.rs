use battleship_rules::{Boards, Cell, Chart, Fleet, Rules, RulesDraft, Seed, Ship, Target};

use crate::evaluation::Par;
use crate::number::real;
use crate::strategy::Strategist;
use crate::{Bot, Habits, Level, Odds, Situation};

/// The work of all hunts by `hard` together, where that of one is the cells times the ships.
const WORK: usize = 24_000;
/// The most hunts. Where `hard` cannot afford the fewest, `normal` hunts instead.
const HUNTS: (usize, usize) = (8, 48);
/// The random fleets that `normal` hunts to find its par.
const FLEETS_FOR_PAR: usize = 100;

/// How well a fleet was hidden: what came of many hunts, one shot at a time.
///
/// ```
/// use battleship_engine::FleetReview;
/// use battleship_formats::FromText;
/// use battleship_rules::{Fleet, Preset};
///
/// let rules = Preset::named("duel").unwrap().rules();
/// let huddled = "Carrier 3 3 H\nBattleship 3 4 H\nSubmarine 3 5 H\nPatrolBoat 3 6 H";
/// let review = FleetReview::of(&Fleet::from_text(rules, huddled)?).unwrap();
/// assert!(review.shots < review.par - 3.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FleetReview {
    /// Who hunted: `hard`, or on a very large board `normal`.
    pub hunter: Level,
    /// How many hunts there were.
    pub hunts: usize,
    /// The mean shots that it withstood.
    pub shots: f64,
    /// The standard error of that mean.
    pub standard_error: f64,
    /// The shots that a random fleet is expected to withstand.
    pub par: f64,
    /// The standard error of that.
    pub par_error: f64,
    /// How likely its cells are to hold a ship before the first shot, beside a random fleet's
    /// cells at 1. A hunter tries likely cells first.
    pub exposure: f64,
    /// Each of its ships, in the fleet's order.
    pub ships: Vec<ShipReview>,
}

/// How one ship of a [`FleetReview`] fared.
///
/// ```
/// use battleship_engine::FleetReview;
/// use battleship_formats::FromText;
/// use battleship_rules::{Fleet, Preset};
///
/// let rules = Preset::named("duel").unwrap().rules();
/// let fleet = "Carrier 3 4 H\nBattleship 3 5 H\nSubmarine 0 9 H\nPatrolBoat 9 0 V";
/// let ships = FleetReview::of(&Fleet::from_text(rules, fleet)?).unwrap().ships;
/// let ship = |size| ships.iter().find(|review| review.ship.size() == size).unwrap();
/// assert!(ship(5).found_at < ship(2).found_at);
/// assert!(ship(5).given_away + ship(4).given_away > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ShipReview {
    /// The ship.
    pub ship: Ship,
    /// The mean number of the shot that first hit it, from 1.
    pub found_at: f64,
    /// The hunts in which that shot was beside a hit on another ship that was afloat.
    pub given_away: usize,
}

impl FleetReview {
    /// Hunts `fleet`, which is slow. `None` if a hunt fails, which no legal fleet should cause.
    #[must_use]
    pub fn of(fleet: &Fleet) -> Option<Self> {
        let ships =
            fleet.ships().iter().map(|&ship| ShipReview { ship, found_at: 0.0, given_away: 0 });
        let (mut ships, fleet): (Vec<_>, _) = (ships.collect(), solo(fleet)?);
        let (rules, mut lengths) = (fleet.rules(), Vec::new());
        let work = rules.grid().area() * ships.len() * if rules.touching() { 1 } else { 3 };
        let (hunter, hunts) = match WORK / work {
            hunts if hunts < HUNTS.0 => (Level::Normal, HUNTS.1),
            hunts => (Level::Hard, hunts.min(HUNTS.1)),
        };
        let mut hard = (hunter == Level::Hard).then(|| Strategist::hard(rules).for_many_hunts());
        for seed in (0..hunts as u64).map(Seed::from) {
            let (mut dice, mut normal) = (seed.dice(), shooter(Level::Normal, rules, seed));
            let length = hunt(&fleet, |target| {
                let shot = match &mut hard {
                    Some(hard) => *hard.volley(target.chart(), 1, &mut dice)?.first()?,
                    None => normal(target)?,
                };
                for review in &mut ships {
                    review.note(target, shot, hunts);
                }
                Some(shot)
            });
            lengths.push(real(length?));
        }
        let (shots, standard_error) = mean_and_error(&lengths);
        let empty = Chart::new(rules);
        let (par, par_error) = match hunter {
            Level::Hard => {
                let Par { mean, error, .. } = Par::of(rules);
                (mean, error)
            }
            _ => par_for_normal(rules)?,
        };
        Some(Self {
            hunter,
            hunts,
            shots,
            standard_error,
            par,
            par_error,
            exposure: exposure(&fleet, &Odds::in_passing(&empty).ok()?),
            ships,
        })
    }
}

impl ShipReview {
    /// Takes note of a `shot` that is about to be fired, in one of so many `hunts`.
    fn note(&mut self, target: &Target, shot: Cell, hunts: usize) {
        let (chart, placement) = (target.chart(), self.ship.placement());
        if placement.covers(shot) && !placement.cells().any(|cell| chart.hits().contains(cell)) {
            let is_wound = |cell| {
                let ship = target.board().square(cell).ship();
                chart.hits().contains(cell) && ship.is_some_and(|ship| !ship.is_sunk())
            };
            self.found_at += real(chart.history().len() + 1) / real(hunts);
            self.given_away += usize::from(chart.rules().grid().neighbours(shot).any(is_wound));
        }
    }
}

/// The same fleet on a board of its own, where nobody plays for points, or has volleys or weapons.
fn solo(fleet: &Fleet) -> Option<Fleet> {
    let mut draft = RulesDraft::from(fleet.rules().clone());
    (draft.boards, draft.salvo, draft.volley) = (Boards::Own, false, None);
    (draft.weapons, draft.charge) = (Vec::new(), 0);
    draft.ships.iter_mut().for_each(|ship| ship.points = 1);
    Fleet::from_positions(&Rules::try_from(draft).ok()?, &fleet.positions()).ok()
}

/// How many shots `aim` takes to sink `fleet`, unless it gives up.
fn hunt(fleet: &Fleet, mut aim: impl FnMut(&Target) -> Option<Cell>) -> Option<usize> {
    let mut target = Target::new(fleet);
    while !target.chart().is_cleared() {
        target.fire(&[aim(&target)?], |_, _| {}).ok()?;
    }
    Some(target.chart().history().len())
}

fn shooter(level: Level, rules: &Rules, seed: Seed) -> impl FnMut(&Target) -> Option<Cell> {
    let mut bot = Bot::new(level, rules, seed, &Habits::of_random_fleets());
    move |target| bot.aim(Situation::new(target.chart(), 1)).first().copied()
}

fn par_for_normal(rules: &Rules) -> Option<(f64, f64)> {
    let length = |seed: Seed| {
        hunt(&Fleet::random(rules, &mut seed.dice()), shooter(Level::Normal, rules, seed.branch(0)))
    };
    let lengths = (0..FLEETS_FOR_PAR as u64).map(Seed::from).map(length);
    Some(mean_and_error(&lengths.map(|length| length.map(real)).collect::<Option<Vec<_>>>()?))
}

fn mean_and_error(lengths: &[f64]) -> (f64, f64) {
    let mean = lengths.iter().sum::<f64>() / real(lengths.len());
    let squares: f64 = lengths.iter().map(|length| (length - mean).powi(2)).sum();
    (mean, (squares / real(lengths.len() * (lengths.len() - 1))).sqrt())
}

/// A random fleet has a ship on each cell by that cell's chance, hence the squares.
fn exposure(fleet: &Fleet, odds: &Odds) -> f64 {
    let own = fleet.ships().iter().flat_map(|ship| ship.placement().cells());
    let usual = fleet.rules().grid().cells().map(|cell| odds.at(cell).powi(2));
    own.map(|cell| odds.at(cell)).sum::<f64>() / usual.sum::<f64>()
}
