//! What a bot's mistakes cost it, which luck has no part in.

use std::ops::ControlFlow;

use battleship_engine::Review;
use battleship_rules::{Boards, Fleet, Game, Move, Player, Rules, RulesDraft, Side};
use battleship_session::review::{Habit, HabitCosts};
use battleship_session::table::Table;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::protocol::Stop;

/// Those of a game, or their sum or mean over many.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Costs {
    pub total: f64,
    /// They leave out the mistakes that have no one plain reason.
    pub habits: HabitCosts,
}

impl Costs {
    /// A shot that was `unfired` is lost whole.
    pub fn of(review: &Review, unfired: usize) -> Self {
        let mut costs = Self { total: review.shots_lost, habits: Habit::costs(review) };
        let lost = u32::try_from(unfired).map_or(f64::MAX, f64::from);
        if lost > 0.0 {
            costs.add(&Self { total: lost, habits: [(Habit::CouldNotHit, lost)].into() });
        }
        costs
    }

    pub fn add(&mut self, more: &Self) {
        self.total += more.total;
        for (&habit, cost) in &more.habits {
            *self.habits.entry(habit).or_default() += cost;
        }
    }

    /// The mean of a game, given the sum over that many `games`.
    pub fn over(&self, games: u32) -> Option<Self> {
        let mean = |sum: f64| sum / f64::from(games);
        let habits = self.habits.iter().map(|(&habit, &sum)| (habit, mean(sum))).collect();
        (games > 0).then(|| Self { total: mean(self.total), habits })
    }

    /// Each habit, the costliest first, and then `other`. They add up to the total.
    pub fn by_kind(&self) -> Vec<(String, f64)> {
        let mut kinds: Vec<_> = self.habits.iter().map(|(&it, &cost)| (word(it), cost)).collect();
        kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
        let other = self.total - self.habits.values().sum::<f64>();
        kinds.into_iter().chain([("other".into(), other.max(0.0))]).collect()
    }

    pub fn to_json(&self) -> Value {
        self.by_kind().into_iter().map(|(kind, cost)| (kind, json!(cost))).collect()
    }
}

/// As `stats --json` has it.
pub fn word(habit: Habit) -> String {
    json!(habit).as_str().unwrap_or_default().to_owned()
}

/// Reviews the first side of a finished game, unless it is stopped first.
pub fn review(table: &Table, stop: &Stop) -> Option<Review> {
    let (game, fleets) = table.finished()?;
    let go_on =
        |_| if stop.is_requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    if table.rules().boards() == Boards::Shared && table.sides().count() == 1 {
        return Review::with_progress(&without_points(game, &fleets[0])?, Side::First, go_on);
    }
    Review::with_progress(game, Side::First, go_on)
}

/// The same hunt on a board of its own, where it is judged in shots: alone, no points are at stake.
fn without_points(game: &Game, fleet: &Fleet) -> Option<Game> {
    let mut draft = RulesDraft::from(game.rules().clone());
    draft.boards = Boards::Own;
    draft.ships.iter_mut().for_each(|ship| ship.points = 1);
    let fleet = Fleet::from_positions(&Rules::try_from(draft).ok()?, &fleet.positions()).ok()?;
    let mut hunt = Game::solitaire(Player::new(""), &fleet);
    for turn in game.view(Side::First).turns() {
        hunt.play(Side::First, &Move::of(turn)).ok()?;
    }
    if hunt.verdict().is_none() {
        hunt.resign(Side::First).ok()?;
    }
    Some(hunt)
}
