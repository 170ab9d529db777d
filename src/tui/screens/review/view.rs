//! How a [`ReviewScreen`] looks.

use battleship_engine::{Review, ShotReview};
use battleship_rules::{Mark, Outcome};
use battleship_session::review::PlayerReview;
use battleship_session::text::{counted, percent};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::ReviewScreen;
use crate::tui::canvas::{Canvas, Column, shortened};
use crate::tui::input::Input;
use crate::tui::theme::{ACCENT, BAD, CAUTION, GOOD, MUTED};
use crate::tui::widgets::bars::{Bar, Plot};
use crate::tui::widgets::board::{Face, Picture, Pointer};
use crate::tui::widgets::{BoardLayout, Notice};

/// Kept for the words about one shot, so that the chart below stays still.
const SHOT_ROWS: u16 = 8;
const SUMMARY_ROWS: u16 = 5;

pub fn draw(screen: &ReviewScreen, player: &PlayerReview, canvas: &mut Canvas<'_>, area: Rect) {
    let layout = BoardLayout::new(area, screen.table.rules().grid());
    layout.draw(canvas, &picture(screen, &player.review.shots[screen.shot]));
    let mut column = canvas.column(layout.panel);
    let is_tall = layout.panel.height > 24;
    let top = column.take(SHOT_ROWS + u16::from(is_tall));
    draw_shot(screen, player, &mut column.canvas.column(top));
    column.heading("Chance of a hit, ░ the best");
    let gap = u16::from(is_tall);
    let chart = column.take(column.rest.height.saturating_sub(SUMMARY_ROWS + gap).min(13));
    draw_chart(screen, &player.review, column.canvas, chart);
    column.take(gap);
    draw_summary(player, &mut column);
}

fn picture(screen: &ReviewScreen, shot: &ShotReview) -> Picture {
    let mut picture = Picture::of(&shot.chart);
    picture.add_heat(|cell| shot.odds.at(cell));
    let revealed = screen.table.revealed_to(screen.side).filter(|_| screen.shows_ships);
    for ship in revealed.iter().flat_map(|board| board.ships()) {
        let symbol = screen.table.rules().class(ship.class()).symbol();
        for cell in ship.placement().cells().filter(|&cell| shot.chart.mark(cell) == Mark::Open) {
            picture.set(cell, Face::Ship(symbol), Some(ship.placement()));
        }
    }
    picture.point_at(shot.best, Pointer::Best);
    picture.point_at(shot.shot.cell, Pointer::Cursor);
    picture.keep_in_sight(shot.shot.cell);
    picture
}

fn draw_shot(screen: &ReviewScreen, player: &PlayerReview, column: &mut Column<'_, '_>) {
    let (table, shots) = (&screen.table, &player.review.shots);
    let ShotReview { shot, chance, best, best_chance, remark, .. } = &shots[screen.shot];
    let is_you = table.lone_person() == Some(screen.side);
    let whose = if is_you { "Your".into() } else { format!("{}'s", shortened(&player.name, 12)) };
    column.heading(&format!("{whose} shot {} of {}", screen.shot + 1, shots.len()));
    let notation = table.rules().notation();
    for (pointer, label, cell, chance) in
        [(Pointer::Cursor, "Fired", shot.cell, chance), (Pointer::Best, "Best", *best, best_chance)]
    {
        column.line(vec![
            pointer.signs()[0].fg(CAUTION).bold(),
            format!(" {label:6}{:6}", notation.format(cell)).into(),
            format!("{:>4}", percent(*chance)).bold(),
        ]);
    }
    let narrator = table.narrator_for(screen.side);
    column.text(&narrator.shot(*shot), MUTED);
    if let Some(remark) = remark {
        Notice::refusal(remark).draw(column);
    }
}

/// A bar for each shot, a row of what came of them, and a pointer to the one shown.
fn draw_chart(screen: &ReviewScreen, review: &Review, canvas: &mut Canvas<'_>, area: Rect) {
    let rows = area.height.saturating_sub(2);
    let plot = Plot::new(&mut canvas.column(area), rows, "100%", review.shots.len());
    let last_start = review.shots.len().saturating_sub(plot.capacity());
    let start = screen.shot.saturating_sub(plot.capacity() / 2).min(last_start);
    for (number, shot) in review.shots.iter().enumerate().skip(start).take(plot.capacity()) {
        let (sign, colour) = match shot.shot.outcome {
            _ if shot.remark.is_some() => ("!", BAD),
            Outcome::Miss | Outcome::Repeat => ("·", ACCENT),
            Outcome::Hit(_) => ("X", GOOD),
            Outcome::Sunk(_) => ("#", GOOD),
        };
        let bar = Bar { height: shot.chance, ceiling: shot.best_chance, colour };
        let spot = plot.draw(canvas, number - start, bar);
        canvas.put(spot.x, spot.bottom(), sign, colour);
        canvas.on_click(Rect { height: area.height, ..spot }, Input::Choose(number));
        if number == screen.shot {
            canvas.put(spot.x, spot.bottom() + 1, "▲", Style::new().fg(CAUTION));
        }
    }
}

fn draw_summary(player: &PlayerReview, column: &mut Column<'_, '_>) {
    let review = &player.review;
    column.heading("The whole game");
    let rows = [
        ("Accuracy", percent(review.accuracy), String::new()),
        ("Hits", review.hits.to_string(), format!(" in {}", counted(review.shots.len(), "shot"))),
        ("Luck", player.luck(), " hits".into()),
        ("Expert", review.expert_shots.to_string(), " shots on this fleet".into()),
    ];
    for (label, figure, unit) in rows {
        column.line(vec![format!("{label:10}").into(), figure.bold(), unit.fg(MUTED)]);
    }
}
