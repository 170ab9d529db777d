//! Fleets with ships that are not straight, among islands.

use battleship_formats::{FromText, fleet_json};
use battleship_rules::{Cell, Fleet, Notation, Rules, Seed, Ship, ShipPosition};

use crate::support::fleet;

const SHIPS: &str = "ships = [
    { name = 'Tee', shape = ['###', '.#.'] },
    { name = 'Hook', shape = ['#.', '#.', '##'], count = 2 },
    { name = 'Raft', shape = ['##', '##'] },
    { name = 'Long Boat', size = 4 },
]";
const PLAIN: [&str; 5] = ["Tee A1 H", "Hook H1 M0", "Hook A5 H", "Raft G7", "Long Boat C8 H"];

fn rules(keys: &str) -> Rules {
    Rules::from_toml(&format!("{keys}\nwidth = 9\nheight = 8\nislands = ['D3', 'E3']\n{SHIPS}"))
        .unwrap()
}

/// A header, and the pattern of a ship's line.
const FORMS: [(&str, &str); 10] = [
    ("", "{name} {start} {way}"),
    ("", "{name},{start},{way},{size}"),
    ("", "{way};{name};{start}"),
    ("", "{name} {x} {y} {way}"),
    ("", "{name}: {cells}"),
    ("", "{name} {cells} {way}"),
    ("", "{cells}"),
    ("Direction;Row;Column;Ship;Notes", "{way};{y};{x};{name};by the edge"),
    ("Ship,Start,End,Direction", "{name},{start},{end},{way}"),
    ("Ship,Cells,Notes", "{name},\"{cells}\",by the edge"),
];

fn line(pattern: &str, ship: Ship, rules: &Rules) -> String {
    let ShipPosition { name, start, orientation } = ship.position(rules);
    let at = |cell| rules.notation().format(cell);
    let cells: Vec<_> = ship.placement().cells().map(at).collect();
    let parts = [
        ("{name}", name),
        ("{start}", at(start)),
        ("{end}", at(ship.placement().end())),
        ("{x}", start.column.to_string()),
        ("{y}", start.row.to_string()),
        ("{way}", orientation.to_string()),
        ("{size}", ship.size().to_string()),
        ("{cells}", cells.join(" ")),
    ];
    parts.iter().fold(pattern.into(), |line, (key, text)| line.replace(key, text))
}

fn drawn(fleet: &Fleet, island: char, glyph: impl Fn(Ship) -> char) -> String {
    let (rules, grid) = (fleet.rules(), fleet.rules().grid());
    let square = |cell| match fleet.ships().iter().find(|it| it.placement().covers(cell)) {
        Some(&ship) => glyph(ship),
        None if rules.islands().contains(cell) => island,
        None => '.',
    };
    let row =
        |y| (0..grid.columns()).map(|x| square(Cell::new(x, y))).chain(['\n']).collect::<String>();
    (0..grid.rows()).map(row).collect()
}

#[test]
fn every_form_of_a_list_gives_the_same_cells() {
    let notations = [Notation::Letters, Notation::RowLetters, Notation::Cyrillic, Notation::Xy];
    for (seed, notation) in (0..40).zip(notations.into_iter().cycle()) {
        let rules = rules("").with_notation(notation);
        let dealt = Fleet::random(&rules, &mut Seed::from(seed).dice());
        assert_eq!(fleet(&rules, &dealt.to_string()), dealt);
        assert_eq!(fleet(&rules, &fleet_json(&dealt).unwrap()), dealt);
        for (header, pattern) in FORMS {
            let lines = dealt.ships().iter().map(|&ship| line(pattern, ship, &rules) + "\n");
            let text = format!("{header}\n{}", lines.collect::<String>());
            // A cell of two numbers is not one field of a line with no header.
            if notation.is_lettered() || !pattern.starts_with("{way};{name}") {
                assert_eq!(fleet(&rules, &text), dealt, "{text}");
            }
        }
    }
}

#[test]
fn a_drawing_gives_its_fleet_however_its_islands_are_drawn_or_else_says_that_it_is_in_doubt() {
    let mut read = 0;
    for (seed, keys) in (0..40).zip(["", "touching = false"].into_iter().cycle()) {
        let rules = rules(keys);
        let dealt = Fleet::random(&rules, &mut Seed::from(seed).dice());
        for island in ['.', '^', '#', 'I'] {
            let by_symbol = drawn(&dealt, island, |ship| rules.class(ship.class()).symbol());
            for text in [by_symbol, drawn(&dealt, island, |_| '#')] {
                match Fleet::from_text(&rules, &text) {
                    Ok(fleet) => assert_eq!(fleet, dealt, "{text}"),
                    Err(error) if rules.touching() && error.to_string().contains("not clear") => {
                        continue;
                    }
                    Err(error) => panic!("{error}\nin:\n{text}"),
                }
                read += 1;
            }
        }
    }
    assert!(read > 250, "{read}");
}

#[test]
fn a_line_that_cannot_be_right_for_its_shape_names_the_cause() {
    let rules = rules("");
    fleet(&rules, &PLAIN.join("\n"));
    for (index, line, cause) in [
        (0, "Tee A1", "add one of H, V, R180, R270"),
        (0, "Tee A1 C1", "two ends do not say"),
        (0, "Tee A1 to D1", "two ends do not say"),
        (0, "Tee C1 left", "\"left\" does not say how it lies"),
        (0, "Tee A1 down", "\"down\" does not say how it lies"),
        (0, "Tee A1 R45", "R45"),
        (0, "Tee A1 B1 C1 D1", "4 cells like ###/.#."),
        (0, "Tee A1 B1 C1 C2", "do not have the shape of the Tee"),
        (0, "Tee A1 B1 C1 B1", "do not have the shape of the Tee"),
        (0, "Tee A1 B1 C1 B2 V", "turned another way"),
        (0, "Tee A1 R180", "part of the Tee is off the board"),
        (0, "Tee C2 H", "the island at D3"),
        (0, "A1 B1 B2 C2", "no ship of this shape"),
        (4, "Long Boat F8 R180", "\"R180\" is not a direction"),
        (4, "Long Boat C8 D8 E8 E7", "not one straight line"),
    ] {
        let mut lines = PLAIN;
        lines[index] = line;
        let error = Fleet::from_text(&rules, &lines.join("\n")).unwrap_err();
        let (number, fault) = error.faults().next().unwrap();
        assert!(number == Some(index + 1) && fault.contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_size_names_a_ship_only_if_no_other_shape_has_it() {
    let rules = rules("");
    let rest = PLAIN[1..].join("\n");
    assert_eq!(fleet(&rules, &format!("A1 H 4\n{rest}")), fleet(&rules, &PLAIN.join("\n")));
    let error =
        Fleet::from_text(&rules, &format!("A1 H 4\n{}", rest.replace("Hook A5 H", "A5 H 4")));
    assert!(error.unwrap_err().to_string().contains("could be the Tee or the Hook"));
}

#[test]
fn a_drawing_with_a_ship_on_an_island_or_an_island_elsewhere_names_the_cause() {
    let rules = rules("");
    let text = drawn(&fleet(&rules, &PLAIN.join("\n")), '.', |it| rules.class(it.class()).symbol());
    let with_row_3 = |row| text.replace("LLLL", "....").replace("......HH.", row);
    for (text, cause) in [
        (with_row_3("LLLL..HH."), "line 3: the Long Boat would lie on the island at D3"),
        (text.replace("......HH.", "..^...HH."), "line 3: this drawing has an island at C3"),
    ] {
        let error = Fleet::from_text(&rules, &text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}\nin:\n{text}");
    }
}
