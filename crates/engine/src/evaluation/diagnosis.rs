//! Finds the plainest true reason why one cell is better than another.

use battleship_rules::Cell;

use super::{Appraisal, Reason};
use crate::Odds;
use crate::strategy::hunt::{Feature, Unfound};
use crate::strategy::rules_of_thumb::{beside, diagonal_to, line_ends};

/// Chances that differ by this much for each point of [`Odds::step`] read differently.
const VISIBLY: f64 = 0.015;
/// A shot with less than this share of the better one's chance is poor whatever its pattern.
const FAR_LESS: f64 = 0.7;
/// A shot with less chance than this of hitting a wounded ship has left it alone.
const NEXT_TO_NONE: f64 = 0.02;

/// `shot` is one of `volley`.
pub(super) fn reason(
    appraisal: &Appraisal,
    odds: &Odds,
    volley: &[Cell],
    shot: Cell,
    better: Cell,
) -> Reason {
    if !appraisal.chart().open().contains(shot) {
        return Reason::AlreadyKnown;
    }
    let pair = Pair { appraisal, odds, shot, better };
    let reason = if appraisal.lead_by(shot).is_some() {
        pair.missed_sinking().or_else(|| pair.hands_over()).or_else(|| pair.could_not_hit())
    } else if appraisal.is_volley() {
        (pair.could_not_hit())
            .or_else(|| pair.about_a_wound())
            .or_else(|| pair.overlaps(volley, 1.0 - FAR_LESS))
            .or_else(|| pair.for_its_chance())
            .or_else(|| pair.overlaps(volley, 0.0))
    } else {
        pair.could_not_hit().or_else(|| pair.about_a_wound()).or_else(|| pair.about_the_hunt())
    };
    reason.unwrap_or(Reason::Planning)
}

struct Pair<'a> {
    appraisal: &'a Appraisal,
    odds: &'a Odds,
    shot: Cell,
    better: Cell,
}

