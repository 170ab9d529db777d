//! What each viewer is told, and when.

use std::time::{Duration, UNIX_EPOCH};

use battleship_engine::Level;
use battleship_rules::{Cell, Fleet, Notation, Seed};
use battleship_session::api::{Cursor, Event, Snapshot, WatchSnapshot};
use battleship_session::room::{Action, Phrase, Played, Room, Slot, Time, TimeLimit};
use battleship_session::table::Table;

use crate::{advance, preset};

const BOTH: [bool; 2] = [true; 2];

fn words(events: &[Event]) -> String {
    let sentences: Vec<_> = events.iter().map(|it| it.message.text(Notation::Letters)).collect();
    sentences.join(" ")
}

/// What the host is told next, having kept the cursor as a page does.
fn told(room: &Room, present: [bool; 2], cursor: &mut Cursor) -> String {
    let update = Snapshot::of(room, present, Slot::Host, cursor).unwrap();
    *cursor = serde_json::from_value(serde_json::to_value(update.cursor).unwrap()).unwrap();
    words(&update.events)
}

fn place(room: &mut Room, slot: Slot) {
    let ships = Fleet::random(room.rules(), &mut Seed::from(1).dice()).positions();
    room.act(slot, room.round(), Action::Place(ships)).unwrap();
}

fn begun() -> Room {
    let mut room = Room::new(preset("classic").clone().into(), None, "Ada", &"ada".into());
    room.join("Bo", &"bo".into()).unwrap();
    for slot in Slot::BOTH {
        place(&mut room, slot);
    }
    advance(&mut room);
    room
}

#[test]
fn each_thing_is_told_once_and_what_was_missed_comes_in_order() {
    let mut room = Room::new(preset("classic").clone().into(), None, "Ada", &"ada".into());
    let cursor = &mut Cursor::default();
    assert_eq!(told(&room, BOTH, cursor), "Battleship, classic rules.");
    room.join("Bo", &"bo".into()).unwrap();
    place(&mut room, Slot::Guest);
    assert_eq!(told(&room, BOTH, cursor), "Bo has joined. Bo is ready.");
    assert_eq!(told(&room, BOTH, cursor), "");
    assert_eq!(told(&room, [true, false], cursor), "Bo is away.");

    place(&mut room, Slot::Host);
    advance(&mut room);
    room.replay(Played::Volley(vec![Cell::new(0, 0)])).unwrap();
    for action in [Action::Resign, Action::Rematch, Action::Say(Phrase::GoodGame)] {
        room.act(Slot::Guest, 0, action).unwrap();
    }
    assert_eq!(
        told(&room, BOTH, cursor),
        "Your fleet is placed. Bo is here. The game begins. You fire at A1: miss. Game over: you \
        win by resignation after 1 shot. Bo offers a rematch. Bo says: Good game!"
    );
    room.act(Slot::Guest, 0, Action::Withdraw).unwrap();
    assert_eq!(told(&room, BOTH, cursor), "Bo has taken the offer back.");
    for slot in Slot::BOTH {
        room.act(slot, 0, Action::Rematch).unwrap();
    }
    room.act(Slot::Guest, 1, Action::Resign).unwrap();
    assert_eq!(told(&room, BOTH, cursor), "The rematch is on. Bo left before the first shot.");
}

#[test]
fn each_no_to_a_rematch_is_told_as_that_and_binds_nobody() {
    let (mut room, cursor) = (begun(), &mut Cursor::default());
    room.act(Slot::Guest, 0, Action::Resign).unwrap();
    told(&room, BOTH, cursor);
    for _ in 0..2 {
        room.act(Slot::Host, 0, Action::Rematch).unwrap();
        room.act(Slot::Host, 0, Action::Decline).unwrap();
        assert_eq!(told(&room, BOTH, cursor), "You offer a rematch.");
        room.act(Slot::Guest, 0, Action::Decline).unwrap();
        room = Room::from_json(&room.to_json()).unwrap();
        assert_eq!(told(&room, BOTH, cursor), "Bo said no to a rematch.");
    }
    room.act(Slot::Guest, 0, Action::Rematch).unwrap();
    assert_eq!(told(&room, BOTH, cursor), "Bo offers a rematch.");
    room.act(Slot::Host, 0, Action::Rematch).unwrap();
    assert_eq!(told(&room, BOTH, cursor), "The rematch is on.");
    room.act(Slot::Host, 0, Action::Decline).unwrap_err();
}

