//! CSV in which users' text stays text.

use std::io::Write;

/// Quotes keep a name whole where a spreadsheet also splits at semicolons.
pub fn writer<W: Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out)
}

/// A cell that came from a spreadsheet, and is to go back as it was unless it could be a formula.
pub fn defused(cell: &str) -> String {
    let cell = battleship_rules::printable(cell);
    let may_run = cell.starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
    if may_run { as_text(&cell) } else { cell }
}

/// An apostrophe stops a spreadsheet from reading a cell as a formula or a number.
pub fn as_text(cell: &str) -> String {
    if cell.starts_with(char::is_alphabetic) { cell.to_owned() } else { format!("'{cell}") }
}
