//! What the advisor reads in a text.

use battleship_rules::{Notation, Preset, Rules};
use battleship_session::advisor::Advisor;

fn rules(name: &str) -> Rules {
    Preset::named(name).unwrap().rules().clone()
}

/// The results in `text` as the advisor would list them, or its refusal.
fn read(rules: &Rules, text: &str) -> String {
    let listed = Advisor::read(rules, text, None).map(|advisor| {
        let lines: Vec<_> = advisor.board().entries().iter().map(|it| it.to_line(rules)).collect();
        lines.join(", ")
    });
    listed.unwrap_or_else(|bad| {
        format!("line {}: {}", bad.line.unwrap(), bad.cause.sentence(rules.notation()))
    })
}

#[track_caller]
fn all_read_as(rules: &Rules, expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(rules, text), expected, "in:\n{text}");
    }
}

#[track_caller]
fn are_refused(rules: &Rules, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let refusal = read(rules, text);
        assert!(refusal.starts_with("line ") && refusal.contains(cause), "{refusal}\nin:\n{text}");
    }
}

/// A board that is quick to count.
fn small(keys: &str) -> Rules {
    let ships = "[{ name = 'Cruiser', size = 3 }, { name = 'Patrol Boat', size = 2 }]";
    Rules::from_toml(&format!("{keys}\nwidth = 8\nheight = 7\nships = {ships}")).unwrap()
}

#[test]
fn columns_come_in_any_order_and_those_of_no_use_are_passed_over() {
    all_read_as(
        &small(""),
        "B7 miss, H5 hit Cruiser",
        &[
            "turn,cell,result,ship\n1,B7,Miss,\n2,H5,Hit,Cruiser",
            "Notes;Ship;Outcome;Square\nhit here next?;none;miss;B7\n\"a; b\";Cruiser;HIT;H5",
            "#,Cell,Result\n1,B7,miss\n2,H5,hit,Cruiser",
            "Turn Cell Result Notes\n1 B7 miss first try\n2 H5 hit Cruiser",
            "| Shot | Cell | Hit or miss | Ship |\n|---|---|---|---|\n| 1 | B7 | m | - |\n| 2 | H5 | h | Cruiser |",
            "column,row,result\nB,7.0,miss\nH,5,hit Cruiser",
            "row,column,result,ship\n7,B,miss,\n5,H,hit,Cruiser",
            "Row Column Result\nG 2 miss\nE 8 hit Cruiser",
            "#,row,column,result,ship\n1,G,2,miss\n2,E,8,hit,Cruiser",
            "Cell (row, column);Result\nG2;miss\nE8;hit Cruiser",
            "Player,Cell,Result\nme,B7,miss\nTom,A1,hit\nme,H5,hit Cruiser",
            "```\nturn,cell,result\n#N/A,B7,miss\n2,H5,hit Cruiser\n```",
            "You,B7,miss\nComputer,A1,hit\nYou,H5,hit,Cruiser",
            "cell,miss,hit,ship\nB7,x,,\nH5,,x,Cruiser",
            "Cell,Hit?,Ship\nB7,no,\nH5,TRUE,Cruiser",
            "Cell,Hit,Ship sunk\nB7,miss,\nH5,hit Cruiser,",
            "1,miss,B7,first try\n2,hit,H5,Cruiser",
            "1. B7 miss\n2) H5 hit Cruiser",
            "1 B7 o\n2 h 5 h cruiser",
            "Miss: B7\nH5-X (Cruiser)",
            "7B miss\n2. 5h hit Cruiser",
            "Player 1: B7 - Miss\nplayer 1: H5 - Hit (Cruiser)",
            "Me: B7 miss\nOpponent: A1 hit\nMe: H5 hit Cruiser",
            "Turn 1: B7 miss\nTurn 2: H5 hit Cruiser",
            "game,turn,cell,result,ship,odds\n7,1,B7,miss,,0.2\n7,1,H5,hit,Cruiser,0.3",
        ],
    );
}

#[test]
fn numbers_follow_the_header_or_else_the_rules() {
    let texts = ["row,column,result\n6,1,miss", "id,col,row,result\n9,1,6,miss"];
    all_read_as(&small("coords = 'xy'"), "1 6 miss", &texts);
    all_read_as(&small("coords = 'row-col'"), "6 1 miss", &texts);
    all_read_as(&small("coords = 'row-col'"), "6 1 miss", &["6,1,miss,first try", "12: 6 1 m"]);
}

