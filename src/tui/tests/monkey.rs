//! Any keys, clicks and sizes, on every screen.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[derive(Clone, Debug)]
enum Act {
    Keys(String),
    Press(Key),
    Paste(String),
    /// At a share of the width and of the height, in hundredths.
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    /// Lets the engine fall behind, or catch up.
    Stall(bool),
}

fn act() -> impl Strategy<Value = Act> {
    let phrases = [
        "resign⏎",
        "^R⏎",
        "→⏎",
        "↓⏎",
        "→⏎↓⏎←⏎↓⏎⏎",
        "a1⏎",
        "1 1⏎",
        "⎋",
        "⏎⏎",
        "^O",
        "^T",
        "^W",
        "⇥ ⏎",
        "help⏎",
        "ships⏎",
        "hint⏎",
        "raft⏎",
        "raft 0 0 v⏎",
        "move raft⏎",
        "last⏎",
        "^F",
        "bomb b2⏎",
        "s⏎",
    ];
    let letters: Vec<_> = "⏎⇥⌫←↓↑→⇱⇲ hjklrsuovfnmxe?/y".chars().collect();
    let others = [Key::PageUp, Key::PageDown, Key::BackTab, Key::Delete, Key::F(1)];
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    let mouse = [
        MouseEventKind::Down(left),
        MouseEventKind::Down(left),
        MouseEventKind::Down(right),
        MouseEventKind::Moved,
        MouseEventKind::ScrollDown,
    ];
    prop_oneof![
        6 => select(phrases.to_vec()).prop_map(|keys| Act::Keys(keys.into())),
        14 => select(letters).prop_map(|key| Act::Keys(key.into())),
        1 => select(others.to_vec()).prop_map(Act::Press),
        1 => any::<char>().prop_map(|letter| Act::Press(Key::Char(letter))),
        1 => prop::collection::vec(any::<char>(), 0..50).prop_map(|text| Act::Paste(text.into_iter().collect())),
        8 => (select(mouse.to_vec()), 0..105_u16, 0..105_u16).prop_map(|(kind, x, y)| Act::Mouse(kind, x, y)),
        3 => (80..150_u16, 24..45_u16).prop_map(|(width, height)| Act::Resize(width, height)),
        1 => (0..100_u16, 0..30_u16).prop_map(|(width, height)| Act::Resize(width, height)),
        1 => any::<bool>().prop_map(Act::Stall),
    ]
}

fn rules() -> impl Strategy<Value = Rules> {
    let house =
        (2..=26, 2..=26, 0..4_usize, any::<bool>()).prop_map(|(width, height, kind, short)| {
            let kind =
                ["boards = 'shared'", "salvo = true", "announce = 'none'", "coords = 'xy'"][kind];
            let size = if short { 1 } else { width };
            let ships = format!("[[ships]]\nname = 'Raft'\nsize = {size}\ncount = 2");
            let toml = format!("width = {width}\nheight = {height}\n{kind}\n{ships}");
            Rules::from_toml(&toml).unwrap()
        });
    let presets: Vec<_> = Preset::all().iter().map(|preset| preset.rules().clone()).collect();
    let coves = ["", "volley = 2", "boards = 'shared'"].map(|keys| cove(keys).rules);
    prop_oneof![select(presets), house, select(coves.to_vec())]
}

/// Keys that lead to a screen, after a first shot.
const OPENINGS: [&str; 7] =
    ["", "", "resign⏎", "resign⏎^O", "resign⏎⎋↓⏎⏎", "resign⏎⎋↓↓⏎", "resign⏎⎋↓↓↓⏎"];

proptest! {
    #![proptest_config(Config {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn nothing_panics_and_no_control_character_is_drawn(
        rules in rules(),
        has_two_people in any::<bool>(),
        has_colour in any::<bool>(),
        opening in prop::option::weighted(0.8, select(OPENINGS.to_vec())),
        acts in prop::collection::vec(act(), 40),
    ) {
        let options = if has_two_people { two_people(game(&rules)) } else { against(Level::Easy, game(&rules)) };
        let options = if opening.is_some() { options } else { by_hand(options) };
        let depth = if has_colour { Depth::True } else { Depth::None };
        let mut rig = Rig::new(TempDir::new().unwrap(), Some(options), depth);
        if let Some(opening) = opening {
            rig.keys(if has_two_people { "⏎⏎⏎→⏎" } else { "→⏎" }).keys(opening);
        }
        for act in acts {
            let size = rig.buffer().area;
            match act {
                Act::Keys(keys) => rig.keys(&keys),
                Act::Press(key) => rig.send(Event::Key(key.into())),
                Act::Paste(text) => rig.send(Event::Paste(text)),
                Act::Mouse(kind, x, y) => rig.mouse(kind, (size.width * x / 100, size.height * y / 100)),
                Act::Resize(width, height) => rig.resize(width, height),
                Act::Stall(is_stalled) => {
                    rig.is_stalled = is_stalled;
                    &mut rig
                }
            };
            let mut symbols = rig.buffer().content.iter().map(ratatui::buffer::Cell::symbol);
            prop_assert!(!symbols.any(|symbol| symbol.contains(char::is_control)));
        }
    }
}
