//! Records that a client keeps: read, gone on with, and learned from.

use std::time::UNIX_EPOCH;

use battleship_engine::{Habits, Level};
use battleship_rules::{Fleet, Seed, Side};
use battleship_session::api::{LearnedGameBody, NewGameBody, RecordBody, StatsBody};
use battleship_session::profile::{Comparison, GameSummary, HiddenFleet};
use battleship_session::room::{Action, Room, Slot};
use battleship_session::table::{Role, Seat, Setup, Table};

use crate::{computer, friends, preset, start};

fn body(table: &Table) -> RecordBody {
    RecordBody { record: table.to_json() }
}

fn summary(table: &Table) -> GameSummary {
    body(table).read().unwrap().summary
}

fn hidden(table: &Table) -> HiddenFleet {
    summary(table).hidden.unwrap()
}

/// Ada fires in reading order until the game ends.
fn played_out(rules: &str, seats: [Seat; 2], seed: u64) -> Table {
    let mut setup = Setup::new(preset(rules).clone(), seats, Seed::from(seed));
    setup.set_fleet(Side::First, Fleet::random(preset(rules), &mut Seed::from(!seed).dice()));
    let mut table = setup.start(UNIX_EPOCH).unwrap();
    while let Some(side) = table.to_move() {
        if let Some(turn) = battleship_session::table::BotTurn::next(&table) {
            table.play(turn.run());
        } else {
            let cell = table.view(side).target().open().iter().next().unwrap();
            table.fire(side, &[cell]).unwrap();
        }
    }
    table
}

fn against_expert() -> NewGameBody {
    NewGameBody { rules: "duel".into(), level: Some(Level::Expert), ..NewGameBody::default() }
}

fn habits(seat: &Seat) -> &Habits {
    let Role::Computer { habits, .. } = &seat.role else { panic!("{seat:?} is no computer") };
    habits
}

#[test]
fn hidden_fleets_teach_the_computer_what_a_run_of_rematches_would() {
    let mut seats = [Seat::person("Ada"), computer(Level::Normal)];
    let mut past = vec![hidden(&played_out("classic", seats.clone(), 0))];
    for seed in 1..4 {
        let table = played_out("duel", seats, seed);
        past.insert(0, hidden(&table));
        seats = Side::BOTH.map(|side| table.seat_for_rematch(side));
    }
    let room =
        LearnedGameBody { game: against_expert(), past, rating: None }.room(&"ada".into()).unwrap();
    assert_ne!(*habits(&seats[1]), Habits::of_person());
    assert_eq!(habits(&room.occupant(Slot::Guest).unwrap().seat), habits(&seats[1]));
}

#[test]
fn with_learning_off_a_rematch_teaches_nothing() {
    for learning in [true, false] {
        let game = NewGameBody { learning: Some(learning), ..against_expert() };
        let mut room = game.room(&"ada".into()).unwrap();
        let fleet = Fleet::random(room.rules(), &mut Seed::from(1).dice());
        room.act(Slot::Host, 0, Action::Place(fleet.positions())).unwrap();
        crate::advance(&mut room);
        for action in [Action::Resign, Action::Rematch] {
            room.act(Slot::Host, 0, action).unwrap();
        }
        let seat = &room.occupant(Slot::Guest).unwrap().seat;
        assert_eq!(*habits(seat) != Habits::of_person(), learning);
    }
}

#[test]
fn a_record_is_the_same_game_however_its_file_is_laid_out() {
    let seats = [Seat::person("Ada"), computer(Level::Normal)];
    let [one, other] = [1, 2].map(|seed| body(&played_out("duel", seats.clone(), seed)));
    let keys: serde_json::Value = serde_json::from_str(&one.record).unwrap();
    let indented = RecordBody { record: format!("{keys:#}") };
    assert_eq!(indented.read().unwrap().summary.id, one.read().unwrap().summary.id);
    assert_ne!(other.read().unwrap().summary.id, one.read().unwrap().summary.id);
}

