use battleship_rules::{Cell, Game, IllegalMove, Mark, Outcome, Preset, Rules, Shape, Side};

use crate::support::{mirrored, preset, shoot, sunk};

const CLASSIC: &str = "Carrier A1 H\nBattleship A2 H\nCruiser A3 H\nSubmarine A4 H\nDestroyer A5 H";

fn describe(rules: &Rules) -> String {
    let flags = [
        (rules.touching(), " touching"),
        (rules.salvo(), " salvo"),
        (rules.again_on_hit(), " again"),
        (rules.show_wrecks(), " wrecks"),
    ];
    let flags: String = flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
    let ships: Vec<_> = (rules.classes().iter())
        .map(|class| {
            format!("{} {} {}{}", class.count(), class.name(), class.symbol(), class.size())
        })
        .collect();
    format!(
        "{}x{} {:?}{flags} {:?} {:?} {:?}: {}",
        rules.grid().columns(),
        rules.grid().rows(),
        rules.boards(),
        rules.repeat_shot(),
        rules.announce(),
        rules.notation(),
        ships.join(", ")
    )
}

#[test]
fn each_preset_is_the_game_that_it_names() {
    let described: Vec<_> =
        Preset::all().iter().map(|p| format!("{} {}", p.name(), describe(p.rules()))).collect();
    let classic = "1 Carrier C5, 1 Battleship B4, 1 Cruiser R3, 1 Submarine S3, 1 Destroyer D2";
    let expected = [
        "duel 10x10 Own touching again Retry Sunk Xy: \
         1 Carrier C5, 1 Battleship B4, 1 Submarine S3, 1 Patrol Boat P2",
        "shared 10x10 Shared touching LoseTurn Sunk RowCol: \
         3 Small Battleship S1, 2 Medium Battleship M2, 1 Large Battleship L3",
        "shared-pairs 10x10 Shared touching LoseTurn Sunk RowCol: 5 Battleship B2",
        "shared-bounty 10x10 Shared touching LoseTurn Sunk RowCol: \
         3 Small Battleship S1, 2 Medium Battleship M2, 1 Large Battleship L3",
        &format!("classic 10x10 Own touching Retry Sunk Letters: {classic}"),
        "hasbro 10x10 Own touching Retry Hit Letters: \
         1 Carrier C5, 1 Battleship B4, 1 Destroyer D3, 1 Submarine S3, 1 Patrol Boat P2",
        &format!("milton-bradley 10x10 Own touching Retry Hit RowLetters: {classic}"),
        &format!("salvo 10x10 Own touching salvo Retry Sunk Letters: {classic}"),
        "islands 10x10 Own touching Retry Sunk Letters: \
         1 Carrier C5, 1 Battleship B5, 1 Cruiser R3, 1 Destroyer D2",
        &format!("arsenal 10x10 Own touching Retry Sunk Letters: {classic}"),
        "russian 10x10 Own again Retry Sunk Letters: \
         1 Battleship B4, 2 Cruiser C3, 3 Destroyer D2, 4 Submarine S1",
        "german 10x10 Own again Retry Sunk Letters: \
         1 Battleship B5, 2 Cruiser C4, 3 Destroyer D3, 4 Submarine S2",
        "sea-battle-8 8x8 Own again Retry Sunk Letters: 1 Battleship B4, 3 Cruiser C3, 3 Destroyer D2",
        "sea-battle-9 9x9 Own again Retry Sunk Letters: 3 Battleship B4, 5 Cruiser C3",
        "sea-battle-10 10x10 Own again wrecks Retry Sunk Letters: \
         1 Battleship B4, 2 Cruiser C3, 3 Destroyer D2, 4 Submarine S1",
    ];
    assert_eq!(described, expected);
}

#[test]
fn the_presets_with_extras_have_them() {
    let rows = |shape: Shape| shape.rows().join("/");
    let islands = preset("islands");
    let shapes: Vec<_> = islands.classes().iter().map(|class| rows(class.shape())).collect();
    assert_eq!(shapes, ["###/.#./.#.", "#../#../###", "###", "##"]);
    assert_eq!(islands.islands().groups(islands.grid()).count(), 5);

    let weapons = preset("arsenal").weapons().iter();
    let weapons = weapons.map(|it| {
        format!("{} {} {}", it.count(), it.name(), it.blast().map_or("runs".into(), rows))
    });
    assert!(weapons.eq(["1 Bomb ###/###/###", "2 Missile .#./###/.#.", "1 Torpedo runs"]));
    assert!(preset("shared-bounty").classes().iter().all(|class| class.points() == class.size()));
}