impl Pair<'_> {
    /// Its number at the shot, and at the better cell.
    fn of(&self, plane: &[f64]) -> [f64; 2] {
        let at = |cell| plane.get(self.appraisal.index(cell)).copied().unwrap_or(0.0);
        [self.shot, self.better].map(at)
    }

    fn feature(&self, feature: Feature) -> [f64; 2] {
        self.of(self.appraisal.survey.feature(feature))
    }

    fn visibly(&self) -> f64 {
        VISIBLY * f64::from(self.odds.step())
    }

    fn could_not_hit(&self) -> Option<Reason> {
        let chart = self.appraisal.chart();
        let corners = diagonal_to(chart.hits(), chart.rules().grid());
        if !chart.rules().touching() && corners.contains(self.shot) {
            return Some(Reason::CornerOfAHit);
        }
        (self.odds.at(self.shot) == 0.0).then_some(Reason::NoRoom)
    }

    fn about_a_wound(&self) -> Option<Reason> {
        let chart = self.appraisal.chart();
        let (wounds, grid) = (chart.wounds(), chart.rules().grid());
        let ([here, there], [_, chance]) =
            (self.feature(Feature::Wounded), self.feature(Feature::Chance));
        let wounded_ships: f64 = self.appraisal.posterior().wounded.iter().map(|it| it.1).sum();
        if wounded_ships < 0.999 || there < chance / 2.0 || there < here + VISIBLY {
            return None;
        }
        let ends = line_ends(&wounds, grid);
        Some(if here < NEXT_TO_NONE && !beside(&wounds, grid).contains(self.shot) {
            Reason::LeftWounded
        } else if ends.contains(self.better) && !ends.contains(self.shot) {
            Reason::LeftTheLine
        } else {
            Reason::WrongWay
        })
    }

    /// Whether the other shots look for more than this `share` of what the shot might hit.
    fn overlaps(&self, volley: &[Cell], share: f64) -> Option<Reason> {
        let (appraisal, grid) = (self.appraisal, self.appraisal.chart().rules().grid());
        let others = || volley.iter().filter(|&&other| other != self.shot);
        let sizes = appraisal.survey.unfound.iter().map(|group| group.size);
        let sought: f64 = (sizes.flat_map(|size| grid.placements_through(self.shot, size)))
            .filter(|at| others().any(|&other| at.covers(other)))
            .map(|at| appraisal.chance_of_unfound(at))
            .sum();
        (sought > share * self.feature(Feature::Chance)[0]).then_some(Reason::Overlaps)
    }

    fn about_the_hunt(&self) -> Option<Reason> {
        let [here, there] = [self.shot, self.better].map(|cell| self.odds.at(cell));
        let [clears, would_clear] = self.feature(Feature::Clearing);
        let is_hunting = self.feature(Feature::Wounded).iter().all(|&chance| chance == 0.0);
        // The cells around the last ship are no use to anyone.
        let unfound: f64 = self.appraisal.survey.unfound.iter().map(|group| group.ships).sum();
        let clears_less =
            (is_hunting && unfound > 1.5 && clears * there < FAR_LESS * would_clear * here)
                .then_some(Reason::ClearsLess);
        (self.for_its_chance().filter(|_| here < FAR_LESS * there))
            .or_else(|| self.off_pattern())
            .or(clears_less)
            .or_else(|| self.fewer_ways())
            .or_else(|| self.for_its_chance())
    }

    fn for_its_chance(&self) -> Option<Reason> {
        let [here, there] = [self.shot, self.better].map(|cell| self.odds.at(cell));
        let less_likely = (here + self.visibly() <= there).then_some(Reason::LessLikely);
        self.fewer_ways().filter(|_| here < there).or(less_likely)
    }

    /// For the ship that the shot neglects at the greatest cost.
    fn fewer_ways(&self) -> Option<Reason> {
        let chart = self.appraisal.chart();
        let ways = |cell: Cell, size: u8| {
            let runs = chart.rules().grid().placements_through(cell, size);
            runs.map(|run| u8::from(run.cells().all(|cell| chart.open().contains(cell)))).sum()
        };
        let loss = |group: &Unfound| {
            let [here, there] = self.of(&group.cells);
            group.shots_saved * (there - here)
        };
        let (here, there) = (|size| ways(self.shot, size), |size| ways(self.better, size));
        let neglected = self.surely_unfound().filter(|it| here(it.size) < there(it.size));
        let &Unfound { size, .. } = neglected.max_by(|a, b| loss(a).total_cmp(&loss(b)))?;
        Some(Reason::FewerWays { size, here: here(size), there: there(size) })
    }

    fn off_pattern(&self) -> Option<Reason> {
        let size = self.appraisal.survey.unfound.iter().map(|it| it.size).find(|&size| size > 1)?;
        self.surely_unfound().find(|group| group.size == size)?;
        let [here, there] =
            self.feature(if size == 2 { Feature::Cover } else { Feature::DenseShare });
        (here < there / 3.0).then_some(Reason::OffPattern(size))
    }

    fn surely_unfound(&self) -> impl Iterator<Item = &Unfound> {
        self.appraisal.survey.unfound.iter().filter(|group| group.ships > 0.999)
    }

    /// The chance of a sinking, by either cell.
    fn sinking(&self) -> [f64; 2] {
        let singles = self.appraisal.survey.unfound.first().filter(|group| group.size == 1);
        let (singles, wounded) =
            (self.of(singles.map_or(&[], |it| &it.cells)), self.feature(Feature::Sinking));
        [singles[0] + wounded[0], singles[1] + wounded[1]]
    }

    fn missed_sinking(&self) -> Option<Reason> {
        let ([here, there], gain) = (self.sinking(), self.appraisal.lead_by(self.better)?);
        let loss = -self.appraisal.lead_by(self.shot)?;
        (here + VISIBLY <= there && gain >= loss).then_some(Reason::MissedSinking)
    }

    fn hands_over(&self) -> Option<Reason> {
        let ([sinks, _], hits) = (self.sinking(), self.odds.at(self.shot));
        let passes_the_turn = !self.appraisal.chart().rules().again_on_hit();
        (passes_the_turn && sinks < hits / 2.0).then_some(Reason::HandsOverSinking)
    }
}
