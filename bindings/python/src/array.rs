//! A board as an array.

use battleship_rules::{Cell, Grid};
use numpy::ndarray::Array2;

/// The `value` of each cell, by row and then column.
pub fn of_cells<T>(grid: Grid, value: impl FnMut(Cell) -> T) -> Array2<T> {
    let shape = (grid.rows().into(), grid.columns().into());
    Array2::from_shape_vec(shape, grid.cells().map(value).collect()).expect("a value for each cell")
}
