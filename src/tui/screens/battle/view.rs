//! Where the parts of a [`Battle`] go, and what its boards show.

use battleship_rules::{Announce, Board, Chart, Side};
use ratatui::layout::{Rect, Size};

use super::{Battle, Mode, panels};
use crate::tui::canvas::{Canvas, centred, split};
use crate::tui::input::Key;
use crate::tui::widgets::board::{Face, Fit, Picture, Ring};
use crate::tui::widgets::fleet::FleetList;
use crate::tui::widgets::{KeyHint, Stage, hand_over};

/// One board with what goes beside it.
struct Waters<'a> {
    title: String,
    picture: Picture,
    fleet: FleetList<'a>,
}

pub fn draw(battle: &Battle, canvas: &mut Canvas<'_>, area: Rect) {
    let view = battle.view();
    if matches!(battle.mode, Mode::HandOver) {
        let run = view.log().chunk_by(|a, b| a.by == b.by).next_back().unwrap_or_default();
        let news: Vec<_> = run.iter().map(|&shot| battle.narrator().shot(shot)).collect();
        hand_over::draw(canvas, area, view.player(battle.viewer).name(), &news);
    } else if let Some((board, chart)) = view.own_board().zip(view.own_chart()) {
        draw_two(battle, canvas, area, &[target(battle), own(battle, board, chart)]);
    } else {
        draw_one(battle, canvas, area, &target(battle));
    }
}

fn draw_one(battle: &Battle, canvas: &mut Canvas<'_>, area: Rect, waters: &Waters<'_>) {
    let stage = Stage::new(area, battle.view().rules().grid());
    stage.draw(canvas, &waters.picture);
    let mut column = canvas.column(stage.panel);
    let start = column.rest.y;
    panels::prompt(battle, &mut column);
    column.take((start + 4).saturating_sub(column.rest.y));
    panels::scores(battle, &mut column);
    column.gap();
    column.heading(&waters.title);
    waters.fleet.draw(&mut column, 6);
    column.gap();
    panels::log(battle, &mut column);
}

fn draw_two(battle: &Battle, canvas: &mut Canvas<'_>, area: Rect, both: &[Waters<'_>; 2]) {
    const GAP: u16 = 2;
    /// The rows above the boards, and the fewest that will do below them.
    const OTHER_ROWS: u16 = 2 + 7;
    const FLEET: std::ops::Range<u16> = 11..23;
    const LOG: u16 = 49;

    let room = Size::new((area.width - GAP) / 2 - FLEET.start, area.height - OTHER_ROWS);
    let fit = Fit::new(battle.view().rules().grid(), room);
    let board = fit.size();
    let (half, height) = ((board.width + FLEET.end).max(38), board.height.max(11));
    let mut page = canvas.column(centred(area, 2 * half + GAP, height + 20));
    page.gap();
    let top = page.take(1 + height);
    let halves = split(top, (top.width - GAP) / 2, GAP);
    for (number, (waters, area)) in both.iter().zip([halves.0, halves.1]).enumerate() {
        let mut column = page.canvas.column(area);
        column.heading(&waters.title);
        let (board, beside) = split(column.rest, board.width, 1);
        waters.picture.draw(page.canvas, board, fit, number);
        let mut column = page.canvas.column(beside);
        column.gap();
        waters.fleet.draw(&mut column, height);
    }
    page.gap();
    let (start, is_tall) = (page.rest.y, page.rest.height > 10);
    panels::prompt(battle, &mut page);
    page.take((start + 2 + u16::from(is_tall)).saturating_sub(page.rest.y));
    let (log, scores) = split(page.rest, halves.0.width.max(LOG), GAP);
    panels::log(battle, &mut canvas.column(log));
    let mut column = canvas.column(scores);
    panels::scores(battle, &mut column);
    panels::legend(&mut column);
}

/// The board that the viewer fires at. Its ships are shown only once the game has revealed them.
fn target(battle: &Battle) -> Waters<'_> {
    let (view, revealed) = (battle.view(), battle.table().revealed_to(battle.viewer));
    let (chart, rules, is_shared) = (view.target(), view.rules(), view.own_board().is_none());
    let mut picture = Picture::of(chart);
    if let Some(board) = revealed {
        picture.add_ships(board.ships(), rules);
    }
    let hint = Some(&battle.hint).filter(|_| battle.shows_hint);
    if let Some(odds) = hint.and_then(|hint| hint.latest_odds()) {
        picture.add_heat(|cell| odds.at(cell));
    }
    ring_latest(&mut picture, battle, |by| is_shared || by == battle.viewer);
    if let Some(best) =
        hint.and_then(|hint| hint.current(battle.table())).and_then(|h| h.advice.odds.best())
    {
        picture.add_ring(best, Ring::Best);
    }
    for &cell in &battle.aimed {
        picture.set(cell, Face::Aimed, None);
    }
    if battle.is_over() || matches!(battle.mode, Mode::Passing) {
        picture.steer_from(battle.cursor());
    } else {
        picture.add_cursor(battle.cursor());
    }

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
    ring_latest(&mut picture, battle, |by| by != battle.viewer);
    if battle.is_looking_around {
        picture.keep_in_sight(battle.cursor());
    }
    let title = format!("{} · {} afloat", fleet_name(battle, battle.viewer), board.afloat());
    Waters { title, picture, fleet: FleetList::of_board(board, chart.rules()) }
}

/// Rings the latest run of shots by a side that `fires_here`.
fn ring_latest(picture: &mut Picture, battle: &Battle, fires_here: impl Fn(Side) -> bool) {
    let latest = battle.view().turns().rfind(|shots| fires_here(shots[0].by));
    for shot in latest.unwrap_or_default() {
        picture.add_ring(shot.cell, Ring::Latest);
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

pub fn keys(battle: &Battle) -> Vec<KeyHint> {
    let menu = KeyHint::key(Key::Esc, "menu");
    match battle.mode {
        Mode::Typing(_) => vec![KeyHint::key(Key::Enter, "fire"), KeyHint::key(Key::Esc, "cancel")],
        Mode::Resigning => vec![KeyHint::letter('y', "resign"), KeyHint::letter('n', "play on")],
        Mode::Passing => vec![KeyHint::key(Key::Enter, "hand over"), menu],
        Mode::HandOver => vec![hand_over::key(), menu],
        Mode::Playing if battle.is_over() => {
            let rematch = battle.sitting.offers_rematch().then(|| KeyHint::letter('r', "rematch"));
            rematch.into_iter().chain([KeyHint::letter('v', "review"), menu]).collect()
        }
        Mode::Playing => {
            let action = match battle.view().shots_due() {
                _ if !battle.is_viewers_turn() => "skip",
                due if due == 1 || battle.is_volley_ready() => "fire",
                _ => "mark",
            };
            let change = if battle.aimed.is_empty() { ('/', "type") } else { ('u', "undo") };
            vec![
                KeyHint::group("←↓↑→", "aim"),
                KeyHint::key(Key::Enter, action),
                KeyHint::letter(change.0, change.1),
                KeyHint::letter('o', "hint"),
                KeyHint::letter('R', "resign"),
                menu,
            ]
        }
    }
}
