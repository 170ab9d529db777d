//! A game as agents play it: one cell an action, with any level's replies made in between.

use std::sync::Arc;

use anyhow::Context;
use battleship_rules::{
    Arsenal, Boards, Cell, Fleet, FleetDraft, Game, Player, Seed, Side, Strike, Target,
};
use battleship_session::contestant::OpponentKind;

use crate::action::{Action, Layer};
use crate::position::{Position, Tally};
use crate::referee::Referee;
use crate::shooter::Shooter;
use crate::terms::{Opponent, Terms};
use crate::{advice, fleet};

/// The branches of an episode's seed.
const DEAL: u64 = 0;
const OPPONENT: u64 = 1;
pub const ADVISER: u64 = 2;
const DEAD_END: u64 = 3;

#[derive(Clone, Debug)]
pub struct Episode {
    terms: Arc<Terms>,
    seed: Seed,
    /// Until agents have placed their fleets, dealt ones stand in for those.
    referee: Referee,
    /// Each side's own ships, where agents place theirs. A level's are all there from the start.
    own: Option<Box<[FleetDraft; 2]>>,
    /// The side of the only agent, or of the first of two.
    first_agent: Side,
    opponent: Option<Shooter>,
    /// How many shots the side to move fires in this turn, and those that it has aimed.
    shots: usize,
    aimed: Vec<Cell>,
    tallies: [Tally; 2],
    /// What each side's last action cost, if that is asked for.
    costs: [f64; 2],
    illegal_in_a_row: usize,
}

/// An action that [`Episode::check`] has passed.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    Legal(Side, Action),
    Illegal(Side),
}

impl Episode {
    /// A game in which an agent is to move. One that a level wins before that is dealt again.
    pub fn new(terms: &Arc<Terms>, seed: Seed) -> Self {
        let (rules, places) = (&terms.rules, terms.actions.places());
        let mut dice = seed.branch(DEAL).dice();
        loop {
            let (first_agent, level) = match terms.opponent {
                Opponent::Level(level) => (Side::BOTH[dice.below(2)], Some(level)),
                Opponent::Nobody | Opponent::Agent => (Side::First, None),
            };
            let is_agent = |side| level.is_none() || side == first_agent;
            let fleets = if terms.opponent == Opponent::Nobody || rules.boards() == Boards::Shared {
                vec![terms.hide(&mut dice)]
            } else {
                let fleet_of = |side: Side| {
                    if is_agent(side.other()) {
                        terms.hide(&mut dice)
                    } else {
                        Fleet::random(rules, &mut dice)
                    }
                };
                Side::BOTH.map(fleet_of).into()
            };
            let draft = |side: Side| {
                if is_agent(side) { FleetDraft::new(rules) } else { (&fleets[side.index()]).into() }
            };
            let hider = if places { OpponentKind::Bot } else { OpponentKind::RandomFleets };
            let mut episode = Self {
                terms: Arc::clone(terms),
                seed,
                referee: new_referee(terms, &fleets),
                own: places.then(|| Box::new(Side::BOTH.map(draft))),
                first_agent,
                opponent: level.map(|level| Shooter::new(level, hider, seed.branch(OPPONENT))),
                shots: 0,
                aimed: Vec::new(),
                tallies: Side::BOTH.map(|_| Tally::new(rules)),
                costs: [0.0; 2],
                illegal_in_a_row: 0,
            };
            if !places {
                episode.begin_turn();
                episode.let_opponent_reply();
            }
            if !episode.is_terminated() {
                return episode;
            }
        }
    }

    pub const fn terms(&self) -> &Arc<Terms> {
        &self.terms
    }

    pub const fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The side of agent 0 or 1.
    pub const fn side_of(&self, agent: usize) -> Side {
        if agent == 0 { self.first_agent } else { self.first_agent.other() }
    }

    pub const fn is_terminated(&self) -> bool {
        self.referee.to_move().is_none()
    }

    /// Whether it was cut short, since a policy that is stuck would never end it.
    pub fn is_truncated(&self) -> bool {
        self.illegal_in_a_row >= self.terms.rules.grid().area()
    }

    /// Whose action is due, until the episode ends.
    pub fn to_move(&self) -> Option<Side> {
        self.to_place().or(self.referee.to_move()).filter(|_| !self.is_truncated())
    }

    fn to_place(&self) -> Option<Side> {
        let own = self.own.as_ref()?;
        Side::BOTH.into_iter().find(|side| own[side.index()].remaining().next().is_some())
    }

    /// What the last action of `side` cost, if that is asked for.
    pub fn cost(&self, side: Side) -> Option<f64> {
        self.terms.options.cost.then_some(self.costs[side.index()])
    }

