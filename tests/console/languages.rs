//! Which language is spoken, and what may be typed in it.

use battleship_text::{Language, names, typed};

use crate::harness::*;

const CLASSIC: &str = "play --rules classic --seed 1 --no-boards --save game.json";

fn ship_in(language: Language, name: &str) -> String {
    language.during(|| names::ship(name).to_string())
}

/// That of `game.json`, less its times.
fn record(scratch: &Scratch) -> serde_json::Value {
    let mut record: serde_json::Value = serde_json::from_str(&scratch.read("game.json")).unwrap();
    for time in ["started", "ended"] {
        record.as_object_mut().unwrap().remove(time);
    }
    record
}

#[test]
fn a_game_is_played_in_each_languages_own_words_and_stored_as_in_english() {
    let play = |language: Language| {
        let [carrier, destroyer] = ["Carrier", "Destroyer"].map(|it| ship_in(language, it));
        let [across, down, random, undo, moves, resign] = language.during(|| {
            [typed::ACROSS, typed::VERTICAL, typed::RANDOM, typed::UNDO, typed::MOVE, typed::RESIGN]
                .map(typed::Word::shown)
        });
        let input = format!(
            "{carrier} A1 {across}\n{destroyer} J1 {down}\n{undo}\n{destroyer} I1 V\n\
             {moves} {carrier} A2 {across}\n{random}\nE5\n{resign}\n"
        );
        let scratch = Scratch::new();
        let output = scratch.ok(&format!("{CLASSIC} --lang {}", language.code()), input);
        assert_has(&output, &carrier);
        record(&scratch)
    };
    let english = play(Language::ENGLISH);
    assert_has(&english.to_string(), r#"{"name":"Carrier","orientation":"H","start":[0,1]}"#);
    for language in Language::all().skip(1) {
        assert_eq!(play(language), english, "{}", language.code());
    }
}

#[test]
fn ships_and_shots_may_be_typed_as_people_say_them() {
    for (lang, ship, shots) in [
        ("en", "place the Cruiser at A1 right", "C3 and D4"),
        ("de", "setze den Kreuzer von A1 bis C1", "C3 und D4"),
        ("es", "el crucero en a1 hacia la derecha", "disparar a c3 y d4"),
        ("fr", "croiseur de A1 à C1", "c3 et d4"),
        ("pt", "cruzador de A1 a C1", "c3 e d 4"),
        ("ru", "крейсер от A1 по горизонтали", "C3 и D4"),
        ("zh", "巡洋舰A1横", "Ｃ３、D4。"),
    ] {
        let scratch = Scratch::new();
        let play = format!("play --rules salvo --seed 1 --save game.json --lang {lang}");
        scratch.ok(&play, format!("{ship}\nrandom\n{shots}\nJ1 J2 J3\n"));
        let record = record(&scratch).to_string();
        assert_has(&record, r#"{"name":"Cruiser","orientation":"H","start":[0,0]}"#);
        assert_has(&record, "[[2,2],[3,3],[9,0],");
    }
}

#[test]
fn no_small_word_is_passed_over_where_that_would_change_the_meaning() {
    let placed = |options, line| {
        let output = Scratch::new().ok(&format!("play --no-boards {options}"), line);
        output.contains("Placed:") || output.contains(" bis ")
    };
    assert!(placed("", "the Submarine at 3 4 H"));
    assert!(placed("--lang de", "U-Boot auf 3 4 nach unten"));
    for line in ["Submarine 3 long at 4 H", "Submarine size 3 on 4 H", "Carrier 5 4 from the right"]
    {
        assert!(!placed("", line), "{line}");
    }
    assert!(!placed("--lang de", "U-Boot 3 4 von unten"));
    let salvo = Scratch::new().ok("play --rules salvo --fleet random", "A1 to A3\nB1 B2 B3\n");
    assert_never_says(&salvo, "You:");
}

#[test]
fn a_house_name_is_typed_whole_whatever_it_holds() {
    let ship = |name, size| format!("[[ships]]\nname = '{name}'\nsize = {size}\n");
    let rules = [ship("Boat", 2), ship("Long Boat", 4), ship("Ｕ４７", 3)].concat();
    let scratch = Scratch::new().with("house.toml", rules);
    let output = scratch.ok("play --rules house.toml", "the Long Boat at A1 H\nＵ４７ A3 H\n");
    assert_says(&output, &["Placed: Long Boat from A1 to D1", "Placed: Ｕ４７ from A3 to C3"]);
}

#[test]
fn a_title_or_a_name_may_hold_another_languages_result() {
    let odds = |list| Scratch::new().ok("advise", list);
    assert_eq!(odds("Game at Eau Claire\nFogo: E5 miss\n"), odds("E5 miss"));
}

#[test]
fn a_symbol_that_starts_another_ships_name_is_refused() {
    let placed = |line| Scratch::new().ok(&format!("{CLASSIC} --lang de"), line).contains("bis C1");
    assert!(placed("R A1 H") && !placed("S A1 H"));
}

#[test]
fn english_is_understood_in_every_language() {
    for language in Language::all() {
        let line = format!("{CLASSIC} --lang {}", language.code());
        let scratch = Scratch::new();
        scratch.ok(&line, "Carrier A1 down\nrandom\nE5\nresign\n");
        assert_has(&record(&scratch).to_string(), r#""orientation":"V","start":[0,0]"#);
    }
}

#[test]
fn piped_output_and_json_are_english_whatever_the_locale() {
    let scratch = Scratch::new();
    let mut command = scratch.command("advise");
    command.env("LC_ALL", "de_DE.UTF-8").env("LANG", "de_DE.UTF-8");
    assert_has(&Run::of(command, "E5 hit\n").ok(), "The best shot is");
    let shots = "E5 hit\nE6 hit\nE7 sunk Cruiser\n";
    assert_eq!(
        scratch.json("advise --json --lang ru", shots),
        scratch.json("advise --json", shots)
    );
    let spanish = "E5 t\nE6 tocado\nE7 tocado y hundido el crucero\n";
    assert_eq!(
        scratch.json("advise --json --lang es", spanish),
        scratch.json("advise --json", shots)
    );
    scratch.ok(&format!("{CLASSIC} --fleet random"), "A1\nB1\nC1\nresign\n");
    let review = |lang| scratch.json(&format!("review game.json --json --lang {lang}"), "");
    assert_eq!(review("zh"), review("en"));
}

#[test]
fn the_flag_may_stand_before_the_command() {
    for line in ["rules --lang de", "--lang de rules", "--lang=de rules"] {
        assert_has(&Scratch::new().ok(line, ""), "Schiffe");
    }
    let advice = |line| Scratch::new().ok(line, "E5 miss");
    assert_eq!(advice("--no-boards --lang de advise"), advice("advise --lang de --no-boards"));
}

#[cfg(unix)]
#[test]
fn a_terminal_follows_the_locale_unless_it_is_told() {
    use crate::harness::terminal::Terminal;
    let says = |line, locale: &[(&str, &str)], code| {
        let scratch = Scratch::new();
        let mut command = scratch.command(line);
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        let entry = Language::named(code)
            .unwrap()
            .during(|| battleship_text::msg!("terminal-menu-quit").to_string());
        Terminal::of(command.envs(locale.iter().copied())).expect(&entry);
    };
    says("", &[("LC_ALL", "pt_PT.UTF-8")], "pt");
    says("--lang FR", &[("LC_ALL", "ru_RU.UTF-8")], "fr");
    says("", &[("LC_ALL", "C"), ("LANGUAGE", "de")], "en");
    // macOS has a list of its own.
    if cfg!(target_os = "linux") {
        says("", &[("LANG", "zh_CN.UTF-8")], "zh");
        says("", &[("LANG", "fi_FI.UTF-8"), ("LANGUAGE", "fi:es")], "es");
        says("", &[("LANG", "fi_FI.UTF-8")], "en");
    }
}

#[test]
fn a_list_of_results_reads_alike_whoever_wrote_it() {
    let odds = |lang, list| Scratch::new().ok(&format!("advise --lang {lang}"), list);
    let english = "B2 miss\nE5 hit\nE6 hit\nE7 sunk Submarine\nA9 to A10 sunk\n";
    for (lang, list) in [
        ("de", "B2 Wasser\nE5 Treffer\nE6 t\nE7 U-Boot versenkt\nA9 bis A10 versenkt"),
        ("es", "B2 ¡agua!\nE5 tocado\nE6 t\nE7 tocado y hundido el submarino\nA9 a A10 hundido"),
        ("fr", "B2 à l'eau\ntouché en E5\nE6 t\nE7 touché coulé sous-marin\nA9 à A10 coulé"),
        ("pt", "B2 água\nE5 acertou\nE6 fogo\nE7 afundou o submarino\nA9 a A10 afundou"),
        ("ru", "B2 мимо\nE5 ранил\nE6 р\nE7 убил подлодку\nот A9 до A10 убил"),
        ("zh", "B2未中\nＥ５，命中\nE6 中\nE7击沉潜艇\nA9 到 A10 击沉"),
    ] {
        assert_eq!(odds(lang, list), odds(lang, english), "{lang}");
    }
    let german = include_str!("../shots/german.txt");
    assert_eq!(odds("en", german), odds("en", "B2 miss\nE5 hit\nE6 sunk"));
}

#[test]
fn a_letter_that_means_two_things_is_refused() {
    let scratch = Scratch::new();
    for list in ["E5 h", "cell,result\nE5,h"] {
        assert_says(&scratch.refused("advise --lang es", list, 1), &["tocado", "hundido"]);
    }
    assert_eq!(scratch.ok("advise", "E5 h"), scratch.ok("advise", "E5 hit"));
}

#[test]
fn a_fleet_file_may_be_in_any_language() {
    let fleet = |text| Scratch::new().with("fleet", text).json("check fleet --json", "");
    let english = fleet("Carrier 0 0 H\nBattleship 0 2 V\nSubmarine 5 5 left\nPatrol Boat 8 8 V");
    let mixed =
        "Flugzeugträger 0 0 waagerecht\nлинкор 0 2 вниз\nsous-marin 5 5 gauche\n巡逻艇 8 8 V";
    assert_eq!(fleet(mixed), english);
}

#[test]
fn names_in_house_rules_stay_as_typed() {
    let rules = "[[ships]]\nname = 'Kreuzer'\nsize = 2\n[[ships]]\nname = 'old Tub'\nsize = 3";
    let scratch = Scratch::new().with("house.toml", rules);
    let line = "play --rules house.toml --seed 1 --lang ru --no-boards";
    let output = scratch.ok(line, "Kreuzer A1 H\nold tub A3 H\nships\n");
    assert_says(&output, &["Kreuzer", "old Tub"]);
    assert_never_says(&output.to_lowercase(), "крейсер");
}

#[test]
fn a_weapon_is_aimed_in_each_language() {
    for (lang, line) in [
        ("de", "Torpedo von A5 nach rechts"),
        ("es", "torpedo desde A5 hacia la derecha"),
        ("fr", "torpille depuis A5 vers la droite"),
        ("pt", "bomba em a 5"),
        ("ru", "бомба в A5"),
        ("zh", "鱼雷 A5 向右"),
    ] {
        let scratch = Scratch::new();
        let play =
            format!("play --rules arsenal --fleet random --seed 1 --save game.json --lang {lang}");
        scratch.ok(&play, format!("J1\nJ2\nJ3\nJ4\n{line}\n"));
        assert_has(&record(&scratch).to_string(), r#""cell":[0,4]"#);
    }
}
