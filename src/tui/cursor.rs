//! The cell that a person is pointing at.

use battleship_rules::{Cell, Grid};

use super::input::Input;

/// It is put away until it is moved, so that Enter never acts on a cell that nobody chose.
#[derive(Clone, Copy, Debug)]
pub struct Cursor {
    pub cell: Cell,
    mover: Option<Mover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mover {
    Keys,
    Mouse,
}

impl Cursor {
    pub fn at(cell: Cell) -> Self {
        Self { cell, mover: None }
    }

    pub fn in_middle(grid: Grid) -> Self {
        Self::at(Cell::new((grid.columns() - 1) / 2, (grid.rows() - 1) / 2))
    }

    /// Follows `input`, and says whether that took it anywhere new or brought it out.
    pub fn steer(&mut self, input: &Input, grid: Grid) -> bool {
        let before = self.shown();
        match (input, input.direction()) {
            (&(Input::Point(cell) | Input::Press(cell)), _) if grid.contains(cell) => {
                // A mouse that trembles on the cell that keys chose takes nothing from them.
                if before != Some(cell) {
                    *self = Self { cell, mover: Some(Mover::Mouse) };
                }
            }
            (_, Some((right, down))) => {
                let column = self.cell.column.saturating_add_signed(right).min(grid.columns() - 1);
                let row = self.cell.row.saturating_add_signed(down).min(grid.rows() - 1);
                *self = Self { cell: Cell::new(column, row), mover: Some(Mover::Keys) };
            }
            _ => return false,
        }
        self.shown() != before
    }

    pub fn shown(self) -> Option<Cell> {
        self.mover.map(|_| self.cell)
    }

    /// The cell that was steered to by keys. A mouse may only have been passing.
    pub fn chosen(self) -> Option<Cell> {
        self.shown().filter(|_| self.mover == Some(Mover::Keys))
    }

    pub fn show(&mut self) {
        self.mover = Some(Mover::Keys);
    }

    pub fn put_away(&mut self) {
        self.mover = None;
    }
}
