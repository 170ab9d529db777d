//! Cells that hold no ship and take no shot.

use battleship_rules::{
    Cell, Chart, ChartError, Fleet, FleetDraft, FleetError, IllegalMove, Mark, Orientation,
    Outcome, Rules, RulesProblem, Seed, Side,
};

use crate::support::{mirrored, refusal};

const RAFT: &str = "ships = [{ name = 'Raft', size = 2 }]";

#[test]
fn islands_are_written_in_the_files_own_coords() {
    for (coords, island) in
        [("letters", "b7"), ("row-letters", "G2"), ("xy", "1 6"), ("row-col", "6,1")]
    {
        let rules =
            Rules::from_toml(&format!("coords = '{coords}'\nislands = ['{island}']\n{RAFT}"));
        assert!(rules.unwrap().islands().iter().eq([Cell::new(1, 6)]), "{coords}");
    }
}

#[test]
fn a_shot_at_an_island_costs_nothing_even_where_a_repeat_does() {
    let rules =
        Rules::from_toml(&format!("repeat_shot = 'lose-turn'\nislands = ['B1']\n{RAFT}")).unwrap();
    let (mut game, island) = (mirrored(&rules, "Raft C1 H"), Cell::new(1, 0));
    assert!(matches!(game.fire(Side::First, &[island]), Err(IllegalMove::Island { .. })));
    assert_eq!(game.to_move(), Some(Side::First));

    let mut chart = Chart::new(&rules);
    assert_eq!((chart.mark(island), chart.open().len()), (Mark::Island, 99));
    assert_eq!(chart.record(island, Outcome::Miss), Err(ChartError::Island));
    assert_eq!(chart.record_unordered(island, Outcome::Miss), Err(ChartError::Island));
    chart.record_unordered(Cell::new(0, 0), Outcome::Miss).unwrap();
    assert_eq!(chart.mark(island), Mark::Island);
}

#[test]
fn a_ship_may_touch_an_island_but_not_lie_on_one() {
    let rules = Rules::from_toml(&format!("touching = false\nislands = ['B1']\n{RAFT}")).unwrap();
    let (raft, mut draft) = (rules.classes()[0].id(), FleetDraft::new(&rules));
    let aground = draft.place(raft, Cell::new(0, 0), Orientation::Horizontal);
    assert!(matches!(aground, Err(FleetError::OnIsland { .. })));
    assert_eq!(draft.place(raft, Cell::new(0, 0), Orientation::Vertical), Ok(()));
}

#[test]
fn a_fleet_that_fills_the_sea_is_dealt_around_the_islands() {
    let ships = "[{ name = 'Ell', shape = ['#.', '##'], count = 21 }]";
    let rules =
        Rules::from_toml(&format!("width = 8\nheight = 8\nislands = ['C4']\nships = {ships}"))
            .unwrap();
    for seed in 0..3 {
        let fleet = Fleet::random(&rules, &mut Seed::from(seed).dice());
        assert_eq!(Fleet::from_positions(&rules, &fleet.positions()), Ok(fleet));
    }
}

#[test]
fn bad_islands_are_refused_at_their_line() {
    let with =
        |islands: &str| refusal(&format!("width = 2\nheight = 2\nislands = [{islands}]\n{RAFT}"));
    assert!(matches!(with("'A1',\n'C1'"), (4, RulesProblem::BadIsland(_))));
    // Two cells might be meant as the ends of a row.
    assert!(matches!(with("'A1-B1'"), (3, RulesProblem::BadIsland(_))));
    assert!(matches!(
        with("'A1', 'B2'"),
        (3, RulesProblem::CrowdedByIslands { is_proved: true, .. })
    ));
    assert!(matches!(with(&["'A1'"; 201].join(",")), (3, RulesProblem::TooManyIslands)));
}
