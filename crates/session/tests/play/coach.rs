use battleship_engine::{Evaluation, Situation};
use battleship_rules::{Cell, CellSet, Mark, Notation, Side};
use battleship_session::coach::{
    Course, Difficulty, Done, Exercise, Feedback, Offer, Plan, Source, Topic, Verdict,
};
use battleship_session::profile::{GameSummary, Scores, Stats};
use battleship_session::review::{GameReview, Habit, Progress};

use crate::review::poor_game;

fn better(exercise: &Exercise) -> Cell {
    exercise.answer(None).unwrap().drawing.better.unwrap()
}

fn is_right(feedback: &Feedback) -> bool {
    feedback.verdict == Verdict::Right
}

fn wrong(exercise: &Exercise) -> Cell {
    exercise.answer(None).unwrap().drawing.shot.unwrap()
}

/// Answers the exercise in hand, stores what that earns, and goes on.
fn answer(course: &mut Course, choose: fn(&Exercise) -> Cell, done: &mut Done) -> Option<Course> {
    let earned = course.answer(Some(choose(&course.exercise))).unwrap();
    done.add(earned.unwrap_or_default());
    course.next().unwrap()
}

fn plan(games: Vec<GameSummary>, done: &Done) -> Plan {
    Plan::of(&Stats::of_scores(games), done)
}

#[test]
fn a_drill_takes_each_answer_that_costs_little_and_shows_why_another_is_wrong() {
    for topic in Topic::ALL.into_iter().filter(|topic| topic.has_drills()) {
        for (difficulty, seed) in Difficulty::ALL.into_iter().zip([0, 5000, u32::MAX]) {
            let drill = Exercise::of(Source::Drill { topic, difficulty, seed, streak: 0 }).unwrap();
            let chart = drill.chart();
            assert_eq!(Exercise::of(drill.source.clone()).unwrap().chart(), chart);
            let volley = [&drill.drawing.aimed[..], &[wrong(&drill)]].concat();
            let mut evaluation = Evaluation::quick(Situation::new(chart, volley.len())).unwrap();
            let judged = evaluation.judge(&volley).pop().unwrap();
            let is_closed_line = (topic.name(), difficulty) == ("finish-a-line", Difficulty::Hard);
            let fault = if is_closed_line { "follow-a-hit" } else { topic.name() };
            assert_eq!(judged.reason.and_then(Habit::of).map(Habit::topic), Some(fault));

            let choices = chart.open().iter().filter(|cell| !drill.drawing.aimed.contains(cell));
            for cell in choices.step_by(17).chain([wrong(&drill), better(&drill)]) {
                let (feedback, cost) = (drill.answer(Some(cell)).unwrap(), judged.cost_of(cell));
                assert!(if is_right(&feedback) { cost < 0.15 } else { cost > 0.04 }, "{cost}");
                assert!(
                    is_right(&feedback)
                        || feedback.text.len() == 2 && feedback.drawing.better.is_some()
                );
            }
        }
    }
}

#[test]
fn a_cell_that_is_known_is_no_try() {
    let offer = Offer::drills(Topic::ALL[0], &Done::default());
    let mut course = Course::of([offer.source(1)]).unwrap().unwrap();
    let fired = course.exercise.chart().history()[0].0;
    assert_eq!(course.answer(Some(fired)).unwrap_err().id(), "practice-not-open");
    assert!(course.answer_line("Z99", Notation::Letters).is_err() && course.feedback.is_none());
    assert!(course.answer(Some(better(&course.exercise))).unwrap().is_some());
}

#[test]
fn only_a_first_answer_counts_and_five_in_a_row_lead_to_harder_drills() {
    let (topic, mut done) = (Topic::Habit(Habit::CouldNotHit), Done::default());
    let mut course = Course::of([Offer::drills(topic, &done).source(1)]).unwrap().unwrap();
    course.answer(None).unwrap();
    course = answer(&mut course, better, &mut done).unwrap();
    assert!(done.is_empty());
    for _ in 0..5 {
        assert_eq!(Offer::drills(topic, &done).difficulty, Some(Difficulty::Easy));
        course = answer(&mut course, better, &mut done).unwrap();
    }
    assert_eq!(course.exercise.place.to_string(), "Medium, 5 right in a row");
    assert_eq!(Offer::drills(topic, &done).about.to_string(), "Medium, 5 solved");
}

