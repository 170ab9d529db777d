use battleship_engine::{Bot, Habits, Level};
use battleship_rules::{Cell, Fleet, Game, Player, Preset, Seed, Side};
use battleship_session::contestant::{BuiltIn, Contestant, Ending, OpponentKind};
use battleship_session::room::{Action, Room, Slot};
use battleship_session::table::{BotTurn, Hint, Role, Seat, Table};

use crate::{computer, friends, preset, start};

fn hint(table: &Table) -> Hint {
    table.ask_hint(table.to_move().unwrap()).unwrap().run().unwrap()
}

fn resumed(table: &Table) -> Table {
    Table::from_json(&table.to_json()).unwrap()
}

#[test]
fn a_turns_hint_counts_once_even_across_a_resume() {
    let mut table = start(preset("classic"), friends());
    let first = hint(&table);
    assert!(table.count_hint(&first) && table.count_hint(&first));
    let mut table = resumed(&table);
    assert!(table.count_hint(&hint(&table)));
    assert_eq!(table.hints(Side::First), 1);

    table.fire(Side::First, &[Cell::new(0, 0)]).unwrap();
    assert!(!table.to_json().contains("\"hinted\""));
    assert!(table.ask_hint(Side::First).is_none() && !table.count_hint(&first));
    table.count_hint(&hint(&table));
    assert_eq!(Side::BOTH.map(|side| table.hints(side)), [1, 1]);
}

#[test]
fn friends_swap_the_first_shot_and_each_keeps_their_fleet() {
    let table = start(preset("duel"), friends());
    let fleet = table.view(Side::First).own_board().unwrap().ships().to_vec();
    let mut room = Room::around(table, &"both".into());
    room.act(Slot::Host, 0, Action::Rematch).unwrap_err();
    for action in [Action::Resign, Action::Rematch] {
        room.act(Slot::Host, 0, action).unwrap();
    }
    let ada = room.occupant(Slot::Host).unwrap();
    assert_eq!((ada.seat.name(), room.side_of(Slot::Host)), ("Ada", Side::Second));
    assert_eq!(ada.last_fleet.as_ref().unwrap().ships(), fleet);
}

#[test]
fn a_computer_keeps_its_seat_and_learns_the_fleet_and_both_hunts() {
    let mut table = start(preset("duel"), [Seat::person("Ada"), computer(Level::Expert)]);
    table.fire(Side::First, &[Cell::new(0, 0)]).unwrap();
    table.play(BotTurn::next(&table).unwrap().run());
    table.resign(Side::First).unwrap();
    let mut learned = Habits::of_person();
    learned.learn_game(table.fleet_hidden_from_bot().unwrap(), table.view(Side::Second).target());
    learned.learn_incoming([Cell::new(0, 0)]);
    let second = table.seat_for_rematch(Side::Second);
    assert_eq!(second.role, Role::Computer { level: Level::Expert, habits: learned });
}

#[test]
fn a_level_in_a_match_tells_its_own_shots_from_those_that_come_in() {
    let rules = &preset("classic");
    let (mut level, mut habits) = (BuiltIn::new(Level::Expert), Habits::default());
    let mut table = start(preset("classic"), friends());
    table.fire(Side::First, &[Cell::new(0, 0)]).unwrap();
    let incoming = table.fire(Side::Second, &[Cell::new(0, 0)]).unwrap()[0];
    for game in 0..3 {
        let fleet = Fleet::random(rules, &mut Seed::from(game).dice());
        let mut bot = Bot::new(Level::Expert, rules, Seed::from(game), &habits);
        let mut hunt = Game::solitaire(Player::new("Ada"), &fleet);
        level.begin(rules, Side::First, game).unwrap();
        level.hear(&incoming);
        while let Some(side) = hunt.to_move() {
            let chosen = bot.play(hunt.view(side).into());
            assert_eq!(level.play(hunt.view(side).into()).unwrap(), chosen);
            level.hear(&hunt.play(side, &chosen).unwrap().shots[0]);
        }
        level.finish(Ending::Win, Some(&fleet));
        habits.learn_game(&fleet, hunt.view(Side::First).target());
        habits.learn_incoming([Cell::new(0, 0)]);
    }
    level.begin(rules, Side::Second, 3).unwrap();
    assert_eq!(*level.habits(), habits);

    level.hear(&incoming);
    level.meet(OpponentKind::Bot);
    level.begin(rules, Side::Second, 4).unwrap();
    assert_eq!(*level.habits(), Habits::default());
}

#[test]
fn expert_at_a_table_hides_from_the_shots_that_it_has_learned() {
    let (rules, mut habits) = (preset("classic"), Habits::of_person());
    (0..10).for_each(|_| habits.learn_incoming(rules.grid().cells().take(70)));
    let mut table = start(rules, [Seat::person("Ada"), Seat::computer(Level::Expert, habits)]);
    table.resign(Side::First).unwrap();
    let ships = table.rival_fleet(Side::First).unwrap().positions();
    assert!(ships.iter().all(|ship| ship.start.row >= 5), "{ships:?}");
}

#[test]
fn a_bot_that_has_lived_through_a_game_plays_as_one_that_was_just_resumed() {
    for name in ["classic", "salvo", "shared", "sea-battle-8", "sea-battle-10"] {
        let mut table = start(preset(name), [Level::Hard, Level::Expert].map(computer));
        for _ in 0..16 {
            let Some(turn) = BotTurn::next(&table) else { break };
            let mut fresh = resumed(&table);
            let fresh_decision = BotTurn::next(&fresh).unwrap().run();
            assert_eq!(table.play(turn.run()), fresh.play(fresh_decision), "{name}");
        }
    }
}

#[test]
fn a_record_keeps_the_names_that_its_rules_were_written_with() {
    let record = start(preset("shared"), friends()).to_json();
    assert!(record.contains("SmallBattleship") && !record.contains("Small Battleship"));
    let table = Table::from_json(&record).unwrap();
    assert_eq!(Preset::matching(table.rules()).map(Preset::name), Some("shared"));
    assert_eq!(table.rules().classes()[0].name(), "Small Battleship");
}
