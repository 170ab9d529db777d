//! Each level is at least as strong as the one below, whatever the rules.

use std::sync::LazyLock;

use battleship_rules::{Announce, Boards, RepeatShot, Rules, Seed};

use super::positions::{draft, varied};
use crate::Level;
use crate::tools::any_rules::any_rules;
use crate::tools::strength::levels::against_the_one_below;
use crate::tools::strength::luck::Estimate;

type IsSet = fn(&Rules) -> bool;

const KEYS: [(&str, IsSet); 9] = [
    ("shared", |rules| rules.boards() == Boards::Shared),
    ("apart", |rules| !rules.touching()),
    ("salvo", Rules::salvo),
    ("volley", |rules| rules.has_volleys() && !rules.salvo()),
    ("again", Rules::again_on_hit),
    ("lose-turn", |rules| rules.repeat_shot() == RepeatShot::LoseTurn),
    ("named", |rules| rules.announce() == Announce::Hit),
    ("untold", |rules| rules.announce() == Announce::None),
    ("wrecks", Rules::show_wrecks),
];

/// On small boards, where games are quick: some as they come, and one for each two keys that may
/// be set together.
static FAMILY: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let mut dice = Seed::from(1).dice();
    let all: Vec<Rules> = (0..400).map(|_| any_rules(7, &mut dice)).collect();
    let (mut family, mut refused) = (all[..36].to_vec(), Vec::new());
    for (index, (one, has_one)) in KEYS.iter().enumerate() {
        for (other, has_other) in &KEYS[index + 1..] {
            match all.iter().find(|rules| has_one(rules) && has_other(rules)) {
                Some(rules) if family.contains(rules) => {}
                Some(rules) => family.push(rules.clone()),
                None => refused.push(format!("{one} {other}")),
            }
        }
    }
    assert_eq!(
        refused.join(", "),
        "shared salvo, shared untold, salvo volley, salvo untold, named untold, untold wrecks"
    );
    family
});

/// Under some rules luck alone decides, so a level need only not lose under each.
fn assert_is_in_order(level: Level, games: u64) {
    let score = |rules: &Rules| {
        let score = against_the_one_below(level, rules, games);
        assert!(score.mean + 3.0 * score.error >= 50.0, "{score} under {rules:?}");
        score.mean
    };
    let all = Estimate::of(FAMILY.iter().map(score));
    assert!(all.mean > 52.0, "{all}");
}

#[test]
fn easy_is_no_weaker_than_random_under_any_rules() {
    assert_is_in_order(Level::Easy, 300);
}

#[test]
fn normal_is_no_weaker_than_easy_under_any_rules() {
    assert_is_in_order(Level::Normal, 300);
}

#[test]
fn hard_is_no_weaker_than_normal_under_any_rules() {
    assert_is_in_order(Level::Hard, 80);
}

#[test]
fn expert_is_no_weaker_than_hard_under_any_rules() {
    assert_is_in_order(Level::Expert, 20);
}

#[test]
fn a_level_wins_where_its_usual_habits_would_lose() {
    let untold = varied("russian", |it| (it.announce, it.again_on_hit) = (Announce::None, false));
    let mut long_ship = draft(10, 7, &[(8, 1), (2, 2)]);
    (long_ship.salvo, long_ship.again_on_hit) = (true, true);
    for (level, rules) in [
        (Level::Normal, untold),
        (Level::Normal, varied("shared", |it| it.volley = Some(8))),
        (Level::Hard, varied("shared", |it| it.again_on_hit = true)),
        (Level::Hard, Rules::try_from(long_ship).unwrap()),
    ] {
        let score = against_the_one_below(level, &rules, 500);
        assert!(score.mean - score.error > 50.0, "{level}: {score} under {rules:?}");
    }
}

#[test]
fn a_level_does_not_lose_by_following_up_or_by_its_pattern_under_large_volleys() {
    for ((width, height), ships, volley, touching, again, announce) in [
        ((9, 10), &[(10, 2), (1, 6)][..], 12, true, true, Announce::Sunk),
        ((8, 8), &[(2, 5)], 12, true, true, Announce::None),
        ((8, 10), &[(10, 1), (6, 1), (2, 2)], 12, false, false, Announce::None),
        ((7, 7), &[(6, 1), (5, 1), (4, 1)], 12, false, false, Announce::Hit),
        ((6, 5), &[(5, 1), (3, 1)], 12, false, false, Announce::Hit),
        ((4, 5), &[(4, 3)], 8, true, false, Announce::Hit),
    ] {
        let mut draft = draft(width, height, ships);
        (draft.volley, draft.touching) = (Some(volley), touching);
        (draft.again_on_hit, draft.announce) = (again, announce);
        let rules = Rules::try_from(draft).unwrap();
        for level in [Level::Easy, Level::Normal] {
            let score = against_the_one_below(level, &rules, 1500);
            assert!(score.mean + 2.0 * score.error >= 50.0, "{level}: {score} under {rules:?}");
        }
    }
}

#[test]
fn on_a_shared_board_a_run_of_volleys_sinks_a_long_ship() {
    let mut draft = draft(7, 10, &[(10, 1), (4, 1), (2, 1)]);
    (draft.boards, draft.volley, draft.again_on_hit) = (Boards::Shared, Some(3), true);
    let score = against_the_one_below(Level::Hard, &Rules::try_from(draft).unwrap(), 100);
    assert!(score.mean > 50.0, "{score}");
}