#[test]
fn a_table_that_could_be_read_two_ways_is_refused() {
    are_refused(
        &small(""),
        &[
            ("x,y,result\n4,4,miss", "line 2: \"4 4\" is not a cell"),
            ("C3,hit,1\nC4,sunk,2", "line 1: Only sunk takes a size"),
            ("C3,miss,1", "line 1: A miss names no ship"),
            ("C3,hit,Crusier", "did you mean Cruiser?"),
            ("Cell,Result,Notes\nC3,,hit next", "line 2: Its result must be"),
            ("# row column result\nB 7 miss", "line 1: This comment has rows and columns"),
            (
                "Player,Cell,Result\nAda,A1,miss\nBo,A2,miss",
                "line 3: \"Bo\" in the column \"Player\" is a second",
            ),
            ("row,column,result\nB,#REF!,miss\nE,5,hit", "line 2: "),
            ("Ada,A1,miss\nBo,A2,miss", "line 2: \"Bo\" is a second player"),
            ("cell,miss,hit\nB7,x,x", "line 2: Tick either"),
            ("#1 E5 hit\n#2 E6 hit", "line 1: This could be a numbered result"),
            ("notes,cell,result\n#1 guess,E5,hit", "line 2: This could be a numbered result"),
            ("E5 hit\nE5 hit", "line 2: \"E5 hit\" was told already"),
            ("A1 B2 miss", "Only a wreck takes several cells"),
            ("[{\"cell\": \"A1\",\n\"result\": \"miss\"}]", "This is JSON"),
        ],
    );
    are_refused(&small("coords = 'row-col'"), &[("x,y,result\n1,6,hit", "x could be either")]);
    are_refused(
        &small("coords = 'xy'"),
        &[("1 4 4 miss", "is not a cell"), ("turn,x,y,result\n1,4,,miss", "line 2: ")],
    );
}

#[test]
fn a_first_line_like_a_result_is_never_a_title() {
    for line in [
        "E5-Q",
        "Shot=E5",
        "E5?",
        "(E5)",
        "Е5 ранен",
        "Z99-X",
        "shot/E5/mis",
        "E5hti",
        "htiE5",
        "10Ahti",
        "E-5hti",
        "E 5hti",
        "K5hti",
    ] {
        are_refused(&small(""), &[(&format!("{line}\nA1 miss"), "line 1: ")]);
    }
}

#[test]
fn a_list_of_more_than_one_game_or_board_is_refused_by_what_shows_it() {
    let table = |title: &str, values: [&str; 3]| {
        let [a, b, c] = values;
        format!("{title},cell,result\n{a},A1,miss\n{b},B2,miss\n{c},C3,miss")
    };
    let log = "You fire at A1: miss.\nGame over: you resign.\nYou fire at B2: miss.";
    are_refused(
        &small(""),
        &[
            (
                &table("Match no.", ["1", "2", "3"]),
                "line 3: Another game starts here, since the column \"Match no.\"",
            ),
            (&table("Opponent", ["Bo", "Bo", "Cy"]), "line 4: Another game starts here"),
            (
                &table("Spiel", ["1", "1", "2"]),
                "line 4: Another game or player may start here, since the column \"Spiel\"",
            ),
            (&table("игрок", ["я", "он", "я"]), "line 3: Another game or player"),
            (&table("turn", ["1", "2", "1"]), "line 4: Here the column \"turn\" goes back"),
            (&table("#", ["3", "2", "1"]), "line 3: Here the column \"#\" goes back"),
            (
                &table("Player name", ["Ada", "Ada", "Bo"]),
                "line 4: \"Bo\" in the column \"Player name\"",
            ),
            (&table("who", ["me", "Bo", ""]), "line 4: Say which player"),
            ("Game Cell Result\n1 A1 miss\n2 B2 miss", "line 3: Another game starts here"),
            ("1,1,A1,miss\n1,2,B2,miss\n2,1,C3,miss", "line 3: Here column 2 goes back"),
            ("A1,miss,ada\nB2,miss,bo\nC3,miss,ada", "line 2: Another game or player"),
            ("1. A1 miss\n2. B2 miss\n1. C3 miss", "line 3: Here the number of the shot goes back"),
            ("Game 1: A1 miss\nGame 2: B2 miss", "line 2: Another game starts here"),
            ("Player 1: A1 miss\nPlayer 2: B2 miss", "line 2: \"Player 2\" is a second player"),
            ("Me: A1 miss\nYou: B2 miss", "line 2: Both \"me\" and \"you\" fire"),
            (
                &table("time", ["10:03", "10:02", "9:58"]),
                "line 3: Here the column \"time\" goes back",
            ),
            ("A1 miss\nBo: B2 miss", "line 1: Say which player"),
            (log, "line 3: Another game starts here"),
            (
                "Battleship, russian rules.\nYou fire at A1: miss.",
                "line 1: This game has other rules",
            ),
        ],
    );
    let shared = small("boards = 'shared'");
    let own_counts = "who,turn,cell,result\nAda,1,A1,miss\nAda,2,B2,miss\nBo,1,C3,miss";
    all_read_as(
        &shared,
        "A1 miss, B2 miss, C3 miss",
        &[own_counts, &table("Notes", ["ok", "ok", "hm"])],
    );
    are_refused(
        &shared,
        &[(&table("who", ["Ada", "Bo", "Cy"]), "line 4: \"Cy\" in the column \"who\" is a third")],
    );
}

