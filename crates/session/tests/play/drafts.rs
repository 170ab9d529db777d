use battleship_rules::{Cell, Chart, Fleet, Notation, Rules, Seed, Side};
use battleship_session::command::{Reply, Typed};
use battleship_session::draft::{Placing, Volley, read_strike};
use battleship_session::text::weapons;

use crate::{friends, preset, start};

fn placing(rules: &Rules, last_fleet: Option<Fleet>) -> Placing {
    Placing::new(rules, Seed::from(1).dice(), last_fleet)
}

/// Types each of `lines` in the rules' notation, and gives the reply to the last.
fn type_at(placing: &mut Placing, lines: &str) -> String {
    let notation = placing.draft().rules().notation();
    let reply = lines.lines().map(|line| placing.answer(&Typed::parse(line), notation)).last();
    reply.unwrap().lines().iter().map(|line| line.text(notation)).collect()
}

#[test]
fn a_ship_on_one_line_or_an_answer_at_a_time_lies_the_same() {
    let placed = "Placed: Patrol Boat from 4 5 to 4 6.";
    for lines in [
        "Patrol Boat 4 5 V",
        "patrolboat\n4,5\nv",
        "P\n4 5 vertical",
        "Patrol Boat 4 5 4 6",
        "P from 4,6 to 4,5",
        "P\n4 6\n4 5",
    ] {
        assert_eq!(type_at(&mut placing(preset("duel"), None), lines), placed, "{lines}");
    }
}

#[test]
fn a_ship_by_its_ends_must_be_straight_and_of_its_size() {
    let place = |line| type_at(&mut placing(preset("classic"), None), line);
    for line in ["Carrier B2 F2", "carrier f2-b2", "Carrier B2 C2 D2 E2 F2"] {
        assert_eq!(place(line), "Placed: Carrier from B2 to F2.");
    }
    for line in ["Carrier B2 E2", "Carrier B2 F3"] {
        assert_eq!(place(line), "The Carrier covers 5 cells in a straight line.");
    }
    assert!(place("Carrier G2 K2").starts_with("K2 is off the board"));
}

#[test]
fn undo_names_what_it_takes_back() {
    let mut placing = placing(preset("duel"), None);
    let undone = type_at(&mut placing, "Carrier 0 0 H\nP 0 1 H\nmove Carrier 0 5 H\nundo");
    assert_eq!(undone, "Taken back: Carrier from 0 5 to 4 5.");
    assert!(placing.draft().ship_at(Cell::new(0, 0)).is_some());
}

#[test]
fn a_fleet_is_not_whole_while_a_ship_is_being_moved() {
    let mut placing = placing(preset("duel"), None);
    type_at(&mut placing, "random\nmove Carrier");
    assert_eq!(placing.fleet(), None);
    type_at(&mut placing, "undo");
    assert!(placing.fleet().is_some());
}

#[test]
fn last_is_the_last_fleet_unless_it_is_a_ship() {
    let fleet = Fleet::random(preset("duel"), &mut Seed::from(2).dice());
    let mut again = placing(preset("duel"), Some(fleet.clone()));
    type_at(&mut again, "Carrier 0 0 H\nLast");
    assert_eq!(again.fleet(), Some(fleet));

    let rules = Rules::from_toml("[[ships]]\nname = 'Last'\nsize = 2").unwrap();
    let reply = type_at(&mut placing(&rules, None), "last\nA1\nH");
    assert_eq!(reply, "Placed: Last from A1 to B1.");
}

#[test]
fn a_volley_takes_a_known_cell_only_where_the_referee_would() {
    for (repeat_shot, is_taken) in [("retry", false), ("lose-turn", true)] {
        let ships = "[[ships]]\nname = 'Raft'\nsize = 2\ncount = 2";
        let toml = format!("salvo = true\nrepeat_shot = '{repeat_shot}'\n{ships}");
        let mut table = start(&Rules::from_toml(&toml).unwrap(), friends());
        let corners = [Cell::new(0, 0), Cell::new(9, 9)];
        for side in Side::BOTH {
            table.fire(side, &corners).unwrap();
        }
        let reply = Volley::default().answer(
            table.view(Side::First),
            &Typed::parse("a1"),
            Notation::Letters,
        );
        assert_eq!(reply == Reply::Taken, is_taken);
        assert_eq!(table.fire(Side::First, &[corners[0], Cell::new(4, 4)]).is_ok(), is_taken);
    }
}

#[test]
fn a_refused_line_leaves_a_volley_as_it_was() {
    let table = start(preset("salvo"), friends());
    let (view, mut volley) = (table.view(Side::First), Volley::default());
    volley.answer(view, &Typed::parse("a1 b2"), Notation::Letters);
    for line in ["c3 b2", "c3 z9", "c3 d4 e5 f6", ""] {
        assert!(
            matches!(
                volley.answer(view, &Typed::parse(line), Notation::Letters),
                Reply::Refused(_)
            ),
            "{line}"
        );
        assert_eq!(volley.cells(), [Cell::new(0, 0), Cell::new(1, 1)]);
    }
    assert!(
        volley
            .question(table.narrator(), Notation::Letters)
            .to_string()
            .starts_with("Ada, your last 3 shots")
    );
}

#[test]
fn a_bent_ship_is_placed_by_its_start_and_a_turn_or_by_each_of_its_cells() {
    let ships =
        "[{ name = 'Tee', shape = ['###', '.#.'] }, { name = 'Box', shape = ['##', '##'] }]";
    let rules = Rules::from_toml(&format!("islands = ['E5']\nships = {ships}")).unwrap();
    let place = |lines| type_at(&mut placing(&rules, None), lines);
    for lines in
        ["Tee B1 R180", "t\nb 1\nr180", "Tee\nB1, M180", "Tee A2 B2 C2 B1", "Tee\nB1\nc2 b2 a2 b1"]
    {
        assert_eq!(place(lines), "Placed: Tee (on B1, A2, B2, C2).", "{lines}");
    }
    assert_eq!(place("Box A1"), "Placed: Box (on A1, B1, A2, B2).");
    assert_eq!(place("Tee A1 H\nmove b2\nJ1 V"), "Moved: Tee (on J1, I2, J2, J3).");
    for (lines, cause) in [
        ("Tee A1 D1", "covers 4 cells, shaped like A1, B1, C1, B2"),
        ("Tee A2 B2 C2 B1 H", "covers 4 cells"),
        ("Tee A1 down", "type one of H, V, R180, R270"),
        ("Tee A1\nleft", "type one of H, V, R180, R270"),
        ("Tee A1 V", "off the board"),
        ("Tee D4 H", "the island at E5"),
    ] {
        assert!(place(lines).contains(cause), "{lines}: {}", place(lines));
    }
}

#[test]
fn the_words_for_any_strike_read_back_as_that_strike() {
    let weapons =
        "[{ name = 'The Big One', shape = ['##', '#.'] }, { name = 'Torpedo', runs = true }]";
    let toml = format!(
        "width = 4\nheight = 3\nships = [{{ name = 'Raft', size = 2 }}]\nweapons = {weapons}"
    );
    let rules = Rules::from_toml(&toml).unwrap();
    let chart = Chart::new(&rules);
    for (strike, _) in rules.weapons().iter().flat_map(|it| chart.strikes(it.id())) {
        for &notation in Notation::ALL {
            let line = format!("fire {}", weapons::strike(strike, &rules).text(notation));
            assert_eq!(read_strike(&line, &rules, notation), Some(Ok(strike)), "{line}");
        }
    }
}
