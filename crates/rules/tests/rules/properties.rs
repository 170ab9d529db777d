//! What holds for any rules and any game.

use battleship_rules::{
    Announce, Boards, Cell, Chart, Dice, Fleet, Game, Mark, Notation, Outcome, RepeatShot, Rules,
    RulesDraft, Seed, ShipDraft, Side, Verdict,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{game, seeded};

fn any_rules(longest_side: i64) -> impl Strategy<Value = Rules> {
    let name = "[A-Ca-chHxé0-2 #;'()._-]{1,6}|Ship|Row|Down";
    let ships = prop::collection::vec((name, 1..=4_i64, 1..=2_i64), 1..=4);
    let choices = (
        select(&[Boards::Own, Boards::Shared][..]),
        select(&[RepeatShot::Retry, RepeatShot::LoseTurn][..]),
        select(&[Announce::Sunk, Announce::Hit, Announce::None][..]),
        select(&[Notation::Letters, Notation::Xy, Notation::RowCol][..]),
    );
    let drafts = (2..=longest_side, 2..=longest_side, any::<[bool; 3]>(), choices, ships);
    drafts.prop_filter_map("not valid rules", |(width, height, flags, choices, ships)| {
        let mut draft = RulesDraft::default();
        (draft.width, draft.height) = (width, height);
        [draft.touching, draft.salvo, draft.again_on_hit] = flags;
        (draft.boards, draft.repeat_shot, draft.announce, draft.coords) = choices;
        draft.ships = ships.iter().map(|(name, size, n)| ShipDraft::new(name, *size, *n)).collect();
        Rules::try_from(draft).ok()
    })
}

fn deal(rules: &Rules, dice: &mut Dice) -> Vec<Fleet> {
    let boards = if rules.boards() == Boards::Shared { 1 } else { 2 };
    (0..boards).map(|_| Fleet::random(rules, dice)).collect()
}

fn open_volley(game: &Game, side: Side, dice: &mut Dice) -> Vec<Cell> {
    let view = game.view(side);
    let mut open: Vec<Cell> = view.target().open().iter().collect();
    dice.shuffle(&mut open);
    open[..view.shots_due()].to_vec()
}

/// Plays open cells to the end, and calls `watch` after each turn.
fn play(fleets: &[Fleet], dice: &mut Dice, mut watch: impl FnMut(&Game)) -> Game {
    let mut game = game(fleets);
    for _ in 0..2 * game.rules().grid().area() {
        let Some(side) = game.to_move() else { break };
        game.fire(side, &open_volley(&game, side, dice)).unwrap();
        watch(&game);
    }
    game
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_game_ends_and_its_scores_add_up(rules in any_rules(12), seed: u64) {
        let mut dice = Seed::from(seed).dice();
        let game = play(&deal(&rules, &mut dice), &mut dice, |_| {});
        let view = game.view(Side::First);
        let scores = Side::BOTH.map(|side| view.player(side).score());
        let sunk = Side::BOTH.map(|side| rules.ships().count() - game.revealed_to(side).unwrap().afloat());
        let winner = game.verdict().unwrap().winner();
        prop_assert_eq!(view.player(Side::First).shots() + view.player(Side::Second).shots(), view.log().len());
        if rules.boards() == Boards::Shared {
            prop_assert_eq!(scores[0] + scores[1], rules.ships().count());
            prop_assert_eq!(winner, Side::BOTH.into_iter().find(|s| scores[s.index()] > scores[s.other().index()]));
        } else {
            prop_assert_eq!(scores, if rules.announce() == Announce::None { [0, 0] } else { sunk });
            prop_assert_eq!(winner, Side::BOTH.into_iter().find(|s| sunk[s.index()] == rules.ships().count()));
        }
    }

    #[test]
    fn a_wild_move_is_refused_whole_or_harms_each_cell_once(rules in any_rules(6), seed: u64) {
        let mut dice = Seed::from(seed).dice();
        let mut game = game(&deal(&rules, &mut dice));
        let mut number = |bound| u8::try_from(dice.below(bound)).unwrap();
        for _ in 0..200 {
            let side = Side::BOTH[usize::from(number(2))];
            let shots = game.view(side).shots_due() + usize::from(number(9) == 0);
            let volley: Vec<_> = (0..shots).map(|_| Cell::new(number(6), number(6))).collect();
            let before = game.clone();
            if game.fire(side, &volley).is_err() {
                prop_assert_eq!(&game, &before);
            }
        }
        if game.verdict().is_none() {
            game.resign(Side::First).unwrap();
            prop_assert_eq!(game.verdict(), Some(Verdict::Resigned(Side::First)));
        }
        for side in Side::BOTH {
            let ships = game.revealed_to(side).unwrap().ships();
            let damage: usize = ships.iter().map(|ship| usize::from(ship.size() - ship.health())).sum();
            prop_assert_eq!(damage, game.view(side).target().hits().len());
        }
    }

    #[test]
    fn wrecks_and_water_are_never_marked_wrongly(rules in any_rules(7), seed: u64) {
        let mut dice = Seed::from(seed).dice();
        let fleets = deal(&rules, &mut dice);
        play(&fleets, &mut dice, |game| {
            let chart = game.view(Side::First).target();
            for ship in fleets.last().unwrap().ships() {
                let is_sunk = ship.placement().cells().all(|cell| chart.hits().contains(cell));
                let is_plain = !rules.touching() && rules.announce() != Announce::None;
                for mark in ship.placement().cells().map(|cell| chart.mark(cell)) {
                    assert!(!matches!(mark, Mark::Water | Mark::Miss));
                    assert!(mark != Mark::Wreck || is_sunk);
                    assert!(mark == Mark::Wreck || !(is_sunk && is_plain));
                }
            }
            for wreck in chart.known_wrecks() {
                let mut ships = fleets.last().unwrap().ships().iter();
                assert!(ships.any(|ship| (ship.class(), ship.placement()) == wreck));
                assert!(wreck.1.cells().all(|cell| chart.mark(cell) == Mark::Wreck));
            }
        });
    }

    #[test]
    fn a_view_never_depends_on_what_is_hidden(rules in any_rules(7), seed: u64) {
        let mut dice = Seed::from(seed).dice();
        let mut fleets = deal(&rules, &mut dice);
        let mut one = game(&fleets);
        *fleets.last_mut().unwrap() = Fleet::random(&rules, &mut dice);
        let mut other = game(&fleets);
        while one.view(Side::First).log() == other.view(Side::First).log() {
            prop_assert_eq!(one.view(Side::First), other.view(Side::First));
            let Some(side) = one.to_move() else { break };
            let volley = open_volley(&one, side, &mut dice);
            one.fire(side, &volley).unwrap();
            other.fire(side, &volley).unwrap();
        }
    }

    #[test]
    fn a_chart_kept_by_hand_equals_the_referees(rules in any_rules(7), seed: u64) {
        let mut dice = Seed::from(seed).dice();
        let game = play(&deal(&rules, &mut dice), &mut dice, |_| {});
        let told = game.view(Side::First).target();
        let mut by_hand = Chart::new(&rules);
        for &(cell, outcome) in told.history() {
            prop_assert_ne!(outcome, Outcome::Repeat);
            by_hand.record(cell, outcome).unwrap();
        }
        prop_assert_eq!(&by_hand, told);
    }

    #[test]
    fn rules_and_fleets_read_back_as_written(rules in any_rules(26), seed: u64) {
        let fleet = Fleet::random(&rules, &mut Seed::from(seed).dice());
        let json = serde_json::to_string(&rules).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Rules>(&json).unwrap(), &rules);
        prop_assert_eq!(&Fleet::from_positions(&rules, &fleet.positions()).unwrap(), &fleet);
    }
}
