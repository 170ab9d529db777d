//! Faults that other Battleship programs have shipped. The end of input is in `tests/tui`.

use super::*;

#[test]
fn firing_three_times_at_one_cell_is_one_hit() {
    let mut rig = Rig::play(duel());
    rig.click(2, 2).click(2, 2).click(2, 2);
    rig.says("2 2 was already fired at").says("Computer's fleet · 4 afloat").says("Your shot");
    assert_eq!(rig.table().view(Side::First).log().len(), 1);
}

#[test]
fn a_typo_shows_the_form_and_keeps_the_turn() {
    let mut rig = Rig::play(preset("classic"));
    rig.fire("a").tells("Type a column letter and a row number, like C5.");
    rig.fire("").says("No cell was given.");
    rig.fire("z99").says("Z99 is off the board");
    rig.fire("a1 a2").says("is not a cell").says("Your shot");
    assert_eq!(rig.table().view(Side::First).log(), []);
}

#[test]
fn prompt_board_and_log_agree_on_a_cell_off_the_diagonal() {
    for (name, written) in [("duel", "7 1"), ("shared", "1 7"), ("classic", "H2")] {
        let start = || Rig::play(against(Level::Easy, preset(name)));
        let (mut clicked, mut typed) = (start(), start());
        clicked.point(7, 1).says(&format!("a click fires at {written}")).click(7, 1);
        typed.fire(written);
        for mut rig in [clicked, typed] {
            rig.says(&format!("You fire at {written}:"));
            assert!(rig.row(0, 1, 8).ends_with(['o', 'x', 'O', 'X']));
            assert_eq!(rig.table().view(Side::First).log()[0].cell, Cell::new(7, 1));
        }
    }
}

#[test]
fn a_ship_may_be_flush_with_the_edge_but_not_over_it() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.click(6, 6).tells("The Carrier would run off the board: it is 5 long");
    assert_eq!(rig.row(0, 6, 10), "······!!!!");
    rig.click(5, 6).says("✓ Carrier");
    assert_eq!(rig.row(0, 6, 10), "·····CCCCC");
}

#[test]
fn a_refused_ship_names_the_other_and_the_cell_and_the_rest_stay() {
    let mut rig = Rig::play(by_hand(duel()));
    rig.click(5, 6).keys(" ").click(7, 4).tells("The Battleship crosses the Carrier at 7 6.");
    assert_eq!(rig.point(0, 0).row(0, 6, 10), "·····CCCCC");
}

#[test]
fn a_dead_end_is_told_and_can_be_undone_or_moved_out_of() {
    let toml =
        "width = 3\nheight = 3\ntouching = false\n[[ships]]\nname = 'Barge'\nsize = 3\ncount = 2";
    let mut rig = Rig::play(by_hand(game(&Rules::from_toml(toml).unwrap())));
    rig.click(0, 1).says("leave no room");
    rig.keys("^R").says("leave no room");
    rig.keys("^T").never_says("leave no room");
    rig.click(0, 1).click(0, 1).click(0, 0).never_says("leave no room");
    rig.keys("^R").says("The fleet is placed.");
}

#[test]
fn every_level_fires_legally_down_to_the_last_cells() {
    let fleet = "width = 4\nheight = 3\n[[ships]]\nname = 'Raft'\nsize = 1\ncount = 5";
    for (&level, salvo) in Level::ALL.iter().flat_map(|level| [(level, false), (level, true)]) {
        let rules = Rules::from_toml(&format!("salvo = {salvo}\n{fleet}")).unwrap();
        let mut rig = Rig::play(against(level, game(&rules)));
        for cell in rules.grid().cells() {
            rig.click(cell.column, cell.row);
            if rig.text().contains("are aimed") {
                rig.keys("⏎");
            }
        }
        rig.says("Game over");
        assert_eq!(rig.table().narrator().forfeit(), None);
    }
}

#[test]
fn a_rematch_has_a_fresh_seed_and_carries_nothing_over() {
    let seed = |rig: &Rig| {
        serde_json::from_str::<serde_json::Value>(&rig.table().to_json()).unwrap()["seed"].clone()
    };
    let mut rig = Rig::play(preset("classic"));
    let first = seed(&rig);
    rig.fire("a1")
        .keys("^Oresign⏎^R")
        .says("Your shot")
        .never_says("fires at")
        .never_says("likeliest");
    assert_eq!(rig.row(0, 0, 10), "··········");
    assert_ne!(seed(&rig), first);
    assert_eq!((rig.table().hints(Side::First), rig.table().view(Side::First).log().len()), (0, 0));
}

#[test]
fn the_loser_sees_both_fleets() {
    let mut rig = Rig::play(Options { fleet: OwnFleet::File(reference()), ..duel() });
    assert_eq!(rig.row(0, 6, 10), "··········");
    rig.click_on("resign")
        .never_says("Game over")
        .keys("⏎")
        .says("Game over: Computer wins by resignation");
    assert_eq!([rig.row(0, 6, 10), rig.row(1, 6, 10)], ["····PCCCCC"; 2]);
}

