//! Finds a board that is drawn in a file, a character for each cell.

mod labels;
mod row;

use battleship_rules::{Cell, Grid, Notation, Rules};
use battleship_text::msg;

use self::labels::Labels;
use self::row::{BLANK, DrawnRow};
use crate::Fault;
use crate::rows::lines;

/// How far down a text a drawing is looked for.
const MOST_LINES: usize = 1000;

/// A board as it was drawn. Its top left is the board's, and any labels count up from there.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    /// With the line of each.
    rows: Vec<(usize, Vec<char>)>,
    /// From its first line, which may hold labels, to its last.
    pub(crate) lines: std::ops::RangeInclusive<usize>,
    /// Those above it and those below.
    column_labels: Vec<Labels>,
    row_labels: Option<Labels>,
}

impl Drawing {
    /// What people draw where there is nothing.
    pub(crate) const EMPTY: &str = " .-_·";
    pub(crate) const ISLAND: char = '^';

    /// The drawing in `text`, if there is one. Most cells of a row must be ones that it `knows`.
    pub(crate) fn find(
        text: &str,
        grid: Grid,
        knows: fn(char) -> bool,
    ) -> Result<Option<Self>, Fault> {
        let mut blocks = blocks(text, grid, knows);
        let Some(block) = blocks.next() else { return Ok(None) };
        if let Some(second) = blocks.next() {
            return Err(Fault::at(second[0].line, msg!("drawing-second")));
        }
        Self::of_block(block, grid).map(Some)
    }

    fn of_block(mut rows: Vec<DrawnRow>, grid: Grid) -> Result<Self, Fault> {
        let (width, height) = (usize::from(grid.columns()), usize::from(grid.rows()));
        let lines = rows[0].line..=rows[rows.len() - 1].line;
        let top = take_top_labels(&mut rows, width, height);
        let is_spare = rows.len() > height;
        let bottom = rows.pop_if(|last| is_spare && is_ruler(last)).as_ref().and_then(ruler);
        let column_labels: Vec<_> = top.into_iter().chain(bottom).collect();
        let row_labels = take_row_labels(&mut rows, width);
        drop_padding(&mut rows, width, height);

        let whole = |cause| Err(Fault::at(*lines.start(), cause));
        if column_labels.iter().any(|labels| labels.are_backward) {
            return whole(msg!("drawing-columns-backward"));
        }
        if row_labels.as_ref().is_some_and(|labels| labels.are_backward) {
            return whole(msg!("drawing-rows-backward"));
        }
        if rows.len() != height {
            let blanks = rows.iter().any(DrawnRow::is_blank);
            return whole(msg!("drawing-height", found = rows.len(), height, blanks));
        }
        let filled = |row: &DrawnRow| {
            let fault = |cause| Fault::at(row.line, cause);
            let mut glyphs = row.glyphs().ok_or_else(|| fault(msg!("drawing-row-labels")))?;
            if !column_labels.is_empty() && glyphs.len() < width && row.is_delimited {
                glyphs.resize(width, BLANK);
            }
            if glyphs.len() != width {
                return Err(fault(msg!("drawing-width", found = glyphs.len(), width)));
            }
            Ok((row.line, glyphs))
        };
        let rows = rows.iter().map(filled).collect::<Result<_, _>>()?;
        Ok(Self { rows, lines, column_labels, row_labels })
    }

    /// Whether a cell that is read off its labels is never another cell under `notation`.
    pub(crate) fn suits(&self, notation: Notation) -> bool {
        self.column_labels.iter().all(|labels| labels.suit(notation, Notation::column_label))
            && self.row_labels.iter().all(|labels| labels.suit(notation, Notation::row_label))
    }

    /// The notation that its labels are written in, if they are in one.
    pub(crate) fn notation(&self) -> Option<Notation> {
        let has_letters =
            self.column_labels.iter().chain(&self.row_labels).any(Labels::are_letters);
        let mut suited = Notation::ALL.iter().copied().filter(|&notation| self.suits(notation));
        suited.find(|notation| notation.is_lettered() == has_letters)
    }

    /// Each cell in reading order, with its character. An empty cell of a spreadsheet is a space.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, char)> + Clone {
        self.rows.iter().zip(0..).flat_map(|((_, glyphs), row)| {
            glyphs.iter().zip(0..).map(move |(&glyph, column)| (Cell::new(column, row), glyph))
        })
    }

    /// Refuses an island where `rules`, which have some, have none.
    pub(crate) fn check_islands(&self, rules: &Rules) -> Result<(), Fault> {
        let is_stray =
            |&(cell, glyph): &_| glyph == Self::ISLAND && !rules.islands().contains(cell);
        match self.cells().find(is_stray).filter(|_| !rules.islands().is_empty()) {
            Some((at, _)) => {
                let cell = rules.notation().format(at);
                Err(Fault::at(self.line_of(at), msg!("drawing-no-island", cell)))
            }
            None => Ok(()),
        }
    }

    /// The line that `cell` is drawn on.
    pub(crate) fn line_of(&self, cell: Cell) -> usize {
        self.rows[usize::from(cell.row)].0
    }
}

