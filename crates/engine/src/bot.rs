use battleship_rules::{Cell, CellSet, Chart, Dice, Rules, Seed, View};

use crate::strategy::{Strategist, rules_of_thumb};
use crate::{Habits, Level, rating};

/// What `matched` takes a player with no rating for: midway between `easy` and `normal`.
const NEWCOMER: u16 = 1300;

/// All that a [`Bot`] is given for one turn. Make it from a [`View`], or from a [`Chart`] that
/// was kept by hand.
///
/// ```
/// use battleship_engine::{Bot, Habits, Level, Situation};
/// use battleship_rules::{Chart, Preset, Seed};
///
/// let rules = Preset::named("salvo").unwrap().rules();
/// let mut bot = Bot::new(Level::Expert, rules, Seed::from(1), &Habits::default());
/// assert_eq!(bot.aim(Situation::new(&Chart::new(rules), 5)).len(), 5);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    chart: &'a Chart,
    shots: usize,
}

impl<'a> Situation<'a> {
    /// A turn of `shots` shots at `chart`.
    #[must_use]
    pub const fn new(chart: &'a Chart, shots: usize) -> Self {
        Self { chart, shots }
    }

    /// What has been told about the board that is fired at.
    #[must_use]
    pub const fn chart(self) -> &'a Chart {
        self.chart
    }

    /// How many shots the turn takes.
    #[must_use]
    pub const fn shots(self) -> usize {
        self.shots
    }
}

impl<'a> From<View<'a>> for Situation<'a> {
    #[inline]
    fn from(view: View<'a>) -> Self {
        Self::new(view.target(), view.shots_due())
    }
}

/// A computer player's aim, for one game.
///
/// Its choice follows from how it was made and from the [`Situation`] alone. So a new bot takes
/// up a game midway exactly as the old one would have gone on.
///
/// ```
/// use battleship_engine::{Bot, Habits, Level, Situation};
/// use battleship_rules::{Fleet, Preset, Seed, Target};
///
/// let rules = Preset::named("classic").unwrap().rules();
/// let mut target = Target::new(&Fleet::random(rules, &mut Seed::from(1).dice()));
/// let mut bot = Bot::new(Level::Normal, rules, Seed::from(2), &Habits::default());
/// while !target.chart().is_cleared() {
///     target.fire(bot.aim(Situation::new(target.chart(), 1)), |_, _| {})?;
/// }
/// assert!(target.chart().history().len() < 100);
/// # Ok::<(), battleship_rules::IllegalMove>(())
/// ```
#[derive(Debug)]
pub struct Bot {
    strategy: Strategy,
    dice: Dice,
    volley: Vec<Cell>,
}

#[derive(Debug)]
enum Strategy {
    RuleOfThumb(fn(&Chart, CellSet) -> CellSet),
    Odds(Box<Strategist>),
    /// A weaker bot and a stronger, and the share of the turns that go to the weaker.
    Blend(Box<[Bot; 2]>, f64),
}

impl Bot {
    /// A bot for a game under `rules`, against an opponent with these `habits`.
    #[must_use]
    pub fn new(level: Level, rules: &Rules, seed: Seed, habits: &Habits) -> Self {
        let strategy = match level {
            Level::Random => Strategy::RuleOfThumb(rules_of_thumb::anywhere),
            Level::Easy => Strategy::RuleOfThumb(rules_of_thumb::easy),
            Level::Normal => Strategy::RuleOfThumb(rules_of_thumb::normal),
            Level::Matched => {
                let (levels, share) = rating::blend(habits.rating().unwrap_or(NEWCOMER).into());
                // A rating is measured on fleets that are taken to be random.
                let bot =
                    |level| Self::new(level, rules, seed.branch(0), &Habits::of_random_fleets());
                Strategy::Blend(Box::new(levels.map(bot)), share)
            }
            Level::Hard => Strategy::Odds(Box::new(Strategist::hard(rules))),
            Level::Expert => {
                // Each move has a fork of its own, so these dice are the game's alone.
                let expert = Strategist::expert_against(rules, habits, &mut seed.dice());
                Strategy::Odds(Box::new(expert))
            }
        };
        Self { strategy, dice: seed.dice(), volley: Vec::new() }
    }

    /// Different open cells, as many as the turn takes or as remain. They are legal even if the
    /// chart is one that no fleet fits.
    pub fn aim(&mut self, situation: Situation<'_>) -> &[Cell] {
        let Situation { chart, shots } = situation;
        let mut dice = self.dice.fork(chart.history().len() as u64);
        self.volley.clear();
        let choices = match &mut self.strategy {
            Strategy::RuleOfThumb(choices) => *choices,
            Strategy::Blend(bots, share) => {
                return bots[usize::from(dice.fraction() >= *share)].aim(situation);
            }
            Strategy::Odds(strategist) => {
                self.volley
                    .extend(strategist.volley(chart, shots, &mut dice).into_iter().flatten());
                rules_of_thumb::normal
            }
        };
        let mut open = *chart.open();
        self.volley.iter().for_each(|&cell| open.remove(cell));
        while self.volley.len() < shots
            && let Some(cell) = choices(chart, open).choose(&mut dice)
        {
            open.remove(cell);
            self.volley.push(cell);
        }
        &self.volley
    }
}
