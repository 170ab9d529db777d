//! Every form of a fleet gives the same cells.

use battleship_formats::{FromText, fleet_json};
use battleship_rules::{Cell, Fleet, Notation, Placement, Preset, Rules, Seed, Ship};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{fleet, house, preset, seeded};

const PLAIN: &str = "Carrier B2 H\nBattleship H4 V\nCruiser A9 H\nSubmarine D5 V\nDestroyer J1 V\n";
const DRAWN: &str = ".........D\n.CCCCC...D\n..........\n.......B..\n...S...B..\n\
                     ...S...B..\n...S...B..\n..........\nRRR.......\n..........\n";

/// A header, and the pattern of a ship's line.
const NAMED: [(&str, &str); 15] = [
    ("", "{name} {start} {way}"),
    ("", "{name} {start} {end}"),
    ("", "{name},{end},{start}"),
    ("", "{name} from {start} to {end}"),
    ("", "{name}: {cells}"),
    ("", "{name} {start} {end} {way}"),
    ("", "{name} {start} {way} {size}"),
    ("", "{name}: ({x}, {y}) - ({end x}, {end y})"),
    ("Ship,From,To", "{name},{start},{end}"),
    ("End;Ship;Start;Notes", "{end};{name};{start};by the edge"),
    ("Ship,Cells,Notes", "{name},\"{cells}\",by the edge"),
    ("ship,start row,start col,end row,end col", "{name},{y},{x},{end y},{end x}"),
    ("ship,y1,x1,y2,x2", "{name},{y},{x},{end y},{end x}"),
    ("Ship Start Y Start X End Y End X", "{name} {y} {x} {end y} {end x}"),
    ("Ship,Row,Column,Direction", "{name},{row letter},{column from 1},{way}"),
];
const NAMELESS: [(&str, &str); 6] = [
    ("", "{start} {way} {size}"),
    ("", "{start} {end}"),
    ("", "{cells}"),
    ("size,row,col,dir", "{size},{y},{x},{way}"),
    ("id,x,y,length,orientation", "7,{x},{y},{size},{way}"),
    ("x1,y1,x2,y2", "{x},{y},{end x},{end y}"),
];

fn listed(fleet: &Fleet, (header, pattern): (&str, &str)) -> String {
    let rules = fleet.rules();
    // Numbers in a fleet file are `x y` under any rules.
    let notation =
        if rules.notation() == Notation::RowCol { Notation::Xy } else { rules.notation() };
    let line = |ship: &Ship| {
        let (at, write) = (ship.placement(), |cell| notation.format(cell));
        let parts = [
            ("{start}", write(at.start())),
            ("{end}", write(at.end())),
            ("{cells}", at.cells().map(write).collect::<Vec<_>>().join(", ")),
            ("{way}", at.orientation().to_string()),
            ("{size}", at.size().to_string()),
            ("{x}", at.start().column.to_string()),
            ("{y}", at.start().row.to_string()),
            ("{end x}", at.end().column.to_string()),
            ("{end y}", at.end().row.to_string()),
            ("{row letter}", Notation::RowLetters.row_label(at.start().row)),
            ("{column from 1}", (at.start().column + 1).to_string()),
            ("{name}", rules.class(ship.class()).name().to_owned()),
        ];
        parts.iter().fold(format!("{pattern}\n"), |line, (key, value)| line.replace(key, value))
    };
    format!("{header}\n{}", fleet.ships().iter().map(line).collect::<String>())
}

/// How water is drawn, and what stands before and after each cell.
const STYLES: [(&str, &str, &str); 6] = [
    (".", "", ""),
    ("-", " ", ""),
    (" ", "[", "]"),
    ("", ",", ""),
    ("~", "\t", ""),
    (" ", "| ", " "),
];

