//! The kinds of mistake that a player can learn to avoid.

use std::collections::BTreeMap;

use battleship_engine::{Reason, Review};
use battleship_text::{Message, msg};
use serde::{Deserialize, Serialize};

/// A habit that cost less than the least inaccuracy is not worth naming.
const PETTY: f64 = 0.05;

/// The reasons that have one cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    CouldNotHit,
    LeftWounded,
    WrongSide,
    FollowedUpBadly,
    Cramped,
    OffPattern,
    Overlapping,
    ClearedLittle,
    MissedSinkings,
    HandedOverSinkings,
    MisusedWeapons,
}

/// What each habit cost.
pub type HabitCosts = BTreeMap<Habit, f64>;

impl Habit {
    pub fn of(reason: Reason) -> Option<Self> {
        Some(match reason {
            Reason::AlreadyKnown | Reason::CornerOfAHit | Reason::NoRoom => Self::CouldNotHit,
            Reason::LeftWounded => Self::LeftWounded,
            Reason::WrongWay => Self::WrongSide,
            Reason::LeftTheLine => Self::FollowedUpBadly,
            Reason::FewerWays { .. } | Reason::LessLikely => Self::Cramped,
            Reason::OffPattern(_) | Reason::BesideAMiss(_) => Self::OffPattern,
            Reason::Overlaps => Self::Overlapping,
            Reason::ClearsLess => Self::ClearedLittle,
            Reason::MissedSinking => Self::MissedSinkings,
            Reason::HandsOverSinking => Self::HandedOverSinkings,
            Reason::HeldAWeapon | Reason::WeaponTooSoon | Reason::WeaponAim => Self::MisusedWeapons,
            _ => return None,
        })
    }

    pub fn costs(review: &Review) -> HabitCosts {
        let mut costs = HabitCosts::new();
        for judgement in review.shots.iter().map(|shot| &shot.judgement) {
            if let Some(habit) = judgement.reason.and_then(Self::of) {
                *costs.entry(habit).or_default() += judgement.cost;
            }
        }
        costs
    }

    /// The one that cost most, unless even that is too little to mind.
    pub fn costliest(costs: &HabitCosts) -> Option<Self> {
        let costliest = costs.iter().max_by(|a, b| a.1.total_cmp(b.1));
        costliest.filter(|&(_, &cost)| cost >= PETTY).map(|(&habit, _)| habit)
    }

    /// The name of its cure.
    pub const fn topic(self) -> &'static str {
        match self {
            Self::CouldNotHit => "count-ships",
            Self::LeftWounded | Self::WrongSide => "follow-a-hit",
            Self::FollowedUpBadly => "finish-a-line",
            Self::Cramped | Self::ClearedLittle => "open-water",
            Self::OffPattern => "skip-cells",
            Self::Overlapping => "spread-a-volley",
            Self::MissedSinkings => "take-the-point",
            Self::HandedOverSinkings => "give-nothing-away",
            Self::MisusedWeapons => "use-weapons",
        }
    }

    /// The same, if there are drills of that name. A drill's answer is one cell, so weapons have none.
    pub fn drills(self) -> Option<&'static str> {
        (self != Self::MisusedWeapons).then(|| self.topic())
    }

    /// What to do instead.
    pub fn advice(self) -> Message {
        msg!("topic-advice", topic = self.topic())
    }
}