#[test]
fn a_game_that_is_cut_short_counts_the_shots_of_both() {
    let mut room = begun();
    room.replay(Played::Volley(vec![Cell::new(0, 0)])).unwrap();
    room.act(Slot::Host, 0, Action::Resign).unwrap();
    let all = told(&room, BOTH, &mut Cursor::default());
    assert!(all.ends_with("Game over: Bo wins by resignation after 1 shot."), "{all}");
}

#[test]
fn whoever_leaves_a_game_with_the_computer_is_not_told_of_a_stranger() {
    let mut room = Room::new(preset("duel").clone().into(), Some(Level::Easy), "", &"ada".into());
    let cursor = &mut Cursor::default();
    told(&room, BOTH, cursor);
    room.act(Slot::Host, 0, Action::Leave).unwrap();
    assert_eq!(told(&room, BOTH, cursor), "You called the game off.");
}

#[test]
fn a_cursor_that_is_not_of_this_game_starts_afresh() {
    let (mut room, mut ahead, mut guests) = (begun(), Cursor::default(), Cursor::default());
    let earlier = room.clone();
    room.replay(Played::Volley(vec![Cell::new(0, 0)])).unwrap();
    told(&room, BOTH, &mut ahead);
    Snapshot::of(&earlier, BOTH, Slot::Guest, &mut guests).unwrap();
    for mut cursor in [ahead, guests] {
        assert_eq!(told(&earlier, BOTH, &mut cursor), "You are playing Bo. The game begins.");
    }
}

#[test]
fn an_onlooker_is_told_of_both_by_name() {
    let (mut room, cursor) = (begun(), &mut Cursor::default());
    let time =
        Time { now: UNIX_EPOCH, standstill: Duration::ZERO, claim_after: TimeLimit::THREE_DAYS };
    WatchSnapshot::of(&room, BOTH, time, cursor);
    room.replay(Played::Volley(vec![Cell::new(0, 0)])).unwrap();
    let events = WatchSnapshot::of(&room, [false, true], time, cursor).events;
    assert_eq!(words(&events), "Ada is away. Ada fires at A1: miss.");
}

#[test]
fn giving_up_to_the_computer_before_the_deal_is_a_loss_with_a_record() {
    let mut room = Room::new(preset("duel").clone().into(), Some(Level::Easy), "", &"ada".into());
    room.act(Slot::Host, 0, Action::Resign).unwrap();
    let mut room: Room = serde_json::from_value(serde_json::to_value(room).unwrap()).unwrap();
    advance(&mut room);
    let verdict = room.finished_table().unwrap().narrator().verdict().unwrap();
    assert_eq!(verdict.to_string(), "Game over: Computer wins by resignation after 0 shots.");
}

#[test]
fn a_daily_game_is_a_room_with_no_opponent_and_no_rematch() {
    let day = jiff::civil::date(2026, 12, 25);
    let mut room = Room::resumed(Table::daily(day, day, UNIX_EPOCH), &"ada".into()).unwrap();
    for after in 0..2 {
        let volley = vec![Cell::new(0, u8::try_from(after).unwrap())];
        room.act(Slot::Host, 0, Action::Fire { after, volley }).unwrap();
        assert!(!room.has_task() && !room.is_between_friends());
    }
    let update = Snapshot::of(&room, BOTH, Slot::Host, &mut Cursor::default()).unwrap();
    assert_eq!((update.day.as_deref(), update.opponent.is_none()), (Some("2026-12-25"), true));
    room.act(Slot::Host, 0, Action::Resign).unwrap();
    room.act(Slot::Host, 0, Action::Rematch).unwrap_err();
}
