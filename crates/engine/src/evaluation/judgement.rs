use battleship_rules::{Boards, Cell, Grid, Rules, Strike};

use super::{Diagram, points_per_ship};

/// A shot that costs less than this is as good as the best, for all that can be told.
pub(super) const NEGLIGIBLE: f64 = 0.005;

pub(super) type Explanation = (Reason, Diagram);

/// The choices for one shot.
pub(super) struct Options {
    /// In reading order.
    pub(super) costs: Vec<f64>,
    pub(super) best: Cell,
}

/// What one shot cost, and why.
///
/// ```
/// use battleship_engine::{Evaluation, Grade, Reason, Situation};
/// use battleship_rules::{Cell, Chart, Outcome, Preset};
///
/// // No ship fits into a corner that two misses have shut off.
/// let mut chart = Chart::new(Preset::named("classic").unwrap().rules());
/// chart.record(Cell::new(1, 0), Outcome::Miss)?;
/// chart.record(Cell::new(0, 1), Outcome::Miss)?;
/// let judgement = &Evaluation::of(Situation::new(&chart, 1))?.judge(&[Cell::new(0, 0)])[0];
/// assert_eq!((judgement.cost, judgement.grade), (1.0, Some(Grade::Blunder)));
/// assert_eq!(judgement.reason, Some(Reason::NoRoom));
/// assert_eq!(judgement.cost_of(judgement.better.unwrap()), 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The expected shots that it lost against the best, or on a shared board the points.
    pub cost: f64,
    /// How bad that is, unless it is too little to mind.
    pub grade: Option<Grade>,
    /// The cell to have chosen, if the shot cost anything.
    pub better: Option<Cell>,
    /// The weapon to have fired, if that is the lesson. `better` is then the cell that it is aimed at.
    pub better_strike: Option<Strike>,
    /// Why that is better.
    pub reason: Option<Reason>,
    /// That reason, to be drawn on the board.
    pub diagram: Diagram,
    /// What each cell would have cost, in reading order.
    costs: Option<(Grid, Vec<f64>)>,
}

/// How much a shot cost, in a word. The least comes first.
///
/// ```
/// use battleship_engine::Grade;
/// use battleship_rules::Preset;
///
/// let rules = Preset::named("classic").unwrap().rules();
/// let grades = [0.05, 0.5].map(|cost| Grade::of(cost, rules));
/// assert_eq!(grades, [None, Some(Grade::Mistake)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// From 0.15 of a shot.
    Inaccuracy,
    /// From 0.35.
    Mistake,
    /// From 0.7.
    Blunder,
}

/// Why another cell was better than a shot. Each is a fact about what the player had been told.
///
/// ```
/// use battleship_engine::{Evaluation, Reason, Situation};
/// use battleship_rules::{Cell, Chart, Outcome, Preset};
///
/// let mut chart = Chart::new(Preset::named("classic").unwrap().rules());
/// chart.record(Cell::new(4, 4), Outcome::Hit(None))?;
/// let judgement = &Evaluation::of(Situation::new(&chart, 1))?.judge(&[Cell::new(9, 9)])[0];
/// assert_eq!(judgement.reason, Some(Reason::LeftWounded));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The cell was known already.
    AlreadyKnown,
    /// It is at the corner of a hit, and ships may not touch.
    CornerOfAHit,
    /// No layout that fits has a ship there.
    NoRoom,
    /// Hits lay in a line, and the better cell continues it.
    LeftTheLine,
    /// A ship was wounded, and the shot was not beside it.
    LeftWounded,
    /// A wounded ship was likelier to lie on the better cell.
    WrongWay,
    /// A ship of this size, which is still to be found, has room in fewer ways on the cell.
    #[non_exhaustive]
    FewerWays {
        /// The size.
        size: u8,
        /// The runs of open cells, of that length, that cross the shot.
        here: u8,
        /// Those that cross the better cell.
        there: u8,
    },
    /// The better cell is on the diagonals that are sure to find a ship of this size in the fewest
    /// shots, and the shot is not.
    OffPattern(u8),
    /// The shot is beside more misses than the better cell, and no ship to be found is shorter than this.
    BesideAMiss(u8),
    /// Another shot of the volley looks for the same ships.
    Overlaps,
    /// The better cell was likelier to hit.
    LessLikely,
    /// Ships may not touch, and a hit on the better cell would clear more cells around it.
    ClearsLess,
    /// The better cell was likelier to sink a ship.
    MissedSinking,
    /// On a shared board, a hit would have left the opponent to sink the ship.
    HandsOverSinking,
    /// A weapon was ready, and this was the time for it.
    HeldAWeapon,
    /// The weapon was worth more later, and the better cell was the shot to take now.
    WeaponTooSoon,
    /// Another aim, or another weapon, would have done more.
    WeaponAim,
    /// The better cell leaves a better position, for no one plain reason.
    Planning,
}

impl Grade {
    /// The grade of a `cost`. On a shared board, a ship's points count as three shots.
    #[must_use]
    pub fn of(cost: f64, rules: &Rules) -> Option<Self> {
        // Costs are shown to two places, and two that read alike should be graded alike.
        let cost = (100.0 * cost).round() / 100.0;
        match if rules.boards() == Boards::Shared {
            3.0 * cost / points_per_ship(rules)
        } else {
            cost
        } {
            0.7.. => Some(Self::Blunder),
            0.35.. => Some(Self::Mistake),
            0.15.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

impl Judgement {
    pub(super) fn faultless() -> Self {
        let (grade, better, better_strike, reason, diagram, costs) = Default::default();
        Self { cost: 0.0, grade, better, better_strike, reason, diagram, costs }
    }

    /// The same, but that the lesson is to fire `better`, which has this `reach`.
    pub(super) fn for_want_of(self, better: Strike, reach: &[Cell], reason: Reason) -> Self {
        let diagram = Diagram::of_cells(reach.iter().copied().collect());
        Self {
            better: Some(better.cell),
            better_strike: Some(better),
            reason: Some(reason),
            diagram,
            ..self
        }
    }

    /// The same, but that the lesson is to keep the weapon, and fire at `better`.
    pub(super) fn too_soon(self, better: Cell) -> Self {
        Self { better: Some(better), reason: Some(Reason::WeaponTooSoon), ..self }
    }

    /// Of a weapon, with no lesson yet.
    pub(super) fn costing(cost: f64, rules: &Rules) -> Self {
        let cost = if cost < NEGLIGIBLE { 0.0 } else { cost };
        Self { cost, grade: Grade::of(cost, rules), ..Self::faultless() }
    }

    pub(super) fn new(
        rules: &Rules,
        Options { costs, best }: Options,
        cell: Cell,
        explain: impl FnOnce(Cell) -> Explanation,
    ) -> Self {
        let costs = costs.into_iter().map(|cost| if cost < NEGLIGIBLE { 0.0 } else { cost });
        let this = Self { costs: Some((rules.grid(), costs.collect())), ..Self::faultless() };
        let cost = this.cost_of(cell);
        let better = (cost > 0.0).then_some(best);
        let (reason, diagram) = better.map(explain).unzip();
        let (grade, diagram) = (Grade::of(cost, rules), diagram.unwrap_or_default());
        Self { cost, grade, better, reason, diagram, ..this }
    }

    /// What `cell` would have cost in place of the shot, with the rest of its volley as it was.
    /// For a weapon it is 0.
    #[must_use]
    pub fn cost_of(&self, cell: Cell) -> f64 {
        match &self.costs {
            Some((grid, costs)) if grid.contains(cell) => costs[grid.index(cell)],
            Some(_) => 1.0,
            None => 0.0,
        }
    }
}