#[test]
fn no_column_or_line_that_tells_another_result_is_passed_over() {
    are_refused(
        &small(""),
        &[
            (
                "cell,result,notes\nC3,hit,\nC4,hit,sunk!",
                "line 3: \"sunk!\" does not agree with \"C4 hit\"",
            ),
            ("cell,result,status\nC3,hit,afloat\nC4,hit,sunk", "line 3: \"sunk\" does not agree"),
            ("cell,result,ship,notes\nC3,miss,Cruiser,", "line 2: \"Cruiser\" does not agree"),
            (
                "cell,result,ship,notes\nC3,hit Patrol Boat,Cruiser,",
                "line 2: \"Cruiser\" does not agree",
            ),
            ("cell,result,hit\nC3,miss,yes", "line 2: The tick does not agree"),
            ("cell,result,notes\nC3,hit,Cruiser sunk", "line 2: \"Cruiser sunk\" does not agree"),
            ("cell,result,size\nC3,hit,3", "line 2: Only sunk takes a size"),
            ("You fire at A1: miss.\nYou fire at B2 mis", "line 2: \"mis\" is not a result"),
        ],
    );
    let from_one = "cell,x,y,result\nB5,2,5,miss";
    are_refused(&small("coords = 'xy'"), &[(from_one, "line 2: Two columns differ on the cell")]);
    let turned = "строка;столбец;итог\n1;6;miss";
    are_refused(
        &small("coords = 'xy'"),
        &[(turned, "line 1: This header does not tell the column")],
    );
    let past_midnight = "time,cell,result\n23:59,A1,miss\n00:01,B2,miss\n00:02,C3,miss";
    all_read_as(&small(""), "A1 miss, B2 miss, C3 miss", &[past_midnight]);
    let marked_first = "any order\nC3 sunk\nC4 hit\nC3 hit";
    all_read_as(&small(""), "any order, C3 sunk, C4 hit", &[marked_first]);
    let added = "You fire at A1: miss.\nYou fire at B2 miss\n3. C3 miss\nmiss D4";
    all_read_as(&small(""), "A1 miss, B2 miss, C3 miss, D4 miss", &[added]);
}

#[test]
fn a_log_gives_its_own_players_shots() {
    let log = "You fire at B1: miss.\nMiss Marple fires at A1: hit, and your Cruiser is sunk.\n\
               You fire at C4: hit on the Patrol Boat.\n\
               You fire at B1: already fired at, so the turn is lost.\n\
               You fire at C5: hit, and the Patrol Boat is sunk. It lay from C4 to C5.\n\
               Game over: you resign after 4 shots.";
    all_read_as(&small(""), "B1 miss, C4 hit Patrol Boat, C4 to C5 sunk Patrol Boat", &[log]);
    let shared = "Ada fires at C4: hit.\nBo fires at C5: hit, and a ship is sunk.";
    all_read_as(&small("boards = 'shared'"), "C4 hit, C5 sunk", &[shared]);
    are_refused(&small(""), &[(shared, "line 2: \"Bo\" is a second player")]);
}

