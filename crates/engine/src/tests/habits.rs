//! Ways of hiding a fleet, and what `expert` makes of them.

use battleship_formats::FromText;
use battleship_rules::{Cell, Chart, Fleet, Outcome, Rules, Seed, Ship};

use super::positions::{draft, mean, preset, signature, sink};
use crate::inference::CellWeights;
use crate::{Bot, Habits, Level, Odds, Placer, Situation};

fn fleets(placer: Placer, seed: u64) -> impl Iterator<Item = Fleet> {
    let (dealer, mut dice) = (placer.dealer(preset("classic")).unwrap(), Seed::from(seed).dice());
    std::iter::repeat_with(move || dealer.deal(&mut dice))
}

fn having_seen(fleets: impl Iterator<Item = Fleet>) -> Habits {
    let mut habits = Habits::default();
    fleets.for_each(|fleet| habits.learn(&fleet));
    habits
}

fn expert_needs(habits: &Habits, fleets: impl Iterator<Item = Fleet>) -> f64 {
    mean(fleets.map(|fleet| sink(Level::Expert, habits, &fleet, 1).history().len()))
}

#[test]
fn weighted_placers_use_each_cell_as_often_as_their_weights_say() {
    let chart = Chart::new(preset("classic"));
    let by_cells = |weights| {
        let odds = Odds::given(&chart, &weights).unwrap();
        chart.open().iter().map(|cell| odds.at(cell)).collect()
    };
    for (placer, odds) in [
        (Placer::People, by_cells(CellWeights::PEOPLE)),
        (Placer::Rim, by_cells(CellWeights::Rim(3.0))),
        (Placer::Expert, super::equilibrium::odds_at_the_start(chart.rules())),
    ] {
        let dealt: Vec<_> = fleets(placer, 1).take(4000).collect();
        for (cell, chance) in chart.open().iter().zip(odds) {
            let uses = |fleet: &Fleet| {
                fleet.ships().iter().filter(|ship| ship.placement().covers(cell)).count()
            };
            assert!((mean(dealt.iter().map(uses)) - chance).abs() < 0.03, "{placer} {cell:?}");
        }
    }
}

#[test]
fn the_weights_for_people_give_the_published_table() {
    let odds = Odds::given(&Chart::new(preset("classic")), &CellWeights::PEOPLE).unwrap();
    let shown =
        [(0, 0), (2, 0), (3, 1), (5, 5)].map(|(x, y)| format!("{:.3}", odds.at(Cell::new(x, y))));
    assert_eq!(shown, ["0.178", "0.194", "0.170", "0.156"]);
}

#[test]
fn apart_fleets_never_touch_and_need_room() {
    for fleet in fleets(Placer::Apart, 1).take(200) {
        for ship in fleet.ships().iter().map(|ship| ship.placement()) {
            let near = fleet
                .ships()
                .iter()
                .filter(|other| other.placement().cells().any(|cell| ship.reaches(cell)));
            assert_eq!(near.count(), 1);
        }
    }
    assert!(Placer::Apart.dealer(&Rules::try_from(draft(2, 2, &[(2, 2)])).unwrap()).is_err());
}

#[test]
fn expert_learns_edges_and_spacing() {
    for (placer, least_saved) in [(Placer::Rim, 6.0), (Placer::Apart, 2.0)] {
        let needs = |habits| expert_needs(&habits, fleets(placer, 2).take(60));
        let saved = needs(Habits::default()) - needs(having_seen(fleets(placer, 1).take(12)));
        assert!(saved > least_saved, "{placer}: {saved}");
    }
}

#[test]
fn under_salvo_rules_expert_looks_by_the_edges_for_a_fleet_that_was_chosen() {
    let rules = preset("salvo");
    let shots_on_the_rim = |habits| {
        let mut bot = Bot::new(Level::Expert, rules, Seed::from(1), &habits);
        let is_on_the_rim =
            |cell: &&Cell| matches!((cell.row, cell.column), (0 | 9, _) | (_, 0 | 9));
        bot.aim(Situation::new(&Chart::new(rules), 16)).iter().filter(is_on_the_rim).count()
    };
    let [dealt, chosen] = [Habits::of_random_fleets(), Habits::default()].map(shots_on_the_rim);
    assert!(chosen > dealt + 1, "{chosen} against {dealt}");
}

/// Of 30 random fleets, the one that the hunt on `chart` would have come to last.
fn hidden_from(chart: &Chart, seed: u64) -> Fleet {
    let found = |ship: &Ship| {
        chart.history().iter().take_while(|&&(cell, _)| !ship.placement().covers(cell)).count()
    };
    let lateness = |fleet: &Fleet| fleet.ships().iter().map(found).sum::<usize>();
    fleets(Placer::Uniform, seed).take(30).max_by_key(lateness).unwrap()
}

