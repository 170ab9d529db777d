//! How long a friend may keep the other waiting.

use std::time::{Duration, UNIX_EPOCH};

use battleship_rules::{Cell, Fleet, Seed};
use battleship_session::Concession;
use battleship_session::api::{Cursor, NewGameBody, Snapshot};
use battleship_session::room::{Action, Deadline, Room, Slot, Time, TimeLimit};

const DAY: u64 = 86_400;
const BOTH: &[Slot] = &Slot::BOTH;

fn at(seconds: u64) -> Time {
    let now = UNIX_EPOCH + Duration::from_secs(seconds);
    Time { now, standstill: Duration::ZERO, claim_after: TimeLimit::THREE_DAYS }
}

fn invite(rules: &str, clock: Option<u32>) -> Room {
    let clock = clock.map(|seconds| seconds.try_into().unwrap());
    let body =
        NewGameBody { rules: rules.into(), name: "Ada".into(), clock, ..NewGameBody::default() };
    body.room(&"ada".into()).unwrap()
}

fn joined(rules: &str, clock: Option<u32>) -> Room {
    let mut room = invite(rules, clock);
    room.join("Bo", &"bo".into()).unwrap();
    room
}

fn look(room: &mut Room, slots: &[Slot], seconds: u64) {
    for &slot in slots {
        room.unseen_stage(slot).map(|stage| room.see(slot, stage, at(seconds).now));
    }
    room.keep_time(at(seconds));
}

fn begun(clock: Option<u32>, looking: &[Slot]) -> Room {
    let mut room = joined("shared", clock);
    crate::advance(&mut room);
    look(&mut room, looking, 0);
    room
}

fn place(room: &mut Room, slot: Slot) {
    let ships = Fleet::random(room.rules(), &mut Seed::from(1).dice()).positions();
    room.act(slot, room.round(), Action::Place(ships)).unwrap();
}

fn why_called_off(room: &Room) -> [String; 2] {
    Slot::BOTH.map(|slot| {
        let update = Snapshot::of(room, [true; 2], slot, &mut Cursor::default()).unwrap();
        update.called_off.unwrap().to_string()
    })
}

fn fire_first(room: &mut Room, seconds: u64) {
    room.act(Slot::Host, 0, Action::Fire { after: 0, volley: vec![Cell::new(0, 0)] }).unwrap();
    room.begin_turn(at(seconds).now);
}

#[test]
fn each_turn_has_the_whole_limit_and_no_more() {
    let mut room = begun(Some(30), BOTH);
    fire_first(&mut room, 29);
    room.keep_time(at(58));
    assert_eq!(room.deadline(at(58)), Some(Deadline::Loss(Duration::from_secs(1))));
    room.keep_time(at(59));
    let table = room.finished_table().unwrap();
    assert_eq!(table.concession(), Some(&Concession::OutOfTime));
    assert_eq!(table.verdict().unwrap().winner(), Some(room.side_of(Slot::Host)));
}

#[test]
fn the_time_left_includes_a_standstill_unless_it_has_run_out() {
    let room = begun(Some(30), BOTH);
    let left = |seconds| room.alarm(Time { standstill: Duration::from_secs(10), ..at(seconds) });
    assert_eq!([left(25), left(30)], [15, 0].map(|it| Some(Duration::from_secs(it))));
}

#[test]
fn a_clock_waits_for_a_player_who_has_not_seen_the_game_begin() {
    let mut room = begun(Some(30), &[Slot::Guest]);
    room.keep_time(at(DAY));
    assert_eq!(room.deadline(at(DAY)), Some(Deadline::Claim(Duration::from_secs(2 * DAY))));
    room.keep_time(at(4 * DAY));
    look(&mut room, BOTH, 5 * DAY);
    assert_eq!(room.alarm(at(5 * DAY)), Some(Duration::from_secs(30)));
    assert!(room.act(Slot::Guest, 0, Action::Claim).is_err());
}

#[test]
fn a_late_move_takes_the_claim_away() {
    let mut room = begun(None, BOTH);
    room.keep_time(at(3 * DAY));
    assert_eq!(room.alarm(at(3 * DAY)), None);
    assert!(room.clone().act(Slot::Guest, 0, Action::Claim).is_ok());
    fire_first(&mut room, 3 * DAY);
    for slot in Slot::BOTH {
        assert!(room.act(slot, 0, Action::Claim).is_err());
    }
}

#[test]
fn placing_gets_a_turns_time_or_three_minutes_and_only_in_a_timed_game() {
    let seconds =
        |rules, clock| invite(rules, clock).placing_time().map(|it| it.duration().as_secs());
    assert_eq!([seconds("duel", Some(5)), seconds("duel", Some(3600))], [Some(180), Some(3600)]);
    assert_eq!([seconds("duel", None), seconds("shared", Some(5))], [None, None]);
}

#[test]
fn placing_is_timed_from_when_both_have_seen_the_other_come() {
    let mut room = invite("duel", Some(30));
    look(&mut room, &[Slot::Host], 0);
    room.join("Bo", &"bo".into()).unwrap();
    look(&mut room, &[Slot::Guest], 10);
    assert_eq!(room.deadline(at(DAY)), None);
    look(&mut room, &[Slot::Host], DAY);
    let mut room = Room::from_json(&room.to_json()).unwrap();
    room.keep_time(at(DAY + 179));
    assert_eq!(room.alarm(at(DAY + 179)), Some(Duration::from_secs(1)));

    let mut idle = room.clone();
    idle.keep_time(at(DAY + 180));
    assert_eq!(
        why_called_off(&idle),
        ["Nobody placed their ships in time, so the game is off."; 2]
    );
    place(&mut room, Slot::Host);
    room.keep_time(at(DAY + 180));
    assert_eq!(
        why_called_off(&room),
        [
            "Bo did not place their ships in time, so the game is off.",
            "You did not place your ships in time, so the game is off."
        ]
    );
    assert_eq!(room.alarm(at(DAY + 180)), None);
}

#[test]
fn each_stage_of_each_round_must_be_seen_anew() {
    let mut room = joined("duel", Some(30));
    let placing = room.unseen_stage(Slot::Host).unwrap();
    look(&mut room, BOTH, 0);
    for slot in Slot::BOTH {
        place(&mut room, slot);
    }
    // The deal waits for someone to have the game open.
    room.keep_time(at(DAY));
    crate::advance(&mut room);
    room.see(Slot::Host, placing, at(DAY).now);
    room.keep_time(at(DAY));
    assert!(matches!(room.deadline(at(DAY)), Some(Deadline::Claim(_))));

    room.act(Slot::Host, 0, Action::Resign).unwrap();
    for slot in Slot::BOTH {
        room.act(slot, 0, Action::Rematch).unwrap();
    }
    room.see(Slot::Host, placing, at(DAY).now);
    look(&mut room, &[Slot::Guest], 2 * DAY);
    assert_eq!((room.deadline(at(2 * DAY)), room.is_finished()), (None, false));
}