#[test]
fn a_sinking_may_give_the_size_or_the_wreck() {
    let rules = small("");
    let after_two_hits = |lines: &[&str], expected: &str| {
        for line in lines {
            let text = format!("C3 hit\nC4 hit\n{line}");
            all_read_as(&rules, &format!("C3 hit, C4 hit, {expected}"), &[&text]);
        }
    };
    after_two_hits(
        &["C5 sunk 3", "C5 s 3", "C5,sink,3", "C5 sunk (size 3)", "C5 sunk a 3-deck ship"],
        "C5 sunk 3",
    );
    after_two_hits(
        &["C3-C5 sunk", "C5 to C3 sunk", "C3 C4 C5 sunk", "C5 hit\nC3–C5 sunk"],
        "C3 to C5 sunk",
    );
    after_two_hits(&["C5 hit\nC5 sunk", "C5 hit and sunk!", "C5 убил"], "C5 sunk");
    are_refused(
        &rules,
        &[
            ("C3 hit\nC4 sunk 3", "line 2: \"C4 sunk 3\" is impossible"),
            ("C3 hit\nC4 sunk 4", "no ship of size 4"),
            ("C3 to C4 sunk Cruiser", "The Cruiser is 3 long, not 2"),
            ("C3 D4 sunk", "one straight line"),
            ("C4 miss\nC3 to C5 sunk", "line 2: \"C3 to C5 sunk\" is impossible after \"C4 miss\""),
            ("C3 sunk", "or both ends of the wreck"),
        ],
    );
}

#[test]
fn a_column_may_say_whether_a_ship_sank_or_which() {
    let table = |last| format!("cell,result,sunk\nC3,hit,no\nC4,hit,{last}");
    all_read_as(&small(""), "C3 hit, C4 sunk", &[&table("yes")]);
    all_read_as(&small(""), "C3 hit, C4 sunk Patrol Boat", &[&table("Patrol Boat")]);
}

#[test]
fn a_whole_wreck_costs_the_other_results_none_of_their_order() {
    let layouts = |wreck| {
        let text = format!("A1 hit\nA2 sunk\nA3 hit\nA4 hit\n{wreck}");
        Advisor::read(&rules("classic"), &text, None).unwrap().advice().unwrap().odds.layouts()
    };
    assert_eq!(layouts("E5 sunk\nE6 sunk\nE7 sunk"), layouts("E5-E7 sunk"));
    assert_eq!(layouts("any order\nJ9 miss"), layouts("J9 miss"));
    // One wreck beside another's last hit, and one whose lines are apart.
    assert_eq!(layouts("B2 sunk 3\nC2 sunk\nD2 sunk"), layouts("B2-D2 sunk"));
    assert_eq!(layouts("E5 sunk\nJ9 miss\nE6 sunk\nE7 sunk"), layouts("J9 miss\nE5-E7 sunk"));
    are_refused(&rules("russian"), &[("C3 sunk\nC4 sunk\nF7 miss\nD4 hit", "line 4: ")]);
}

#[test]
fn drawn_hits_float_unless_the_board_shows_that_it_does_not_mark_its_wrecks() {
    let board = format!("XX~.....\n~~O.....\n{}......X.\no = miss", "........\n".repeat(4));
    let advisor = Advisor::read(&small("touching = false"), &board, None).unwrap();
    assert_eq!(advisor.chart().wounds().len(), 1);
    assert!(advisor.advice().unwrap().basis().to_string().ends_with("and so may any other."));
    let marked =
        Advisor::read(&small("touching = false"), &board.replace("XX", "##"), None).unwrap();
    assert_eq!(marked.advice().unwrap().odds, advisor.advice().unwrap().odds);
    assert!(marked.advice().unwrap().basis().to_string().ends_with("is taken to float."));
}

#[test]
fn sinkings_on_lines_that_follow_each_other_may_be_one_wreck_whenever_it_was_hit() {
    let layouts = |hit| {
        let text = format!("D5 hit\nD6 hit\n{hit}\nA1 miss\nE5 sunk\nE6 sunk");
        Advisor::read(&small(""), &text, None).unwrap().advice().unwrap().odds.layouts()
    };
    assert_eq!(layouts("E5 hit"), layouts(""));
}