#[test]
fn expert_notices_an_opponent_who_hides_from_its_last_hunt() {
    let needs = |learn: fn(&mut Habits, &Fleet, &Chart)| {
        let (mut habits, mut chart) = (Habits::default(), Chart::new(preset("classic")));
        mean((0..40).map(|game| {
            let fleet = hidden_from(&chart, game);
            chart = sink(Level::Expert, &habits, &fleet, game);
            learn(&mut habits, &fleet, &chart);
            chart.history().len()
        }))
    };
    let (watchful, blind) =
        (needs(Habits::learn_game), needs(|habits, fleet, _| habits.learn(fleet)));
    assert!(watchful < blind - 3.0, "{watchful} against {blind}");
}

#[test]
fn stored_habits_load_with_hunts_or_without() {
    let fleet = fleets(Placer::Uniform, 1).next().unwrap();
    let positions = serde_json::to_string(&fleet.positions()).unwrap();
    let without = format!(r#"{{"person":false,"fleets":[{positions}]}}"#);
    let mut habits: Habits = serde_json::from_str(&without).unwrap();
    assert_eq!(habits, having_seen(std::iter::once(fleet.clone())));
    assert_eq!(serde_json::to_string(&habits).unwrap(), without);

    habits.learn_game(&fleet, &sink(Level::Easy, &habits, &fleet, 1));
    let with = serde_json::to_string(&habits).unwrap();
    assert_eq!(serde_json::from_str::<Habits>(&with).unwrap(), habits);

    // More hunts than fleets, with a cell off the board and one fired at twice.
    let odd =
        format!(r#"{{"person":false,"fleets":[{positions}],"hunts":[[],[[25,25],[1,1],[1,1]]]}}"#);
    assert!(sink(Level::Expert, &serde_json::from_str(&odd).unwrap(), &fleet, 1).is_cleared());
}

#[test]
fn expert_knows_a_fleet_again_and_is_not_lost_when_it_changes() {
    let same = || fleets(Placer::Uniform, 1).take(1);
    let habits = having_seen(same().chain(same()).chain(same()));
    assert!(expert_needs(&habits, same()) <= 19.0);
    assert!(expert_needs(&habits, fleets(Placer::Uniform, 2).take(20)) < 52.0);
}

#[test]
fn only_the_latest_fleets_are_remembered_and_other_rules_are_ignored() {
    let habits = having_seen(fleets(Placer::Rim, 1).take(Habits::MEMORY + 5));
    assert_eq!(habits.fleets_seen(), Habits::MEMORY);
    let duel = Fleet::random(preset("duel"), &mut Seed::from(1).dice());
    assert_eq!(
        sink(Level::Expert, &habits, &duel, 1),
        sink(Level::Expert, &Habits::default(), &duel, 1)
    );
}

#[test]
fn an_old_fleet_is_given_up_when_a_name_disproves_it() {
    let rules = preset("hasbro");
    let text = "Carrier A1 H\nBattleship J5 V\nDestroyer A10 H\nSubmarine F10 H\nPatrolBoat D7 V";
    let fleet = Fleet::from_text(rules, text).unwrap();
    let habits = having_seen(std::iter::repeat_n(fleet.clone(), 4));
    let follows_it_after = |name, second: fn(_) -> Outcome| {
        let (mut chart, class) = (Chart::new(rules), Some(rules.class_named(name).unwrap().id()));
        chart.record(Cell::new(0, 0), Outcome::Hit(class)).unwrap();
        chart.record(Cell::new(1, 0), second(class)).unwrap();
        let mut expert = Bot::new(Level::Expert, rules, Seed::from(1), &habits);
        let shot = expert.aim(Situation::new(&chart, 1))[0];
        fleet.ships().iter().any(|ship| ship.placement().covers(shot))
    };
    assert!(follows_it_after("Carrier", Outcome::Hit));
    assert!(!follows_it_after("PatrolBoat", Outcome::Sunk));
}

#[test]
fn the_signature_of_play_with_habits_is_unchanged() {
    let learned =
        having_seen(fleets(Placer::Apart, 1).take(3).chain(fleets(Placer::Apart, 1).take(1)));
    let signatures = [Habits::of_person(), learned].map(|habits| {
        let charts =
            fleets(Placer::Apart, 2).take(3).map(|fleet| sink(Level::Expert, &habits, &fleet, 1));
        signature(charts.flat_map(|chart| chart.history().to_vec()).map(|(cell, _)| cell))
    });
    assert_eq!(signatures, [3_323_559_820, 1_154_886_390]);
}
