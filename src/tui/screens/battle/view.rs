//! Where the parts of a [`Battle`] go, and what its boards show.

use battleship_rules::{Announce, Board, Chart, Side};
use ratatui::layout::{Rect, Size};

use super::{Battle, Mode, panels};
use crate::tui::canvas::{Canvas, centred, extent, split};
use crate::tui::widgets::board::{Face, Fit, Picture, Pointer};
use crate::tui::widgets::fleet::FleetList;
use crate::tui::widgets::{BoardLayout, hand_over};

/// One board with what goes beside it.
struct Waters<'a> {
    title: String,
    picture: Picture,
    fleet: FleetList<'a>,
}

pub fn draw(battle: &Battle, canvas: &mut Canvas<'_>, area: Rect) {
    let view = battle.view();
    if battle.mode == Mode::HandOver {
        let narrator = battle.narrator();
        let news: Vec<_> = narrator.news().iter().map(|&shot| narrator.shot(shot)).collect();
        hand_over::draw(canvas, area, view.player(battle.viewer).name(), &news);
    } else if let Some((board, chart)) = view.own_board().zip(view.own_chart()) {
        draw_two(battle, canvas, area, &[target(battle), own(battle, board, chart)]);
    } else {
        draw_one(battle, canvas, area, &target(battle));
    }
}

fn draw_one(battle: &Battle, canvas: &mut Canvas<'_>, area: Rect, waters: &Waters<'_>) {
    let layout = BoardLayout::new(area, battle.view().rules().grid());
    layout.draw(canvas, &waters.picture);
    let mut column = canvas.column(layout.panel);
    panels::scores(battle, &mut column);
    column.gap();
    column.heading(&waters.title);
    waters.fleet.draw(&mut column, 6);
    column.gap();
    panels::log(battle, &mut column);
    panels::legend(battle, &mut canvas.column(layout.below_board()));
}

fn draw_two(battle: &Battle, canvas: &mut Canvas<'_>, area: Rect, both: &[Waters<'_>; 2]) {
    const GAP: u16 = 2;
    /// The rows above the boards, and the fewest that will do below them.
    const OTHER_ROWS: u16 = 1 + 7;
    /// The columns of a fleet's list beside its board. With fewer, it goes below.
    const LIST: std::ops::Range<u16> = 13..23;
    const MOST_ROWS_BELOW: u16 = 3;
    const LOG: u16 = 49;

    let room = Size::new((area.width - GAP) / 2, area.height - OTHER_ROWS);
    let fit = Fit::new(battle.view().rules().grid(), room);
    let board = fit.size();
    let is_list_beside = room.width >= board.width + LIST.start;
    let (half, height) = ((board.width + LIST.end).clamp(38, room.width), board.height);
    let height = if is_list_beside { height.max(11) } else { height };
    canvas.page = centred(area, 2 * half + GAP, height + 18);
    let mut page = canvas.column(canvas.page);
    let is_roomy = page.rest.height > height + 12;
    page.take(is_roomy.into());

    let below = |waters: &Waters<'_>| extent(waters.fleet.in_lines(half, MOST_ROWS_BELOW).len());
    let rows_below = if is_list_beside { 0 } else { below(&both[0]).max(below(&both[1])) };
    let halves = split(page.take(1 + height + rows_below), half, GAP);
    for (number, (waters, area)) in both.iter().zip([halves.0, halves.1]).enumerate() {
        let mut column = page.canvas.column(area);
        column.heading(&waters.title);
        let (board, beside) = split(column.take(height), board.width, 1);
        waters.picture.draw(column.canvas, board, fit, number);
        if is_list_beside {
            let mut column = column.canvas.column(beside);
            column.gap();
            waters.fleet.draw(&mut column, height);
        } else {
            for line in waters.fleet.in_lines(half, MOST_ROWS_BELOW) {
                column.line(line);
            }
        }
    }
    page.take(is_roomy.into());
    let (log, scores) = split(page.rest, half.max(LOG), GAP);
    panels::log(battle, &mut canvas.column(log));
    let mut column = canvas.column(scores);
    panels::scores(battle, &mut column);
    panels::legend(battle, &mut column);
}

/// The board that the viewer fires at. Its ships are shown only once the game has revealed them.
fn target(battle: &Battle) -> Waters<'_> {
    let (view, revealed) = (battle.view(), battle.table().revealed_to(battle.viewer));
    let (chart, rules, is_shared) = (view.target(), view.rules(), view.own_board().is_none());
    let mut picture = Picture::of(chart);
    if let Some(board) = revealed {
        picture.add_ships(board.ships(), rules);
    }
    if let Some(odds) = battle.hints().latest_odds() {
        picture.add_heat(|cell| odds.at(cell));
    }
    underline_latest(&mut picture, battle, |by| is_shared || by == battle.viewer);
    for &best in battle.hints().current(battle.table()).iter().flat_map(|hint| &hint.advice.best) {
        picture.point_at(best, Pointer::Best);
    }
    for &cell in battle.volley.cells() {
        picture.set(cell, Face::Aimed, None);
    }
    let mut cursor = battle.cursor();
    if battle.is_over() {
        cursor.put_away();
    }
    picture.add_cursor(cursor);

    let name = if is_shared { "Ships".into() } else { fleet_name(battle, battle.viewer.other()) };
    let (afloat, fleet) = match revealed {
        Some(board) => (Some(board.afloat()), FleetList::of_board(board, rules)),
        None if rules.announce() == Announce::None => (None, FleetList::of_chart(chart)),
        None => (Some(chart.ships_left()), FleetList::of_chart(chart)),
    };
    let state = afloat.map_or("sinkings untold".into(), |afloat| format!("{afloat} afloat"));
    Waters { title: format!("{name} · {state}"), picture, fleet }
}

fn own<'a>(battle: &'a Battle, board: &Board, chart: &'a Chart) -> Waters<'a> {
    let mut picture = Picture::of(chart);
    picture.add_ships(board.ships(), chart.rules());
    underline_latest(&mut picture, battle, |by| by != battle.viewer);
    if let Some(cell) = battle.cursor().shown() {
        picture.keep_in_sight(cell);
    }
    let title = format!("{} · {} afloat", fleet_name(battle, battle.viewer), board.afloat());
    Waters { title, picture, fleet: FleetList::of_board(board, chart.rules()) }
}

/// Underlines the last turn of a side that `fires_here`.
fn underline_latest(picture: &mut Picture, battle: &Battle, fires_here: impl Fn(Side) -> bool) {
    let latest = battle.view().turns().rfind(|shots| fires_here(shots[0].by));
    for shot in latest.unwrap_or_default() {
        picture.underline(shot.cell);
        picture.keep_in_sight(shot.cell);
    }
}

fn fleet_name(battle: &Battle, owner: Side) -> String {
    if battle.table().lone_person() == Some(owner) {
        "Your fleet".into()
    } else {
        format!("{}'s fleet", panels::short_name(battle, owner))
    }
}
