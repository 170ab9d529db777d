//! What a [`Battle`] asks of whoever is at the keyboard, and the keys that it offers.

use battleship_rules::Verdict;
use battleship_session::text::Narrator;
use ratatui::style::Style;

use super::panels::short_name;
use super::{Battle, Mode};
use crate::tui::input::Key;
use crate::tui::theme::{FIRE, FOAM, GOLD, INK, MINT};
use crate::tui::widgets::{KeyHint, Notice, Prompt, hand_over};

pub fn of(battle: &Battle) -> Prompt {
    let (table, rival) = (battle.table(), battle.viewer.other());
    let mut prompt = match (battle.mode, table.narrator().verdict()) {
        (_, Some(verdict)) => after_the_end(battle, &verdict),
        (Mode::HandOver, _) => hand_over::prompt(table.seat(battle.viewer).name()),
        (Mode::Passing, _) => Prompt {
            notices: last_turn(battle.narrator()).into_iter().collect(),
            ..Prompt::asking(format!("Press Enter to hand over to {}.", short_name(battle, rival)))
        },
        (Mode::Playing, _) if battle.is_bots_turn() => {
            let bot = table.to_move().unwrap_or(rival);
            Prompt::asking(format!("{} is aiming…", short_name(battle, bot)))
        }
        (Mode::Playing, _) => for_a_shot(battle),
    };
    prompt.notices.extend(battle.warning.iter().map(Notice::caution));
    prompt.notices.extend(battle.notices.iter().cloned());
    prompt
}

fn last_turn(narrator: Narrator<'_>) -> Option<Notice> {
    let turn = narrator.view().turns().next_back()?;
    Some(Notice::styled(narrator.volley(turn), Style::new()))
}

fn for_a_shot(battle: &Battle) -> Prompt {
    let view = battle.view();
    let (notation, due) = (view.rules().notation(), view.shots_due());
    let question = if battle.volley.is_full(view) {
        format!("All {due} shots are aimed: Enter fires.")
    } else {
        battle.volley.question(battle.narrator())
    };
    let verb = if due == 1 { "fires" } else { "aims" };
    let placeholder = match (battle.cursor().chosen(), battle.cursor().shown()) {
        _ if battle.volley.is_full(view) => String::new(),
        (Some(cell), _) => format!("Enter {verb} at {}", notation.format(cell)),
        (None, Some(cell)) => format!("a click {verb} at {}", notation.format(cell)),
        (None, None) => format!("like {}", notation.example(view.rules().grid())),
    };
    let hint = match battle.hints().current(battle.table()) {
        _ if !battle.hints().are_wanted() || !battle.notices.is_empty() => None,
        Some(hint) => Some(Notice::styled(hint.sentences().join(" "), Style::new())),
        None => Some(Notice::note("Working out the odds")),
    };
    Prompt { placeholder, notices: hint.into_iter().collect(), ..Prompt::asking(question) }
}

fn after_the_end(battle: &Battle, verdict: &str) -> Prompt {
    let table = battle.table();
    let colours = match (table.verdict().and_then(Verdict::winner), table.lone_person()) {
        (None, _) => (INK, GOLD),
        (Some(winner), Some(person)) if winner != person => (FOAM, FIRE),
        (Some(_), _) => (INK, MINT),
    };
    // Reversed, so that it is a band without colour too.
    let banner = Notice::banner(verdict, Style::from((colours.1, colours.0)).reversed());
    let forfeit = table.forfeit_sentence().map(Notice::caution);
    let choices = if battle.sitting.offers_rematch() { "rematch, review" } else { "review" };
    Prompt {
        notices: forfeit.into_iter().chain([banner]).collect(),
        ..Prompt::asking(match table.day() {
            Some(_) => "Press Enter for the review and your streak:".into(),
            None => format!("Type {choices} or quit:"),
        })
    }
}

pub fn keys(battle: &Battle) -> Vec<KeyHint> {
    let menu = KeyHint::key(Key::Esc, "menu");
    match battle.mode {
        Mode::Passing => vec![KeyHint::key(Key::Enter, "hand over"), menu],
        Mode::HandOver => vec![hand_over::key(), menu],
        Mode::Playing if battle.is_over() => {
            let rematch = battle.sitting.offers_rematch().then(|| KeyHint::control('r', "rematch"));
            rematch.into_iter().chain([KeyHint::control('o', "review"), menu]).collect()
        }
        Mode::Playing => {
            let action = match battle.view().shots_due() {
                _ if battle.is_bots_turn() => "skip",
                due if due == 1 || battle.volley.is_full(battle.view()) => "fire",
                _ => "mark",
            };
            let way_back = if battle.volley.cells().is_empty() {
                KeyHint::grave_word("resign")
            } else {
                KeyHint::control('t', "undo")
            };
            let (aim, act) = (KeyHint::group("←↓↑→", "aim"), KeyHint::key(Key::Enter, action));
            vec![aim, act, KeyHint::control('o', "hints"), way_back, menu]
        }
    }
}