#[test]
fn of_two_records_with_the_same_moves_the_one_that_says_more_is_kept() {
    let friends = played_out("shared", friends(), 1);
    let bot = start(preset("classic"), [Seat::person("Ada"), Seat::new("Bot", Role::Program)]);
    let day = jiff::civil::date(2026, 1, 2);
    let daily = |today| Table::daily(day, today, UNIX_EPOCH);
    for (more, less) in [
        (friends.told_to(Side::Second), friends),
        (bot.clone(), bot.with_stand_in(Side::Second)),
        (daily(day), daily(day.tomorrow().unwrap())),
    ] {
        let [more, less] = [more, less].map(|it| Table::from_json(&it.to_json()).unwrap());
        assert_eq!(more.id(), less.id());
        assert_eq!(Comparison::of(&more, &less), Comparison::Later);
        assert_eq!(Comparison::of(&less, &more), Comparison::Known);
    }
}

#[test]
fn an_old_daily_record_is_on_time_if_its_day_was_the_date_anywhere() {
    let day = jiff::civil::date(1970, 1, 2);
    let midnight = 24 * 3600;
    let [earliest, latest] = [midnight - 14 * 3600, midnight + 36 * 3600 - 1];
    for (started, is_late) in
        [(earliest - 1, true), (earliest, false), (latest, false), (latest + 1, true)]
    {
        let table = Table::daily(day, day, UNIX_EPOCH + std::time::Duration::from_secs(started));
        let old = table.to_json().replace(r#""version":5"#, r#""version":2"#);
        assert_eq!(Table::from_json(&old).unwrap().is_late(), is_late, "{started}");
    }
}

#[test]
fn stats_count_each_game_and_map_its_fleet() {
    let seats = [Seat::person("Ada"), computer(Level::Normal)];
    let games = [1, 2].map(|seed| summary(&played_out("duel", seats.clone(), seed))).into();
    let shown = StatsBody { games, offset_minutes: 0 }.add_up().unwrap();
    let [map] = &shown.hiding[..] else { panic!("{:?}", shown.hiding) };
    assert!(map.heading.to_string().contains("2 fleets"), "{}", map.heading);
    let percents = map.shares.percents.iter().map(|percent| percent.parse::<u32>().unwrap());
    assert_eq!(percents.sum::<u32>(), 100 * (5 + 4 + 3 + 2));
}

#[test]
fn a_person_who_fired_second_keeps_that_side_through_storage_and_a_rematch() {
    let table = start(preset("shared"), [computer(Level::Easy), Seat::person("Ada")]);
    let stored = serde_json::to_string(&body(&table).room(&"ada".into()).unwrap()).unwrap();
    let mut room: Room = serde_json::from_str(&stored).unwrap();
    assert!(room.has_task());
    for action in [Action::Resign, Action::Rematch] {
        room.act(Slot::Host, 0, action).unwrap();
        assert_eq!(room.side_of(Slot::Host), Side::Second);
        assert_eq!(room.occupant(Slot::Host).unwrap().seat.name(), "Ada");
    }
}

#[test]
fn only_an_unfinished_game_of_people_and_levels_goes_on() {
    let resume = |table: &Table| body(table).room(&"ada".into()).map_err(|no| no.to_string());
    let mut table = start(preset("shared"), friends());
    assert!(resume(&table).unwrap().is_on_one_device());
    table.resign(Side::First).unwrap();
    let bot = start(preset("shared"), [Seat::person("Ada"), Seat::new("Bot", Role::Program)]);
    let day = jiff::civil::date(2026, 1, 2);
    let daily = Table::daily(day, day, UNIX_EPOCH);
    assert_eq!(resume(&daily).unwrap().table().unwrap().day(), Some(day));
    for (table, cause) in [(table, "is over"), (bot, "a bot's game")] {
        assert!(resume(&table).unwrap_err().contains(cause), "{cause}");
    }
}
