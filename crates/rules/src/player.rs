use unicode_width::UnicodeWidthStr;

use crate::text::{MAX_NAME, is_unprintable};
use crate::{Arsenal, Outcome, Rules, Shot};

/// Someone in a game, as both sides know them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    score: usize,
    pub(crate) shots: usize,
    hits: usize,
    arsenal: Arsenal,
}

impl Player {
    /// The longest name, in characters.
    pub const MAX_NAME: usize = MAX_NAME;

    /// A player who has not fired. The name loses its control characters and is cut to
    /// [`Player::MAX_NAME`], so it is safe to print. One that would show as nothing is empty.
    #[must_use]
    pub fn new(name: &str) -> Self {
        let visible = name.trim().chars().filter(|&c| !is_unprintable(c));
        let name = visible.take(MAX_NAME).collect::<String>().trim().to_owned();
        let name = if name.width() == 0 { String::new() } else { name };
        Self { name, score: 0, shots: 0, hits: 0, arsenal: Arsenal::NONE }
    }

    /// The same player, before a game under `rules`.
    pub(crate) fn seated(self, rules: &Rules) -> Self {
        Self { name: self.name, score: 0, shots: 0, hits: 0, arsenal: Arsenal::new(rules) }
    }

    /// Counts the `shots` of one turn.
    #[inline]
    pub(crate) fn count_turn(&mut self, shots: &[Shot], rules: &Rules) {
        let weapon = shots.first().and_then(|shot| shot.strike).map(|strike| strike.weapon);
        let fired = if weapon.is_some() { 1 } else { shots.len() };
        self.shots += fired;
        self.hits += shots.iter().filter(|shot| shot.outcome.is_hit()).count().min(fired);
        self.arsenal = self.arsenal.after(weapon);
        for shot in shots {
            if let Outcome::Sunk(class) = shot.outcome {
                let class = class.and_then(|id| rules.classes().get(id.index()));
                self.score += class.map_or(1, |class| usize::from(class.points()));
            }
        }
    }

    /// What they are called.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The [points](crate::ShipClass::points) of each ship that they were told they sank.
    #[must_use]
    pub const fn score(&self) -> usize {
        self.score
    }

    /// How many shots they have fired, lost ones included. A weapon counts as one.
    #[must_use]
    pub const fn shots(&self) -> usize {
        self.shots
    }

    /// How many of those hit.
    #[must_use]
    pub const fn hits(&self) -> usize {
        self.hits
    }

    /// Their weapons.
    #[must_use]
    pub const fn arsenal(&self) -> Arsenal {
        self.arsenal
    }
}