#[test]
fn two_people_never_see_each_others_ships() {
    let mut rig = Rig::play(by_hand(two_people(preset("duel"))));
    let is_covered = |rig: &mut Rig, name: &str| {
        rig.says("Hand over to").says(name).never_says("[C]").never_says("0  1  2").never_says("■");
    };
    is_covered(rig.keys("Ada⏎Bo⏎"), "Ada");
    is_covered(rig.keys("⏎").click(0, 9).keys("^R⏎"), "Bo");
    assert_eq!(rig.keys("⏎").row(0, 9, 5), "·····");
    is_covered(rig.keys(" ").click(0, 0).keys("^R⏎"), "Ada");

    assert_eq!([rig.keys("⏎").row(0, 0, 1), rig.row(1, 9, 5)], ["·", "CCCCC"]);
    let miss = rig.table().view(Side::Second).own_board().unwrap().clone();
    let miss = miss.grid().cells().find(|&cell| miss.square(cell).ship().is_none()).unwrap();
    rig.keys("^O").click(miss.column, miss.row).says("Ada's fleet").says("hand over to Bo");
    is_covered(rig.keys("⏎"), "Ada fires at");
    is_covered(rig.keys("❓⎋⎋⏎"), "Bo");
    rig.keys("⏎").says("Bo, your shot").never_says("likeliest");
    assert_eq!([rig.row(0, 9, 5), rig.row(1, 0, 1)], ["·····", "C"]);
}

#[test]
fn a_resumed_game_has_the_same_turn_and_view() {
    let mut rig = Rig::play(duel());
    rig.fire("2 2").fire("0 0");
    let boards = |rig: &Rig| rig.text().lines().take(17).collect::<Vec<_>>().join("\n");
    let before = boards(&rig);
    let mut rig = rig.restart(None);
    assert_eq!(boards(rig.says("▸ Continue").keys("⏎")), before);

    let mut rig = Rig::play(two_people(preset("classic")));
    rig.keys("Ada⏎Bo⏎⏎").fire("a1");
    let before = rig.keys("⏎⏎").says("Bo, your shot").text();
    let mut rig = rig.restart(None);
    assert_eq!(rig.keys("⏎").says("Hand over to").keys("⏎").text(), before);
}

#[test]
fn water_beside_a_wreck_is_marked_and_counts_as_a_repeat() {
    let mut rig = Rig::play(preset("russian"));
    let table = rig.table();
    let ships = table.view(Side::Second).own_board().unwrap().ships();
    let wreck = ships.iter().find(|ship| ship.size() == 1).unwrap().placement().start();
    let water = table.rules().grid().around(wreck).next().unwrap();
    rig.click(wreck.column, wreck.row).click(water.column, water.row).says("known to be water");
    let glyph = |cell: Cell| rig.row(0, cell.row, cell.column + 1).pop();
    assert_eq!([glyph(wreck), glyph(water)], [Some('X'), Some('~')]);
    assert_eq!(rig.table().view(Side::First).log().len(), 1);
}

#[test]
fn every_state_has_its_own_glyph_and_no_colour_is_used_without_it() {
    use ratatui::style::Color::Reset;
    let mut rig = Rig::play(Options { fleet: OwnFleet::File(reference()), ..duel() });
    for cell in ["2 2", "3 2", "4 2", "3 3", "6 2"] {
        rig.fire(cell);
    }
    assert_eq!([rig.row(0, 2, 8), rig.row(0, 3, 5)], ["··XXX·O·", "···X·"]);
    assert!(
        rig.keys("^O").buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (Reset, Reset))
    );

    let legend = rig.keys("❓").text();
    let glyphs = legend.lines().skip(2).take(20).filter_map(|line| {
        Some(line.chars().skip(49).take(3).collect::<String>())
            .filter(|glyph| !glyph.trim().is_empty())
    });
    assert_eq!(glyphs.collect::<std::collections::BTreeSet<_>>().len(), 19);
}

#[test]
fn every_preset_fits_80x24() {
    for rules in Preset::all().iter().map(Preset::rules) {
        let (grid, mut rig) = (rules.grid(), Rig::play(against(Level::Easy, by_hand(game(rules)))));
        let is_whole = |rig: &mut Rig, board| {
            let row = rig.never_says("more").never_says("…").says("^C quit").row(
                board,
                grid.rows() - 1,
                grid.columns(),
            );
            let last = if rules.boards() == battleship_rules::Boards::Own { "]" } else { " " };
            let (x, y) = rig.spot(board, Cell::new(grid.columns() - 1, grid.rows() - 1));
            assert_eq!(rig.buffer()[(x + 1, y)].symbol(), last, "{row} on:\n{}", rig.text());
            for class in rules.classes() {
                rig.says(class.name());
            }
        };
        is_whole(&mut rig, 0);
        if rig.text().contains("place your fleet") {
            is_whole(rig.keys("^R⏎"), 1);
        }
    }
}

#[test]
fn below_80x24_there_is_a_message_and_the_game_is_not_lost() {
    let mut rig = Rig::play(duel());
    let before = rig.fire("0 0").text();
    rig.resize(79, 24)
        .says("Too small: 79x24")
        .keys("→⏎resign⏎⎋")
        .resize(80, 23)
        .says("needs 80x24");
    assert_eq!(rig.resize(1, 1).resize(0, 0).resize(80, 24).text(), before);
    assert!(rig.resize(20, 5).keys("^C").has_quit);
}
