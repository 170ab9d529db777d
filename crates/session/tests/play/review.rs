use std::collections::BTreeSet;

use battleship_engine::{Habits, Level, Review};
use battleship_rules::{Cell, Seed, Side};
use battleship_session::api::ReviewShown;
use battleship_session::review::{GameReview, Habit, Page, Step, Walkthrough, key_moments};
use battleship_session::table::{BotTurn, Seat, Table};

use crate::players::{PLANTED, STYLES};
use crate::{computer, preset, start};

/// Bo fires second, row by row, and resigns after twelve shots.
pub fn poor_game(rules: &str) -> Table {
    let mut table = start(preset(rules), [computer(Level::Random), Seat::person("Bo")]);
    while table.view(Side::Second).player(Side::Second).shots() < 12 {
        if let Some(turn) = BotTurn::next(&table) {
            table.play(turn.run());
        } else {
            let view = table.view(Side::Second);
            let (due, open) = (view.shots_due(), *view.target().open());
            table.fire(Side::Second, &open.iter().take(due).collect::<Vec<_>>()).unwrap();
        }
    }
    table.resign(Side::Second).unwrap();
    table
}

#[test]
fn the_terminal_and_the_page_go_round_the_same_mistakes() {
    let game = GameReview::once_finished(&poor_game("classic")).unwrap();
    let shown = ReviewShown::for_side(&game, Side::Second).players.remove(0);
    let graded = shown.steps.iter().enumerate().filter(|(_, step)| step.grade.is_some());
    let graded: Vec<_> = graded.map(|(index, _)| index).collect();
    assert!((2..12).contains(&graded.len()), "{graded:?}");

    let mut walk = Walkthrough::new(game);
    assert!(walk.step().is_none() && walk.player().side == Side::Second);
    assert_eq!(walk.tries(), shown.moments.iter().map(|it| it.step).collect::<Vec<_>>());
    for &index in graded.iter().chain(&graded[..1]) {
        walk.turn_to(Page::Shot(walk.next_mistake().unwrap()));
        assert_eq!((walk.step().unwrap().index, walk.tries()[0]), (index, index));
    }
    for (index, step) in shown.steps.iter().enumerate() {
        walk.turn_to(Page::Shot(index));
        assert_eq!(step.text, walk.step().unwrap().text());
        assert_eq!((step.next_mistake, &step.tries), (walk.next_mistake(), &walk.tries()));
        let answers: Vec<_> = step.tries.iter().map(|&it| shown.steps[it].odds.better).collect();
        assert!(answers.windows(2).all(|pair| pair[0] != pair[1]), "{answers:?}");
    }
    assert!(!walk.turn_to(Page::Shot(12)));
    assert_eq!(walk.page(), Page::Shot(11));
}

#[test]
fn the_key_moments_are_unlike_each_other_and_one_shows_the_habit() {
    for seed in 0..4 {
        let game = STYLES[0].play(Level::Easy, &Habits::default(), Seed::from(seed));
        let review = Review::of(&game, Side::First).unwrap();
        let habits: Vec<_> = key_moments(&review).iter().map(|step| step.habit()).collect();
        assert_eq!(habits.iter().flatten().collect::<BTreeSet<_>>().len(), 3, "{habits:?}");
        assert!(habits.contains(&Habit::costliest(&Habit::costs(&review))));
    }
}

#[test]
fn a_gap_is_called_too_short_only_if_it_is() {
    let (rules, mut gaps) = (preset("classic"), 0);
    let review =
        Review::of(&STYLES[0].play(Level::Random, &Habits::default(), Seed::from(1)), Side::First)
            .unwrap();
    for step in
        Step::all(&review).filter(|it| it.reason().is_some_and(|it| it.id() == "reason-no-gap"))
    {
        let (chart, cell) = (&step.review.chart, step.review.shot.cell);
        let reach = |(right, down)| {
            let next = |&from: &Cell| {
                rules.grid().step(from, right, down).filter(|&it| chart.open().contains(it))
            };
            std::iter::successors(next(&cell), next).count()
        };
        let longest = 1 + (reach((1, 0)) + reach((-1, 0))).max(reach((0, 1)) + reach((0, -1)));
        assert!(
            rules
                .classes()
                .iter()
                .all(|it| chart.afloat(it) == 0 || usize::from(it.size()) > longest)
        );
        gaps += 1;
    }
    assert!(gaps > 0);
}

#[test]
fn a_planted_habit_is_the_one_that_is_named() {
    for (habit, script) in PLANTED {
        let is_named = |&seed: &u64| {
            let game = script.play(Level::Normal, &Habits::default(), Seed::from(seed));
            Habit::costliest(&Habit::costs(&Review::of(&game, Side::First).unwrap())) == Some(habit)
        };
        assert!((0..10).filter(is_named).count() >= 8, "{}", script.name);
    }
}
