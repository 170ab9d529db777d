//! `practice`, the rating and `matched`.

use serde_json::{Value, json};

use crate::harness::*;

const LESSON: &str = "show\n\nshow\n\nshow\n\nshow\n\n";

/// The cell that the answer to the first exercise of `command` names as better.
fn better(scratch: &Scratch, command: &str) -> String {
    let out = scratch.ok(command, "show\n");
    let (_, rest) = out.split_once("Better: ").unwrap_or_else(|| panic!("{out}"));
    rest.split_whitespace().next().unwrap().into()
}

/// Row by row against `easy`, until the game ends.
fn play_badly(scratch: &Scratch, seed: u32) {
    let shots: String =
        (1..=10).flat_map(|row| ('A'..='J').map(move |it| format!("{it}{row}\n"))).collect();
    let play = "play --rules classic --fleet random --opponent easy";
    scratch.ok(&format!("{play} --seed {seed} --save {seed}.json"), shots);
}

#[test]
fn the_list_leads_to_a_lesson_which_is_then_done() {
    let scratch = Scratch::new();
    assert_never_says(&scratch.ok("practice hide-well", "next\n".repeat(4)), "Lesson done");
    let out = scratch.ok("practice", format!("99\nhelp\n6\n{LESSON}quit\n"));
    assert_says(&out, &["no rating yet", "Hide well", "2 minutes", "from 1 to 14", "Step 1 of 4"]);
    assert_says(&out, &["Step 4 of 4", "Lesson done!", "Hide well             Done"]);
}

#[test]
fn a_drill_counts_if_its_first_answer_is_right_and_can_be_had_in_words() {
    let (scratch, drill) = (Scratch::new(), "practice Count-Ships --difficulty hard --seed 3");
    let cell = better(&scratch, drill);
    scratch.ok(drill, format!("show\n{cell}\n"));
    assert!(!scratch.path("home").exists());
    let out = scratch.ok(&format!("{drill} --no-boards"), format!("Z99\n{cell}\n\n"));
    assert_says(
        &out,
        &["Misses: ", "Still to sink", "off the board", "Yes!", "Hard, 1 right in a row"],
    );
    assert_never_says(&out, "[ ]");
    assert_has(&scratch.ok("practice", ""), "1 solved");
}

#[test]
fn what_cannot_be_practised_is_refused_with_the_cause() {
    let scratch = Scratch::new();
    assert_has(&scratch.refused("practice chess", "", 2), "follow-a-hit");
    assert_has(&scratch.refused("practice take-the-point --lesson", "", 2), "has no lesson");
    assert_has(&scratch.refused("practice hide-well --difficulty easy", "", 2), "has no drills");
    assert_has(&scratch.refused("practice mistakes", "", 1), "play a game");
}

#[test]
fn games_give_a_rating_drills_for_their_habit_and_mistakes_to_put_right() {
    let scratch = Scratch::new();
    assert_eq!(scratch.json("stats --json", "")["rating"], Value::Null);
    (1..=2).for_each(|seed| play_badly(&scratch, seed));
    let stats = scratch.json("stats --json", "");
    let [value, margin] = ["value", "margin"].map(|key| stats["rating"][key].as_f64().unwrap());
    assert!(value + margin < 1500.0 && margin > 20.0, "{value} ± {margin}");
    let text = scratch.ok("stats", "");
    assert_says(&text, &["Your rating is ", "Normal 1600", "battleship practice "]);
    assert_eq!(text.matches("Lost").count(), 1, "{text}");

    let waiting = || {
        let list = scratch.ok("practice", "");
        assert_has(&list, "Drills for what costs you most");
        let line = list.lines().find(|line| line.contains("Your own mistakes")).unwrap();
        line.split_whitespace().nth(4).unwrap().parse::<usize>().unwrap()
    };
    let (before, cell) = (waiting(), better(&scratch, "practice mistakes --seed 1"));
    assert_says(
        &scratch.ok("practice mistakes --seed 1", format!("{cell}\n")),
        &["turned or mirrored", "Yes!"],
    );
    assert_eq!(waiting(), before - 1);

    scratch.ok("play --opponent Matched --fleet random --save new.json", "0 0\n");
    let record: Value = serde_json::from_str(&scratch.read("new.json")).unwrap();
    let computer = &record["seats"][1];
    assert_eq!(computer["level"], "matched");
    assert!((computer["habits"]["rating"].as_f64().unwrap() - value).abs() < 1.0, "{computer}");
    assert_has(&scratch.ok("resume new.json", "1 1\n"), "You fire at 1 1");
}

#[test]
fn what_is_done_travels_with_the_games_and_merges() {
    let (here, there) = (Scratch::new(), Scratch::new());
    here.ok("practice hide-well", LESSON);
    there.ok("practice open-water --lesson", LESSON);
    assert_has(&here.ok("export all.jsonl", ""), "Wrote 0 games");
    there.write("all.jsonl", here.read("all.jsonl"));
    for _ in 0..2 {
        assert_eq!(there.ok("import all.jsonl", ""), "Your lessons and drills are in.\n");
    }
    let done = json!(["lesson/hide-well", "lesson/open-water"]);
    assert_eq!(
        there.json("export", ""),
        json!({ "format": "battleship-practice", "version": 1, "done": done })
    );
    there.write("all.jsonl", include_str!("../exports/practice-1.jsonl"));
    there.ok("import all.jsonl", "");
    assert_says(&there.ok("practice", ""), &["Skip cells            Done", "Medium, 5 solved"]);
    assert_has(&there.ok("review", ""), "Game over");
}

#[test]
fn a_list_that_cannot_be_read_is_named_and_left_as_it_is() {
    let newer = r#"{"format":"battleship-practice","version":2,"done":[]}"#;
    for text in ["{", newer] {
        let scratch = Scratch::new().with("all.jsonl", include_str!("../exports/practice-1.jsonl"));
        scratch.write("home/practice.json", text);
        scratch.write("all.jsonl", scratch.read("all.jsonl").lines().last().unwrap());
        for command in ["practice", "import all.jsonl"] {
            assert_says(&scratch.refused(command, "", 1), &["practice.json", "damaged"]);
        }
        assert_eq!(scratch.read("home/practice.json"), text);
    }
    assert_has(
        &Scratch::new().with("new.jsonl", newer).refused("import new.jsonl", "", 1),
        "newer",
    );
}
