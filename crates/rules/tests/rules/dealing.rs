//! Random fleets against a list of every legal layout.

use std::collections::HashMap;

use battleship_rules::{Cell, Dice, Fleet, FleetDraft, Orientation, Preset, Seed, Ship};

use crate::support::house;

const DEALS_FOR_EACH_LAYOUT: u32 = 60;

fn list_layouts(draft: &mut FleetDraft, layouts: &mut HashMap<Vec<Ship>, u32>) {
    let Some((class, size)) = draft.remaining().next().map(|c| (c.id(), c.size())) else {
        layouts.insert(draft.finish().unwrap().ships().to_vec(), 0);
        return;
    };
    for placement in draft.rules().grid().placements(size) {
        if draft.place(class, placement.start(), placement.orientation()).is_ok() {
            list_layouts(draft, layouts);
            draft.undo();
        }
    }
}

/// How many standard deviations the chi-squared statistic of `deal` lies from a fair dealer's.
fn bias(start: &FleetDraft, deal: impl Fn(&mut Dice) -> Fleet) -> f64 {
    let mut seen = HashMap::new();
    list_layouts(&mut start.clone(), &mut seen);
    let layouts = u32::try_from(seen.len()).unwrap();
    let mut dice = Seed::from(1).dice();
    for _ in 0..layouts * DEALS_FOR_EACH_LAYOUT {
        *seen.get_mut(deal(&mut dice).ships()).expect("a legal layout") += 1;
    }
    let (expected, freedom) = (f64::from(DEALS_FOR_EACH_LAYOUT), f64::from(layouts - 1));
    let squares: f64 = seen.values().map(|&count| (f64::from(count) - expected).powi(2)).sum();
    ((squares / expected - freedom) / (2.0 * freedom).sqrt()).abs()
}

#[test]
fn every_layout_is_equally_likely() {
    for rules in [
        house((4, 3), true, &[("Long", 3, 1), ("Short", 2, 2)]),
        house((3, 3), true, &[("Red", 2, 1), ("Blue", 2, 1), ("Dot", 1, 2)]),
        house((5, 4), false, &[("Long", 3, 1), ("Short", 2, 1), ("Dot", 1, 2)]),
        // More cells than fit one bitboard.
        house((12, 11), false, &[("Long", 11, 1), ("Other", 12, 1)]),
    ] {
        let rules = rules.unwrap();
        let bias = bias(&FleetDraft::new(&rules), |dice| Fleet::random(&rules, dice));
        assert!(bias < 4.0, "{bias} for {rules:?}");
    }
}

#[test]
fn every_way_to_finish_a_fleet_is_equally_likely() {
    let rules = house((5, 5), false, &[("Long", 3, 1), ("Short", 2, 3)]).unwrap();
    let mut start = FleetDraft::new(&rules);
    start.place(rules.classes()[1].id(), Cell::new(0, 0), Orientation::Vertical).unwrap();
    let fill = |dice: &mut Dice| {
        let mut draft = start.clone();
        draft.fill_at_random(dice).unwrap();
        draft.finish().unwrap()
    };
    assert!(bias(&start, fill) < 4.0);
}

#[test]
fn placing_ship_after_ship_would_be_caught() {
    let rules = house((4, 3), true, &[("Long", 3, 1), ("Short", 2, 2)]).unwrap();
    let one_by_one = |dice: &mut Dice| {
        let mut draft = FleetDraft::new(&rules);
        for class in rules.ships() {
            let mut places: Vec<_> = rules.grid().placements(class.size()).collect();
            dice.shuffle(&mut places);
            places.iter().find(|p| draft.place(class.id(), p.start(), p.orientation()).is_ok());
        }
        draft.finish().unwrap()
    };
    assert!(bias(&FleetDraft::new(&rules), one_by_one) > 4.0);
}

#[test]
fn every_preset_deals_legal_fleets_that_follow_from_the_seed() {
    for rules in Preset::all().iter().map(Preset::rules) {
        let [first, again, other] =
            [1, 1, 2].map(|n| Fleet::random(rules, &mut Seed::from(n).dice()));
        assert!(first == again && first != other);
        assert_eq!(Fleet::from_positions(rules, &first.positions()), Ok(first));
    }
}
