//! CSV in which users' text stays text.

use std::io::Write;

/// Quotes keep a name whole where a spreadsheet also splits at semicolons.
pub fn writer<W: Write>(out: W) -> csv::Writer<W> {
    csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out)
}

/// An apostrophe stops a spreadsheet from reading a cell as a formula or a number.
pub fn as_text(cell: &str) -> String {
    if cell.starts_with(char::is_alphabetic) { cell.to_owned() } else { format!("'{cell}") }
}
