//! Every screen at the smallest size and at a large one, and the colours.

use ratatui::style::Color;

use super::*;
use crate::tui::theme;

/// What depends on the clock, or on how `expert` is tuned, is masked.
#[track_caller]
fn snapshot(name: &str, rig: &mut Rig) {
    let games = Archive::at(rig.home.path()).recent(10);
    for (width, height) in [(120, 40), (80, 24)] {
        let text = rig.resize(width, height).text();
        let text = games.iter().filter_map(|(game, _)| game.as_ref()).fold(text, |text, game| {
            text.replace(&crate::local::date(game.started()), "YYYY-MM-DD hh:mm")
        });
        let mask = |line: &str| match line.split_once("Expert    ") {
            Some((before, _)) => format!("{before}Expert    NN shots on this fleet\n"),
            None => format!("{line}\n"),
        };
        let text: String = text.lines().map(mask).collect();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}-{width}x{height}"), text);
        });
    }
}

#[test]
fn menus() {
    let mut rig = Rig::menu();
    snapshot("menu", &mut rig);
    snapshot("new-game", rig.keys("⏎"));
    snapshot("help", rig.keys("?"));
    snapshot("advisor", rig.keys("⎋⎋").click_on("Advisor").keys("⏎m⏎m⏎x⏎"));
    let mut rig = Rig::menu();
    snapshot("settings", rig.click_on("Settings"));
    snapshot("coordinates", rig.keys("⏎↓↓↓"));
}

#[test]
fn islands_and_weapons() {
    snapshot("cove-placing", Rig::play(by_hand(cove(""))).click(1, 0).keys(" ").point(2, 3));
    snapshot(
        "cove",
        Rig::play(cove("show_wrecks = true")).fire("A1").fire("bomb B1").fire("D4").keys("⇥ "),
    );
}

#[test]
fn a_duel_and_what_comes_after() {
    let mut rig = Rig::play(by_hand(preset("duel")));
    snapshot("placing", rig.click(5, 6).keys(" ").point(7, 4));

    let mut rig = Rig::play(duel());
    for cell in ["0 0", "5 5", "7 2", "2 2", "3 2", "4 2", "8 8", "1 7", "6 6", "6 5"] {
        rig.fire(cell);
    }
    snapshot("duel", &mut rig);
    snapshot("hint", rig.keys("^O"));
    snapshot("over", rig.sink_the_reference());
    snapshot("summary", rig.keys("review⏎"));
    snapshot("moment", rig.keys("→"));
    snapshot("review", rig.keys("n"));
    snapshot("second-try", rig.keys("t9 9⏎"));
    snapshot("history", rig.keys("⎋⎋⎋").click_on("History"));
    snapshot("stats", rig.keys("⎋").click_on("Stats"));
    snapshot("practice", rig.keys("⎋").click_on("Practice"));
}

#[test]
fn other_games() {
    let mut rig = Rig::play(preset("shared"));
    snapshot("names", rig.keys("Ada⏎Bo"));
    snapshot("shared", rig.keys("⏎").fire("1 2").fire("3 4").fire("3 4"));
    let mut rig = Rig::play(two_people(preset("salvo")));
    snapshot("volley", rig.keys("Ada⏎Bo⏎⏎").fire("a1 b2 c3"));
    snapshot("hand-over", rig.fire("d4 e5").keys("⏎"));
}

#[test]
fn forty_ships_and_wide_names() {
    let mut rig = Rig::play(by_hand(two_people(game(&armada()))));
    rig.keys(&"提督".repeat(20)).keys("⏎").keys(&"船長".repeat(20));
    snapshot("armada-placing", rig.keys("⏎⏎↓⏎⏎⏎"));
    snapshot("armada", rig.keys("random⏎⏎random⏎⏎").fire("z26"));
}

#[test]
fn the_environment_sets_the_number_of_colours() {
    let depth = |variables: &[(&str, &str)]| {
        Depth::detect(|name| {
            variables.iter().find(|(key, _)| *key == name).map(|(_, value)| (*value).into())
        })
    };
    assert_eq!(depth(&[("NO_COLOR", "1"), ("COLORTERM", "truecolor")]), Depth::None);
    assert_eq!(depth(&[("NO_COLOR", ""), ("COLORTERM", "truecolor")]), Depth::True);
    if cfg!(unix) {
        assert_eq!(depth(&[("TERM", "xterm-256color")]), Depth::Indexed);
        assert_eq!(depth(&[("TERM", "linux")]), Depth::Basic);
    }
}

#[test]
fn fewer_colours_leave_every_glyph_visible() {
    for depth in [Depth::Basic, Depth::Indexed] {
        let mut rig = Rig::new(TempDir::new().unwrap(), Some(duel()), depth);
        rig.fire("4 5").fire("4 6").fire("2 2").fire("0 0").resize(120, 40);
        for keys in ["", "^O", "resign⏎", "^O", "?"] {
            for cell in &rig.keys(keys).buffer().content {
                let is_missing = |colour| match colour {
                    Color::Rgb(..) => true,
                    Color::Indexed(_) => depth == Depth::Basic,
                    _ => false,
                };
                assert!(!is_missing(cell.fg) && !is_missing(cell.bg), "{cell:?}");
                assert!(
                    cell.fg != cell.bg || cell.bg == Color::Reset || cell.symbol() == " ",
                    "{cell:?}"
                );
            }
        }
    }
}

#[test]
fn text_reads_on_black_and_on_white() {
    let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
    for colour in [theme::ACCENT, theme::MUTED, theme::GOOD, theme::BAD, theme::CAUTION] {
        let Color::Rgb(red, green, blue) = colour else { panic!("{colour:?}") };
        let light = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
        assert!(light / 0.05 > 4.5 && 1.05 / light > 3.3, "{colour:?}");
    }
}
