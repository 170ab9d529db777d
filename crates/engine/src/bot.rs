use battleship_rules::{Cell, CellSet, Chart, Dice, Move, Rules, Seed, Strike};

use crate::evaluation::weapons::{Position, Tactics};
use crate::strategy::{Strategist, rules_of_thumb, strikes};
use crate::{Habits, Level, Situation, rating};

/// What `matched` takes a player with no rating for: midway between `easy` and `normal`.
const NEWCOMER: u16 = 1300;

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
    level: Level,
    strategy: Strategy,
    /// Only `expert` has them, under rules with weapons.
    tactics: Option<Tactics>,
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
        let tactics = (level == Level::Expert).then(|| Tactics::of(rules)).flatten();
        Self { level, strategy, tactics, dice: seed.dice(), volley: Vec::new() }
    }

    /// Its move: a weapon if it has one ready and wants to use it, and otherwise its [aim](Self::aim).
    ///
    /// ```
    /// use battleship_engine::{Bot, Habits, Level};
    /// use battleship_rules::{Fleet, Game, Player, Preset, Seed, Side};
    ///
    /// let rules = Preset::named("arsenal").unwrap().rules();
    /// let mut game = Game::solitaire(Player::new("Ada"), &Fleet::random(rules, &mut Seed::from(1).dice()));
    /// let mut bot = Bot::new(Level::Hard, rules, Seed::from(2), &Habits::default());
    /// while let Some(side) = game.to_move() {
    ///     game.play(side, &bot.play(game.view(side).into()))?;
    /// }
    /// assert!(game.view(Side::First).arsenal().is_empty());
    /// # Ok::<(), battleship_rules::IllegalMove>(())
    /// ```
    pub fn play(&mut self, situation: Situation<'_>) -> Move {
        self.strike(situation)
            .map_or_else(|| Move::Volley(self.aim(situation).to_vec()), Move::Strike)
    }

    /// The weapon that it would use, if any. This lets a caller that cannot spare an allocation
    /// for each move go on to [`Bot::aim`] itself.
    #[inline]
    pub fn strike(&mut self, situation: Situation<'_>) -> Option<Strike> {
        situation.arsenal().is_ready().then(|| self.choose_strike(situation))?
    }

    fn choose_strike(&mut self, turn: Situation<'_>) -> Option<Strike> {
        let (chart, first) = (turn.chart(), turn.arsenal().ready().next()?);
        chart.rules().weapons().get(first.index())?;
        let dice = &mut self.dice.fork(chart.history().len() as u64);
        match (&mut self.strategy, &self.tactics) {
            (Strategy::Blend(bots, share), _) => {
                bots[usize::from(dice.fraction() >= *share)].strike(turn)
            }
            (Strategy::RuleOfThumb(_), _) if self.level == Level::Normal => {
                strikes::careful(chart, first, dice)
            }
            (Strategy::RuleOfThumb(choices), _) => {
                strikes::careless(chart, first, choices(chart, *chart.open()), dice)
            }
            (Strategy::Odds(hard), None) => hard.likeliest_strike(chart, first, dice),
            (Strategy::Odds(expert), Some(tactics)) => {
                let posterior = &expert.posterior(chart, dice)?;
                let survey = &expert.survey(chart, posterior);
                tactics.weigh(Position { expert, posterior, survey, turn }).strike()
            }
        }
    }

    /// An ordinary turn: different open cells, as many as the turn takes or as remain. They are legal even if the
    /// chart is one that no fleet fits.
    pub fn aim(&mut self, situation: Situation<'_>) -> &[Cell] {
        let (chart, shots) = (situation.chart(), situation.shots());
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
