//! One shot of a [`ReviewScreen`].

use battleship_engine::ShotReview;
use battleship_rules::{Mark, Notation};
use battleship_session::review::{PlayerReview, Step};
use battleship_text::figures::percent_to;
use battleship_text::msg;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::{ReviewScreen, graph};
use crate::tui::canvas::{Canvas, Column, shortened};
use crate::tui::theme::{CAUTION, MUTED};
use crate::tui::widgets::BoardLayout;
use crate::tui::widgets::board::{Face, Picture, Pointer};

/// Kept for the words about one shot, so that the graph below stays still.
const SHOT_ROWS: u16 = 10;

pub fn draw(
    screen: &ReviewScreen,
    player: &PlayerReview,
    step: Step<'_>,
    canvas: &mut Canvas<'_>,
    area: Rect,
) {
    let layout = BoardLayout::new(area, screen.table.rules().grid());
    layout.draw(canvas, &picture(screen, player, step));
    let mut column = canvas.column(layout.panel);
    let top = column.take(SHOT_ROWS);
    draw_words(player, step, screen.notation, &mut column.canvas.column(top));
    column.rest.height = column.rest.height.min(15);
    graph::draw(player, Some(step.index), &mut column);
}

fn picture(screen: &ReviewScreen, player: &PlayerReview, step: Step<'_>) -> Picture {
    let ShotReview { shot, chart, odds, .. } = step.review;
    let mut picture = Picture::of(chart, screen.notation);
    picture.add_odds(odds);
    let revealed = screen.table.revealed_to(player.side).filter(|_| screen.shows_ships);
    for ship in revealed.iter().flat_map(|board| board.ships()) {
        let symbol = screen.table.rules().class(ship.class()).symbol();
        for cell in ship.placement().cells().filter(|&cell| chart.mark(cell) == Mark::Open) {
            picture.set(cell, Face::Ship(symbol), Some(ship.placement()));
        }
    }
    if let Some((better, _)) = step.better() {
        picture.point_at(better, Pointer::Best);
        picture.keep_in_sight(better);
    }
    picture.point_at(shot.cell, Pointer::Cursor);
    picture.keep_in_sight(shot.cell);
    picture
}

fn draw_words(player: &PlayerReview, step: Step<'_>, notation: Notation, to: &mut Column<'_, '_>) {
    let ShotReview { shot, odds, chance, judgement, .. } = step.review;
    let (who, name) = (player.who(), shortened(player.name(), 12));
    let (number, count) = (step.index + 1, player.steps().len());
    to.heading(msg!("terminal-review-shot", who, name, number, count));
    let mut row = |pointer: Pointer, label, cell, chance, result: &str| {
        to.line(vec![
            pointer.signs()[0].fg(CAUTION).bold(),
            format!(" {label:7}{:6}", notation.format(cell)).into(),
            format!("{:>4}", percent_to(chance, odds.step())).bold(),
            format!("  {}", shortened(result, usize::from(to.rest.width) - 21)).fg(MUTED),
        ]);
    };
    let (result, (better, reason)) = (step.result().to_string(), step.better().unzip());
    row(Pointer::Cursor, msg!("terminal-review-fired"), shot.cell, *chance, &result);
    if let Some(cell) = better {
        row(Pointer::Best, msg!("terminal-review-better"), cell, odds.at(cell), "");
    }
    let style = judgement.grade.map(|grade| Style::from(graph::colour_of(grade)).bold());
    to.text(step.verdict(), style.unwrap_or(MUTED.into()));
    if let Some(reason) = reason {
        to.text(reason.text(notation), Style::new());
    }
}