#[test]
fn a_size_tells_which_of_two_ships_sank() {
    let layouts = |last| {
        let text = format!("A1 hit\nB1 hit\nC1 {last}");
        Advisor::read(&small(""), &text, None).unwrap().advice().unwrap().odds.layouts().unwrap()
    };
    assert_eq!(layouts("sunk 2"), layouts("sunk Patrol Boat"));
    assert_eq!(layouts("sunk 2") + layouts("sunk 3"), layouts("sunk"));
}

const BOARD: &str = "........\n..o.....\n....x...\n....x..o\n........\n##......\n.o......\n";
const MARKS: &str =
    "any order, C2 miss, E3 hit, E4 hit, H4 miss, A6 sunk, B6 sunk, B7 miss, in order";

#[test]
fn a_drawn_board_is_in_no_order_however_it_is_drawn() {
    let styled = |top: &str, cell: fn(char) -> String| {
        let row = |(line, row): (&str, u8)| {
            let label = if top.is_empty() { String::new() } else { row.to_string() };
            format!("{label}{}\n", line.chars().map(cell).collect::<String>())
        };
        format!("{top}\n{}", BOARD.lines().zip(1..).map(row).collect::<String>())
    };
    all_read_as(
        &small(""),
        MARKS,
        &[
            BOARD,
            &format!("{BOARD}x = hit, o = miss, # = sunk, . = open"),
            &BOARD.replace('x', "х").replace('o', "о"),
            &format!("Against Tom\n{}", BOARD.replace('.', "~").to_uppercase()),
            &styled("", |glyph| format!("{glyph} ")),
            &styled(",A,B,C,D,E,F,G,H", |glyph| format!(",{glyph}").replace('.', "")),
            &styled("  A  B  C  D  E  F  G  H", |glyph| format!("[{glyph}]").replace('.', " ")),
        ],
    );
    all_read_as(&small(""), &format!("{MARKS}, E5 sunk"), &[&format!("{BOARD}\nE5 sunk")]);
}

#[test]
fn a_faulty_drawing_is_refused_by_its_cause() {
    let lettered: String = BOARD
        .lines()
        .zip('A'..)
        .map(|(it, row)| format!("{row} {it}\n"))
        .collect::<Vec<_>>()
        .concat();
    let with_notes = |notes: &str| {
        let row =
            |row: &str| row.chars().flat_map(|glyph| [glyph, ',']).collect::<String>() + notes;
        BOARD.lines().map(row).collect::<Vec<_>>().join("\n")
    };
    all_read_as(&small(""), MARKS, &[&with_notes("so far")]);
    are_refused(
        &small(""),
        &[
            (&with_notes("E5 miss"), "line 1: This row has more beside the board"),
            (&with_notes("mine,.,.,x,."), "line 1: This row has more beside the board"),
            (&format!("{BOARD}# = miss"), "line 8: This key gives \"#\" another meaning"),
            (&BOARD[9..], "line 1: The drawing has 6 rows, and the board has 7"),
            (
                &BOARD.replace("x..o", "x..*"),
                "line 4: The \"*\" at H4 in this drawing is no known mark",
            ),
            (
                &BOARD.replace("x..o", "x..~"),
                "line 4: The \"~\" at H4 in this drawing is no known mark",
            ),
            (
                &BOARD.replace("##", ".#"),
                "line 6: No layout of the fleet fits these marks; look at B6",
            ),
            (&BOARD.replace("x..o", "x..-"), "line 4: Open cells are drawn in two ways"),
            (&lettered, "--coords row-letters"),
            (&format!("0 1 2 3 4 5 6 7\n{lettered}"), "line 1: The labels do not fit"),
            (&format!("АБВГДЕЖЗ\n{BOARD}"), "--coords cyrillic"),
            (&format!("HGFEDCBA\n{BOARD}"), "line 1: The columns' labels run backward"),
            (&format!("H G F E D C B A\n{BOARD}"), "line 1: The columns' labels run backward"),
            (&format!("B C D E F G H I\n{BOARD}"), "line 1: These labels cannot be read"),
            (&format!("{BOARD}o = hit, x = miss"), "line 8: This key gives \"o\" another meaning"),
            (&format!("Legend: x - miss; o - hit\n{BOARD}"), "line 1: This key gives \"x\""),
            (&format!("x means miss\n{BOARD}"), "line 1: This key gives \"x\""),
            (&format!("x = water, o = ship\n{BOARD}"), "line 1: This key gives \"x\""),
            (&format!("miss: x\n{BOARD}"), "line 1: This key gives \"x\" another meaning"),
            (&format!("{}E5 miss", BOARD.replace('.', "🟦")), "line 1: The \"🟦\" at A1 in this"),
            (&format!("{}E5 miss", BOARD[9..].replace('.', "*")), "line 1: The drawing has 6 rows"),
        ],
    );
    let from_one = format!("12345678\n{BOARD}");
    are_refused(&small("coords = 'xy'"), &[(&from_one, "line 1: The labels do not fit")]);
    let turned = small("").with_notation(Notation::RowLetters);
    assert!(read(&turned, &lettered).starts_with("any order, B3 miss"));
}

