//! `advise`, from a file or a pipe.

use serde_json::json;

use crate::harness::*;

const STRIP: &str = "width = 4\nheight = 2\nships = [{name = 'Long Boat', size = 3}]";

#[test]
fn an_empty_classic_board_has_the_known_number_of_layouts() {
    let advice = Scratch::new().json("advise --json", "");
    assert_eq!((&advice["exact"], &advice["layouts"]), (&json!(true), &json!("30093975536")));
    assert_eq!(advice["best"], json!([4, 4]));
}

#[test]
fn odds_come_by_rows_and_are_one_on_a_hit() {
    let scratch = Scratch::new().with("strip.toml", STRIP).with("shots.txt", "B2 hit\n");
    let expected = json!({
        "exact": true,
        "guessed": false,
        "margin": 0.0,
        "layouts": "2",
        "odds": [[0.0, 0.0, 0.0, 0.0], [0.5, 1.0, 1.0, 0.5]],
        "best": [2, 1],
        "recommended": [[2, 1]],
        "reason": null,
    });
    for (source, input) in [("shots.txt", ""), ("-", "B2 hit"), ("", "B2 hit")] {
        assert_eq!(
            scratch.json(&format!("advise --rules strip.toml --json {source}"), input),
            expected
        );
    }
}

#[test]
fn a_volley_that_must_win_is_advised() {
    let board = String::from_utf8(sample("volley-sure-win.txt")).unwrap();
    let advice = Scratch::new().json("advise --rules salvo --volley 3 --expert --json", &board);
    let win = json!([[3, 6], [4, 6], [5, 6]]);
    assert_eq!((&advice["recommended"], &advice["expert"]), (&win, &win));
}

#[test]
fn the_heat_map_has_numbers_and_marks() {
    let out = Scratch::new()
        .with("strip.toml", STRIP)
        .ok("advise --rules strip.toml --expert", "A2 miss\nB1 hit");
    assert_says(
        &out,
        &[
            "     A   B   C   D\n 1  50   x*100  50\n 2   o   0   0   0\n",
            "exact: 2 layouts",
            "The best shot is C1, at 100%.\n",
            "expert would fire at ",
        ],
    );
}

#[test]
fn a_sunk_fleet_has_no_best_cell() {
    let scratch = Scratch::new().with("strip.toml", STRIP);
    for sinking in ["sunk", "sunk longboat", "SUNK Long Boat"] {
        let shots = format!("A1 hit\nB1 hit Long Boat\nC1 {sinking}");
        let advice = scratch.json("advise --rules strip.toml --json --expert", &shots);
        assert_eq!((&advice["best"], &advice["expert"]), (&json!(null), &json!([])));
    }
}

#[test]
fn expert_fires_as_many_shots_as_the_advice_is_for() {
    for (options, shots) in [("", 1), ("--volley 3", 3), ("--rules salvo", 5)] {
        let advice = Scratch::new().json(&format!("advise {options} --json --expert"), "E5 miss");
        assert_eq!(advice["expert"].as_array().unwrap().len(), shots, "{options}");
    }
}

#[test]
fn advice_that_is_not_the_likeliest_cell_has_a_reason() {
    let advice = Scratch::new().json("advise --rules shared --json", "4 4 hit LargeBattleship");
    assert_ne!(advice["recommended"], json!([advice["best"]]));
    assert_says(advice["reason"].as_str().unwrap(), &["likeliest cell", "points", "other player"]);
}

#[test]
fn under_salvo_rules_the_advice_is_a_whole_volley() {
    for (option, shots) in [("", 5), ("--volley 2", 2)] {
        let advice = Scratch::new().json(&format!("advise --rules salvo --json {option}"), "");
        assert_eq!(advice["recommended"].as_array().unwrap().len(), shots);
    }
}

#[test]
fn an_impossible_history_names_its_first_impossible_line() {
    let scratch = Scratch::new().with("strip.toml", STRIP);
    for (shots, fault) in [
        ("A1 miss\nA1 miss\n\n# so far so good\nB2 hit\nC2 miss\nD1 miss", "line 6: \"C2 miss\""),
        ("B1 miss\nB2 miss\nnonsense", "line 2: \"B2 miss\""),
        ("A1 miss\nA1 hit", "line 2: \"A1 hit\" is impossible"),
        ("A1 sunk", "line 1: \"A1 sunk\" is impossible"),
        ("A1 hit\nB1 hit\nC1 hit", "line 3: \"C1 hit\" is impossible"),
    ] {
        assert_says(
            &scratch.refused("advise --rules strip.toml", shots, 1),
            &["standard input", fault],
        );
    }
}

