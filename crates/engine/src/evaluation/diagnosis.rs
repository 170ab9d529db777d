//! Finds the plainest true reason why one cell is better than another.

use battleship_rules::{Announce, Cell, CellSet, Chart, Mark, Placement};

use super::diagram::{self, Diagram};
use super::judgement::Explanation;
use super::{Appraisal, Reason};
use crate::Odds;
use crate::inference::Method;
use crate::strategy::hunt::{Feature, Unfound};
use crate::strategy::rules_of_thumb::{beside, clears_corners, diagonal_to, line_ends};

/// Chances that differ by this much for each point of [`Odds::step`] read differently.
const VISIBLY: f64 = 0.015;
/// A shot with less than this share of the better one's chance is poor whatever its pattern.
const FAR_LESS: f64 = 0.7;
/// A shot with less chance than this of hitting a wounded ship has left it alone.
const NEXT_TO_NONE: f64 = 0.02;

/// `shot` is one of `volley`.
pub(super) fn explain(
    appraisal: &Appraisal,
    odds: &Odds,
    volley: &[Cell],
    shot: Cell,
    better: Cell,
) -> Explanation {
    let chart = appraisal.chart();
    if !chart.open().contains(shot) {
        return plain(Reason::AlreadyKnown);
    }
    let pair = Pair { appraisal, chart, odds, shot, better };
    let reason = if appraisal.lead_by(shot).is_some() {
        pair.missed_sinking().or_else(|| pair.hands_over()).or_else(|| pair.could_not_hit())
    } else if appraisal.is_volley() {
        (pair.at_first_sight())
            .or_else(|| pair.overlaps(volley, 1.0 - FAR_LESS))
            .or_else(|| pair.for_its_chance())
            .or_else(|| pair.overlaps(volley, 0.0))
    } else {
        pair.at_first_sight().or_else(|| pair.about_the_hunt())
    };
    reason.unwrap_or_else(|| plain(Reason::Planning))
}

fn plain(reason: Reason) -> Explanation {
    (reason, Diagram::default())
}

struct Pair<'a> {
    appraisal: &'a Appraisal,
    chart: &'a Chart,
    odds: &'a Odds,
    shot: Cell,
    better: Cell,
}

