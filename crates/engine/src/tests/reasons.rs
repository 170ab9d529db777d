//! Each reason, on a drawn position.

use battleship_rules::{Announce, Boards, Chart, Outcome, Rules, RulesDraft};

use super::positions::draft;
use crate::{Evaluation, Judgement, Reason, Situation};

/// `o` is a miss and `x` a hit. `@` is the shot, `O` is a shot at an earlier miss, and `+` is
/// another shot of the volley.
fn judge(drawing: &str, ships: &[(i64, i64)], amend: fn(&mut RulesDraft)) -> Judgement {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let mut draft = draft(rows[0].len().try_into().unwrap(), rows.len().try_into().unwrap(), ships);
    amend(&mut draft);
    let rules = Rules::try_from(draft).unwrap();
    let (mut chart, mut volley) = (Chart::new(&rules), Vec::new());
    for (cell, sign) in rules.grid().cells().zip(rows.concat().chars()) {
        match sign {
            'o' | 'O' => chart.record(cell, Outcome::Miss).unwrap(),
            'x' => chart.record(cell, Outcome::Hit(None)).unwrap(),
            _ => {}
        }
        match sign {
            '@' | 'O' => volley.insert(0, cell),
            '+' => volley.push(cell),
            _ => {}
        }
    }
    Evaluation::of(Situation::new(&chart, volley.len())).unwrap().judge(&volley).remove(0)
}

fn plain(_: &mut RulesDraft) {}

fn apart(draft: &mut RulesDraft) {
    draft.touching = false;
}

fn salvo(draft: &mut RulesDraft) {
    draft.salvo = true;
}

fn shared(draft: &mut RulesDraft) {
    draft.boards = Boards::Shared;
}

#[track_caller]
fn assert_reason(reason: Reason, drawing: &str, ships: &[(i64, i64)], amend: fn(&mut RulesDraft)) {
    assert_eq!(judge(drawing, ships, amend).reason, Some(reason));
}

#[test]
fn a_shot_that_could_not_hit_is_told_why() {
    let again = "O....
                 .....";
    assert_reason(Reason::AlreadyKnown, again, &[(2, 1)], plain);
    let corner = "@....
                  .x...
                  .....";
    assert_reason(Reason::CornerOfAHit, corner, &[(2, 1), (1, 1)], apart);
    let cramped = ".@o...
                   ......";
    assert_reason(Reason::NoRoom, cramped, &[(3, 1)], plain);
}

#[test]
fn a_wounded_ship_is_to_be_followed_up_along_its_line_and_where_there_is_room() {
    let ships = &[(4, 1), (3, 1)];
    let left = ".......
                .x.....
                .......
                .......
                .....@.
                .......";
    assert_reason(Reason::LeftWounded, left, ships, plain);
    let line = ".......
                ..@....
                ..xx...
                .......
                .......
                .......";
    assert_reason(Reason::LeftTheLine, line, ships, plain);
    let wall = ".......
                .......
                @x.....
                .......
                .......
                .......";
    assert_reason(Reason::WrongWay, wall, ships, plain);
}

#[test]
fn a_corner_has_fewer_ways_for_a_ship_to_lie() {
    let corner = "@....
                  .....
                  .....
                  .....
                  .....";
    let reason = judge(corner, &[(3, 1)], plain).reason;
    assert!(matches!(reason, Some(Reason::FewerWays { size: 3, here: 2, there: 4.., .. })));
}

#[test]
fn a_ship_of_two_is_hunted_on_one_colour() {
    let off = "o.o.o...
               .o.o.o..
               o.o.o...
               .o.o.o..
               ........
               .....o..
               ...@....
               ........";
    assert_reason(Reason::OffPattern(2), off, &[(2, 1)], plain);
}

#[test]
fn a_cell_beside_a_miss_can_be_skipped() {
    let close = ".......
                 .......
                 .@o....
                 .......
                 .......
                 .......
                 .......";
    let reason = judge(close, &[(4, 1), (3, 1)], plain).reason;
    assert!(matches!(reason, Some(Reason::BesideAMiss(3) | Reason::OffPattern(3))), "{reason:?}");
}

#[test]
fn a_cell_may_simply_be_likelier() {
    let crowded = "....
                   @...
                   ....";
    assert_reason(Reason::LessLikely, crowded, &[(4, 2), (2, 1)], plain);
}

#[test]
fn a_hit_by_the_edge_clears_less_where_ships_may_not_touch() {
    let edge = "...o.o
                ......
                @.....
                ......
                .o....";
    assert_reason(Reason::ClearsLess, edge, &[(4, 2)], |draft| {
        (draft.touching, draft.announce) = (false, Announce::None);
    });
}

#[test]
fn a_volley_should_not_look_for_one_ship_twice() {
    let bunched = ".......
                   .......
                   ...@+..
                   ...+...
                   .......
                   .......";
    assert_reason(Reason::Overlaps, bunched, &[(4, 1), (3, 2)], salvo);
}

#[test]
fn on_a_shared_board_only_sinkings_count() {
    let passed_up = "xx....
                     ......
                     ....@.";
    assert_reason(Reason::MissedSinking, passed_up, &[(3, 1), (2, 1)], shared);
    let gift = "x@..
                ....";
    assert_reason(Reason::HandsOverSinking, gift, &[(3, 1)], shared);
}

#[test]
fn a_new_ship_has_no_room_beside_a_hit_where_ships_may_not_touch() {
    let close = "....
                 ..o.
                 .x@.";
    assert_reason(
        Reason::FewerWays { size: 1, here: 0, there: 1 },
        close,
        &[(3, 1), (1, 2)],
        apart,
    );
}

#[test]
fn a_guess_that_must_be_made_costs_nothing_for_coming_before_a_sure_hit() {
    let guess = "@x..
                 oooo";
    assert_eq!(judge(guess, &[(3, 1)], plain).reason, None);
}
