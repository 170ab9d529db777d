//! Weapons: typed, hinted, resumed, reviewed, and read back from a game's log.

use battleship_rules::{Notation, Side};
use battleship_session::advisor::Advisor;
use battleship_session::table::Table;
use serde_json::json;

use crate::harness::*;

const PLAY: &str =
    "play --rules cove.toml --config fleet.txt --fleet fleet.txt --seed 1 --save game.json";

fn cove() -> Scratch {
    Scratch::new().with("cove.toml", COVE).with("fleet.txt", COVE_FLEET)
}

#[test]
fn a_weapon_is_offered_once_it_is_ready_and_counts_as_one_shot() {
    let scratch = cove();
    let out = scratch
        .ok(&format!("{PLAY} --opponent random"), "bomb b1\nd4\nbomb\ntorpedo d4\nBomb B1\n");
    assert_says(
        &out,
        &[
            "Your weapons, ready in 1 turn: Bomb, Torpedo.",
            "The Bomb is not ready",
            "Your weapons are ready: Bomb, Torpedo.\nComputer's weapons are ready: Bomb, Torpedo.",
            "To fire one, type its name and a cell, like Bomb D3, Torpedo A3.",
            "Say where to fire it too",
            "The Torpedo must start on an edge",
            "You fire the Bomb at B1: A1 hit, B1 hit, C1 hit, B2 sunk Tee, 2 misses.\n",
            "Your weapons, ready in 1 turn: Torpedo.",
        ],
    );
    let out =
        scratch.ok("resume game.json", "g1\nbomb g2\nfire the torpedo down from g1\nresign\n");
    assert_says(
        &out,
        &[
            "resumed after 4 shots",
            "You have no Bomb left",
            "You fire the Torpedo down from G1: G2 hit.",
        ],
    );

    let shots = scratch.json("review game.json --json", "")["players"][0]["shots"].take();
    assert_eq!(shots.as_array().unwrap().len(), 4);
    assert_eq!((&shots[0]["strike"], &shots[0]["struck"]), (&json!(null), &json!([])));
    assert_eq!(shots[1]["strike"], json!({ "weapon": "Bomb", "cell": [1, 0], "orientation": "H" }));
    assert_eq!(shots[1]["struck"][4], json!({ "cell": [1, 1], "result": "sunk", "ship": "Tee" }));
    assert_says(
        &scratch.ok("review game.json", ""),
        &["island", "Shot 2, the Bomb at B1: sunk Tee."],
    );
}

#[test]
fn a_hint_and_a_review_give_the_weapon_that_is_better_than_any_shot() {
    let scratch = Scratch::new().with("pond.toml", include_str!("../rules/pond.toml"));
    let play = "play --rules pond.toml --fleet random --opponent random --seed 1 --save game.json";
    let out = scratch.ok(play, "hint\nfire the Bomb at B2\n");
    let advice = "* marks the weapon's reach.\nThe best move is to fire the Bomb at B2.";
    let (map, _) = out.split_once(advice).unwrap_or_else(|| panic!("{out}"));
    assert_eq!(map.matches('*').count(), 9, "{out}");
    assert_eq!(last_line(&out), "Game over: you win in 1 shot.");

    scratch.ok(play, "A1\nresign\n");
    let shot = scratch.json("review game.json --json", "")["players"][0]["shots"][0].take();
    assert_eq!(
        shot["better_strike"],
        json!({ "weapon": "Bomb", "cell": [1, 1], "orientation": "H" })
    );
}

#[test]
fn two_at_one_board_each_have_their_own_weapons() {
    let scratch = cove().with("cove.toml", format!("boards = 'shared'\n{COVE}"));
    let lines = "Ada\nBo\nd4\nd5\nbomb b1\nbomb g2\ne1\ne2\nbomb a6\n";
    let out = scratch.ok("play --rules cove.toml --config fleet.txt", lines);
    assert_says(
        &out,
        &["Ada fires the Bomb at B1", "Bo fires the Bomb at G2", "You have no Bomb left"],
    );
}

#[test]
fn the_advisor_reads_a_log_with_weapons_as_the_game_went() {
    let keys =
        ["", "show_wrecks = true", "boards = 'shared'", "touching = false\nshow_wrecks = true"];
    for (keys, notation) in keys.into_iter().zip(Notation::ALL) {
        let fleet = "Tee 0 0 H\nHook 6 0 M0\nBoat 0 5 H";
        let scratch = cove().with("cove.toml", format!("{keys}\n{COVE}")).with("fleet.txt", fleet);
        let at = |x, y| notation.format(battleship_rules::Cell::new(x, y));
        let lines =
            format!("{}\nbomb {}\n{}\ntorpedo {}\n", at(0, 0), at(1, 0), at(3, 1), at(0, 1));
        let play = format!(
            "play --rules cove.toml --config fleet.txt --seed 1 --save game.json --opponent normal --coords {}",
            notation.name()
        );
        let log = scratch
            .ok(&play, if keys.contains("shared") { lines } else { format!("random\n{lines}") });
        assert_has(&log, "You fire the Bomb");
        let table = Table::from_json(&scratch.read("game.json")).unwrap();
        let chart = table.view(Side::First).target();
        let advisor = Advisor::read(&chart.rules().with_notation(*notation), &log, None);
        let read = advisor.unwrap_or_else(|fault| panic!("{fault:?} in:\n{log}"));
        assert_eq!(
            (read.chart().open(), read.chart().hits()),
            (chart.open(), chart.hits()),
            "{log}"
        );
        assert!(read.chart().shown_wrecks().eq(chart.shown_wrecks()), "{log}");
    }
}

#[test]
fn a_log_whose_weapon_cannot_be_followed_is_refused() {
    let (scratch, log) = (cove(), "You fire the Bomb at A1: B1 hit, 2 misses.\n");
    assert_has(&scratch.refused("advise", log, 1), "no weapon");
    assert_has(&scratch.refused("advise --rules cove.toml", log, 1), "count of misses");
    let aims =
        scratch.json("advise --rules cove.toml --json", format!("B2 hit\n{log}"))["aims"].take();
    assert_eq!([&aims[0]["weapon"], &aims[1]["weapon"]], ["Bomb", "Torpedo"]);
}
