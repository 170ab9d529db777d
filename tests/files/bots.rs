//! The built-in players, under random house rules.

use battleship_engine::{Bot, Habits, Level};
use battleship_rules::{
    Announce, Boards, Fleet, Game, Player, RepeatShot, Rules, RulesDraft, Seed, Shape, ShipDraft,
    Side, WeaponDraft,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn any_rules() -> impl Strategy<Value = Rules> {
    let ships = prop::collection::vec((1..=4_i64, 1..=2_i64), 1..=3);
    let announce = select(&[Announce::Sunk, Announce::Hit, Announce::None][..]);
    let drafts = (2..=6_i64, 2..=6_i64, any::<[bool; 4]>(), announce, ships, any::<[bool; 4]>());
    drafts.prop_filter_map("not valid rules", |(width, height, flags, announce, ships, extras)| {
        let (mut draft, shared);
        draft = RulesDraft::default();
        (draft.width, draft.height, draft.announce) = (width, height, announce);
        [draft.touching, draft.salvo, draft.again_on_hit, shared] = flags;
        draft.boards = if shared { Boards::Shared } else { Boards::Own };
        // So that the referee refuses a wasted shot.
        draft.repeat_shot = RepeatShot::Retry;
        let named = ships.iter().zip(["Ark", "Barge", "Canoe"]);
        draft.ships =
            named.map(|(&(size, count), name)| ShipDraft::new(name, size, count)).collect();
        let [is_bent, has_island, has_points, has_weapons] = extras;
        if is_bent {
            (draft.ships[0].size, draft.ships[0].shape) = (3, Some(vec!["##".into(), "#.".into()]));
        }
        draft.islands.extend(has_island.then(|| "B2".into()));
        draft.ships[0].points += i64::from(has_points && shared);
        if has_weapons {
            let blast = Shape::drawn(&["##.", ".##"]).ok();
            draft.weapons =
                vec![WeaponDraft::new("Bomb", blast, 2), WeaponDraft::new("Eel", None, 1)];
            draft.charge = 1;
        }
        Rules::try_from(draft).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bot_fires_illegally(rules in any_rules(), levels in [select(Level::ALL), select(Level::ALL)], seed: u64) {
        let seed = Seed::from(seed);
        let mut dice = seed.dice();
        let fleets = match rules.boards() {
            Boards::Own => levels.map(|level| level.place(&rules, &mut dice)).to_vec(),
            Boards::Shared => vec![Fleet::random(&rules, &mut dice)],
        };
        let mut game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).unwrap();
        let mut bots = Side::BOTH.map(|side| {
            Bot::new(levels[side.index()], &rules, seed.branch(side as u64), &Habits::of_person())
        });
        while let Some(side) = game.to_move() {
            let chosen = bots[side.index()].play(game.view(side).into());
            prop_assert_eq!(game.play(side, &chosen).err(), None);
        }
    }
}