impl Pair<'_> {
    /// Its number at the shot, and at the better cell.
    fn of(&self, plane: &[f64]) -> [f64; 2] {
        self.each(|cell| plane.get(self.appraisal.index(cell)).copied().unwrap_or(0.0))
    }

    fn each<T>(&self, of: impl Fn(Cell) -> T) -> [T; 2] {
        [of(self.shot), of(self.better)]
    }

    fn feature(&self, feature: Feature) -> [f64; 2] {
        self.of(self.appraisal.survey.feature(feature))
    }

    fn visibly(&self) -> f64 {
        VISIBLY * f64::from(self.odds.step())
    }

    /// A shot far from the last ship cannot hit either, but the lesson is to follow the hit.
    fn at_first_sight(&self) -> Option<Explanation> {
        self.at_a_corner().or_else(|| self.about_a_wound()).or_else(|| self.could_not_hit())
    }

    fn at_a_corner(&self) -> Option<Explanation> {
        let rules = self.chart.rules();
        let hits = diagonal_to(&CellSet::from_iter([self.shot]), rules.grid()) & *self.chart.hits();
        (clears_corners(rules) && !hits.is_empty())
            .then(|| (Reason::CornerOfAHit, Diagram::of_cells(hits)))
    }

    fn could_not_hit(&self) -> Option<Explanation> {
        let no_room = || {
            let smallest = self.surely_unfound().next();
            let there = smallest.map(|it| diagram::ways(self.chart, self.better, it.size));
            (Reason::NoRoom, Diagram::of_ways([Vec::new(), there.unwrap_or_default()]))
        };
        self.at_a_corner().or_else(|| (self.odds.at(self.shot) == 0.0).then(no_room))
    }

    fn about_a_wound(&self) -> Option<Explanation> {
        let (wounds, grid) = (self.chart.wounds(), self.chart.rules().grid());
        let ([here, there], [_, chance]) =
            (self.feature(Feature::Wounded), self.feature(Feature::Chance));
        if !self.is_one_surely_wounded() || there < chance / 2.0 || there < here + VISIBLY {
            return None;
        }
        let (ends, near) = (line_ends(&wounds, grid), beside(&wounds, grid));
        Some(if !near.contains(self.shot) && (here < NEXT_TO_NONE || near.contains(self.better)) {
            (Reason::LeftWounded, Diagram::of_cells(self.wounds_in_reach()))
        } else if ends.contains(self.better)
            && !ends.contains(self.shot)
            && self.are_wounded_straight()
        {
            (Reason::LeftTheLine, Diagram::of_cells(diagram::line_to(self.chart, self.better)))
        } else {
            (Reason::WrongWay, self.wounded_ways().unwrap_or_default())
        })
    }

    /// Only then do hits in a line show which way a ship lies.
    fn are_wounded_straight(&self) -> bool {
        self.appraisal.posterior().wounded.iter().all(|it| it.0.shape().is_straight())
    }

    /// Where sinkings go untold, the same hits may be on two wounded ships or on a sunk one.
    fn is_one_surely_wounded(&self) -> bool {
        let is_sure = |on: &dyn Fn(Placement) -> bool| {
            let wounded = self.appraisal.posterior().wounded.iter().filter(|it| on(it.0));
            wounded.map(|it| it.1).sum::<f64>() >= 0.999
        };
        match self.chart.rules().announce() {
            Announce::None => self.chart.hits().iter().any(|hit| is_sure(&|at| at.covers(hit))),
            _ => is_sure(&|_| true),
        }
    }

    /// The hits on the likeliest wounded ship that the better cell would hit again.
    fn wounds_in_reach(&self) -> CellSet {
        let ships = self.appraisal.posterior().wounded.iter().filter(|it| it.0.covers(self.better));
        let likeliest = ships.max_by(|a, b| a.1.total_cmp(&b.1));
        likeliest.into_iter().flat_map(|it| it.0.cells()).collect::<CellSet>() & *self.chart.hits()
    }

    /// For the size of wounded ship that makes most of the difference. A sample may miss a way.
    fn wounded_ways(&self) -> Option<Diagram> {
        /// What rounding may leave of no chance.
        const NONE: f64 = 1e-9;
        let posterior = Some(self.appraisal.posterior()).filter(|it| it.method == Method::Counted);
        let wounded = &posterior?.wounded;
        let gain = |size| {
            let ships =
                || wounded.iter().filter(|it| it.0.size() == size && it.0.shape().is_straight());
            let [here, there]: [f64; 2] =
                self.each(|cell| ships().filter(|it| it.0.covers(cell)).map(|it| it.1).sum());
            there - here
        };
        let is_possible = |run: &Placement| wounded.iter().any(|it| it.0 == *run && it.1 > NONE);
        let grid = self.chart.rules().grid();
        let ways = |size| {
            self.each(|cell| grid.placements_through(cell, size).filter(is_possible).collect())
        };
        let sizes = self.chart.rules().classes().iter().map(battleship_rules::ShipClass::size);
        let roomier = sizes.filter(|&size| gain(size) > VISIBLY && is_roomier(&ways(size)));
        roomier.max_by(|&a, &b| gain(a).total_cmp(&gain(b))).map(ways).map(Diagram::of_ways)
    }

    /// Whether the other shots look for more than this `share` of what the shot might hit.
    fn overlaps(&self, volley: &[Cell], share: f64) -> Option<Explanation> {
        let is_sought = |at: &Placement| {
            volley.iter().any(|&other| other != self.shot && at.covers(other))
                && self.appraisal.chance_of_unfound(*at) > 0.0
        };
        let sizes = self.straight_unfound().map(|group| group.size);
        let mut here: Vec<_> = sizes
            .flat_map(|size| diagram::ways(self.chart, self.shot, size))
            .filter(is_sought)
            .collect();
        let sought: f64 = here.iter().map(|&at| self.appraisal.chance_of_unfound(at)).sum();
        let largest = here.last()?.size();
        here.retain(|at| at.size() == largest);
        (sought > share * self.feature(Feature::Chance)[0])
            .then(|| (Reason::Overlaps, Diagram::of_ways([here, Vec::new()])))
    }

    fn about_the_hunt(&self) -> Option<Explanation> {
        let [here, there] = self.each(|cell| self.odds.at(cell));
        (self.beside_a_miss().map(|reason| self.off_pattern().unwrap_or(reason)))
            .or_else(|| self.for_its_chance().filter(|_| here < FAR_LESS * there))
            .or_else(|| self.clears_less())
            .or_else(|| self.off_pattern())
            .or_else(|| self.fewer_ways())
            .or_else(|| self.for_its_chance())
    }

    /// At the edge the lack of room is the greater fault, unless the miss was the shot before.
    fn beside_a_miss(&self) -> Option<Explanation> {
        let grid = self.chart.rules().grid();
        let misses =
            |cell| grid.neighbours(cell).filter(|&it| self.chart.mark(it) == Mark::Miss).collect();
        let [here, there]: [CellSet; 2] = self.each(misses);
        // A bent ship is not as long as it has cells.
        let unfound = &self.appraisal.survey.unfound;
        let size = unfound.first().filter(|_| unfound.iter().all(|it| !it.is_bent))?.size;
        let is_inland = grid.neighbours(self.shot).count() == 4;
        let creeps = self.chart.history().last().is_some_and(|last| here.contains(last.0));
        let is_hunting = self.chart.wounds().is_empty();
        (size > 1 && is_hunting && (is_inland || creeps) && here.len() > there.len())
            .then(|| (Reason::BesideAMiss(size), Diagram::of_cells(here)))
    }

    fn clears_less(&self) -> Option<Explanation> {
        let [here, there] = self.each(|cell| self.odds.at(cell));
        let [clears, would_clear] = self.feature(Feature::Clearing);
        let is_hunting = self.feature(Feature::Wounded).iter().all(|&chance| chance == 0.0);
        // The cells around the last ship are no use to anyone.
        let unfound: f64 = self.appraisal.survey.unfound.iter().map(|group| group.ships).sum();
        let around =
            |cell| self.chart.rules().grid().around(cell).collect::<CellSet>() & *self.chart.open();
        let [few, many] = self.each(around);
        (is_hunting
            && unfound > 1.5
            && clears * there < FAR_LESS * would_clear * here
            && few.len() < many.len())
        .then(|| (Reason::ClearsLess, Diagram::of_cells(many)))
    }

    fn for_its_chance(&self) -> Option<Explanation> {
        let [here, there] = self.each(|cell| self.odds.at(cell));
        let less_likely = (here + self.visibly() <= there).then(|| plain(Reason::LessLikely));
        self.fewer_ways().filter(|_| here < there).or(less_likely)
    }

    /// For the ship that the shot neglects at the greatest cost.
    fn fewer_ways(&self) -> Option<Explanation> {
        let ways = |size| self.each(|cell| diagram::ways(self.chart, cell, size));
        let loss = |group: &Unfound| {
            let [here, there] = self.of(&group.cells);
            group.shots_saved * (there - here)
        };
        let costliest = |ratio: usize| {
            let is_neglected = |group: &&Unfound| {
                let [here, there] = ways(group.size);
                here.len() < there.len() && ratio * here.len() <= 2 * there.len()
            };
            self.surely_unfound().filter(is_neglected).max_by(|a, b| loss(a).total_cmp(&loss(b)))
        };
        // Half as many ways again are plainer to see than one more.
        let size = costliest(3).or_else(|| costliest(2))?.size;
        let ways = ways(size);
        let [here, there] = ways.each_ref().map(|it| u8::try_from(it.len()).unwrap_or(u8::MAX));
        Some((Reason::FewerWays { size, here, there }, Diagram::of_ways(ways)))
    }

    fn off_pattern(&self) -> Option<Explanation> {
        let size = self.appraisal.survey.unfound.iter().map(|it| it.size).find(|&size| size > 1)?;
        self.surely_unfound().find(|group| group.size == size)?;
        let pattern = diagram::pattern(self.chart, size, self.shot, self.better)?;
        Some((Reason::OffPattern(size), Diagram::of_cells(pattern)))
    }

    /// Smallest first. A diagram draws ways to lie as lines, so it speaks only of these.
    fn straight_unfound(&self) -> impl Iterator<Item = &Unfound> {
        self.appraisal.survey.unfound.iter().filter(|group| !group.is_bent)
    }

    fn surely_unfound(&self) -> impl Iterator<Item = &Unfound> {
        self.straight_unfound().filter(|group| group.ships > 0.999)
    }

    /// The chance of a sinking, by either cell.
    fn sinking(&self) -> [f64; 2] {
        let singles = self.appraisal.survey.unfound.first().filter(|group| group.size == 1);
        let (singles, wounded) =
            (self.of(singles.map_or(&[], |it| &it.cells)), self.feature(Feature::Sinking));
        [singles[0] + wounded[0], singles[1] + wounded[1]]
    }

    fn missed_sinking(&self) -> Option<Explanation> {
        let ([here, there], gain) = (self.sinking(), self.appraisal.lead_by(self.better)?);
        let loss = -self.appraisal.lead_by(self.shot)?;
        (here + VISIBLY <= there && gain >= loss)
            .then(|| (Reason::MissedSinking, Diagram::of_cells(self.wounds_in_reach())))
    }

    fn hands_over(&self) -> Option<Explanation> {
        let ([sinks, _], hits) = (self.sinking(), self.odds.at(self.shot));
        let wounded = self.appraisal.posterior().wounded.iter().filter(|it| it.0.covers(self.shot));
        let is_left_afloat =
            |at: &Placement| at.cells().filter(|&it| self.chart.open().contains(it)).count() > 1;
        let likeliest =
            wounded.filter(|it| is_left_afloat(&it.0)).max_by(|a, b| a.1.total_cmp(&b.1));
        let here =
            likeliest.map(|it| it.0).filter(|at| at.shape().is_straight()).into_iter().collect();
        (!self.chart.rules().again_on_hit() && sinks < hits / 2.0)
            .then(|| (Reason::HandsOverSinking, Diagram::of_ways([here, Vec::new()])))
    }
}

fn is_roomier([here, there]: &[Vec<Placement>; 2]) -> bool {
    here.len() < there.len()
}
