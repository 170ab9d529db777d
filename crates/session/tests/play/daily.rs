//! Which daily games count, and the streaks that they make.

use battleship_rules::Side;
use battleship_session::api::{CalendarBody, DailyGameBody};
use battleship_session::daily;
use battleship_session::profile::DayResult;

/// The streak, the best, and the day to win on 2 March. `days` has a letter for each day from
/// 25 February of a leap year, so its seventh is that day's. A capital is a game begun on its day.
fn on_2_march(days: &str) -> (usize, usize, Option<String>) {
    let dates =
        std::iter::successors(Some(jiff::civil::date(2028, 2, 25)), |it| it.tomorrow().ok());
    let games = dates.zip(days.chars()).filter_map(|(day, letter)| {
        let result = match letter {
            'W' => DayResult::Won,
            'w' => DayResult::WonLate,
            'B' => DayResult::Begun,
            'b' => DayResult::BegunLate,
            'G' => DayResult::GivenUp,
            _ => return None,
        };
        Some((day.to_string(), result))
    });
    let shown =
        CalendarBody { today: "2028-03-02".into(), games: games.collect() }.add_up().unwrap();
    (shown.streak, shown.best, shown.day_to_win)
}

#[test]
fn a_streak_lives_until_a_day_can_no_longer_be_won() {
    let (yesterday, today) = (Some("2028-03-01"), Some("2028-03-02"));
    for (days, streak, best, to_win) in [
        ("-------", 0, 0, today),
        ("---WWW-", 3, 3, today),
        ("---WWWB", 3, 3, today),
        ("---WWWW", 4, 4, None),
        ("---WWWG", 0, 3, None),
        ("--WWW--", 0, 3, today),
        ("WWW-WW-", 2, 3, today),
        // A game that goes on past midnight keeps it.
        ("--WWWB-", 3, 3, yesterday),
        ("--WWWBW", 1, 3, None),
        ("-WWWB--", 0, 3, today),
        // A late one mends nothing.
        ("--WWWb-", 0, 3, today),
        ("--WWWw-", 0, 3, today),
        ("WWWwWWW", 3, 3, None),
        // After a flight west, tomorrow has been won.
        ("-----WWW", 3, 3, None),
    ] {
        assert_eq!(on_2_march(days), (streak, best, to_win.map(String::from)), "{days}");
    }
}

#[test]
fn of_two_games_of_one_day_the_better_stands() {
    use DayResult::{Begun, GivenUp, Won, WonLate};
    for (worse, better) in [(Begun, GivenUp), (GivenUp, Won), (WonLate, Won)] {
        for results in [[worse, better], [better, worse]] {
            let day = || String::from("2026-12-25");
            let body = CalendarBody { today: day(), games: results.map(|it| (day(), it)).into() };
            assert_eq!(body.add_up().unwrap().days, [(day(), better)]);
        }
    }
}

#[test]
fn a_past_day_is_late_and_a_day_to_come_is_refused() {
    let day = jiff::civil::date(2026, 12, 25);
    let fleet = daily::fleet(day);
    let hits: Vec<_> = fleet.ships().iter().flat_map(|ship| ship.placement().cells()).collect();
    let begin = |today: &str, shots: usize| {
        let shots = hits[..shots].into();
        DailyGameBody { day: day.to_string(), today: today.into(), started: 0, shots }.table()
    };
    for (today, begun, won) in [
        ("2026-12-25", DayResult::Begun, DayResult::Won),
        ("2026-12-26", DayResult::BegunLate, DayResult::WonLate),
    ] {
        let mut table = begin(today, 1).unwrap();
        assert_eq!(DayResult::of(&table), Some((day, begun)));
        table.resign(Side::First).unwrap();
        assert_eq!(DayResult::of(&table), Some((day, DayResult::GivenUp)));
        assert_eq!(DayResult::of(&begin(today, hits.len()).unwrap()), Some((day, won)));
    }
    assert!(begin("2026-12-24", 0).unwrap_err().to_string().contains("not out yet"));
}
