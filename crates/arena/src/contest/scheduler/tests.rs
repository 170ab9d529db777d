//! How time is shared, on a clock that the tests move themselves.

use battleship_rules::Preset;

use super::*;
use crate::contest::{ContestSeed, Ended, Entrants, RunningBot};
use crate::protocol::{Conditions, Stop};

const BOTS: usize = 31;
const GAMES: u32 = 200;

/// Each bot has a series of its own, and nothing is counted.
struct Alone;

impl Format for Alone {
    type Result = ();

    fn lineups(&self) -> Vec<Vec<usize>> {
        (0..BOTS).map(|bot| vec![bot]).collect()
    }

    fn number(&self, _: usize, game: u32) -> u64 {
        game.into()
    }

    fn play(&self, _: usize, _: u32, _: &mut [RunningBot], (): &mut ()) -> anyhow::Result<Ended> {
        unreachable!("the tests only say how long a game took")
    }
}

impl Tally<()> for Alone {
    fn add(&mut self, _: &Batch, _: &[usize], (): ()) -> anyhow::Result<()> {
        Ok(())
    }
}

/// Plays for that many `seconds`, where the first bot takes 3 s a game and the others 20 ms.
fn run_for(seconds: u64, is_timed: bool) -> BotReports {
    let time = Duration::from_secs(seconds);
    let contest = Contest {
        bots: Entrants::new(vec!["easy".parse().unwrap(); BOTS]),
        rules: Preset::named("classic").unwrap().rules().clone(),
        rules_name: "classic",
        seed: ContestSeed::Number(0),
        is_seed_secret: false,
        games: GAMES,
        match_length: 20,
        time: is_timed.then_some(time),
        conditions: Conditions {
            start_time: time,
            move_time: time,
            game_time: None,
            is_lenient: false,
            trace: false,
            reword: None,
            stop: Stop::default(),
        },
        most_workers: 1,
        withdraws: true,
        takes_samples: false,
    };
    let (lineups, progress, tally) = (Alone.lineups(), Progress::of_jobs(0, "", true), &mut Alone);
    let mut scheduler = Scheduler::new(&contest, &Alone, &lineups, tally, &progress, None);
    let mut now = Duration::ZERO;
    while now < time
        && let Some(batch) = scheduler.claim()
    {
        let (bot, began) = (batch.series, now);
        let mut report = BatchReport { lineup: vec![bot], ..BatchReport::default() };
        for _ in batch.games.clone() {
            if now < time && scheduler.wants(bot, now.saturating_sub(began)) {
                let game = Duration::from_millis(if bot == 0 { 3000 } else { 20 });
                scheduler.charge(bot, game);
                (now, report.games) = (now + game, report.games + 1);
            }
        }
        scheduler.submit(&batch, report);
    }
    scheduler.close()
}

/// Those of the slow bot, and the fewest of any other.
fn games(reports: &BotReports) -> (u32, u32) {
    (reports.conduct[0].games, reports.conduct[1..].iter().map(|it| it.games).min().unwrap())
}

#[test]
fn against_the_clock_a_slow_bot_is_named_and_gets_a_quarter_of_the_time() {
    let reports = run_for(120, true);
    assert_eq!((games(&reports), games(&run_for(120, false))), ((12, 140), (36, 20)));
    assert!(reports.conduct.iter().map(|it| it.is_slow).eq((0..BOTS).map(|bot| bot == 0)));
    assert_eq!(reports.cut, Some(Cut::Time));
}

#[test]
fn with_time_to_spare_it_plays_all_its_games() {
    let reports = run_for(800, true);
    assert_eq!((games(&reports), reports.cut), ((GAMES, GAMES), None));
}
