use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

/// Writes `rows` in columns. The first `labels` columns are flush left, and the rest flush right.
pub fn write_columns(out: &mut impl Write, labels: usize, rows: &[Vec<String>]) -> io::Result<()> {
    let width = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.width())).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    rows.iter().try_for_each(|row| {
        let pad = |(column, cell): (usize, &String)| {
            let padding = " ".repeat(widths[column] - cell.width());
            if column < labels { format!("{cell}{padding}") } else { padding + cell }
        };
        let cells: Vec<_> = row.iter().enumerate().map(pad).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())
    })
}
