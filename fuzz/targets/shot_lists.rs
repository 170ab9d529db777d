#![no_main]

use std::sync::LazyLock;

use battleship_formats::decode;
use battleship_fuzz::assert_printable;
use battleship_rules::Rules;
use battleship_session::advisor::Advisor;

/// Small boards, since each list ends in a count of its layouts.
static RULES: LazyLock<[Rules; 4]> = LazyLock::new(|| {
    let armed = "islands = ['C3']\nshow_wrecks = true\n\
                 weapons = [{ name = 'Bomb', shape = ['##', '#.'] }, { name = 'Torpedo', runs = true }]";
    let kinds = [
        ("", "size = 3"),
        ("touching = false\ncoords = 'xy'", "size = 3"),
        ("announce = 'none'\ncoords = 'row-col'", "size = 3"),
        (armed, "shape = ['##', '#.']"),
    ];
    kinds.map(|(keys, boat)| {
        let ships =
            format!("[{{ name = 'Long Boat', {boat} }}, {{ name = 'Raft', size = 2, count = 2 }}]");
        Rules::from_toml(&format!("{keys}\nwidth = 6\nheight = 5\nships = {ships}")).unwrap()
    })
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for rules in &*RULES {
        match Advisor::read(rules, &decode(bytes, Some(rules.notation())), None) {
            Ok(mut advisor) => {
                let best = advisor.advice().unwrap().odds.best();
                assert!(best.is_none_or(|best| advisor.chart().open().contains(best)));
                let listed: Vec<_> =
                    advisor.board().entries().iter().map(|entry| entry.to_line(rules)).collect();
                let again = Advisor::read(rules, &listed.join("\n"), None).unwrap();
                assert_eq!(again.advice().unwrap().odds, advisor.advice().unwrap().odds);
                assert_eq!(advisor.entries().is_empty(), advisor.undo().is_none());
            }
            Err(fault) => assert_printable(fault.cause.text(rules.notation())),
        }
    }
});
