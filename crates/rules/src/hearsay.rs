use crate::game::State;
use crate::{
    Cell, Chart, Fleet, Outcome, Placement, Player, Rules, Shot, Side, Target, Verdict, View,
};

/// What was told of one shot: its cell, its outcome, and any wreck that it showed.
pub type Report = (Cell, Outcome, Option<Placement>);

/// A game that is refereed elsewhere, as one side is told of it.
#[derive(Clone, Debug)]
pub struct Hearsay {
    side: Side,
    own: Option<Target>,
    target: Chart,
    players: [Player; 2],
    log: Vec<Shot>,
    state: State,
}

impl Hearsay {
    /// Before the first shot. On a shared board, `side` has no `own` fleet.
    #[must_use]
    pub fn new(rules: &Rules, players: [Player; 2], side: Side, own: Option<&Fleet>) -> Self {
        let (own, target) = (own.map(Target::new), Chart::new(rules));
        Self { side, own, target, players, log: Vec::new(), state: State::ToMove(Side::First) }
    }

    /// Adds a turn, and says whether it fits what was known. If not, the game is of no more use.
    #[must_use]
    pub fn hear(&mut self, by: Side, reports: &[Report]) -> bool {
        let turn = self.log.last().map_or(0, |shot| shot.turn + 1);
        let player = &mut self.players[by.index()];
        for &(cell, outcome, wreck) in reports {
            player.shots += 1;
            player.score += usize::from(matches!(outcome, Outcome::Sunk(_)));
            self.log.push(Shot { turn, by, cell, outcome, wreck });
        }
        match &mut self.own {
            Some(own) if by != self.side => bears_out(own, reports),
            _ => (reports.iter()).all(|&(cell, outcome, wreck)| {
                self.target.record_shown(cell, outcome, wreck).is_ok()
            }),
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

    /// `fleet` under this side's fire, if it would have given every answer that was heard.
    #[must_use]
    pub fn verify(&self, fleet: &Fleet) -> Option<Target> {
        let mut target = Target::new(fleet);
        let is_true = |turn: &[Shot]| {
            let reports = turn.iter().map(|shot| (shot.cell, shot.outcome, shot.wreck));
            bears_out(&mut target, &reports.collect::<Vec<_>>())
        };
        let mut turns =
            self.view().turns().filter(|it| self.own.is_none() || it[0].by == self.side);
        turns.all(is_true).then_some(target)
    }

    /// All that has been heard.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        let Self { side, own, target, players, log, state } = self;
        View { side: *side, own: own.as_ref(), target, players, log, state: *state }
    }
}

fn bears_out(target: &mut Target, reports: &[Report]) -> bool {
    let volley: Vec<Cell> = reports.iter().map(|&(cell, ..)| cell).collect();
    let mut truth = Vec::new();
    let fired = target.fire_and_show(&volley, |cell, outcome, at| truth.push((cell, outcome, at)));
    fired.is_ok() && truth == reports
}
