//! Ships that are not straight, and ships that are worth more than a point.

use std::collections::{HashMap, HashSet};

use battleship_rules::{
    Cell, Fleet, FleetDraft, FleetError, Grid, Mark, Orientation, Outcome, Placement, Rules,
    RulesDraft, RulesProblem, Seed, Shape, ShapeError, Side, Verdict,
};

use crate::support::{fleet, game, mirrored, preset, refusal, shoot};

const HOOK: &str = "ships = [{ name = 'Hook', shape = ['#.', '#.', '##'] }]";

#[test]
fn each_orientation_is_the_turn_that_its_name_says() {
    let hook = Shape::drawn(&["#.", "#.", "##"]).unwrap();
    let drawn = Orientation::ALL.map(|it| format!("{it} {}", hook.turned(it).rows().join("/")));
    let expected = [
        "H #./#./##",
        "V ###/#..",
        "R180 ##/.#/.#",
        "R270 ..#/###",
        "M0 .#/.#/##",
        "M90 #../###",
        "M180 ##/#./#.",
        "M270 ###/..#",
    ];
    assert_eq!(drawn, expected);
    for orientation in Orientation::ALL {
        assert_eq!(Orientation::parse(&orientation.to_string()), Some(orientation));
    }
}

#[test]
fn turns_that_cover_the_same_cells_are_one_placement() {
    let grid = Grid::new(10, 10).unwrap();
    for (rows, count) in [
        (&["##", "##"][..], 81),
        (&[".#.", "###", ".#."], 64),
        (&["###", ".#.", ".#."], 256),
        (&[".##", "##."], 288),
        (&["#.", "#.", "##"], 576),
    ] {
        let shape = Shape::drawn(rows).unwrap();
        let all: Vec<_> = grid.placements(shape).collect();
        let cells: HashSet<Vec<Cell>> = all.iter().map(|at| at.cells().collect()).collect();
        assert_eq!((all.len(), cells.len()), (count, count), "{rows:?}");
        for cell in grid.cells() {
            let over: HashSet<_> = all.iter().copied().filter(|at| at.covers(cell)).collect();
            assert_eq!(grid.placements_through(cell, shape).collect::<HashSet<_>>(), over);
        }
        for at in all {
            assert_eq!(Placement::of(&at.cells().collect::<Vec<_>>()), Some(at));
            let is_near = |cell| at.covers(cell) || grid.around(cell).any(|it| at.covers(it));
            assert!(grid.cells().all(|cell| at.reaches(cell) == is_near(cell)));
        }
    }
}

#[test]
fn a_drawing_may_be_ragged_and_have_a_margin() {
    let tee = Shape::drawn(&["###", ".#."]);
    assert_eq!(Shape::drawn(&["", " XXX ", "  x", "-----"]), tee);
    assert_eq!(Shape::drawn(&["#.", ".#"]), Err(ShapeError::InPieces));
    assert_eq!(Shape::drawn(&["#######", "######"]), Err(ShapeError::TooLarge));
    assert_eq!(Shape::drawn(&["..."]), Err(ShapeError::Empty));
    assert_eq!(Shape::drawn(&["#0#"]), Err(ShapeError::Stray('0')));
    // The widest box that twelve cells can span.
    let widest = ["######", "#", "#", "#", "#", "#", "#"];
    assert_eq!(Shape::drawn(&widest).unwrap().turned(Orientation::R180).cells().count(), 12);
}

#[test]
fn a_straight_drawing_is_the_same_as_a_size() {
    let of = |keys| Rules::from_toml(&format!("ships = [{{ name = 'Raft', {keys} }}]")).unwrap();
    assert_eq!(of("shape = ['#', '#', '#']"), of("size = 3"));
    assert_eq!(of("shape = ['###'], size = 3"), of("size = 3"));
}

#[test]
fn a_ship_starts_at_its_first_cell_and_may_not_hang_off_the_left() {
    let rules = Rules::from_toml(HOOK).unwrap();
    let (hook, mut draft) = (rules.classes()[0].id(), FleetDraft::new(&rules));
    let off = draft.place(hook, Cell::new(1, 0), Orientation::R270);
    assert!(matches!(off, Err(FleetError::PartlyOffBoard { .. })));
    let square = Placement::of(&[(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Cell::new(x, y)));
    assert!(matches!(draft.place_at(hook, square.unwrap()), Err(FleetError::WrongShape { .. })));
    draft.place(hook, Cell::new(2, 0), Orientation::R270).unwrap();
    assert_eq!(draft.finish().unwrap().to_string(), "Hook 2 0 R270\n");
}

#[test]
fn a_wreck_clears_only_the_water_around_its_own_cells() {
    let keys = "touching = false\nships = [{ name = 'Hook', shape = ['#..', '#..', '###'] }, { name = 'Buoy', size = 1 }]";
    // The buoy is inside the hook's box.
    let mut game = mirrored(&Rules::from_toml(keys).unwrap(), "Hook A1 H\nBuoy C1");
    for (column, row) in [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)] {
        shoot(&mut game, column, row);
        shoot(&mut game, 9, 5 + column + row);
    }
    let chart = game.view(Side::First).target();
    assert_eq!([1, 2].map(|column| chart.mark(Cell::new(column, 0))), [Mark::Water, Mark::Open]);
    assert_eq!(chart.known_wrecks().count(), 1);
}

