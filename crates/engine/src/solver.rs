//! From a history to the chance of each placement, by the best method that the budget allows.

use battleship_rules::{Cell, CellSet, Dice, Outcome, Placement, Rules};

use crate::count::{self, Precision, Series};
use crate::evidence::{Evidence, Tally};
use crate::lattice::{Hull, Lattice};
use crate::prior::Prior;
use crate::{lanes, sample};

/// How much work one position may take. A unit is about one addition, so budgets give the same
/// answers on any machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) precision: Precision,
    pub(crate) counting: f64,
    pub(crate) sampling: f64,
}

/// How a [`Posterior`] was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Counted,
    Sampled,
    /// No layout was found, nor shown not to exist. The weight means nothing.
    Guessed,
}

/// The chance that some ship lies at each placement.
#[derive(Clone, Debug)]
pub(crate) struct Posterior {
    pub(crate) method: Method,
    /// The weight of all layouts that agree with the history.
    pub(crate) weight: f64,
    /// A sheet for each kind, of the placements that cover no hit.
    pub(crate) free: Vec<f64>,
    /// The placements that cover a hit and are not sunk.
    pub(crate) wounded: Vec<(Placement, f64)>,
}

impl Posterior {
    fn new(evidence: &Evidence<'_>, mut tally: Tally, method: Method) -> Option<Self> {
        let total = Some(tally.total).filter(|&total| total > 0.0)?;
        let chance = |weight: f64| (weight / total).max(0.0);
        tally.free.iter_mut().for_each(|weight| *weight = chance(*weight));
        let wounded = (evidence.pinned.iter().zip(tally.pinned))
            .filter(|(ship, weight)| *weight > 0.0 && !ship.is_sunk())
            .map(|(ship, weight)| (ship.placement, chance(weight)));
        Some(Self { method, weight: total, free: tally.free, wounded: wounded.collect() })
    }

    /// Takes in another hypothesis, in proportion to the two weights.
    pub(crate) fn blend(&mut self, other: &Self) {
        self.weight += other.weight;
        let share = other.weight / self.weight;
        let own = self.free.iter_mut().chain(self.wounded.iter_mut().map(|(_, chance)| chance));
        own.for_each(|chance| *chance *= 1.0 - share);
        lanes::add_scaled(&mut self.free, share, &other.free);
        self.wounded.extend(other.wounded.iter().map(|&(ship, chance)| (ship, share * chance)));
    }
}

/// Solves positions under one set of rules, and keeps its working memory between them.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    pub(crate) rules: Rules,
    pub(crate) lattice: Lattice,
    pub(crate) hulls: Vec<Hull>,
    /// For ships that may touch, and for ships that lie apart.
    series: [Option<Series>; 2],
}

impl Solver {
    /// `may_lie_apart` is for priors that keep ships apart although the rules do not.
    pub(crate) fn new(rules: &Rules, may_lie_apart: bool) -> Self {
        let lattice = Lattice::new(rules, may_lie_apart || !rules.touching());
        Self {
            rules: rules.clone(),
            hulls: Hull::each_kind(&lattice),
            lattice,
            series: [None, None],
        }
    }

    /// `None` if no layout agrees with `history`.
    pub(crate) fn solve(
        &mut self,
        history: &[(Cell, Outcome)],
        prior: &Prior,
        budget: Budget,
        dice: &mut Dice,
    ) -> Option<Posterior> {
        let Self { rules, lattice, hulls, series } = self;
        let series = series[usize::from(prior.apart)]
            .get_or_insert_with(|| Series::new(lattice, prior.apart));
        let evidence = Evidence::new(rules, history, lattice, hulls, prior);
        let Budget { precision, counting, sampling } = budget;

        if (counting.is_infinite() || count::is_affordable(&evidence, series, precision, counting))
            && let Ok(tally) = count::count(&evidence, series, precision, counting)
            && (tally.total > 0.0 || precision == Precision::Exact)
        {
            return Posterior::new(&evidence, tally, Method::Counted);
        }
        Posterior::new(&evidence, sample::sample(&evidence, sampling, dice), Method::Sampled)
            .or_else(|| {
                // Where draws find nothing, layouts are so few that a count may well finish.
                match count::count(
                    &evidence,
                    series,
                    Precision::Exact,
                    counting.min(sampling * 4.0),
                ) {
                    Ok(tally) => Posterior::new(&evidence, tally, Method::Counted),
                    Err(count::TooCostly) if evidence.is_hopeless() => None,
                    Err(count::TooCostly) => {
                        Posterior::new(&evidence, sample::guess(&evidence), Method::Guessed)
                    }
                }
            })
    }

    /// The cells that `history` does not plainly rule out.
    pub(crate) fn reachable(&mut self, history: &[(Cell, Outcome)], prior: &Prior) -> CellSet {
        Evidence::new(&self.rules, history, &self.lattice, &mut self.hulls, prior).reachable()
    }

    /// A plane of the chance that a wounded ship lies on each cell.
    pub(crate) fn wounded_cells(&self, posterior: &Posterior) -> Vec<f64> {
        let mut cells = vec![0.0; self.lattice.plane];
        for &(placement, chance) in &posterior.wounded {
            placement.cells().for_each(|cell| cells[self.lattice.index(cell)] += chance);
        }
        cells
    }

    /// A plane of the chance that a ship afloat lies on each cell.
    pub(crate) fn cells(&mut self, posterior: &Posterior) -> Vec<f64> {
        let mut cells = self.wounded_cells(posterior);
        for (hull, sheet) in self.hulls.iter_mut().zip(posterior.free.chunks(self.lattice.sheet()))
        {
            hull.spread(&mut cells, sheet);
        }
        cells
    }
}