#[test]
fn each_lesson_has_four_steps_and_its_marks_are_right() {
    let mut done = Done::default();
    for (number, offer) in plan(vec![], &done).lessons.iter().enumerate() {
        let (mut course, mut steps) = (Course::of([offer.source(7)]).unwrap(), 0);
        while let Some(mut step) = course {
            for cell in step.exercise.drawing.marked.iter().flat_map(|it| it.0.iter().take(3)) {
                let is_right = step.exercise.answer(Some(cell)).is_ok_and(|it| is_right(&it));
                assert_eq!(is_right, offer.topic != Topic::Hiding);
            }
            done.add(step.answer(None).unwrap().unwrap_or_default());
            (course, steps) = (step.next().unwrap(), steps + 1);
        }
        let finished = plan(vec![], &done).lessons.iter().filter(|it| it.is_done).count();
        assert_eq!((steps, finished), (4, number + 1));
    }
}

#[test]
fn a_lesson_that_says_to_fire_next_to_a_hit_takes_any_such_cell_and_marks_no_other() {
    for (step, seed) in [0, 1].into_iter().cycle().zip((0..12).map(|it| 1000 * it)) {
        let lesson = Exercise::of(Source::Lesson { topic: Topic::ALL[0], step, seed }).unwrap();
        let (chart, hit) = (lesson.chart(), lesson.chart().wounds().iter().next().unwrap());
        let sides = chart.rules().grid().neighbours(hit).collect::<CellSet>() & *chart.open();
        assert!(sides.contains(better(&lesson)));
        assert!(sides.iter().all(|cell| is_right(&lesson.answer(Some(cell)).unwrap())));
        assert_eq!(lesson.drawing.marked.map(|it| it.0), (step == 0).then_some(sides));
    }
}

#[test]
fn a_second_try_tells_which_ship_each_hit_named() {
    let table = poor_game("hasbro");
    let told = |shot| Exercise::of(Source::tries(&table, Side::Second, &[shot]).remove(0)).unwrap();
    let wounded = (0..12).map(told).find(|it| !it.chart().wounds().is_empty()).unwrap();
    let (chart, &(cell, outcome)) = (wounded.chart(), wounded.chart().history().last().unwrap());
    let hit = format!(
        "{} at {}.",
        chart.rules().class(outcome.class().unwrap()).name(),
        Notation::Letters.format(cell)
    );
    assert!(wounded.ships_left().unwrap().text(Notation::Letters).ends_with(&hit));
}

#[test]
fn the_smallest_ship_is_hidden_well_only_apart_and_off_the_middle() {
    let lesson = Exercise::of(Source::Lesson { topic: Topic::Hiding, step: 3, seed: 1 }).unwrap();
    let mut said = Vec::new();
    for cell in lesson.chart().rules().grid().cells() {
        let Ok(feedback) = lesson.answer(Some(cell)) else { continue };
        let (&(_, at), others) = feedback.drawing.ships.split_last().unwrap();
        let is_beside = |it: Cell| {
            others
                .iter()
                .flat_map(|ship| ship.1.cells())
                .any(|to| it.row.abs_diff(to.row) + it.column.abs_diff(to.column) <= 1)
        };
        let is_central =
            at.cells().all(|it| (2..8).contains(&it.row) && (2..8).contains(&it.column));
        assert!(
            at.covers(cell) && !(is_right(&feedback) && (is_central || at.cells().any(is_beside)))
        );
        said.push(feedback.text.last().unwrap().id().to_owned());
    }
    assert!(
        ["topic-advice", "hiding-touching", "hiding-exposed"]
            .iter()
            .all(|id| said.iter().any(|it| it == id))
    );
}

