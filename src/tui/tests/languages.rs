//! Every screen at the smallest size, in every language.

use battleship_text::{Language, msg, typed};

use super::*;

/// What is the same in every language: the program's name, keys, and names of notations and files.
const UNTRANSLATED: &str = "battleship esc tab pgdn pgup letters row col cyrillic xy \
    tests fleets reference txt rules cove fleet config Ada Bo";

/// Shows `look` each screen, at 80x24.
fn tour(mut look: impl FnMut(&mut Rig)) {
    let open = |rig: &mut Rig, entry: battleship_text::Message| {
        rig.click_on(&format!(" {entry} "));
    };
    let mut rig = Rig::menu();
    look(&mut rig);
    for keys in ["⏎", "↓", "→", "→", "→", "→", "→", "→", "⇲", "↑↑↑", "c", "↓↓↓", "⎋?", "⎋⎋↓↓↓⏎"]
    {
        look(rig.keys(keys));
    }
    for keys in ["⏎", "miss⏎", "hit⏎", "sunk⏎", "⎋help⏎", "⎋"] {
        look(rig.keys(keys));
    }

    let mut rig = Rig::play(by_hand(against(Level::Easy, preset("islands"))));
    for keys in ["", "→", "⏎", "⏎", "help⏎", "^R", "⏎"] {
        look(rig.keys(keys));
    }
    let mut rig = Rig::play(against(Level::Easy, preset("arsenal")));
    for keys in ["", "a1⏎b2⏎c3⏎d4⏎", "⇥", "⏎"] {
        look(rig.keys(keys));
    }
    let mut rig = Rig::play(preset("shared-bounty"));
    for keys in ["", "Ada⏎Bo⏎", "1 2⏎3 4⏎3 4⏎", "resign⏎"] {
        look(rig.keys(keys));
    }
    let mut rig = Rig::play(two_people(preset("salvo")));
    for keys in ["⏎⏎", "⏎", "a1 b2 c3⏎", "d4 e5⏎", "⏎"] {
        look(rig.keys(keys));
    }

    let mut rig =
        Rig::play(Options { config: Some("tests/fleets/reference.txt".into()), ..duel() });
    for keys in ["", "0 0⏎5 5⏎7 2⏎2 2⏎3 2⏎4 2⏎8 8⏎1 7⏎6 6⏎6 5⏎", "0 0⏎", "ships⏎", "^O"]
    {
        look(rig.keys(keys));
    }
    look(rig.sink_the_reference());
    for keys in ["review⏎", "→", "→", "→", "→", "n", "o", "t", "9 9⏎", "⎋⎋⎋"] {
        look(rig.keys(keys));
    }
    let pages = [
        msg!("terminal-menu-history"),
        msg!("terminal-menu-stats"),
        msg!("terminal-menu-settings"),
    ];
    for page in pages {
        open(&mut rig, page);
        look(&mut rig);
        rig.keys("⎋");
    }
    open(&mut rig, msg!("terminal-menu-practice"));
    for keys in ["", "⇲", "↑↑↑↑↑↑↑↑↑⏎", "show⏎"] {
        look(rig.keys(keys));
    }
}

/// The screens that `fault` finds something in, each below what it found.
fn faults(language: Language, fault: impl Fn(&Rig) -> Vec<String>) -> String {
    let mut found = Vec::new();
    language.during(|| {
        tour(|rig| {
            let faults = fault(rig);
            if !faults.is_empty() {
                found.push(format!("{}: {faults:?}\n{}", language.code(), rig.text()));
            }
        });
    });
    found.concat()
}

fn clipped(rig: &Rig) -> Vec<String> {
    let text = rig.text().replace("a…z 0…9", "");
    let cut = text.lines().filter(|line| line.contains('…')).map(String::from);
    cut.chain(rig.app.traces.clipped.clone()).collect()
}

#[test]
fn longer_words_have_room_and_none_is_left_in_english() {
    let words =
        [typed::MISS, typed::HIT, typed::SUNK, typed::UNDO, typed::ANY_ORDER, typed::EXPERT];
    let more = [typed::CLEAR, typed::RESIGN, typed::YES, typed::NO, typed::SHOW, typed::NEXT];
    // The pseudo-language is typed as English is, and calls the presets as it does.
    let typed = words.into_iter().chain(more).map(typed::Word::shown);
    let allowed: Vec<_> = typed.chain(Preset::all().iter().map(Preset::name)).collect();
    let allowed = format!("{UNTRANSLATED} {}", allowed.join(" "));
    let is_allowed = |word: &str| allowed.split([' ', '-']).any(|it| it.eq_ignore_ascii_case(word));
    let is_english = |word: &&str| {
        let is_a_mark = word.chars().all(|c| c.is_ascii_uppercase());
        word.len() > 1 && word.is_ascii() && !is_a_mark && !is_allowed(word)
    };
    let found = faults(Language::PSEUDO, |rig| {
        let text = rig.text();
        let english = text.split(|c: char| !c.is_alphabetic()).filter(is_english);
        english.map(String::from).chain(clipped(rig)).collect()
    });
    assert!(found.is_empty(), "{found}");
}

#[test]
fn each_language_has_room() {
    let found: String = Language::all().map(|language| faults(language, clipped)).collect();
    assert!(found.is_empty(), "{found}");
}

#[test]
fn text_that_is_too_long_for_its_place_scrolls() {
    Language::PSEUDO.during(|| {
        let last = msg!("terminal-keys-control").to_string();
        let mut rig = Rig::menu();
        rig.keys("?").never_says(&last).click_on("pgdn");
        let down = || Event::Key(Key::PageDown.into());
        rig.send(down()).send(down()).says(&last).says("pgup").keys("⎋?").never_says(&last);
    });
}

#[test]
fn hot_keys_work_in_a_russian_layout_and_a_prompt_takes_its_letters() {
    assert!(Rig::menu().keys("й").has_quit);
    assert!(!Rig::play(duel()).keys("й").says("й").has_quit);
}

#[test]
fn hot_keys_work_with_caps_lock() {
    assert!(Rig::menu().keys("Q").has_quit && Rig::menu().keys("Й").has_quit);
    // With Ctrl, Windows tells the letter that the key would type: here C, and a Russian Es.
    for letter in ['C', '\u{441}', '\u{421}'] {
        let key = KeyEvent::new(Key::Char(letter), KeyModifiers::CONTROL);
        assert!(Rig::play(duel()).send(Event::Key(key)).has_quit, "{letter}");
    }
}