#[test]
fn every_cell_of_a_wreck_may_be_marked_sunk_whether_or_not_ships_touch() {
    for rules in [small(""), rules("russian")] {
        let odds = |text| Advisor::read(&rules, text, None).unwrap().advice().unwrap().odds.clone();
        let whole = odds("C3 sunk\nC4 sunk\nC5 sunk\nF7 miss");
        let advisor = Advisor::read(&rules, "C3 sunk\nC4 sunk", None).unwrap();
        assert!(
            advisor
                .advice()
                .unwrap()
                .basis()
                .to_string()
                .ends_with("The marks are taken in no order.")
        );
        assert_eq!(whole.layouts(), odds("C3 to C5 sunk\nF7 miss").layouts());
    }
}

fn cove() -> Rules {
    let ships = "[{ name = 'Tee', shape = ['###', '.#.'] }, { name = 'Boat', size = 2 }]";
    Rules::from_toml(&format!("width = 5\nheight = 4\nislands = ['C3']\nships = {ships}")).unwrap()
}

#[test]
fn a_bent_wreck_is_given_by_each_of_its_cells() {
    all_read_as(
        &cove(),
        "A1 hit, B1 hit, C1 hit, A1, B1, C1, B2 sunk Tee",
        &[
            "A1 B1 C1 B2 sunk Tee",
            "b2, c1, b1, a1 sunk tee 4",
            "You fire at B2: hit, and the Tee is sunk. It lay on A1, B1, C1, B2.",
        ],
    );
    are_refused(
        &cove(),
        &[
            ("A1 to D1 sunk Tee", "do not have the shape of the Tee"),
            ("A1 B1 B2 sunk", "no ship of that shape"),
            ("A1 B2 sunk", "joined by their sides"),
            ("B2 C2 D2 C3 sunk", "C3 is an island"),
            ("C3 miss", "C3 is an island"),
            ("any order\nC3 hit\nA1 miss", "line 2: \"C3 hit\" is impossible: C3 is an island"),
        ],
    );
}

#[test]
fn an_island_may_be_drawn_as_anything_but_a_result() {
    let drawn = |row: &str| format!("o....\n.....\n{row}\n.....");
    let texts = ["..^..", ".....", "..I..", "..~.."].map(drawn);
    all_read_as(&cove(), "any order, A1 miss, in order", &texts.each_ref().map(String::as_str));
    are_refused(
        &cove(),
        &[(&drawn("..x.."), "C3 is an island"), (&drawn("^...."), "an island at A3")],
    );
}

#[test]
fn a_weapons_turn_is_read_only_if_its_misses_add_up() {
    let bomb = "weapons = [{ name = 'Bomb', shape = ['###'] }]";
    for touching in [true, false] {
        let rules = small(&format!("touching = {touching}\n{bomb}"));
        all_read_as(&rules, "D5 miss, E5 miss, F5 miss", &["You fire the Bomb at E5: 3 misses."]);
        are_refused(
            &rules,
            &[
                ("You fire the Bomb at E5: 2 misses.", "count of misses"),
                ("You fire the Bomb at E5: 4 misses.", "count of misses"),
                ("You fire the Bomb at E5: A1 hit, 3 misses.", "could not have made"),
            ],
        );
    }
}
