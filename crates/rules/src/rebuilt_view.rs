use crate::verdict::State;
use crate::{
    Cell, Chart, Fleet, Move, Outcome, Placement, Player, Rules, Shot, Side, Strike, Target,
    Verdict, View,
};

/// What was told of one shot: its cell, its outcome, and any wreck that it showed.
pub type Announcement = (Cell, Outcome, Option<Placement>);

/// One side's [`View`] of a game that is refereed elsewhere, rebuilt from what is announced.
///
/// ```
/// use battleship_rules::{Cell, Mark, Outcome, Player, Preset, RebuiltView, Side};
///
/// let (rules, cell) = (Preset::named("shared").unwrap().rules(), Cell::new(4, 4));
/// let mut game = RebuiltView::new(rules, ["Ada", "Bo"].map(Player::new), Side::Second, None);
/// assert!(game.add_turn(Side::First, &[(cell, Outcome::Miss, None)]));
/// assert_eq!(game.view().target().mark(cell), Mark::Miss);
/// ```
#[derive(Clone, Debug)]
pub struct RebuiltView {
    side: Side,
    own: Option<Target>,
    target: Chart,
    players: [Player; 2],
    log: Vec<Shot>,
    state: State,
}

impl RebuiltView {
    /// Before the first shot. On a shared board, `side` has no `own` fleet.
    #[must_use]
    pub fn new(rules: &Rules, players: [Player; 2], side: Side, own: Option<&Fleet>) -> Self {
        let (own, target) = (own.map(Target::new), Chart::new(rules));
        let players = players.map(|player| player.seated(rules));
        Self { side, own, target, players, log: Vec::new(), state: State::ToMove(Side::First) }
    }

    /// Adds a turn, and says whether it fits what was known. If not, the game is of no more use.
    #[must_use]
    pub fn add_turn(&mut self, by: Side, told: &[Announcement]) -> bool {
        self.add(by, None, told)
    }

    /// The same, for a turn that used a weapon.
    #[must_use]
    pub fn add_strike(&mut self, by: Side, strike: Strike, told: &[Announcement]) -> bool {
        let arsenal = self.players[by.index()].arsenal();
        arsenal.check(strike.weapon, self.target.rules()).is_ok()
            && self.add(by, Some(strike), told)
    }

    fn add(&mut self, by: Side, strike: Option<Strike>, told: &[Announcement]) -> bool {
        let (first_shot, mut log) = (self.log.len(), Shot::logger(&mut self.log, by, strike));
        for &(cell, outcome, wreck) in told {
            log(cell, outcome, wreck);
        }
        drop(log);
        let shots = &self.log[first_shot..];
        self.players[by.index()].count_turn(shots, self.target.rules());
        let chart = &mut self.target;
        match &mut self.own {
            Some(own) if by != self.side => gives_answers(own, shots),
            _ => {
                strike.is_none_or(|strike| follows_its_path(chart, strike, shots))
                    && shots
                        .iter()
                        .all(|it| chart.record_shown(it.cell, it.outcome, it.wreck).is_ok())
            }
        }
    }

    /// Gives the turn to `side`.
    pub fn pass_to(&mut self, side: Side) {
        self.state = State::ToMove(side);
    }

    /// Ends the game.
    pub fn end(&mut self, verdict: Verdict) {
        self.state = State::Over(verdict);
    }

    /// `fleet` under this side's fire, if it would have given every answer that was announced.
    #[must_use]
    pub fn verify(&self, fleet: &Fleet) -> Option<Target> {
        let mut target = Target::new(fleet);
        let mut turns =
            self.view().turns().filter(|it| self.own.is_none() || it[0].by == self.side);
        turns.all(|turn| gives_answers(&mut target, turn)).then_some(target)
    }

    /// All that has been announced.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        let Self { side, own, target, players, log, state } = self;
        View { side: *side, own: own.as_ref(), target, players, log, state: *state }
    }
}

fn gives_answers(target: &mut Target, turn: &[Shot]) -> bool {
    let mut truth = Vec::new();
    let fired = target.play(&Move::of(turn), |cell, outcome, at| truth.push((cell, outcome, at)));
    fired.is_ok() && truth.into_iter().eq(turn.iter().map(|it| (it.cell, it.outcome, it.wreck)))
}

fn follows_its_path(chart: &Chart, strike: Strike, turn: &[Shot]) -> bool {
    let runs = chart.rules().weapon(strike.weapon).blast().is_none();
    let last = turn.iter().position(|shot| runs && shot.outcome.is_hit());
    let reach = chart.reach(strike).into_iter().flatten();
    !turn.is_empty()
        && reach.take(last.map_or(usize::MAX, |it| it + 1)).eq(turn.iter().map(|it| it.cell))
}
