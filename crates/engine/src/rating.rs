//! A rating from the costs of a player's shots, and the play that a rating stands for.
//!
//! What the player lost is set beside what `easy` and `normal` would have lost in the same
//! positions. So one scale serves every set of rules, and a hard game counts for no less.

use serde::{Deserialize, Serialize};

use crate::Level;

/// The scale is straight between these. `expert` loses nothing.
const EXPERT: f64 = 2000.0;
const NORMAL: f64 = 1600.0;
const EASY: f64 = 1000.0;
/// A rating goes by the latest games that have this many shots, and needs the fewest.
const SHOTS: (f64, f64) = (20.0, 500.0);
/// However short they are.
const MOST_GAMES: usize = 100;
/// Where `easy` is hardly worse than `normal`, it is taken to lose this much more.
const LEAST_GAP: f64 = 0.25;
/// The variance of what a player loses, for each shot lost. It counts as so many games.
const USUAL_VARIANCE: (f64, f64) = (0.25, 4.0);
/// A player who has lost nothing might yet lose this share of what `normal` does.
const UNSEEN: f64 = 0.05;
const STANDARD_ERRORS: f64 = 2.1;

/// What some shots cost, beside what two levels would have lost in their place.
///
/// [`Review::performance`](crate::Review::performance) gives that of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    pub(crate) shots: f64,
    pub(crate) lost: f64,
    pub(crate) normal: f64,
    pub(crate) easy: f64,
}

/// How well a player shoots. Higher is better, and neither luck nor the opponent moves it.
///
/// ```
/// use battleship_engine::{Bot, Habits, Level, Rating, Review};
/// use battleship_rules::{Fleet, Game, Player, Preset, Seed, Side};
///
/// let rules = Preset::named("classic").unwrap().rules();
/// let mut game = Game::solitaire(Player::new("Ada"), &Fleet::random(rules, &mut Seed::from(1).dice()));
/// let mut ada = Bot::new(Level::Normal, rules, Seed::from(2), &Habits::default());
/// while let Some(side) = game.to_move() {
///     game.fire(side, ada.aim(game.view(side).into()))?;
/// }
/// let performance = Review::of(&game, Side::First).unwrap().performance(|_| true);
/// let rating = Rating::of(&[performance]).unwrap();
/// assert!((rating.value - 1600.0).abs() < rating.margin);
/// # Ok::<(), battleship_rules::IllegalMove>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// From 0 to 2000.
    pub value: f64,
    /// Half of its 95% interval.
    pub margin: f64,
}

impl Rating {
    /// Where the levels stand. `hard` is measured, and the others define the scale.
    pub const LANDMARKS: &[(Level, f64)] = &[
        (Level::Easy, EASY),
        (Level::Normal, NORMAL),
        (Level::Hard, 1990.0),
        (Level::Expert, EXPERT),
    ];

    /// After these `games`, oldest first. `None` if they have too few shots to go by.
    #[must_use]
    pub fn of(games: &[Performance]) -> Option<Self> {
        let (mut total, mut counted) = (Performance::default(), Vec::new());
        for &game in games.iter().rev().take(MOST_GAMES).filter(|game| game.shots > 0.0) {
            if total.shots >= SHOTS.1 {
                break;
            }
            total += game;
            counted.push(game);
        }
        if total.shots < SHOTS.0 || total.normal <= 0.0 {
            return None;
        }
        let (mut games, mut squares) = (0.0, 0.0);
        for game in counted {
            (games, squares) =
                (games + 1.0, squares + (game.lost - total.expected_in(game)).powi(2));
        }
        let (for_each_shot, weight) = USUAL_VARIANCE;
        let usual = for_each_shot * (total.lost + UNSEEN * total.normal);
        let doubt =
            STANDARD_ERRORS * ((weight * usual + games * squares) / (weight + games - 1.0)).sqrt();
        let [high, value, low] = [-doubt, 0.0, doubt].map(|more| total.scale(total.lost + more));
        Some(Self { value: value.max(0.0), margin: (high - low) / 2.0 })
    }
}

impl Performance {
    fn gap(self) -> f64 {
        (self.easy - self.normal).max(LEAST_GAP * self.normal)
    }

    /// The rating for having `lost` so much in these positions.
    fn scale(self, lost: f64) -> f64 {
        if lost <= self.normal {
            EXPERT - (EXPERT - NORMAL) * lost / self.normal
        } else {
            NORMAL - (NORMAL - EASY) * (lost - self.normal) / self.gap()
        }
    }

    /// What this player would be expected to lose in the positions of one `game`.
    fn expected_in(self, game: Self) -> f64 {
        let beyond = (self.lost - self.normal).max(0.0) / self.gap();
        (self.lost / self.normal).min(1.0) * game.normal + beyond * (game.easy - game.normal)
    }
}

impl std::ops::AddAssign for Performance {
    fn add_assign(&mut self, other: Self) {
        self.shots += other.shots;
        self.lost += other.lost;
        self.normal += other.normal;
        self.easy += other.easy;
    }
}

/// Two levels, and the share of turns to leave to the weaker, that together earn `rating`. Below
/// `easy` they earn more.
pub(crate) fn blend(rating: f64) -> ([Level; 2], f64) {
    let (weaker, stronger) = match rating {
        NORMAL.. => ((Level::Normal, NORMAL), (Level::Expert, EXPERT)),
        EASY.. => ((Level::Easy, EASY), (Level::Normal, NORMAL)),
        _ => ((Level::Random, 0.0), (Level::Easy, EASY)),
    };
    let share = (stronger.1 - rating) / (stronger.1 - weaker.1);
    // A few random shots do no more harm than those of `easy`'s that they replace.
    ([weaker.0, stronger.0], if weaker.0 == Level::Random { share.sqrt() } else { share })
}
