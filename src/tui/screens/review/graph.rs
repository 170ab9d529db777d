//! The graph of a player's shots.

use battleship_engine::Grade;
use battleship_rules::Outcome;
use battleship_session::review::PlayerReview;
use battleship_session::text::reasons::grade_letter;
use battleship_text::msg;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::tui::canvas::Column;
use crate::tui::input::Input;
use crate::tui::theme::{ACCENT, BAD, CAUTION, GOOD, MUTED};
use crate::tui::widgets::bars::{Bar, Plot};

pub const fn colour_of(grade: Grade) -> Color {
    match grade {
        Grade::Inaccuracy => CAUTION,
        Grade::Mistake | Grade::Blunder => BAD,
    }
}

/// Fills `column` with a bar for each shot, what came of it, its grade, and a pointer to the one
/// `chosen`. Alone there is no chance of winning, so the bars are the costs.
pub fn draw(player: &PlayerReview, chosen: Option<usize>, column: &mut Column<'_, '_>) {
    let (shots, chances) = (&player.review.shots, &player.chances_of_winning);
    let (title, top) = if chances.is_empty() {
        (msg!("review-cost-chart"), "1")
    } else {
        (msg!("review-winning-chart"), "100%")
    };
    column.heading(title);
    let area = column.rest;
    let plot = Plot::new(column, area.height.saturating_sub(3), top, shots.len());
    // The headline, the moments and the figures come before the shots.
    let first_shot = player.moments().len() + 2;
    let last_start = shots.len().saturating_sub(plot.capacity());
    let start = chosen.unwrap_or(0).saturating_sub(plot.capacity() / 2).min(last_start);
    for (index, review) in shots.iter().enumerate().skip(start).take(plot.capacity()) {
        let (canvas, grade) = (&mut *column.canvas, review.judgement.grade);
        let height = chances.get(index).copied().unwrap_or(review.judgement.cost);
        let spot = plot.draw(
            canvas,
            index - start,
            Bar { height, colour: grade.map_or(ACCENT, colour_of) },
        );
        let (sign, colour) = match review.shot.outcome {
            Outcome::Miss | Outcome::Repeat => ("·", MUTED),
            Outcome::Hit(_) => ("X", GOOD),
            Outcome::Sunk(_) => ("#", GOOD),
        };
        canvas.put(spot.x, spot.bottom(), sign, colour);
        if let Some(grade) = grade {
            canvas.put(spot.x, spot.bottom() + 1, grade_letter(grade), colour_of(grade));
        }
        if chosen == Some(index) {
            canvas.put(spot.x, spot.bottom() + 2, "▲", CAUTION);
        }
        canvas.on_click(Rect { height: area.height, ..spot }, Input::Choose(first_shot + index));
    }
}
