//! From a history to the chance of each placement, by the best method that the budget allows.

use battleship_rules::{Cell, CellSet, Dice, Outcome, Rules};

use super::count::{self, InclusionExclusion, Precision};
use super::evidence::Evidence;
use super::{Method, Posterior, Prior, sample};
use crate::geometry::{Incidence, Lattice};

/// How much work one position may take. A unit is about one addition, so budgets give the same
/// answers on any machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) precision: Precision,
    pub(crate) counting: f64,
    pub(crate) sampling: f64,
}

/// Solves positions under one set of rules, and keeps its working memory between them.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    pub(crate) rules: Rules,
    pub(crate) lattice: Lattice,
    pub(crate) incidences: Vec<Incidence>,
    /// For ships that may touch, and for ships that lie apart.
    closed_form: [Option<InclusionExclusion>; 2],
}

impl Solver {
    /// `may_lie_apart` is for priors that keep ships apart although the rules do not.
    pub(crate) fn new(rules: &Rules, may_lie_apart: bool) -> Self {
        let lattice = Lattice::new(rules, may_lie_apart || !rules.touching());
        Self {
            rules: rules.clone(),
            incidences: Incidence::each_kind(&lattice),
            lattice,
            closed_form: [None, None],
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
        let Self { rules, lattice, incidences, closed_form } = self;
        let closed_form = closed_form[usize::from(prior.apart)]
            .get_or_insert_with(|| InclusionExclusion::new(lattice, prior.apart));
        let evidence = Evidence::new(rules, history, lattice, incidences, prior);
        let Budget { precision, counting, sampling } = budget;

        if (counting.is_infinite()
            || count::is_affordable(&evidence, closed_form, precision, counting))
            && let Ok(tally) = count::count(&evidence, closed_form, precision, counting)
            && (tally.total > 0.0 || precision == Precision::Exact)
        {
            return Posterior::new(&evidence, tally, Method::Counted);
        }
        Posterior::new(&evidence, sample::sample(&evidence, sampling, dice), Method::Sampled)
            .or_else(|| {
                // Where draws find nothing, layouts are so few that a count may well finish.
                match count::count(
                    &evidence,
                    closed_form,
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
        Evidence::new(&self.rules, history, &self.lattice, &mut self.incidences, prior).reachable()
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
        for (incidence, sheet) in
            self.incidences.iter_mut().zip(posterior.free.chunks(self.lattice.sheet()))
        {
            incidence.spread(&mut cells, sheet);
        }
        cells
    }
}