#[test]
fn a_second_try_keeps_the_rest_of_its_volley() {
    let table = poor_game("salvo");
    let game = GameReview::once_finished(&table).unwrap();
    let step = game.player(Side::Second).mistakes().next().unwrap();
    let second_try =
        Exercise::of(Source::tries(&table, Side::Second, &[step.index]).remove(0)).unwrap();
    let (cell, better) = (step.review.shot.cell, step.review.judgement.better);
    let others: Vec<_> =
        (0..5).map(|column| Cell::new(column, 0)).filter(|&it| it != cell).collect();
    assert_eq!((second_try.chart(), &second_try.drawing.aimed), (&step.review.chart, &others));
    assert!(
        second_try.answer(Some(others[0])).is_err()
            && is_right(&second_try.answer(better).unwrap())
    );
    assert_eq!(second_try.answer(Some(cell)).unwrap().text.last(), step.lesson().as_ref());
}

#[test]
fn a_mistake_comes_back_turned_until_it_is_right() {
    for rules in ["classic", "sea-battle-8", "hasbro"] {
        let (table, mut done) = (poor_game(rules), Done::default());
        let scores = Scores::work_out(&table, &Progress::default());
        let games = || vec![GameSummary { scores: scores.clone(), ..GameSummary::of(&table) }];
        let Plan { mistakes, focus, .. } = plan(games(), &done);
        let game = GameReview::once_finished(&table).unwrap();
        let player = game.player(Side::Second);
        assert_eq!(focus.map(|it| it.topic.name()), player.habit().map(Habit::topic));

        let shot = player.mistakes().last().unwrap();
        let source = |shot| Source::Shot {
            record: table.to_json(),
            side: Side::Second,
            shot,
            seed: Some(1),
        };
        let (turned, before) = (Exercise::of(source(shot.index)).unwrap(), &shot.review.chart);
        let water = |chart: &battleship_rules::Chart| {
            chart.rules().grid().cells().filter(|&it| chart.mark(it) == Mark::Water).count()
        };
        assert!(turned.chart() != before && water(turned.chart()) == water(before), "{rules}");

        let Some(&(_, worst)) = mistakes.first() else {
            assert_ne!(rules, "classic");
            continue;
        };
        let mut course = Course::of([source(worst)]).unwrap().unwrap();
        course = answer(&mut course, wrong, &mut done).unwrap();
        assert_eq!(plan(games(), &done).mistakes, mistakes);
        assert!(answer(&mut course, better, &mut done).is_none());
        assert_eq!(plan(games(), &done).mistakes, mistakes[1..]);
    }
}

#[test]
fn one_game_for_points_does_not_outweigh_the_others() {
    let summary = |rules| {
        let table = poor_game(rules);
        GameSummary {
            scores: Scores::work_out(&table, &Progress::default()),
            ..GameSummary::of(&table)
        }
    };
    let mut points = GameSummary { started: 1, ..summary("shared") };
    points.scores.as_mut().unwrap().habits = [(Habit::MissedSinkings, 100.0)].into();
    let habit = |games| Stats::of_scores(games).costliest_habit();
    assert_eq!(habit(vec![points.clone()]), Some(Habit::MissedSinkings));
    assert_eq!(habit(vec![summary("classic"), points]), habit(vec![summary("classic")]));
}

#[test]
fn an_exercise_that_cannot_be_is_refused() {
    let (over, table) =
        (poor_game("classic").to_json(), crate::start(crate::preset("duel"), crate::friends()));
    let shot = |record, shot| Source::Shot { record, side: Side::Second, shot, seed: None };
    for source in [
        shot(over, 12),
        shot(table.to_json(), 0),
        shot("{".into(), 0),
        Source::Lesson { topic: Topic::ALL[0], step: 4, seed: 0 },
        Source::Lesson { topic: Topic::ALL[8], step: 0, seed: 0 },
        Source::Drill { topic: Topic::Hiding, difficulty: Difficulty::Easy, seed: 0, streak: 0 },
    ] {
        assert!(Exercise::of(source).is_err());
    }
}
