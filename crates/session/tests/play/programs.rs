//! Someone's bot at a table, whose front end does not wait for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::UNIX_EPOCH;

use battleship_engine::Situation;
use battleship_rules::{Cell, Dice, Fleet, Move, Preset, Rules, Seed, Shot, Side};
use battleship_session::contestant::{Contestant, Ending, Forfeit, OpponentKind};
use battleship_session::table::{BotTurn, Role, Seat, Setup, Table};
use serde_json::Value;

use crate::{preset, start};

/// Says when it is asked to fire, and fires where it is then told to.
#[derive(Debug)]
struct Puppet {
    asked: Sender<()>,
    strings: Receiver<Cell>,
}

impl Contestant for Puppet {
    fn name(&self) -> Option<&str> {
        None
    }

    fn meet(&mut self, _: OpponentKind) {}

    fn begin(&mut self, _: &Rules, _: Side, _: u64) -> Result<(), Forfeit> {
        Ok(())
    }

    fn place(&mut self, rules: &Rules, _: &mut Dice) -> Result<Fleet, Forfeit> {
        Ok(Fleet::random(rules, &mut Seed::from(0).dice()))
    }

    fn play(&mut self, _: Situation<'_>) -> Result<Move, Forfeit> {
        self.asked.send(()).unwrap();
        Ok(Move::Volley(vec![self.strings.recv().unwrap()]))
    }

    fn hear(&mut self, _: &Shot) {}

    fn finish(&mut self, _: Ending, _: Option<&Fleet>) {}
}

fn against_a_puppet() -> (Table, Sender<Cell>, Receiver<()>) {
    let ((asked, was_asked), (pull, strings)) = (mpsc::channel(), mpsc::channel());
    let mut table =
        start(preset("classic"), [Seat::new("Bot", Role::Program), Seat::person("Ada")]);
    let puppet = Puppet { asked, strings };
    table.seat_program(Side::First, Box::new(puppet)).unwrap();
    (table, pull, was_asked)
}

#[test]
fn a_stand_in_gives_every_answer_that_was_given_and_follows_from_those_alone() {
    let seats = || [Seat::new("Bot", Role::Program), Seat::person("Ada")];
    let mut dice = Seed::from(1).dice();
    for rules in Preset::all().iter().map(Preset::rules) {
        let mut table = start(rules, seats());
        let other = Setup::new(rules.clone(), seats(), Seed::from(2));
        let mut other = other.start(UNIX_EPOCH).unwrap();
        // The fleet that the program fires at is the last.
        let secrets = |table: &Table| {
            let mut record: Value = serde_json::from_str(&table.to_json()).unwrap();
            (record["fleets"].as_array_mut().unwrap().pop(), record["seed"].take())
        };
        assert_ne!(secrets(&table), secrets(&other));
        other = other.with_stand_in(Side::First);
        assert_eq!(secrets(&table.with_stand_in(Side::First)), secrets(&other));

        while let Some(side) = table.to_move() {
            let stored = Table::from_json(&table.with_stand_in(Side::First).to_json()).unwrap();
            let resumed = stored.without_stand_in(Side::First, Seed::from(3));
            assert!(stored.has_stand_in() && !resumed.has_stand_in());
            for copy in [stored, resumed] {
                assert_eq!(copy.view(side).log(), table.view(side).log());
                assert_eq!(copy.to_move(), Some(side));
            }
            let mut open: Vec<Cell> = table.view(side).target().open().iter().collect();
            dice.shuffle(&mut open);
            open.truncate(table.view(side).shots_due());
            table.fire(side, &open).unwrap();
        }
    }
}

#[test]
fn it_is_asked_once_a_turn_though_its_decision_is_dropped() {
    let (mut table, pull, was_asked) = against_a_puppet();
    for column in [1, 2] {
        pull.send(Cell::new(column, 0)).unwrap();
    }
    drop(BotTurn::next(&table).unwrap().run());
    assert_eq!(table.play(BotTurn::next(&table).unwrap().run())[0].cell, Cell::new(1, 0));
    assert_eq!(was_asked.try_iter().count(), 1);
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the test is the front end")]
fn a_resignation_does_not_wait_for_its_turn() {
    let (mut table, pull, was_asked) = against_a_puppet();
    let turn = BotTurn::next(&table).unwrap();
    let thinking = std::thread::spawn(|| turn.run());
    was_asked.recv().unwrap();
    table.resign(Side::Second).unwrap();
    pull.send(Cell::new(1, 0)).unwrap();
    assert_eq!(table.play(thinking.join().unwrap()), []);
}
