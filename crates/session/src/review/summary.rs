//! How a player's shots add up.

use battleship_engine::{Grade, Level};
use battleship_rules::Boards;
use battleship_text::figures::{all_of, decimal, percent};
use battleship_text::{Message, Value, msg};

use super::{Habit, PlayerReview};
use crate::text::reasons::{grade_name, unit};

/// A habit that cost less than this, or than this share of the costliest, is not worth naming.
const PETTY: (f64, f64) = (0.3, 0.3);
/// A par with no larger a standard error than this is shown with its tenths.
const FINE_ERROR: f64 = 0.15;

impl PlayerReview {
    /// `Your shots`, or `Ada's shots`.
    pub fn title(&self) -> Message {
        msg!("review-player", who = self.who(), name = self.name())
    }

    /// The headline figures, each with its name.
    pub fn figures(&self) -> Vec<(Message, Value)> {
        let (review, unit) = (&self.review, unit(self.table.rules()));
        vec![
            (msg!("review-figure-accuracy"), percent(review.accuracy).into()),
            (msg!("review-figure-lost", unit), decimal(review.shots_lost, 1)),
            (msg!("review-figure-par"), known_par(review.par, review.par_error).1),
            (msg!("review-figure-shots"), review.shots.len().into()),
        ]
    }

    /// How the game adds up, the accuracy, the grades, and last the habits that cost most.
    pub fn summary(&self) -> Vec<Message> {
        let (who, name, hints) = (self.who(), self.name(), self.table.hints(self.side));
        if self.review.shots.is_empty() {
            return vec![msg!("review-no-shots", who, name)];
        }
        let account = match self.table.rules().boards() {
            Boards::Own => self.account_of_shots(),
            Boards::Shared => self.account_of_points(),
        };
        let mut lines = vec![account, self.accuracy(), self.grades()];
        lines.extend((hints > 0).then(|| msg!("review-hints", who, name, hints)));
        lines.extend(self.habits());
        lines
    }

    /// `52 shots: 43.8 is par, 5.1 went in mistakes and 3.1 in bad luck.` Luck takes up what the
    /// other figures leave as they are shown, so that they add up.
    fn account_of_shots(&self) -> Message {
        let (review, shots) = (&self.review, self.review.shots.len());
        let [lost, to_come] = [review.shots_lost, review.to_come].map(tenths);
        let (usual, par) = known_par(review.par, review.par_error);
        let excess = real(shots) + to_come - usual - lost;
        let [lost, luck] = [lost, excess.abs()].map(|figure| decimal(figure, 1));
        let parts = msg!("review-shots-parts", par, lost, luck, is_lucky = excess < -0.05);
        if to_come > 0.0 {
            msg!("review-shots-cut-short", shots, to_come = decimal(to_come, 1), parts)
        } else {
            msg!("review-shots", shots, parts)
        }
    }

    /// The same for a shared board.
    fn account_of_points(&self) -> Message {
        let (view, review) = (self.table.view(self.side), &self.review);
        let (points, left) = (view.player(self.side).score(), view.target().ships_left());
        let [par, lost, given] = [review.par, review.shots_lost, self.opponent_lost].map(tenths);
        let excess = real(points) + real(left) / 2.0 - par + lost - given;
        let [par, lost, given, luck] = [par, lost, given, excess.abs()].map(|it| decimal(it, 1));
        let parts = msg!("review-points-parts", par, lost, given, luck, is_lucky = excess >= -0.05);
        if left > 0 {
            msg!("review-points-cut-short", points, left, parts)
        } else {
            msg!("review-points", points, parts)
        }
    }

    fn accuracy(&self) -> Message {
        let of_level = |&(level, share): &(Level, f64)| {
            msg!("review-level-accuracy", level = level.name(), accuracy = percent(share))
        };
        let levels = all_of(self.review.yardsticks.iter().map(of_level));
        msg!("review-accuracy", accuracy = percent(self.review.accuracy), levels)
    }

    /// `1 blunder, 4 mistakes and 6 inaccuracies.`
    fn grades(&self) -> Message {
        if self.mistakes().next().is_none() {
            return msg!("review-no-grades");
        }
        let tally = |grade| {
            let count = self.steps().filter(|it| it.review.judgement.grade == Some(grade)).count();
            (count > 0).then(|| msg!("review-grade-count", grade = grade_name(grade), count))
        };
        let counts = [Grade::Blunder, Grade::Mistake, Grade::Inaccuracy].map(tally);
        msg!("review-grades", counts = all_of(counts.into_iter().flatten()))
    }

    /// The one or two that cost most, each with its cure.
    fn habits(&self) -> impl Iterator<Item = Message> {
        let (ranked, unit) = (Habit::ranked(&Habit::costs(&self.review)), unit(self.table.rules()));
        let least = ranked.first().map_or(0.0, |&(_, most)| PETTY.0.max(PETTY.1 * most));
        let costly = ranked.into_iter().filter(move |&(_, cost)| cost >= least);
        costly.zip(1..=2).map(move |((habit, cost), rank)| {
            msg!("review-habit", rank, cost = decimal(cost, 1), unit, advice = habit.advice())
        })
    }

    /// The graph of the chance of winning, in words.
    pub fn highs_and_lows(&self) -> Option<Message> {
        let chances = self.chances_of_winning.split_last()?.1.iter().copied().zip(1..);
        let by_chance = |a: &(f64, usize), b: &(f64, usize)| a.0.total_cmp(&b.0);
        let [(high, best), (low, worst)] =
            [chances.clone().max_by(by_chance)?, chances.min_by(by_chance)?];
        Some(msg!("terminal-review-winning", best, high = percent(high), worst, low = percent(low)))
    }
}

/// With only the digits that its standard `error` leaves known: as a number, and as it is shown.
pub(super) fn known_par(par: f64, error: f64) -> (f64, Value) {
    let (known, digits) = if error <= FINE_ERROR { (tenths(par), 1) } else { (par.round(), 0) };
    (known, decimal(known, digits))
}

fn tenths(figure: f64) -> f64 {
    (10.0 * figure).round() / 10.0
}

fn real(count: usize) -> f64 {
    u32::try_from(count).map_or(f64::MAX, f64::from)
}