fn drawn(
    fleet: &Fleet,
    (water, before, after): (&str, &str, &str),
    is_labelled: bool,
    glyph: impl Fn(usize, Ship) -> char,
) -> String {
    let (grid, notation) = (fleet.rules().grid(), fleet.rules().notation());
    let line = |label: String, cells: Vec<String>| {
        let cells: String = cells.iter().map(|cell| [before, cell, after].concat()).collect();
        match (is_labelled, before) {
            (true, "| ") => format!("| {label} {cells}|\n"),
            (true, _) => format!("{label} {cells}\n"),
            (false, "| ") => format!("{cells}|\n"),
            (false, "," | "\t") => format!("{}\n", &cells[1..]),
            (false, _) => format!("{cells}\n"),
        }
    };
    let square = |cell| {
        let ship = fleet.ships().iter().enumerate().find(|(_, it)| it.placement().covers(cell));
        ship.map_or(water.to_owned(), |(index, &ship)| glyph(index, ship).into())
    };
    let labels: Vec<_> = (0..grid.columns()).map(|it| notation.column_label(it)).collect();
    let top = match before {
        _ if !is_labelled => String::new(),
        "" | "[" => format!("  {}\n", labels.join(" ")),
        _ => line(String::new(), labels),
    };
    let row = |row| {
        let cells = (0..grid.columns()).map(|column| square(Cell::new(column, row))).collect();
        line(notation.row_label(row), cells)
    };
    top + &(0..grid.rows()).map(row).collect::<String>()
}

fn places(fleet: &Fleet) -> Vec<Placement> {
    let mut places: Vec<_> = fleet.ships().iter().map(|ship| ship.placement()).collect();
    places.sort();
    places
}

fn named_places(fleet: &Fleet) -> Vec<String> {
    let mut lines: Vec<_> = fleet.to_string().lines().map(String::from).collect();
    lines.sort();
    lines
}