#[test]
fn a_copy_of_a_preset_is_recognised_as_that_preset() {
    for preset in Preset::all() {
        let copy = Rules::from_toml(preset.toml()).unwrap();
        assert_eq!(Preset::matching(&copy).map(Preset::name), Some(preset.name()));
    }
}

#[test]
fn hasbro_names_a_ship_on_every_hit() {
    let rules = preset("hasbro");
    let layout = "Carrier A1 H\nBattleship A2 H\nDestroyer A3 H\nSubmarine A4 H\nPatrolBoat A5 H";
    let mut game = mirrored(rules, layout);
    assert_eq!(shoot(&mut game, 1, 2), Outcome::Hit(sunk(rules, "Destroyer").class()));
    assert_eq!(game.to_move(), Some(Side::Second));
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_is_resolved_in_order() {
    let mut game = mirrored(preset("salvo"), CLASSIC);
    let volley = [[1, 4], [9, 9], [0, 4], [0, 0], [9, 8]].map(Cell::from);
    assert!(matches!(
        game.fire(Side::First, &volley[..4]),
        Err(IllegalMove::WrongCount { due: 5, .. })
    ));
    let twice = [volley[0]; 5];
    assert!(matches!(game.fire(Side::First, &twice), Err(IllegalMove::TwiceInVolley { .. })));
    let told: Vec<_> =
        game.fire(Side::First, &volley).unwrap().shots.iter().map(|s| s.outcome).collect();
    let (hit, miss) = (Outcome::Hit(None), Outcome::Miss);
    assert_eq!(told, [hit, miss, sunk(preset("salvo"), "Destroyer"), hit, miss]);
    assert_eq!(game.view(Side::Second).shots_due(), 4);
}

#[test]
fn a_salvo_shrinks_to_the_open_cells() {
    let toml = "width = 2\nheight = 2\nsalvo = true\n[[ships]]\nname = 'Raft'\nsize = 1\ncount = 3";
    let mut game = mirrored(&Rules::from_toml(toml).unwrap(), "Raft A1\nRaft B1\nRaft A2");
    game.fire(Side::First, &[[1, 1], [0, 0], [1, 0]].map(Cell::from)).unwrap();
    shoot(&mut game, 1, 1);
    assert_eq!(game.view(Side::First).own_board().unwrap().afloat(), 3);
    assert_eq!(game.view(Side::First).shots_due(), 1);
}

fn two_apart(announce: &str) -> Game {
    let toml = format!(
        "touching = false\nagain_on_hit = true\nannounce = '{announce}'\n[[ships]]\nname = 'Raft'\nsize = 2\ncount = 2"
    );
    let mut game = mirrored(&Rules::from_toml(&toml).unwrap(), "Raft B2 H\nRaft H8 V");
    shoot(&mut game, 1, 1);
    shoot(&mut game, 2, 1);
    game
}

#[test]
fn water_beside_a_wreck_is_marked_and_counts_as_a_repeat() {
    let mut game = two_apart("sunk");
    let chart = game.view(Side::First).target();
    assert_eq!(chart.rules().grid().cells().filter(|&c| chart.mark(c) == Mark::Water).count(), 10);
    let refusal = game.fire(Side::First, &[Cell::new(3, 2)]);
    assert!(matches!(refusal, Err(IllegalMove::KnownWater { .. })));
}

#[test]
fn where_nothing_is_announced_no_sinking_shows() {
    let game = two_apart("none");
    let view = game.view(Side::First);
    assert_eq!(view.log()[1].outcome, Outcome::Hit(None));
    assert_eq!((view.target().open().len(), view.player(Side::First).score()), (98, 0));
}

#[test]
fn a_wreck_among_touching_ships_is_outlined_only_once_that_follows() {
    let layout = CLASSIC.replace("Submarine A4 H", "Submarine C5 H");
    let mut game = mirrored(preset("classic"), &layout);
    let mut marks_after = |x| {
        shoot(&mut game, x, 4);
        shoot(&mut game, x, 9);
        [0, 1, 2].map(|x| game.view(Side::First).target().mark(Cell::new(x, 4)))
    };
    marks_after(0);
    marks_after(2);
    assert_eq!(marks_after(1), [Mark::Hit, Mark::Wreck, Mark::Hit]);
    marks_after(3);
    assert_eq!(marks_after(4), [Mark::Wreck; 3]);
}
