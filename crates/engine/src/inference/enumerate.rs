//! Lists the layouts that agree with the evidence, where they are few.

use battleship_rules::Placement;

use super::evidence::{Evidence, Place};
use super::work::{TooCostly, spend};
use crate::geometry::Extent;

/// How many places may be tried for each layout that is allowed.
const TRIES_PER_LAYOUT: f64 = 12.0;

/// One ship of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LaidShip {
    pub(crate) class: usize,
    pub(crate) placement: Placement,
}

/// The ships of every layout, one layout after another, unless there are more than `most`.
pub(super) fn layouts(evidence: &Evidence<'_>, most: f64) -> Result<Vec<LaidShip>, TooCostly> {
    let free_places = |class| {
        let places = evidence.places(class).filter(|(place, ..)| matches!(place, Place::Free(_)));
        places.map(|(_, placement, _)| (placement, Extent::of(placement, false))).collect()
    };
    let mut search = Search {
        evidence,
        free: (0..evidence.classes.len()).map(free_places).collect(),
        left: evidence.fleet(),
        ships: Vec::new(),
        exclusions: Vec::new(),
        found: Vec::new(),
        layouts_left: most,
        tries_left: most * TRIES_PER_LAYOUT,
    };
    search.explain_hits(0)?;
    Ok(search.found)
}

struct Search<'a> {
    evidence: &'a Evidence<'a>,
    /// For each class, its placements that cover no hit.
    free: Vec<Vec<(Placement, Extent)>>,
    /// How many ships of each class the layout in hand lacks.
    left: Vec<u8>,
    ships: Vec<LaidShip>,
    exclusions: Vec<Extent>,
    found: Vec<LaidShip>,
    layouts_left: f64,
    tries_left: f64,
}

impl Search<'_> {
    fn explain_hits(&mut self, from: usize) -> Result<(), TooCostly> {
        let Evidence { hits, pinned, .. } = self.evidence;
        let is_explained =
            |hit: usize| self.ships.iter().any(|ship| ship.placement.covers(hits[hit].cell));
        let Some(next) = (from..hits.len()).find(|&hit| !is_explained(hit)) else {
            return self.lay_free_ships(0, 0);
        };
        for ship in hits[next].explanations.iter().map(|&index| &pinned[index]) {
            let laid = LaidShip { class: ship.class, placement: ship.placement };
            self.with(laid, ship.body, |search| search.explain_hits(next + 1))?;
        }
        Ok(())
    }

    /// Ships of one class take their places in order, so that no layout comes twice.
    fn lay_free_ships(&mut self, class: usize, from: usize) -> Result<(), TooCostly> {
        match self.left.get(class) {
            None => {
                self.found.extend(&self.ships);
                spend(&mut self.layouts_left, 1.0)
            }
            Some(0) => self.lay_free_ships(class + 1, 0),
            Some(_) => (from..self.free[class].len()).try_for_each(|index| {
                let (placement, body) = self.free[class][index];
                let ship = LaidShip { class, placement };
                self.with(ship, body, |search| search.lay_free_ships(class, index + 1))
            }),
        }
    }

    /// Goes on with `ship` laid, if it fits.
    fn with(
        &mut self,
        ship: LaidShip,
        body: Extent,
        go_on: impl FnOnce(&mut Self) -> Result<(), TooCostly>,
    ) -> Result<(), TooCostly> {
        spend(&mut self.tries_left, 1.0)?;
        if self.left[ship.class] > 0 && !self.exclusions.iter().any(|taken| taken.meets(&body)) {
            self.left[ship.class] -= 1;
            self.ships.push(ship);
            self.exclusions.push(Extent::of(ship.placement, self.evidence.apart));
            go_on(self)?;
            self.exclusions.pop();
            self.ships.pop();
            self.left[ship.class] += 1;
        }
        Ok(())
    }
}