/// The runs of lines that look like a board, of whatever size.
fn blocks(text: &str, grid: Grid, knows: fn(char) -> bool) -> impl Iterator<Item = Vec<DrawnRow>> {
    let mut rows = (lines(text).take(MOST_LINES).filter(|(_, line)| !row::is_spacer(line)))
        .map(move |(number, line)| {
            DrawnRow::read(number, line, grid).filter(|it| it.is_mostly(knows) || is_ruler(it))
        })
        .peekable();
    let runs = std::iter::from_fn(move || {
        rows.peek()?;
        Some(rows.by_ref().map_while(|row| row).collect())
    });
    runs.filter_map(move |run| without_titles(run, grid))
}

/// A short word above or below a drawing could pass for a row, and so could its underline.
fn without_titles(mut run: Vec<DrawnRow>, grid: Grid) -> Option<Vec<DrawnRow>> {
    const NARROWEST: u8 = 5;
    const LOWEST: u8 = 3;
    let mut widths: Vec<usize> = run.iter().map(|row| row.items.len()).collect();
    widths.sort_by_cached_key(|&width| width as u64);
    let usual = *widths.get(widths.len() / 2)?;
    let is_all = |row: &DrawnRow, item| row.items().all(|it| it == item);
    let is_underline = |row: &DrawnRow| {
        ["-", "=", "_"].into_iter().any(|dash| {
            let others = || run.iter().filter(|other| !is_all(other, dash));
            is_all(row, dash)
                && others().any(|other| other.items().any(|it| it == "." || it == "~"))
                && others().all(|other| other.items().all(|it| it != dash))
        })
    };
    let is_row = |row: &DrawnRow| {
        (row.is_delimited || row.items.len().abs_diff(usual) <= 2) && !is_underline(row)
    };
    let (first, last) = (run.iter().position(is_row)?, run.iter().rposition(is_row)?);
    run.truncate(last + 1);
    run.drain(..first);

    let mut items: Vec<&str> = run.iter().flat_map(DrawnRow::items).collect();
    items.sort_unstable();
    let commonest = items.chunk_by(|a, b| a == b).map(<[_]>::len).max()?;
    // A row or a column of labels may be among them.
    let is_about = |found: usize, side: u8| (0..=1).contains(&found.wrapping_sub(side.into()));
    let is_of_size = is_about(usual, grid.columns()) && is_about(run.len(), grid.rows());
    let is_like_one = usual >= grid.columns().min(NARROWEST).into()
        && run.len() >= grid.rows().min(LOWEST).into()
        && 3 * commonest >= items.len();
    let is_board = (is_of_size || is_like_one) && !run.iter().all(DrawnRow::is_blank);
    is_board.then_some(run)
}

fn ruler(row: &DrawnRow) -> Option<Labels> {
    Labels::of(row.items().filter(|item| !item.is_empty()))
}

fn is_ruler(row: &DrawnRow) -> bool {
    ruler(row).is_some()
}

/// Ships drawn as A, B and C may look like labels, so only lines to spare are taken for them.
fn take_top_labels(rows: &mut Vec<DrawnRow>, width: usize, height: usize) -> Option<Labels> {
    let top = rows.iter().position(|row| !row.is_blank())?;
    let is_long = rows[top].items.len() > 5 && rows[top].items().skip(1).all(|it| !it.is_empty());
    let labels =
        ruler(&rows[top]).filter(|it| rows.len() > height || is_long && !it.are_backward)?;
    let margin = rows[top].items().take_while(|item| item.is_empty()).count();
    rows.drain(..=top);
    // A spreadsheet's board may start some columns in, and then lies under its labels.
    let has_margin = |row: &DrawnRow| row.items().take(margin).all(str::is_empty);
    if rows.iter().all(has_margin) && rows.iter().any(|row| row.items.len() > width) {
        for row in rows {
            row.items.drain(..margin.min(row.items.len()));
        }
    }
    Some(labels)
}

fn take_row_labels(rows: &mut Vec<DrawnRow>, width: usize) -> Option<Labels> {
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let labels = Labels::of(filled().filter_map(|row| row.items().next()))
        .filter(|_| filled().any(|row| row.items.len() != width))?;
    rows.retain(|row| !row.is_blank());
    for row in rows {
        row.items.remove(0);
    }
    Some(labels)
}

/// Takes off the empty cells that a spreadsheet saves around the board.
fn drop_padding(rows: &mut Vec<DrawnRow>, width: usize, height: usize) {
    for row in rows.iter_mut() {
        while row.items.len() > width && row.items.pop_if(|it| it.is_empty()).is_some() {}
    }
    let mut filled = rows.iter().filter(|row| !row.is_blank());
    if filled.all(|row| row.items().all(|item| !item.is_empty())) {
        rows.retain(|row| !row.is_blank());
    }
    // With empty rows at both ends, there is no telling which of them are the board's.
    let is_anchored = rows.first().is_some_and(|top| !top.is_blank());
    while is_anchored && rows.len() > height && rows.pop_if(|it| it.is_blank()).is_some() {}
}
