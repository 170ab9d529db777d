use battleship_rules::{Cell, Chart, Fleet, Rules, ShipPosition};
use serde::{Deserialize, Serialize};

/// What a [`Bot`](crate::Bot) knows of its opponent before a game: whether a bot, a person or
/// chance hides the fleet, the fleets that were revealed in earlier games, and the shots that both
/// sides fired. `expert` makes use of that, and `matched` of the opponent's rating.
///
/// The default is a bot that chooses its fleets and has shown none.
///
/// ```
/// use battleship_engine::{Bot, Habits, Level, Situation};
/// use battleship_rules::{Fleet, Preset, Seed, Target};
///
/// let rules = Preset::named("classic").unwrap().rules();
/// let favourite = Fleet::random(rules, &mut Seed::from(1).dice());
/// let (mut habits, mut shots) = (Habits::of_person(), Vec::new());
/// for game in 0..4 {
///     let mut bot = Bot::new(Level::Expert, rules, Seed::from(game), &habits);
///     let mut target = Target::new(&favourite);
///     while !target.chart().is_cleared() {
///         target.fire(bot.aim(Situation::new(target.chart(), 1)), |_, _| {})?;
///     }
///     habits.learn_game(&favourite, target.chart());
///     shots.push(target.chart().history().len());
/// }
/// assert!(shots[0] > 25 && shots[3] == 17);
/// # Ok::<(), battleship_rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habits {
    person: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    random: bool,
    /// The opponent's own shots in the latest games, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    incoming: Vec<Vec<Cell>>,
    fleets: Vec<Vec<ShipPosition>>,
    /// The shots at the latest of `fleets`, last with last. Where they are not known, none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hunts: Vec<Vec<Cell>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rating: Option<u16>,
}

/// One earlier game.
#[derive(Debug)]
pub(super) struct PastGame<'a> {
    pub(super) fleet: Fleet,
    /// The shots at that fleet, in order, if they are known.
    pub(super) hunt: &'a [Cell],
}

impl Habits {
    /// How many of the latest fleets are remembered.
    pub const MEMORY: usize = 32;
    /// The same for the opponent's hunts. It is short, so that a change of ways soon tells.
    const INCOMING_MEMORY: usize = 10;

    /// A person who has shown no fleet yet.
    #[must_use]
    pub fn of_person() -> Self {
        Self { person: true, ..Self::default() }
    }

    /// No opponent chooses the fleets: every legal layout is equally likely. `expert` then plays
    /// for its best mean, guards against no trick, and takes no lesson from earlier games.
    #[must_use]
    pub fn of_random_fleets() -> Self {
        Self { random: true, ..Self::default() }
    }

    /// The same opponent, who shoots as well as the [value](crate::Rating::value) of a rating says.
    #[must_use]
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it saturates")]
    pub fn with_rating(self, rating: f64) -> Self {
        Self { rating: Some(rating.round() as u16), ..self }
    }

    pub(crate) const fn rating(&self) -> Option<u16> {
        self.rating
    }

    /// Remembers the opponent's fleet from a finished game. Give fleets oldest first.
    ///
    /// [`Habits::learn_game`] learns more.
    pub fn learn(&mut self, fleet: &Fleet) {
        self.remember(fleet, Vec::new());
    }

    /// As [`Habits::learn`], with the `chart` of the shots that were fired at `fleet`. From these
    /// `expert` notices an opponent who hides where its hunts came late.
    pub fn learn_game(&mut self, fleet: &Fleet, chart: &Chart) {
        self.remember(fleet, chart.history().iter().map(|&(cell, _)| cell).collect());
    }

    /// Remembers the `shots` that the opponent fired in a finished game, in order. Give games
    /// oldest first. [`Level::place_against`](crate::Level::place_against) makes use of them.
    pub fn learn_incoming(&mut self, shots: impl IntoIterator<Item = Cell>) {
        self.incoming.extend(Some(Vec::from_iter(shots)).filter(|shots| !shots.is_empty()));
        self.incoming.drain(..self.incoming.len().saturating_sub(Self::INCOMING_MEMORY));
    }

    fn remember(&mut self, fleet: &Fleet, hunt: Vec<Cell>) {
        self.fleets.push(fleet.positions());
        if !(hunt.is_empty() && self.hunts.is_empty()) {
            self.hunts.push(hunt);
        }
        self.fleets.drain(..self.fleets.len().saturating_sub(Self::MEMORY));
        self.hunts.drain(..self.hunts.len().saturating_sub(Self::MEMORY));
    }

    /// How many fleets are remembered.
    #[must_use]
    pub fn fleets_seen(&self) -> usize {
        self.fleets.len()
    }

    pub(super) fn incoming(&self) -> &[Vec<Cell>] {
        &self.incoming[self.incoming.len().saturating_sub(Self::INCOMING_MEMORY)..]
    }

    pub(super) const fn is_person(&self) -> bool {
        self.person
    }

    pub(crate) const fn is_random(&self) -> bool {
        self.random
    }

    /// The remembered games whose fleets are legal under `rules`, oldest first.
    pub(super) fn games(&self, rules: &Rules) -> Vec<PastGame<'_>> {
        let hunts = self.hunts.iter().rev().map(Vec::as_slice).chain(std::iter::repeat(&[][..]));
        let latest = self.fleets.iter().rev().zip(hunts).take(Self::MEMORY);
        let mut games: Vec<_> = latest
            .filter_map(|(fleet, hunt)| {
                Some(PastGame { fleet: Fleet::from_positions(rules, fleet).ok()?, hunt })
            })
            .collect();
        games.reverse();
        games
    }
}
