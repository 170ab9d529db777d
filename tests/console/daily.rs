//! `daily`, from a pipe.

use battleship_session::daily;

use crate::harness::*;

/// The cells of the fleet of `day`, one a line.
fn winning_shots(day: &str) -> Vec<String> {
    let fleet = daily::fleet(day.parse().unwrap());
    let cells = fleet.ships().iter().flat_map(|ship| ship.placement().cells());
    cells.map(|cell| format!("{}\n", fleet.rules().notation().format(cell))).collect()
}

/// These were worked out apart from the program, by the method in the manual.
#[test]
fn the_fleet_of_a_day_never_changes() {
    for (day, cells) in [
        ("2026-12-25", "H3 H4 H5 H6 H7 D10 E10 F10 G10 J5 J6 J7 F9 G9 H9 B10 C10"),
        ("2028-02-29", "B1 C1 D1 E1 F1 G6 H6 I6 J6 D5 E5 F5 G4 H4 I4 A3 A4"),
    ] {
        assert_eq!(winning_shots(day).concat().trim_end().replace('\n', " "), cells);
    }
}

#[test]
fn a_day_is_one_game_that_ends_in_a_review_and_lines_that_spoil_nothing() {
    let (scratch, shots) = (Scratch::new(), winning_shots("2026-12-25"));
    assert_never_says(&scratch.ok("daily --date 2026-12-25", shots[..5].concat()), "fires at");
    let out = scratch.ok("daily --date 2026-12-25", shots[5..].concat());
    assert_says(&out, &["Game over", "17 shots in all", "Expert needs", "To share:"]);
    let shared = out.split_once("To share:").unwrap().1.trim();
    assert!(shared.starts_with("Battleship daily 2026-12-25\n17 shots, "), "{shared}");
    let squares: String = shared.lines().skip(2).collect();
    assert!(squares.chars().count() == 17 && !squares.chars().any(|it| it.is_ascii()), "{shared}");
    assert_says(&scratch.ok("daily --date 2026-12-25", "A1\n"), &[shared]);
}

#[test]
fn a_streak_counts_the_days_in_a_row_that_were_played_on_the_day() {
    let (scratch, today) = (Scratch::new(), jiff::ZonedDateTime::now().date());
    let play = |day: jiff::civil::Date| {
        scratch.ok(&format!("daily --date {day}"), winning_shots(&day.to_string()).concat())
    };
    let yesterday = today.yesterday().unwrap();
    let late = play(yesterday);
    assert_has(&late, "does not count for your streak");
    assert_never_says(&late, "Streak:");
    assert_says(&play(today), &["Streak: 1 day."]);

    let path = scratch.path(format!("home/games/daily/{yesterday}.json"));
    let mut record: serde_json::Value =
        serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let noon = yesterday.at(12, 0, 0, 0).to_zoned_datetime(jiff::tz::TimeZone::system()).unwrap();
    // Before version 4, only the time of a game told whether it was late.
    (record["version"], record["started"]) = (2.into(), noon.timestamp().as_second().into());
    record.as_object_mut().unwrap().remove("late").unwrap();
    std::fs::write(path, record.to_string()).unwrap();
    assert_says(&scratch.ok("daily", ""), &["Streak: 2 days.", "2-day streak"]);
}

/// Two zones whose dates are always one day apart.
const WEST_AND_EAST: [&str; 2] = ["WEST11", "EAST-13"];

fn in_zone(scratch: &Scratch, zone: &str, line: &str, input: &str) -> String {
    let mut command = scratch.command(line);
    command.env("TZ", zone);
    Run::of(command, input).ok()
}

/// Begins the daily game, and gives its day.
fn begin_in(scratch: &Scratch, zone: &str) -> String {
    in_zone(scratch, zone, "daily", "").split_once("same fleet on ").unwrap().1[..10].into()
}

#[test]
fn a_game_that_goes_on_past_midnight_counts_and_no_time_zone_changes_the_streak() {
    let (scratch, [west, east]) = (Scratch::new(), WEST_AND_EAST);
    let first = begin_in(&scratch, west);
    assert_has(
        &in_zone(&scratch, east, "resume", &winning_shots(&first).concat()),
        "Streak: 1 day.",
    );
    let second = begin_in(&scratch, east);
    assert_has(&in_zone(&scratch, east, "daily", ""), "Streak: 1 day.");
    let out = in_zone(&scratch, east, "resume", &winning_shots(&second).concat());
    assert_says(&out, &["Streak: 2 days.", "2-day streak"]);

    assert_has(&in_zone(&scratch, west, "review", ""), "Streak: 2 days.");
    let out = in_zone(&scratch, west, &format!("daily --date {first}"), "");
    assert_says(&out, &["Streak: 2 days.", &format!("Battleship daily {first}")]);
}

#[test]
fn giving_up_ends_the_streak_and_leaves_the_best() {
    let (scratch, [west, east]) = (Scratch::new(), WEST_AND_EAST);
    in_zone(&scratch, west, "daily", &winning_shots(&begin_in(&scratch, west)).concat());
    let out = in_zone(&scratch, east, "daily", "resign\n");
    let (before, after) = out.split_once("Game over").unwrap();
    assert_has(before, "Streak: 1 day.");
    assert_has(after, "Your best streak is 1 day.");
    assert_never_says(after, "Streak:");
}

#[test]
fn a_day_to_come_or_a_mistyped_one_is_refused() {
    let scratch = Scratch::new();
    assert_says(&scratch.refused("daily --date 9999-01-01", "", 1), &["not out yet"]);
    for typo in ["25/12/2026", "2026-02-30", "20261225", "2026-12-25T10:00"] {
        assert_says(&scratch.refused(&format!("daily --date {typo}"), "", 2), &["like 2026-12-25"]);
    }
}

#[test]
fn a_game_with_no_shots_has_no_accuracy() {
    let scratch = Scratch::new();
    let out = scratch.ok("daily --date 2026-12-25", "resign\n");
    assert_says(&out, &["gave up after 0 shots\n"]);
    assert_says(&scratch.ok("stats", ""), &["Latest games"]);
    assert_never_says(&scratch.ok("stats", ""), "100%");
}