#[test]
fn a_true_history_on_a_crowded_board_is_counted_and_not_doubted() {
    let rules = "touching = false\nships = [{name = 'Boat', size = 2, count = 20}]";
    let shots = "D2 miss, A2 hit, I8 miss, I1 miss, D6 miss, I6 miss, F5 hit, I3 miss, I7 hit, \
        E7 miss, H6 miss, D8 miss, E8 miss, I4 miss, J3 miss, E4 miss, A3 miss, J10 hit, \
        J6 miss, E1 miss, C4 miss, H2 hit, J2 hit, G5 miss, G6 miss";
    let scratch = Scratch::new().with("crowded.toml", rules);
    let advice = scratch.json("advise --rules crowded.toml --json", shots.replace(", ", "\n"));
    assert_eq!((&advice["exact"], &advice["layouts"]), (&json!(true), &json!("1")));
}

#[test]
fn a_line_that_is_no_result_is_never_skipped() {
    let scratch = Scratch::new();
    for (line, cause) in [
        ("E5 mis", "miss, hit or sunk"),
        ("E5", "miss, hit or sunk"),
        ("4 4 miss", "a column letter"),
        ("K5 miss", "off the board"),
        ("EE miss", "is not a cell"),
        ("E5 sunk Crusier", "did you mean Cruiser?"),
        ("E5 miss Cruiser", "names no ship"),
        ("E5 hit E6 hit", "no ship called"),
    ] {
        assert_says(&scratch.refused("advise", format!("{line}\nA1 miss"), 1), &["line 1", cause]);
    }
    assert_says(&scratch.refused("advise", "A1 miss\nand so on", 1), &["line 2"]);
    assert_says(&scratch.refused("advise", "no shots here", 1), &["line 1"]);
}

#[test]
fn a_list_reads_alike_however_it_was_typed_or_saved() {
    let scratch = Scratch::new();
    let advise = |shots: &[u8]| scratch.json("advise --rules duel --json", shots);
    let clean = advise(b"4 1 miss\n4 5 hit\n4 6 sunk Patrol Boat\n");
    for written in [
        "\u{feff}(4, 1): Miss.\r\n\r\n4,5\tHIT # close\r\n4-6 sunk patrol_boat",
        "Game of 12 May,,\nx;y;result;ship\n4;1;miss;\n;;;\n\"4\";\"5\";\"hit\";\"\"\n4;6;sunk;PatrolBoat\n",
    ] {
        assert_eq!(advise(written.as_bytes()), clean);
    }
}

#[test]
fn water_beside_a_wreck_may_be_told_as_a_miss() {
    let scratch = Scratch::new()
        .with("apart.toml", "touching = false\nships = [{name = 'Raft', size = 1, count = 2}]");
    let advise = |shots| scratch.json("advise --rules apart.toml --json", shots);
    assert_eq!(advise("A1 sunk\nB2 miss"), advise("A1 sunk"));
}

#[test]
fn titles_and_headers_are_skipped_and_a_mistyped_first_result_is_not() {
    let scratch = Scratch::new().with("strip.toml", STRIP);
    let line = "advise --rules strip.toml --json";
    for heading in ["Cell,Result,Ship sunk", "Cell,Hit or miss", "25/12/2026", "Vs Tom 2024"] {
        assert_eq!(scratch.json(line, format!("{heading}\nB2,hit,"))["layouts"], "2", "{heading}");
    }
    for slip in ["Shot A1 mis", "Z99 mis", "A miss"] {
        assert_says(&scratch.refused(line, format!("{slip}\nB2 hit"), 1), &["line 1"]);
    }
}

#[test]
fn a_header_says_which_number_is_the_row() {
    for rules in ["duel", "shared"] {
        let advice = Scratch::new()
            .json(&format!("advise --rules {rules} --json"), "row,column,result\n1,7,hit");
        assert_eq!(advice["odds"][1][7], 1.0, "{rules}");
    }
}

