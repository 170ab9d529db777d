//! From a history to the chance of each placement, by the best method that the budget allows.

use battleship_rules::{Cell, Dice, Rules};

use super::count::{self, InclusionExclusion, Precision};
use super::deduce::{Deductions, deduce};
use super::evidence::Evidence;
use super::work::TooCostly;
use super::{History, LaidShip, Method, Posterior, Prior, Sunk, enumerate, sample, transfer};
use crate::geometry::{Incidence, Lattice};

/// A count of this much work is not worth a sweep's setting out.
const QUICK_COUNT: f64 = 3e6;
/// Where ships may touch, frontiers are so many that only a short sweep is worth a try.
const TOUCHING_SWEEP_SHARE: f64 = 8.0;

/// How much work one position may take. A unit is about one addition, so budgets give the same
/// answers on any machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub(crate) precision: Precision,
    /// For inclusion and exclusion, for the transfer matrix, and for importance sampling.
    pub(crate) counting: f64,
    pub(crate) sweeping: f64,
    pub(crate) sampling: f64,
    /// Once a sample has found layouts, it may take so many times that work to cut its error.
    pub(crate) patience: f64,
}

/// Solves positions under one set of rules, and keeps its working memory between them.
#[derive(Debug)]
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
        history: History<'_>,
        prior: &Prior,
        budget: Budget,
        dice: &mut Dice,
    ) -> Option<Posterior> {
        let Self { rules, lattice, incidences, closed_form } = self;
        let closed_form = closed_form[usize::from(prior.apart)]
            .get_or_insert_with(|| InclusionExclusion::new(lattice, prior.apart));
        let evidence = Evidence::new(rules, history, lattice, incidences, prior);
        let Budget { precision, counting, sweeping, sampling, patience } = budget;
        let mut count = |precision, work: f64| {
            let is_affordable =
                work.is_infinite() || count::is_affordable(&evidence, closed_form, precision, work);
            let tally =
                is_affordable.then(|| count::count(&evidence, closed_form, precision, work));
            // An approximate count may miss the few layouts that there are.
            tally?.ok().filter(|tally| tally.total > 0.0 || precision == Precision::Exact)
        };
        let sweep = |work: f64| transfer::count(&evidence, work).ok();

        // Bent ships make the approximate count poor where they are cramped, and there it is not needed.
        let is_doubtful = precision == Precision::Approximate && rules.has_shapes();
        let exact = is_doubtful.then(|| count(Precision::Exact, counting.min(QUICK_COUNT)));
        let counted = if let Some(Some(tally)) = exact {
            Some(tally)
        } else if sweeping == 0.0 {
            count(precision, counting)
        } else if prior.apart {
            count(precision, counting.min(QUICK_COUNT))
                .or_else(|| sweep(sweeping))
                .or_else(|| count(precision, counting))
        } else {
            count(precision, counting).or_else(|| sweep(sweeping / TOUCHING_SWEEP_SHARE))
        };
        if let Some(tally) = counted {
            return Posterior::new(&evidence, tally, Method::Counted);
        }
        let (tally, effective_size) = sample::sample(&evidence, sampling, patience, dice);
        Posterior::new(&evidence, tally, Method::Sampled { effective_size }).or_else(|| {
            // Where draws find nothing, layouts are so few that a count may well finish.
            let work = counting.min(sampling * 4.0);
            match count::count(&evidence, closed_form, Precision::Exact, work) {
                Ok(tally) => Posterior::new(&evidence, tally, Method::Counted),
                Err(TooCostly) if deduce(&evidence).is_none() => None,
                Err(TooCostly) => {
                    // A bot makes do with a guess. A person would be told to doubt the history.
                    let walked = (precision == Precision::Exact)
                        .then(|| sample::search_and_walk(&evidence, sampling, patience, dice));
                    let (tally, method) = match walked.flatten() {
                        Some((tally, effective_size)) => {
                            (tally, Method::Sampled { effective_size })
                        }
                        None => (sample::guess(&evidence), Method::Guessed),
                    };
                    Posterior::new(&evidence, tally, method)
                }
            }
        })
    }

    /// The ships of each layout that agrees with `history` in turn, if there are at most `most`.
    pub(crate) fn layouts(
        &mut self,
        history: History<'_>,
        prior: &Prior,
        most: f64,
    ) -> Option<Vec<LaidShip>> {
        enumerate::layouts(&self.evidence(history, prior), most).ok()
    }

    /// So many layouts drawn from those that agree with `history`, unless `work` finds none.
    pub(crate) fn fair_layouts(
        &mut self,
        history: History<'_>,
        prior: &Prior,
        count: usize,
        work: f64,
        dice: &mut Dice,
    ) -> Option<Vec<Vec<LaidShip>>> {
        sample::fair_layouts(&self.evidence(history, prior), count, work, dice)
    }

    /// What follows from `history` with no count. `None` if that no layout agrees does.
    pub(crate) fn deduce(&mut self, history: History<'_>, prior: &Prior) -> Option<Deductions> {
        deduce(&self.evidence(history, prior))
    }

    /// What has sunk, given the `posterior` of the same `history`.
    pub(crate) fn sunk(
        &mut self,
        history: History<'_>,
        prior: &Prior,
        posterior: &Posterior,
    ) -> Sunk {
        Sunk::of(&self.evidence(history, prior), posterior)
    }

    /// A hit that no ship can account for.
    pub(crate) fn stray_hit(&mut self, history: History<'_>, prior: &Prior) -> Option<Cell> {
        let evidence = self.evidence(history, prior);
        evidence.hits.iter().find(|hit| hit.explanations.is_empty()).map(|hit| hit.cell)
    }

    fn evidence(&mut self, history: History<'_>, prior: &Prior) -> Evidence<'_> {
        Evidence::new(&self.rules, history, &self.lattice, &mut self.incidences, prior)
    }

    /// A plane of the chance that a ship afloat lies on each cell.
    pub(crate) fn cells(&mut self, posterior: &Posterior) -> Vec<f64> {
        posterior.cells(&self.lattice, &mut self.incidences)
    }
}