#[test]
fn bent_ships_among_islands_are_dealt_evenly() {
    let keys = "width = 4\nheight = 3\nislands = ['B2']\nships = [{ name = 'Ell', shape = ['#.', '##'] }, { name = 'Raft', size = 2 }]";
    let (rules, mut dice) = (Rules::from_toml(keys).unwrap(), Seed::from(1).dice());
    let [ells, rafts] =
        [0, 1].map(|it| rules.placements(rules.classes()[it].shape()).collect::<Vec<_>>());
    let beside = |ell: &Placement| {
        rafts.iter().filter(|it| !it.cells().any(|cell| ell.covers(cell))).count()
    };
    let (layouts, mut seen) = (ells.iter().map(beside).sum::<usize>(), HashMap::new());
    for _ in 0..200 * layouts {
        *seen.entry(Fleet::random(&rules, &mut dice).to_string()).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), layouts);
    assert!(seen.values().all(|count| (145..260).contains(count)), "{seen:?}");
}

#[test]
fn the_new_presets_survive_being_stored() {
    for name in ["islands", "arsenal", "shared-bounty"] {
        let rules = preset(name).with_notation(battleship_rules::Notation::RowLetters);
        assert_eq!(Rules::try_from(RulesDraft::from(rules.clone())).as_ref(), Ok(&rules));
        let fleet = Fleet::random(&rules, &mut Seed::from(1).dice());
        assert_eq!(Fleet::from_positions(&rules, &fleet.positions()), Ok(fleet));
    }
}

#[test]
fn the_dearer_ship_outscores_two_cheap_ones() {
    let ships =
        "[{ name = 'Buoy', size = 1, count = 2 }, { name = 'Prize', size = 1, points = 3 }]";
    let rules = Rules::from_toml(&format!("boards = 'shared'\nships = {ships}")).unwrap();
    let mut game = game(&[fleet(&rules, "Buoy A1\nPrize B1\nBuoy C1")]);
    assert!(matches!(shoot(&mut game, 0, 0), Outcome::Sunk(_)));
    assert_eq!(game.view(Side::First).target().points_left(), 4);
    shoot(&mut game, 1, 0);
    shoot(&mut game, 2, 0);
    assert_eq!(Side::BOTH.map(|side| game.view(side).player(side).score()), [2, 3]);
    assert_eq!(game.verdict(), Some(Verdict::Won(Side::Second)));
}

#[test]
fn a_bad_shape_or_price_is_refused_at_its_line() {
    let ship =
        |keys: &str| refusal(&format!("width = 4\nheight = 4\n[[ships]]\nname = 'Hook'\n{keys}"));
    assert!(matches!(
        ship("shape = ['#.#']"),
        (5, RulesProblem::BadShape { cause: ShapeError::InPieces, .. })
    ));
    assert!(matches!(ship("shape = ['#####', '#']"), (5, RulesProblem::ShapeTooWide { .. })));
    assert!(matches!(
        ship("shape = ['##', '#']\nsize = 2"),
        (6, RulesProblem::SizeAndShape { .. })
    ));
    assert!(matches!(ship(""), (3, RulesProblem::ShipSize { size: 0, .. })));
    assert!(matches!(ship("size = 2\npoints = 2"), (6, RulesProblem::PointsOnOwnBoards)));
    assert!(matches!(
        ship("size = 2\npoints = 0"),
        (6, RulesProblem::OutOfRange { key: "points", .. })
    ));
    let twins = "size = 3\n[[ships]]\nname = 'hook'\nshape = ['##', '#']";
    assert!(matches!(ship(twins), (7, RulesProblem::UnlikeNamesakes { .. })));
    let many = (0..11).map(|it| format!("[[ships]]\nname = 'S{it}'\nshape = ['##', '#']"));
    assert!(matches!(
        refusal(&many.collect::<Vec<_>>().join("\n")),
        (33, RulesProblem::TooManyShapes)
    ));
}
