//! A game as agents play it: one cell an action, with any level's replies made in between.

use anyhow::Context;
use battleship_engine::{Level, Situation};
use battleship_rules::{Boards, Cell, Game, Player, Seed, Side, Target};
use battleship_session::contestant::OpponentKind;

use crate::position::{Position, Tally};
use crate::referee::Referee;
use crate::setup::{Opponent, Setup};
use crate::shooter::Shooter;

/// The branches of an episode's seed.
const DEAL: u64 = 0;
const OPPONENT: u64 = 1;
pub const TEACHER: u64 = 2;

#[derive(Clone, Debug)]
pub struct Episode {
    setup: Setup,
    referee: Referee,
    /// The side of the only agent, or of the first of two.
    first_agent: Side,
    opponent: Option<Shooter>,
    /// How many shots the side to move fires in this turn, and those that it has aimed.
    shots: usize,
    aimed: Vec<Cell>,
    tallies: [Tally; 2],
    illegal_in_a_row: usize,
}

/// An action that [`Episode::check`] has passed.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    Aim(Side, Cell),
    Illegal { side: Side, penalty: f64 },
}

impl Episode {
    /// A game in which an agent is to move. One that a level wins before that is dealt again.
    pub fn new(setup: &Setup, seed: Seed) -> Self {
        let mut dice = seed.branch(DEAL).dice();
        loop {
            let (first_agent, level) = match setup.opponent {
                Opponent::Level(level) => (Side::BOTH[dice.below(2)], Some(level)),
                Opponent::Nobody | Opponent::Agent => (Side::First, None),
            };
            // Only a level with a board of its own chooses where its ships lie.
            let is_shared = setup.rules.boards() == Boards::Shared;
            let mut fleet_of = |side| {
                let hider = level.filter(|_| side != first_agent && !is_shared);
                hider.unwrap_or(Level::Random).place(&setup.rules, &mut dice)
            };
            let referee = if setup.opponent == Opponent::Nobody {
                Referee::Hunt(Target::new(&fleet_of(Side::Second)))
            } else {
                let owners = Side::BOTH.into_iter().take(if is_shared { 1 } else { 2 });
                let fleets: Vec<_> = owners.map(fleet_of).collect();
                let game = Game::new([Player::new(""), Player::new("")], &fleets);
                Referee::Game(game.expect("the fleets were dealt for these rules"))
            };
            let mut episode = Self {
                setup: setup.clone(),
                shots: referee.shots_due(),
                referee,
                first_agent,
                // An agent's fleet is dealt for it.
                opponent: level.map(|level| {
                    Shooter::new(level, OpponentKind::RandomFleets, seed.branch(OPPONENT))
                }),
                aimed: Vec::new(),
                tallies: Default::default(),
                illegal_in_a_row: 0,
            };
            episode.let_opponent_reply();
            if !episode.is_terminated() {
                return episode;
            }
        }
    }

    pub const fn setup(&self) -> &Setup {
        &self.setup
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
        self.illegal_in_a_row >= self.setup.rules.grid().area()
    }

    /// Whose action is due, until the episode ends.
    pub fn to_move(&self) -> Option<Side> {
        self.referee.to_move().filter(|_| !self.is_truncated())
    }

    pub fn position(&self, side: Side) -> Position<'_> {
        let is_to_move = self.referee.to_move() == Some(side);
        Position {
            chart: self.referee.chart(side),
            aimed: if is_to_move { &self.aimed } else { &[] },
            shots: if is_to_move { self.shots } else { 0 },
            opponent: &self.tallies[side.other().index()],
        }
    }

    /// What `action` would do, unless it is an error.
    pub fn check(&self, action: i64) -> anyhow::Result<Move> {
        let side = self.to_move().context("the game is over")?;
        let position = self.position(side);
        let Some(penalty) = self.setup.illegal_penalty else {
            return Ok(Move::Aim(side, position.legal_cell(action)?));
        };
        let cell = position.cell(action)?;
        Ok(position.check(cell).map_or(Move::Illegal { side, penalty }, |()| Move::Aim(side, cell)))
    }

    /// Makes a move that was just checked, and gives the reward of each agent.
    pub fn play(&mut self, checked: Move) -> [f64; 2] {
        let (mover, earned) = match checked {
            Move::Illegal { side, penalty } => {
                self.illegal_in_a_row += 1;
                (side, -penalty)
            }
            Move::Aim(side, cell) => {
                self.illegal_in_a_row = 0;
                self.aimed.push(cell);
                let earned = if self.aimed.len() == self.shots { self.fire(side) } else { 0.0 };
                self.let_opponent_reply();
                (side, earned)
            }
        };
        [0, 1].map(|agent| {
            let side = self.side_of(agent);
            let result = self.referee.result(side).unwrap_or(0);
            self.setup.reward.of_result(result) + if side == mover { earned } else { 0.0 }
        })
    }

    /// Fires the volley that is aimed, and gives its reward.
    fn fire(&mut self, side: Side) -> f64 {
        let mut earned = 0.0;
        self.referee.fire(side, &self.aimed, |cell, outcome| {
            self.tallies[side.index()].record(cell, outcome);
            earned += self.setup.reward.of_shot(outcome);
        });
        self.aimed.clear();
        self.shots = self.referee.shots_due();
        earned
    }

    fn let_opponent_reply(&mut self) {
        let side = self.first_agent.other();
        while let Some(opponent) = &mut self.opponent
            && self.referee.to_move() == Some(side)
        {
            let situation = Situation::new(self.referee.chart(side), self.shots);
            self.aimed.extend(opponent.aim(situation));
            self.fire(side);
        }
    }
}
