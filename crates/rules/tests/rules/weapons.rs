//! Blasts and torpedoes, and the wait between them.

use battleship_rules::{
    Cell, Game, IllegalMove, Move, Notation, Orientation, Outcome, Player, RebuiltView, Rules,
    RulesProblem, Side, Strike, Verdict,
};

use crate::support::{fleet, mirrored, refusal, shoot};

const SHIPS: &str = "ships = [{ name = 'Cutter', size = 3 }, { name = 'Buoy', size = 1 }]";
const WEAPONS: &str = "weapons = [{ name = 'Bomb', shape = ['###', '###', '###'] }, \
    { name = 'Blade', shape = ['####'], count = 2 }, { name = 'Torpedo', runs = true, count = 9 }]";
const FLEET: &str = "Cutter D5 H\nBuoy J10";

fn armed(keys: &str) -> Rules {
    Rules::from_toml(&format!("{keys}\n{SHIPS}\n{WEAPONS}")).unwrap()
}

fn alone(keys: &str) -> Game {
    Game::solitaire(Player::new("Ada"), &fleet(&armed(keys), FLEET))
}

/// Like `Torpedo A5 H`.
fn aim(rules: &Rules, text: &str) -> Strike {
    let [weapon, cell, way] = text.split(' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
    Strike {
        weapon: rules.weapon_named(weapon).unwrap().id(),
        cell: Notation::Letters.parse(cell, rules.grid()).unwrap(),
        orientation: Orientation::parse(way).unwrap(),
    }
}

/// The cells that were fired at, with `!` after each hit.
fn fire(game: &mut Game, text: &str) -> Result<String, IllegalMove> {
    let turn = game.strike(game.to_move().unwrap(), aim(game.rules(), text))?;
    let shots = turn
        .shots
        .iter()
        .map(|it| Notation::Letters.format(it.cell) + if it.outcome.is_hit() { "!" } else { "" });
    Ok(shots.collect::<Vec<_>>().join(" "))
}

#[test]
fn a_blast_fires_at_its_open_cells_and_counts_as_one_shot() {
    let mut game = alone("islands = ['D4']");
    shoot(&mut game, 4, 4);
    assert_eq!(fire(&mut game, "Bomb E5 H").unwrap(), "E4 F4 D5! F5! D6 E6 F6");
    let view = game.view(Side::First);
    assert!(matches!(view.log()[4].outcome, Outcome::Sunk(_)));
    assert_eq!([Player::shots, Player::hits].map(|it| it(view.player(Side::First))), [2, 2]);
    assert!(matches!(fire(&mut game, "Bomb A1 H"), Err(IllegalMove::UsedUp { .. })));
}

#[test]
fn a_blast_may_be_turned_and_may_hang_over_the_edge() {
    let mut game = alone("");
    assert_eq!(fire(&mut game, "Blade B2 V").unwrap(), "B1 B2 B3 B4");
    assert!(matches!(fire(&mut game, "Blade B2 V"), Err(IllegalMove::NothingInReach { .. })));
    assert_eq!(fire(&mut game, "Blade J1 H").unwrap(), "I1 J1");
}

#[test]
fn a_torpedo_passes_known_cells_and_stops_at_a_hit_or_an_island() {
    let mut game = alone("islands = ['H8', 'A9']");
    assert_eq!(fire(&mut game, "Torpedo A5 H").unwrap(), "A5 B5 C5 D5!");
    assert_eq!(fire(&mut game, "Torpedo A5 H").unwrap(), "E5!");
    assert_eq!(fire(&mut game, "Torpedo J8 H").unwrap(), "J8 I8");
    assert_eq!(fire(&mut game, "Torpedo B10 V").unwrap(), "B10 B9 B8 B7 B6 B4 B3 B2 B1");
    assert!(matches!(fire(&mut game, "Torpedo A9 H"), Err(IllegalMove::NothingInReach { .. })));
    for inland in ["Torpedo C3 H", "Torpedo A3 V", "Torpedo A3 R180"] {
        assert!(matches!(fire(&mut game, inland), Err(IllegalMove::NotFromAnEdge { .. })));
    }
    let torpedo = game.rules().weapon_named("torpedo").unwrap().id();
    assert_eq!(game.view(Side::First).arsenal().left(torpedo), 5);
    assert_eq!(alone("").view(Side::First).target().strikes(torpedo).count(), 40);
}

#[test]
fn each_player_waits_before_each_weapon_and_saves_nothing_up() {
    let mut game = mirrored(&armed("charge = 2"), FLEET);
    for column in 0..5 {
        let early = game.view(Side::First).check_strike(aim(game.rules(), "Bomb E8 H"));
        assert_eq!(matches!(early, Err(IllegalMove::Charging { .. })), column < 2);
        shoot(&mut game, column, 0);
        shoot(&mut game, column, 0);
    }
    fire(&mut game, "Bomb E8 H").unwrap();
    fire(&mut game, "Blade E8 H").unwrap();
    let before = game.clone();
    assert!(matches!(fire(&mut game, "Blade B3 H"), Err(IllegalMove::Charging { turns: 2, .. })));
    assert_eq!(game, before);
}

#[test]
fn a_weapon_takes_the_place_of_a_volley_and_a_hit_may_earn_a_turn() {
    let mut game = mirrored(&armed("salvo = true\nagain_on_hit = true"), FLEET);
    fire(&mut game, "Bomb E5 H").unwrap();
    assert_eq!(game.to_move(), Some(Side::First));
    fire(&mut game, "Torpedo J10 H").unwrap();
    assert_eq!(game.verdict(), Some(Verdict::Won(Side::First)));
}

#[test]
fn a_view_that_is_rebuilt_refuses_a_weapon_that_could_not_have_fired_so() {
    let rules = armed("");
    let (mut game, own) = (mirrored(&rules, FLEET), fleet(&rules, FLEET));
    let mut heard =
        RebuiltView::new(&rules, ["Ada", "Bo"].map(Player::new), Side::First, Some(&own));
    for (side, text) in
        [(Side::First, "Torpedo A5 H"), (Side::Second, "Bomb E5 H"), (Side::First, "Bomb B2 H")]
    {
        let strike = aim(&rules, text);
        let shots = game.play(side, &Move::Strike(strike)).unwrap().shots;
        let told: Vec<_> = shots.iter().map(|it| (it.cell, it.outcome, it.wreck)).collect();
        assert!(!heard.clone().add_strike(side, strike, &told[1..]), "{text}");
        let further = [&told[..], &[(Cell::new(4, 4), Outcome::Miss, None)]].concat();
        assert!(!heard.clone().add_strike(side, strike, &further), "{text}");
        assert!(heard.add_strike(side, strike, &told), "{text}");
    }
    assert_eq!(heard.view().log(), game.view(Side::First).log());
    assert_eq!(heard.view().arsenal(), game.view(Side::First).arsenal());
    assert!(heard.verify(&own).is_some());
}

#[test]
fn a_weapon_that_means_nothing_is_refused_at_its_line() {
    let with = |top: &str, keys: &str| {
        refusal(&format!("{top}\n{SHIPS}\n[[weapons]]\nname = 'Gun'\n{keys}"))
    };
    assert!(matches!(with("", ""), (3, RulesProblem::ShapeOrRuns { .. })));
    assert!(matches!(
        with("", "shape = ['##']\nruns = true"),
        (6, RulesProblem::ShapeOrRuns { .. })
    ));
    assert!(matches!(with("", "shape = ['#']"), (5, RulesProblem::WeakWeapon { volley: 1, .. })));
    assert!(matches!(
        with("volley = 3", "shape = ['###']"),
        (5, RulesProblem::WeakWeapon { volley: 3, .. })
    ));
    assert!(matches!(with("", "shape = ['#.#']"), (5, RulesProblem::BadShape { .. })));
    assert!(matches!(
        with("", "runs = true\ncount = 10"),
        (6, RulesProblem::OutOfRange { key: "count", .. })
    ));
    assert!(matches!(
        with("charge = -1", "runs = true"),
        (1, RulesProblem::OutOfRange { most: 40, .. })
    ));
    let too_late = "volley = 10\ncharge = 10";
    assert!(matches!(with(too_late, "runs = true"), (2, RulesProblem::OutOfRange { most: 9, .. })));
    let twice = "runs = true\n[[weapons]]\nname = 'gun'\nruns = true";
    assert!(matches!(with("", twice), (7, RulesProblem::WeaponTwice { .. })));
    assert!(matches!(
        refusal(&format!("charge = 2\n{SHIPS}")),
        (1, RulesProblem::ChargeWithoutWeapons)
    ));

    let like_a_cell = format!("{SHIPS}\nweapons = [{{ name = 'C4', runs = true }}]");
    assert!(matches!(refusal(&like_a_cell), (2, RulesProblem::WeaponLikeACell { .. })));

    let rim = "width = 3\nheight = 3\nislands = ['A1', 'B1', 'C1', 'A2', 'C2', 'A3', 'B3', 'C3']";
    assert!(matches!(with(rim, "runs = true"), (7, RulesProblem::NoOpenEdge { .. })));
    let many = (0..7).map(|it| format!("\n[[weapons]]\nname = 'Gun {it}'\nruns = true"));
    assert!(matches!(
        refusal(&many.fold(SHIPS.to_owned(), |all, it| all + &it)),
        (21, RulesProblem::TooManyWeapons)
    ));
}