fn any_fleet() -> impl Strategy<Value = Fleet> {
    let ships = prop::collection::vec((1..=6_i64, 1..=3_i64), 1..=4);
    let own = (2..=26_i64, 2..=26_i64, any::<bool>(), ships).prop_filter_map(
        "not valid rules",
        |(width, height, touching, ships)| {
            let names = ["Long Boat", "Raft", "Fregatte", "Кит"];
            let ships: Vec<_> = names.into_iter().zip(ships).map(|(n, (s, c))| (n, s, c)).collect();
            house((width, height), touching, &ships).ok()
        },
    );
    let presets: Vec<Rules> = Preset::all().iter().map(|preset| preset.rules().clone()).collect();
    (prop_oneof![own, select(presets)], select(Notation::ALL), any::<u64>()).prop_map(
        |(rules, notation, seed)| {
            Fleet::random(&rules.with_notation(notation), &mut Seed::from(seed).dice())
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_fleet_reads_back_from_any_list(dealt in any_fleet()) {
        // Other shapes have no ends, and have their own forms.
        prop_assume!(!dealt.rules().has_shapes());
        let is_cyrillic = dealt.rules().notation() == Notation::Cyrillic;
        for form in NAMED.into_iter().filter(|form| !(is_cyrillic && form.1.contains("letter"))) {
            let text = listed(&dealt, form);
            prop_assert_eq!(named_places(&fleet(dealt.rules(), &text)), named_places(&dealt), "{}", text);
        }
        for form in NAMELESS {
            let text = listed(&dealt, form);
            prop_assert_eq!(places(&fleet(dealt.rules(), &text)), places(&dealt), "{}", text);
        }
    }

    #[test]
    fn a_fleet_reads_back_as_it_is_shown_whatever_its_names(
        ships in prop::collection::vec(("[A-Ca-chHxé0-2 #;'()._-]{1,6}|Ship|Row|Down", 1..=4_i64, 1..=2_i64), 1..=4),
        (width, height) in (2..=26_i64, 2..=26_i64),
        notation in select(Notation::ALL),
    ) {
        let ships: Vec<_> = ships.iter().map(|(name, size, count)| (&**name, *size, *count)).collect();
        let rules = house((width, height), true, &ships).map_err(|it| TestCaseError::reject(it.to_string()))?;
        let dealt = Fleet::random(&rules.with_notation(notation), &mut Seed::from(1).dice());
        prop_assert_eq!(fleet(dealt.rules(), &dealt.to_string()), dealt);
    }

    #[test]
    fn any_fleet_reads_back_from_any_drawing(dealt in any_fleet(), is_labelled: bool) {
        let own_letter = |index, _| "AZYKLMNPQRSTUVW".chars().nth(index).unwrap();
        for style in STYLES {
            let text = drawn(&dealt, style, is_labelled, own_letter);
            prop_assert_eq!(places(&fleet(dealt.rules(), &text)), places(&dealt), "{}", text);
        }
    }

    #[test]
    fn ships_that_are_given_alike_are_told_apart_or_refused(dealt in any_fleet()) {
        let rules = dealt.rules();
        let name = |ship: &Ship| rules.class(ship.class()).name();
        let cell_by_cell = dealt.ships().iter().flat_map(|ship| {
            ship.placement().cells().map(move |at| format!("{},{},{}\n", name(ship), at.column, at.row))
        });
        for (text, has_names) in [
            (drawn(&dealt, STYLES[0], false, |_, _| '#'), false),
            (drawn(&dealt, STYLES[2], true, |_, ship| rules.class(ship.class()).symbol()), true),
            (cell_by_cell.collect(), true),
        ] {
            match Fleet::from_text(rules, &text) {
                Ok(read) if has_names => prop_assert_eq!(named_places(&read), named_places(&dealt), "{}", text),
                Ok(read) => prop_assert_eq!(places(&read), places(&dealt), "{}", text),
                Err(error) => {
                    let is_doubt = error.to_string().contains("not clear where one ends");
                    prop_assert!(rules.touching() && is_doubt, "{}\n{}", error, text);
                }
            }
        }
    }
}

#[track_caller]
fn is_the_plain_fleet(text: &str) {
    let [read, plain] = [text, PLAIN].map(|text| named_places(&fleet(preset("classic"), text)));
    assert_eq!(read, plain, "in:\n{text}");
}

#[track_caller]
fn is_refused(rules: &str, text: &str, cause: &str) {
    let faults = Fleet::from_text(preset(rules), text).expect_err(text).to_string();
    assert!(faults.contains(cause), "{faults}\nin:\n{text}");
}

#[test]
fn ships_of_one_size_take_their_names_in_order_after_those_that_have_one() {
    is_the_plain_fleet("B2 H 5\nH4 V 4\nA9 H 3\nD5 V 3\nJ1 V 2");
    is_the_plain_fleet("1. B2 F2\n2. H4 V 4\n3) Cruiser A9 H\n4. D5-D7\n5. J1 J2");
    is_the_plain_fleet("5 B2 H\n4 H4 V\nD5 3 V\nCruiser (3): A9-C9\nJ2–J1");
}

#[test]
fn a_drawing_reads_alike_among_titles_legends_and_padding() {
    for (above, below) in [
        ("Battleship\n", "Ada\n"),
        ("My fleet, 2026\n\n  ABCDEFGHIJ\n", "\nC = Carrier\nB = Battleship"),
        ("+----------+\n", "+----------+\n"),
        ("1234567890\n", ""),
        ("My fleet\n----------\n", "ABCDEFGHIJ\n"),
    ] {
        is_the_plain_fleet(&format!("{above}{DRAWN}{below}"));
    }
    is_the_plain_fleet(&DRAWN.replace('\n', ",,\n,,\n"));
    is_the_plain_fleet(&DRAWN.replace('\n', "\r\n\r\n").to_lowercase());
    is_the_plain_fleet(&DRAWN.replace('.', "0"));
    is_the_plain_fleet(&DRAWN.replace('C', "A").replace('R', "C"));
    is_the_plain_fleet(&format!("{PLAIN}\n{DRAWN}"));
    let sheet = |water: &str, ship: fn(char) -> String, by: &str, note: &str| -> String {
        let square = |glyph| if glyph == '.' { water.to_owned() } else { ship(glyph) };
        DRAWN
            .lines()
            .map(|row| row.chars().map(square).collect::<Vec<_>>().join(by) + note)
            .collect()
    };
    is_the_plain_fleet(&sheet("", String::from, "\t", "\n"));
    is_the_plain_fleet(&sheet("", String::from, ";", ";;checked\n"));
    is_the_plain_fleet(
        format!("\"{}", sheet("", String::from, ",", "\"\n\"")).trim_end_matches('"'),
    );
    let indented = sheet("", String::from, ",", "\n,");
    is_the_plain_fleet(&format!(",A,B,C,D,E,F,G,H,I,J\n,{indented}"));
    let boxed = sheet(" ", String::from, "", "│\n│");
    is_the_plain_fleet(&format!("┌──────────┐\n│{}└──────────┘", boxed.trim_end_matches('│')));
    let matrix = sheet("0.0", |_| "1.0".into(), " ", "\n");
    assert_eq!(
        places(&fleet(preset("classic"), &matrix)),
        places(&fleet(preset("classic"), PLAIN))
    );
}

#[test]
fn a_faulty_drawing_is_refused_by_its_cause() {
    let last_row = DRAWN.len() - "..........\n".len();
    let upside_down: Vec<_> =
        DRAWN.lines().zip((1..=10).rev()).map(|(row, label)| format!("{label} {row}\n")).collect();
    for (text, cause) in [
        (DRAWN[..last_row].to_owned(), "line 1: the drawing has 9 rows, and the board has 10"),
        (DRAWN.replace("RRR.", "RRR"), "line 9: this row of the drawing has 9 cells"),
        (DRAWN.replace("CCCCC.", "CCCCCC"), "line 2: at B2, the fleet has no ship of size 6"),
        (DRAWN.replace('R', "."), "the fleet lacks: Cruiser; draw every ship"),
        (DRAWN.replace("RRR.......\n.", "RR........\nR"), "line 9: the ships at A9 cannot be cut"),
        (format!("{DRAWN}And Bo's fleet\n{DRAWN}"), "line 12: a second drawing"),
        (format!("JIHGFEDCBA\n{DRAWN}"), "line 1: the columns' labels run backward"),
        (format!("{DRAWN}9 8 7 6 5 4 3 2 1 0"), "line 1: the columns' labels run backward"),
        (format!("{DRAWN}C = Carrier, S = Cruiser"), "line 11: a key cannot name the Cruiser"),
        (format!("{DRAWN}S - Cruiser"), "line 11: a key cannot name the Cruiser"),
        (upside_down.concat(), "line 1: the rows' labels run backward"),
        (
            format!("{DRAWN}{}", PLAIN.replace("B2", "B1")),
            "line 1: this drawing shows another fleet",
        ),
        (
            format!("B1 F1\nH4 H7\nA9 C9\nD5 D7\nJ1 J2\n{DRAWN}"),
            "line 6: this drawing shows another",
        ),
        (format!("{DRAWN}Carrier B2 H"), "line 1: a drawing starts here, beside a list"),
    ] {
        is_refused("classic", &text, cause);
    }
    let two_ways = format!("XXXXXXXXX.\n{}", "..........\nXXX.......\n".repeat(2));
    let two_ways = format!("{two_ways}..........\nXX........\n{}", "..........\n".repeat(3));
    is_refused("classic", &two_ways, "line 1: the ships at A1 touch, and it is not clear");
}

#[test]
fn a_faulty_run_of_cells_is_refused_by_its_cause() {
    for (line, cause) in [
        ("Carrier B2 E2", "the Carrier is 5 long under these rules, not 4"),
        ("Carrier B2 F3", "the cells of the Carrier are not one straight line"),
        ("Carrier B2 C2 D2 F2", "the cells of the Carrier are not one straight line"),
        ("Carrier B2 F2 V", "the cells of the Carrier run across its direction"),
        ("Carrier G2 K2", "the Carrier is off the board at K2"),
        ("G2 K2", "the ship is off the board at K2"),
        ("B2 G2", "the fleet has no ship of size 6"),
        ("B2 H 4", "the fleet has no other ship of size 4"),
        ("B2 H", "this ship has no name and no size"),
        ("Carrier H 1 H 5", "cannot read"),
        ("5 1 1 H", "cannot tell which numbers"),
        ("Carrier B2-6", "cannot read"),
        ("Carier B2 F2", "there is no ship called \"Carier\""),
        ("Carrier B2\nCarrier C2", "at B2, the Carrier is 5 long under these rules, not 2"),
        ("Carrier В2 H", "\"В\" is a Cyrillic letter"),
        ("Carrier B2 Е2", "\"Е\" is a Cyrillic letter"),
    ] {
        is_refused("classic", &PLAIN.replace("Carrier B2 H", line), &format!("line 1: {cause}"));
    }
}

#[test]
fn a_fleet_that_fits_with_its_letters_read_another_way_says_so() {
    let turned = "Carrier H1 H\nBattleship A8 V\nCruiser J2 H\nSubmarine C2 V\nDestroyer A1 H";
    is_refused("classic", turned, "fits with its letters as the rows (--coords row-letters)");
    assert!(fleet(preset("milton-bradley"), turned).to_string().starts_with("Carrier 0 7 H\n"));
    is_refused("milton-bradley", PLAIN, "(--coords letters)");
    is_refused("classic", "Б2 Е2\nЗ4 З7\nА9 В9\nГ5 Г7\nК1 К2", "(--coords cyrillic)");
}

#[test]
fn json_reads_back_and_its_faults_are_numbered_by_ship() {
    let json = fleet_json(&fleet(preset("classic"), PLAIN)).unwrap();
    is_the_plain_fleet(&json);
    is_refused("classic", &json.replace("Cruiser", "Crusier"), "ship 3: there is no ship called");
    is_refused(
        "classic",
        &json.replace("cells", "squares"),
        "this JSON is not read (missing field",
    );
}

#[test]
fn a_ship_too_many_is_never_a_title() {
    for line in ["Patrol Boat A1 A2", "Submarin A1 A3", "A1 A3"] {
        is_refused("classic", &format!("{PLAIN}{line}"), "line 6: ");
    }
}

#[test]
fn both_ends_count_beside_a_direction_under_a_header_too() {
    let rest =
        PLAIN.replace("Carrier B2 H\n", "").replace(" H\n", ",,H\n").replace(" V\n", ",,V\n");
    let text = |carrier| format!("ship,start,end,direction\n{carrier}\n{}", rest.replace(' ', ","));
    is_the_plain_fleet(&text("Carrier,F2,B2,H"));
    is_refused("classic", &text("Carrier,B2,B6,H"), "line 2: the cells of the Carrier run across");
}

#[test]
fn an_end_may_be_past_its_ship_only_if_every_end_is() {
    let past = "ship,start,end,direction\nCarrier,B2,G2,H\nBattleship,H4,H8,V\nCruiser,A9,D9,H\n\
                Submarine,D7,D4,up\nDestroyer,J1,J3,V";
    is_the_plain_fleet(past);
    is_refused("classic", &past.replace("J3", "J2"), "line 2: the end of the Carrier does not fit");
    is_refused("classic", &past.replace("G2", "B7"), "line 2: the end of the Carrier does not fit");
}

#[test]
fn a_lone_cell_beside_a_whole_fleet_is_a_title() {
    for title in ["A1", "9:05", "v2", "1 0"] {
        is_the_plain_fleet(&format!("{title}\n{PLAIN}"));
    }
}
