//! The question "where would you hide this ship?"

use battleship_engine::Odds;
use battleship_rules::{Cell, CellSet, Chart, ClassId, Fleet, Placement, Preset, Seed};
use battleship_text::msg;

use super::shot::Marking;
use crate::Refusal;
use crate::review::Drawing;

/// A fleet of `classic` that lacks one ship, which is to touch no other.
#[derive(Clone, Debug)]
pub(super) struct HidingQuestion {
    /// An empty one.
    pub(super) chart: Chart,
    others: Vec<(ClassId, Placement)>,
    ship: (ClassId, u8),
    /// What a hunter expects before the first shot, if the ship is also to lie where that is low.
    odds: Option<Odds>,
}

/// What is wrong with a place, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Flaw {
    None,
    Exposed,
    Touching,
}

impl HidingQuestion {
    /// The ship is the smallest if it `must_avoid_the_middle`, and otherwise the largest but one.
    pub(super) fn new(must_avoid_the_middle: bool, seed: u32) -> Self {
        let rules = Preset::named("classic").expect("it is a preset").rules();
        let (chart, mut dice) = (Chart::new(rules), Seed::from(u64::from(seed)).dice());
        let odds = must_avoid_the_middle.then(|| Odds::of(&chart).ok()).flatten();
        loop {
            let fleet = Fleet::random(rules, &mut dice);
            let mut others: Vec<_> =
                fleet.ships().iter().map(|it| (it.class(), it.placement())).collect();
            let touch =
                |(a, b): (usize, usize)| others[a].1.cells().any(|it| others[b].1.reaches(it));
            if !(0..others.len()).flat_map(|a| (0..a).map(move |b| (a, b))).any(touch) {
                let (class, at) =
                    others.remove(if must_avoid_the_middle { others.len() - 1 } else { 1 });
                return Self { chart, others, ship: (class, at.size()), odds };
            }
        }
    }

    pub(super) fn drawing(&self, is_guided: bool) -> Drawing {
        let odds = self.odds.clone().filter(|_| is_guided);
        let marked =
            (is_guided && odds.is_none()).then(|| (self.beside_ships(), msg!("key-too-close")));
        Drawing { ships: self.others.clone(), marked, odds, ..Drawing::default() }
    }

    /// The ship is laid over `cell` in the best way that there is. With none, anywhere.
    pub(super) fn mark(&self, cell: Option<Cell>) -> Result<Marking, Refusal> {
        let ((class, size), grid) = (self.ship, self.chart.rules().grid());
        let (taken, beside) = (self.taken(), self.beside_ships());
        let mean = |cells: &[Cell], odds: &Odds| {
            cells.iter().map(|&cell| odds.at(cell)).sum::<f64>()
                / cells.iter().map(|_| 1.0).sum::<f64>()
        };
        let usual =
            self.odds.as_ref().map(|odds| (odds, mean(&grid.cells().collect::<Vec<_>>(), odds)));
        let flaw = |at: &Placement| match usual {
            _ if at.cells().any(|it| beside.contains(it)) => Flaw::Touching,
            Some((odds, usual)) if mean(&at.cells().collect::<Vec<_>>(), odds) > usual => {
                Flaw::Exposed
            }
            _ => Flaw::None,
        };
        let places = grid.placements(size).filter(|at| cell.is_none_or(|cell| at.covers(cell)));
        let at = (places.filter(|at| !at.cells().any(|it| taken.contains(it))).min_by_key(flaw))
            .ok_or(Refusal::NotAllowed(msg!("practice-no-room")))?;
        let mut drawing = self.drawing(false);
        drawing.ships.push((class, at));
        let why = match flaw(&at) {
            Flaw::None => cell.is_none().then(|| msg!("hiding-shown", cell = at.start())),
            Flaw::Exposed => {
                drawing.odds.clone_from(&self.odds);
                Some(msg!("hiding-exposed"))
            }
            Flaw::Touching => {
                drawing.marked = Some((beside, msg!("key-too-close")));
                Some(msg!("hiding-touching"))
            }
        };
        Ok((cell.is_some() && flaw(&at) == Flaw::None, why, drawing))
    }

    fn taken(&self) -> CellSet {
        self.others.iter().flat_map(|ship| ship.1.cells()).collect()
    }

    fn beside_ships(&self) -> CellSet {
        let (taken, grid) = (self.taken(), self.chart.rules().grid());
        taken.iter().flat_map(|cell| grid.neighbours(cell)).collect::<CellSet>() - taken
    }
}
