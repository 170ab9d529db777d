//! A round robin between bots, and the check that tells an author what a bot gets wrong.

mod conformance;
mod export;
mod game;
mod rating;
mod records;
mod results;
mod summary;

use battleship_rules::Side;
use battleship_session::contestant::{Contestant, OpponentKind};

pub use self::conformance::Conformance;
pub use self::records::Records;
use self::results::Standings;
pub use self::summary::TournamentSummary;
use crate::contest::{Contest, Entrant, Match, Schedule};

/// Every bot plays every other, for the contest's number of games.
#[derive(Debug)]
pub struct Tournament {
    pub contest: Contest,
    pub bots: Vec<Entrant>,
    pub records: Option<Records>,
}

/// A contestant, and which of the tournament's bots it is.
struct Runner {
    bot: usize,
    contestant: Box<dyn Contestant>,
}

impl Tournament {
    /// Plays until the end or a stop. A failure stops play, and comes with what was played.
    pub fn run(&self) -> (TournamentSummary<'_>, anyhow::Result<()>) {
        let pairings = pairings(self.bots.len());
        let mut total = Standings::new(self.bots.len());
        let mut outcome = Ok(());
        for (results, ended) in self.contest.run(pairings.len(), |next| self.work(&pairings, next))
        {
            total.merge(results);
            outcome = outcome.and(ended);
        }
        (TournamentSummary::new(self, total), outcome)
    }

    fn work(
        &self,
        pairings: &[[usize; 2]],
        schedule: &Schedule<'_>,
    ) -> (Standings, anyhow::Result<()>) {
        let mut results = Standings::new(self.bots.len());
        // Only the bots of the current pairing are kept running, however many have entered.
        let mut kept: Vec<Runner> = Vec::new();
        while let Some(next) = schedule.next_match() {
            let mut pair = pairings[next.series].map(|bot| {
                let running = kept.iter().position(|runner| runner.bot == bot);
                running.map_or_else(|| self.seat(bot), |index| kept.swap_remove(index))
            });
            kept.clear();
            if let Err(failure) = self.play_match(next, &mut pair, &mut results, schedule) {
                self.contest.conditions.stop.request();
                return (results, Err(failure));
            }
            kept.extend(pair);
        }
        (results, Ok(()))
    }

    fn seat(&self, bot: usize) -> Runner {
        Runner { bot, contestant: self.bots[bot].contestant(&self.contest.conditions) }
    }

    fn play_match(
        &self,
        Match { series, games }: Match,
        pair: &mut [Runner; 2],
        results: &mut Standings,
        schedule: &Schedule<'_>,
    ) -> anyhow::Result<()> {
        let contest = &self.contest;
        let [one, other] = pair;
        one.contestant.meet(OpponentKind::Bot);
        other.contestant.meet(OpponentKind::Bot);
        for game in games {
            let order =
                if game % 2 == 0 { [&mut *one, &mut *other] } else { [&mut *other, &mut *one] };
            let bots = order.each_ref().map(|runner| runner.bot);
            let mut contestants =
                order.map(|runner| &mut *runner.contestant as &mut dyn Contestant);
            let seed = contest.seed.of_game(series, game);
            let played =
                game::play(&contest.rules, seed, &mut contestants, &contest.conditions.stop);
            for side in Side::BOTH {
                self.bots[bots[side.index()]].note_name(contestants[side.index()]);
            }
            let Some(played) = played else { break };
            if let Some((side, forfeit)) = &played.forfeit {
                schedule.warn(&self.bots[bots[side.index()]], forfeit);
            }
            let number = series as u64 * u64::from(contest.games) + u64::from(game) + 1;
            results.add(number, bots, &played);
            schedule.count_game();
            self.records.iter().try_for_each(|records| records.save(number, &played.table))?;
        }
        Ok(())
    }
}

/// Neighbours meet first, so that even a tournament that is cut short soon links every bot.
fn pairings(bots: usize) -> Vec<[usize; 2]> {
    (1..bots).flat_map(|gap| (gap..bots).map(move |later| [later - gap, later])).collect()
}
