//! What each glyph means.

use battleship_rules::Mark;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Face, Ring};
use crate::tui::theme::CAUTION;

/// What every game shows.
pub fn in_play() -> impl Iterator<Item = Line<'static>> {
    [
        face(Face::Mark(Mark::Miss), "miss"),
        face(Face::Mark(Mark::Hit), "hit"),
        face(Face::Mark(Mark::Wreck), "sunk"),
        ring(Ring::Latest, "the last shot"),
    ]
    .into_iter()
}

pub fn rest() -> impl Iterator<Item = Line<'static>> {
    [
        ring(Ring::Cursor, "the cursor"),
        ring(Ring::Best, "the best chance"),
        face(Face::Mark(Mark::Open), "not fired at"),
        face(Face::Mark(Mark::Water), "water beside a wreck"),
        face(Face::Ship('C'), "a ship, by its letter"),
        face(Face::Fits, "the ship fits here"),
        face(Face::Clashes, "the ship does not fit"),
        face(Face::Aimed, "aimed at"),
        face(Face::Odds { chance: 0.0, heat: 0.0 }, "no ship can be here"),
        face(Face::Odds { chance: 0.34, heat: 1.0 }, "the odds in percent; small"),
        Line::from("    cells rank them 1 to 9"),
    ]
    .into_iter()
}

fn face(face: Face, meaning: &str) -> Line<'_> {
    let tile = Span::styled(format!("{:^3}", face.text(2)), Style::from(face.colours()));
    vec![tile, " ".into(), meaning.into()].into()
}

fn ring(ring: Ring, meaning: &str) -> Line<'_> {
    vec![ring.signs().join(" ").fg(CAUTION).bold(), " ".into(), meaning.into()].into()
}
