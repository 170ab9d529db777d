//! What all the games of one environment have in common.

use anyhow::ensure;
use battleship_engine::{Dealer, Level, Placer};
use battleship_rules::{Boards, Dice, Fleet, Rules};
use battleship_session::contestant::OpponentKind;
use battleship_session::ruleset::Ruleset;
use pyo3::prelude::*;

use crate::action::Actions;
use crate::advice::Advice;
use crate::fleet::of_numbers;
use crate::reward::Reward;

/// As `_options.py` gives them. They need no file, and are all that a pickle holds.
#[derive(Clone, Debug, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
#[expect(clippy::struct_excessive_bools, reason = "each is an option of its own")]
pub struct Options {
    rules: String,
    agents: u8,
    opponent: Option<String>,
    placement: Option<String>,
    fleet: Option<Vec<Vec<i64>>>,
    place: bool,
    /// Whether the agent is given prompts.
    pub text: bool,
    pub reward: Reward,
    /// What an action outside the mask costs. Without it, such an action is an error.
    pub illegal_penalty: Option<f64>,
    pub cost: bool,
    odds: bool,
    teacher: Option<String>,
    layouts: usize,
}

impl Options {
    pub fn with_fleet(&self, fleet: Vec<Vec<i64>>) -> Self {
        Self { fleet: Some(fleet), ..self.clone() }
    }
}

/// An environment's options, checked.
#[derive(Debug)]
pub struct Terms {
    pub options: Options,
    pub rules: Rules,
    pub actions: Actions,
    pub opponent: Opponent,
    pub advice: Advice,
    hider: Hider,
}

/// Who fires back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Nobody,
    Level(Level),
    /// A second agent, whose actions also come from Python.
    Agent,
}

/// Where the fleets that agents fire at come from.
#[derive(Debug)]
enum Hider {
    Level(Level),
    Placer(Placer, Dealer),
    Fixed(Fleet),
}

impl Terms {
    pub fn new(options: Options) -> anyhow::Result<Self> {
        let rules = Ruleset::read(&options.rules)?.rules().clone();
        let opponent = match options.opponent.as_deref().map(str::parse).transpose()? {
            _ if options.agents > 1 => Opponent::Agent,
            Some(level) => Opponent::Level(level),
            None => Opponent::Nobody,
        };
        let hider = match (&options.fleet, &options.placement, opponent) {
            (Some(fleet), ..) => Hider::Fixed(of_numbers(&rules, fleet)?),
            (_, Some(name), _) => {
                let placer: Placer = name.parse()?;
                Hider::Placer(placer, placer.dealer(&rules)?)
            }
            // Only a level with a board of its own chooses where its ships lie.
            (.., Opponent::Level(level)) if rules.boards() == Boards::Own => Hider::Level(level),
            _ => Hider::Level(Level::Random),
        };
        if options.place {
            ensure!(rules.boards() == Boards::Own, "nobody places a fleet on a shared board");
            ensure!(opponent != Opponent::Nobody, "place needs an opponent to fire at that fleet");
            ensure!(
                opponent != Opponent::Agent || matches!(hider, Hider::Level(_)),
                "two agents that place their fleets leave none for fleet or placement to choose"
            );
        }
        let advice = Advice::new(options.odds, options.teacher.as_deref(), options.layouts)?;
        let actions = Actions::new(&rules, options.place);
        Ok(Self { options, rules, actions, opponent, advice, hider })
    }

    /// A fleet for an agent to fire at.
    pub fn hide(&self, dice: &mut Dice) -> Fleet {
        match &self.hider {
            Hider::Level(level) => level.place(&self.rules, dice),
            Hider::Placer(_, dealer) => dealer.deal(dice),
            Hider::Fixed(fleet) => fleet.clone(),
        }
    }

    /// What a teacher is to expect of that fleet.
    pub fn hider(&self) -> OpponentKind {
        match self.hider {
            _ if self.opponent == Opponent::Agent && self.options.place => OpponentKind::Bot,
            Hider::Level(Level::Expert) | Hider::Fixed(_) => OpponentKind::Bot,
            Hider::Level(_) | Hider::Placer(Placer::Uniform, _) => OpponentKind::RandomFleets,
            Hider::Placer(..) => OpponentKind::Bot,
        }
    }
}