    pub fn position(&self, side: Side) -> Position<'_> {
        let is_to_move = self.referee.to_move() == Some(side);
        Position {
            actions: &self.terms.actions,
            chart: self.referee.chart(side),
            arsenal: self.referee.arsenal(side),
            aimed: if is_to_move { &self.aimed } else { &[] },
            shots: if is_to_move { self.shots } else { 0 },
            opponent: &self.tallies[side.other().index()],
            own: self.own.as_ref().map(|own| &own[side.index()]),
        }
    }

    /// What the action of that `number` would do, unless it is an error.
    pub fn check(&self, number: i64) -> anyhow::Result<Move> {
        let side = self.to_move().context("the game is over")?;
        let position = self.position(side);
        if self.terms.options.illegal_penalty.is_none() {
            return Ok(Move::Legal(side, position.legal_action(number)?));
        }
        let action = self.terms.actions.get(number)?;
        Ok(position.check(action).map_or(Move::Illegal(side), |()| Move::Legal(side, action)))
    }

    /// Makes a move that was just checked, and gives the reward of each agent.
    pub fn play(&mut self, checked: Move) -> [f64; 2] {
        let (Move::Legal(side, _) | Move::Illegal(side)) = checked;
        self.note(side, matches!(checked, Move::Legal(..)));
        let earned = match checked {
            Move::Illegal(_) => -self.penalty(),
            Move::Legal(_, Action { layer: Layer::Ship(orientation), cell }) => {
                let dice = &mut self.seed.branch(DEAD_END).branch(side.index() as u64).dice();
                self.place(side, |own| fleet::place_next(own, cell, orientation, dice));
                0.0
            }
            Move::Legal(_, Action { layer: Layer::Shot, cell }) => {
                self.aimed.push(cell);
                if self.aimed.len() == self.shots { self.take_turn(side, None) } else { 0.0 }
            }
            Move::Legal(_, Action { layer: Layer::Weapon(weapon, orientation), cell }) => {
                self.take_turn(side, Some(Strike { weapon, cell, orientation }))
            }
        };
        self.rewards(side, earned)
    }

    /// Plays a whole turn of the first agent, and gives its reward. `volley` is known to be legal,
    /// and any shots that it lacks are wasted.
    pub fn play_volley(&mut self, volley: &[Cell]) -> f64 {
        let (side, wasted) = (self.first_agent, self.shots - volley.len());
        self.note(side, !volley.is_empty());
        self.aimed.extend(volley);
        let each = self.terms.options.reward.of_waste() - self.penalty();
        let earned = self.take_turn(side, None) + std::iter::repeat_n(each, wasted).sum::<f64>();
        self.rewards(side, earned)[0]
    }

    /// Places the whole `fleet` of the first agent, and gives its reward.
    pub fn play_fleet(&mut self, fleet: &Fleet) -> f64 {
        self.note(self.first_agent, true);
        self.place(self.first_agent, |own| *own = fleet.into());
        self.rewards(self.first_agent, 0.0)[0]
    }

    fn note(&mut self, mover: Side, is_legal: bool) {
        self.costs[mover.index()] = 0.0;
        self.illegal_in_a_row = if is_legal { 0 } else { self.illegal_in_a_row + 1 };
    }

    fn penalty(&self) -> f64 {
        self.terms.options.illegal_penalty.unwrap_or(0.0)
    }

    fn rewards(&self, mover: Side, earned: f64) -> [f64; 2] {
        [0, 1].map(|agent| {
            let side = self.side_of(agent);
            let result = self.referee.result(side).unwrap_or(0);
            self.terms.options.reward.of_result(result) + if side == mover { earned } else { 0.0 }
        })
    }

    /// Makes a `change` to the ships of `side`. With the last ship, firing begins.
    fn place(&mut self, side: Side, change: impl FnOnce(&mut FleetDraft)) {
        let own = self.own.as_mut().expect("only an agent that places has such actions");
        change(&mut own[side.index()]);
        if let [Ok(first), Ok(second)] = own.each_ref().map(FleetDraft::finish) {
            self.referee = new_referee(&self.terms, &[first, second]);
            self.begin_turn();
            self.let_opponent_reply();
        }
    }

    /// Fires an agent's `strike`, or else what it has aimed, and gives the reward for it.
    fn take_turn(&mut self, side: Side, strike: Option<Strike>) -> f64 {
        if self.terms.options.cost {
            let situation = self.referee.situation(side, self.shots);
            self.costs[side.index()] = match strike {
                Some(strike) => advice::strike_cost(situation, strike),
                None => advice::volley_cost(situation, &self.aimed),
            };
        }
        let earned = self.fire(side, strike);
        self.let_opponent_reply();
        earned
    }

    fn fire(&mut self, side: Side, strike: Option<Strike>) -> f64 {
        let (rules, reward) = (&self.terms.rules, self.terms.options.reward);
        let (tally, mut earned) = (&mut self.tallies[side.index()], 0.0);
        if let Some(strike) = strike {
            tally.spend(strike);
            earned += reward.of_waste();
        }
        let volley = (&*self.aimed, self.shots - self.aimed.len());
        self.referee.fire(side, strike, volley, |cell, outcome| {
            tally.record(cell, outcome, rules);
            earned += reward.of_shot(outcome, strike.is_some(), rules);
        });
        self.begin_turn();
        earned
    }

    fn begin_turn(&mut self) {
        self.aimed.clear();
        self.shots = self.referee.shots_due();
    }

    fn let_opponent_reply(&mut self) {
        let side = self.first_agent.other();
        while let Some(opponent) = &mut self.opponent
            && self.referee.to_move() == Some(side)
        {
            let situation = self.referee.situation(side, self.shots);
            let strike = opponent.strike(situation);
            if strike.is_none() {
                self.aimed.extend(opponent.aim(situation));
            }
            self.fire(side, strike);
        }
    }
}

fn new_referee(terms: &Terms, fleets: &[Fleet]) -> Referee {
    // A prompt says "you" of the agent.
    let player = || Player::new("Opponent");
    match terms.opponent {
        Opponent::Nobody if terms.options.text => {
            Referee::Game(Game::solitaire(player(), &fleets[0]))
        }
        Opponent::Nobody => Referee::Hunt(Target::new(&fleets[0]), Arsenal::new(&terms.rules)),
        _ => Referee::Game(Game::new([player(), player()], fleets).expect("they have these rules")),
    }
}
