//! A few games outside the contest, reviewed for the bot's author.

use std::time::{Duration, Instant};

use battleship_engine::{Grade, Level};
use battleship_rules::{Fleet, Notation};
use battleship_session::contestant::{BuiltIn, Contestant, OpponentKind};
use battleship_session::review::Step;
use battleship_session::table::Table;

use super::Contest;
use crate::costs::{Costs, review};
use crate::game;

const GAMES: u32 = 3;
/// A program that has taken so long begins no more of them.
const PATIENCE: Duration = Duration::from_secs(5);
/// One that no contest has, so that these games tell nothing of those that count.
const SERIES: usize = u32::MAX as usize;

#[derive(Clone, Debug)]
pub struct Sample {
    /// The first game that was played out, or else the first. The bot fires first.
    pub table: Table,
    /// What its review says of each of the bot's shots.
    pub remarks: Vec<(Option<Grade>, String)>,
    /// Those of each game that was played out.
    pub costs: Vec<Costs>,
}

impl Sample {
    /// Every bot gets the same fleets. It hunts them alone, unless there is a `rival`.
    ///
    /// These games must leave the time to those that count. So none begins once a quarter of it has
    /// gone since the first bot's `began`, and no bot's second after a sixteenth.
    pub(super) fn of(
        contest: &Contest,
        bot: usize,
        rival: Option<Level>,
        began: Instant,
    ) -> Option<Self> {
        let Contest { rules, conditions, .. } = contest;
        let (mut running, mut sample) = (contest.start(bot), None::<Self>);
        let name = |side, given: Option<&str>| match side {
            0 => contest.bots.name(bot, given),
            _ => given.unwrap_or_default().to_owned(),
        };
        for game in 0..GAMES {
            let part = if game == 0 { 4 } else { 16 };
            let is_late = contest.time.is_some_and(|time| began.elapsed() > time / part);
            if is_late || running.time_taken().is_some_and(|time| time > PATIENCE) {
                break;
            }
            let (seed, own) = (contest.seed.of_game(SERIES, game), running.contestant());
            let played = if let Some(level) = rival {
                let mut both: [&mut dyn Contestant; 2] = [own, &mut BuiltIn::new(level)];
                for contestant in &mut both {
                    contestant.meet(OpponentKind::Bot);
                }
                game::duel(rules, seed, &mut both, name, &conditions.stop)
            } else {
                own.meet(OpponentKind::RandomFleets);
                let fleet = Fleet::random(rules, &mut seed.branch(0).dice());
                game::hunt(fleet, seed.branch(1), own, false, |it| name(0, it), &conditions.stop)
            };
            let Some(played) = played else { break };
            let Some(review) = review(&played.table, &conditions.stop) else { break };
            let costs = played.forfeit.is_none().then(|| Costs::of(&review, running.unfired()));
            match &mut sample {
                Some(sample) if costs.is_none() || !sample.costs.is_empty() => {
                    sample.costs.extend(costs);
                }
                _ => {
                    let remark = |it: Step<'_>| {
                        (it.review.judgement.grade, it.text().text(Notation::Letters))
                    };
                    let remarks = Step::all(&review).map(remark).collect();
                    sample =
                        Some(Self { table: played.table, remarks, costs: Vec::from_iter(costs) });
                }
            }
        }
        sample
    }
}
