//! The layout of the screens that show one board.

use battleship_rules::Grid;
use ratatui::layout::{Rect, Size};

use super::board::{Fit, Picture};
use crate::tui::canvas::{Canvas, centred, split};

const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 33;
const WIDEST_PANEL: u16 = 50;
const SHORTEST_PANEL: u16 = 26;

/// A board as large as fits, with a panel on its right.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    fit: Fit,
    board: Rect,
    pub panel: Rect,
}

impl BoardLayout {
    pub fn new(area: Rect, grid: Grid) -> Self {
        let below_gap = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let fit = Fit::new(grid, Size::new(area.width - GAP - NARROWEST_PANEL, below_gap.height));
        let Size { width, height } = fit.size();
        let both = centred(below_gap, width + GAP + WIDEST_PANEL, height.max(SHORTEST_PANEL));
        let (board, panel) = split(both, width, GAP);
        Self { fit, board, panel }
    }

    pub fn draw(self, canvas: &mut Canvas<'_>, picture: &Picture) {
        canvas.page = self.board.union(self.panel);
        picture.draw(canvas, self.board, self.fit, 0);
    }

    /// The room that the board leaves below itself.
    pub fn below_board(self) -> Rect {
        let taken = self.fit.size().height.min(self.board.height);
        Rect { y: self.board.y + taken, height: self.board.height - taken, ..self.board }
    }
}