fn sample(file: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/shots/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_sample_gives_the_advice_of_its_plain_results() {
    let scratch = Scratch::new();
    for (file, rules, coords, plain) in [
        ("numbered.csv", "classic", "letters", "B2 miss, E5 hit"),
        ("notes.csv", "classic", "letters", "E5 miss"),
        ("our-log.txt", "classic", "letters", "B1 miss, C4 hit"),
        ("row-letters.csv", "classic", "letters", "G2 miss, E5 hit"),
        ("drawn.txt", "classic", "letters", "C2 miss, H4 miss, B7 miss, E3 hit, E4 hit"),
        ("first-line-typo.txt", "classic", "letters", "E10 hit, A1 miss"),
        ("short-words.txt", "russian", "letters", "C3 miss, E5 hit, E6 sunk"),
        ("whole-wreck.txt", "russian", "letters", "C3 hit, C4 hit, C5 sunk, F7 miss"),
        ("sunk-size.txt", "russian", "letters", "C3 hit, C4 hit, C5 sunk"),
        ("cyrillic.txt", "russian", "cyrillic", "C3 miss, F5 hit, J10 miss"),
        ("windows-1251.txt", "russian", "cyrillic", "C3 miss, F5 hit, J10 miss"),
        ("cyrillic-marks.txt", "russian", "cyrillic", "C3 miss, F5 hit"),
        ("player-prefix.txt", "classic", "letters", "A4 miss, C6 hit"),
        ("number-first.txt", "classic", "letters", "A4 miss, C6 hit"),
    ] {
        let advise = format!("advise --rules {rules} --json");
        let read = scratch.json(&format!("{advise} --coords {coords}"), sample(file));
        let expected = scratch.json(&advise, plain.replace(", ", "\n"));
        assert_eq!(
            (&read["odds"], &read["recommended"]),
            (&expected["odds"], &expected["recommended"]),
            "{file}"
        );
    }
}

#[test]
fn every_sample_that_cannot_be_read_rightly_is_refused_by_its_cause() {
    for (file, coords, cause) in [
        (
            "two-games.csv",
            "letters",
            "line 4: Another game starts here, since the column \"game_id\"",
        ),
        (
            "two-shooters.csv",
            "letters",
            "line 3: \"ai\" in the column \"actor\" is a second player",
        ),
        ("first-line-joined.txt", "letters", "line 1: \"hti\" is not a result"),
        ("columns-from-zero.txt", "row-letters", "line 1: The labels do not fit the notation"),
        (
            "emoji.txt",
            "letters",
            "at A1 in this drawing is no known mark; draw . for an open cell, o",
        ),
        ("windows-1251.txt", "letters", "line 1: \"В\" is a Cyrillic letter"),
    ] {
        let refusal = Scratch::new().refused(&format!("advise --coords {coords}"), sample(file), 1);
        assert_says(&refusal, &[cause]);
    }
}

#[test]
fn a_letter_of_another_alphabet_is_named_and_never_taken_for_its_double() {
    let scratch = Scratch::new();
    let cyrillic = String::from_utf8(sample("cyrillic.txt")).unwrap();
    let refusal = scratch.refused("advise --rules russian", &cyrillic, 1);
    assert_says(&refusal, &["line 1", "\"В\" is a Cyrillic letter", "--coords cyrillic"]);
    assert_says(
        &scratch.refused("advise --coords cyrillic", "B3 miss", 1),
        &["\"B\" is a Latin letter"],
    );
}

#[test]
fn the_heat_map_and_the_advice_follow_the_coordinates() {
    let scratch = Scratch::new().with("strip.toml", STRIP);
    let out = scratch.ok("advise --rules strip.toml --coords row-letters", "B1 miss\nA2 hit");
    assert_says(&out, &["     1   2   3   4\n A  50   x*100  50\n B   o", "The best shot is A3"]);
}

#[test]
fn the_whole_transcript_of_a_game_reads_as_its_players_shots() {
    for (rules, cells) in [("classic", ["A4", "A5", "C7"]), ("duel", ["0 3", "0 4", "2 6"])] {
        let (scratch, play) = (Scratch::new(), "--opponent easy --fleet random --seed 3");
        let transcript = scratch.ok(
            &format!("play --rules {rules} {play}"),
            cells.join("\n") + "\nshots\nhint\nresign\n",
        );
        let own: Vec<_> = transcript.lines().filter(|line| line.starts_with("You fire")).collect();
        let advise = format!("advise --rules {rules} --json");
        assert_eq!(own.len(), cells.len());
        assert_eq!(scratch.json(&advise, &transcript), scratch.json(&advise, own.join("\n")));
        let slip = format!("{transcript}{} mis", cells[0]);
        assert_says(&scratch.refused(&advise, &slip, 1), &["miss, hit or sunk"]);
    }
}
