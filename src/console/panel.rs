//! Boards as lines of text. Every state has a glyph of its own, and colour only repeats it.

use std::fmt;

use anstyle::{AnsiColor, Style};
use battleship_rules::{Board, Cell, Chart, Mark, Notation, Rules, Ship};
use battleship_session::text::squares;
use unicode_width::UnicodeWidthStr;

const GAP: usize = 4;
pub const USUAL_WIDTH: usize = 80;

const LABEL: Style = Style::new().dimmed();
const TITLE: Style = Style::new().bold();
pub const SHIP: Style = AnsiColor::Green.on_default().bold();
const MISS: Style = AnsiColor::Cyan.on_default();
const WATER: Style = AnsiColor::Blue.on_default();
const LAND: Style = AnsiColor::Yellow.on_default();
pub const HIT: Style = AnsiColor::Red.on_default().bold();

/// One board with its axis labels. Print it through `anstream`, which drops unwanted colour.
#[derive(Clone, Debug)]
pub struct Panel {
    lines: Vec<Line>,
}

#[derive(Clone, Debug, Default)]
struct Line {
    styled: String,
    width: usize,
}

impl Line {
    fn push(&mut self, text: &str, style: Style) {
        self.styled += &painted(text, style);
        self.width += text.width();
    }
}

impl Panel {
    /// Ships that nobody has fired at.
    pub fn of_ships(rules: &Rules, ships: &[Ship], notation: Notation) -> Self {
        let chart = Chart::new(rules);
        Self::of_cells(rules, notation, |cell| {
            let ship = ships.iter().find(|ship| ship.placement().covers(cell));
            square(rules, chart.mark(cell), ship.copied())
        })
    }

    /// What has been told about a board, over its ships if they may be seen.
    pub fn of_chart(chart: &Chart, board: Option<&Board>, notation: Notation) -> Self {
        Self::of_cells(chart.rules(), notation, |cell| {
            let ship = board.and_then(|board| board.square(cell).ship());
            square(chart.rules(), chart.mark(cell), ship)
        })
    }

    /// A board whose cells are all of one width.
    pub fn of_cells(
        rules: &Rules,
        notation: Notation,
        draw: impl Fn(Cell) -> (String, Style),
    ) -> Self {
        let grid = rules.grid();
        // Labels sit over the glyphs, which are centred in brackets and otherwise to the right.
        let bracketed = grid.cells().any(|cell| draw(cell).0.starts_with('['));
        let width = draw(Cell::new(0, 0)).0.width();
        let has_room = width * (usize::from(grid.columns()) + 1) <= USUAL_WIDTH;
        let margin = if bracketed && has_room { " " } else { "" };
        let labels: Vec<_> = (0..grid.columns())
            .map(|column| notation.column_label(column))
            .map(
                |label| if bracketed { format!("{label:>2} ") } else { format!("{label:>width$}") },
            )
            .collect();
        let mut lines = vec![Line::default()];
        lines[0].push(format!("  {margin}{}", labels.concat()).trim_end(), LABEL);
        for row in 0..grid.rows() {
            let mut line = Line::default();
            line.push(&format!("{:>2}{margin}", notation.row_label(row)), LABEL);
            for (text, style) in (0..grid.columns()).map(|column| draw(Cell::new(column, row))) {
                line.push(&text, style);
            }
            lines.push(line);
        }
        Self { lines }
    }

    /// Plain lines, such as those of some shapes.
    pub fn of_lines(lines: &[String], style: Style) -> Self {
        let line = |text: &String| Line { styled: painted(text, style), width: text.width() };
        Self { lines: lines.iter().map(line).collect() }
    }

    /// This panel with `other` under it, after an empty line.
    pub fn above(mut self, other: Self) -> Self {
        self.lines.push(Line::default());
        self.lines.extend(other.lines);
        self
    }

    /// How many of `columns` are left to its right.
    pub fn room_beside(&self, columns: usize) -> usize {
        columns.saturating_sub(self.width() + GAP)
    }

    pub fn titled(mut self, title: impl fmt::Display) -> Self {
        self.lines.insert(0, Line::default());
        self.lines[0].push(&title.to_string(), TITLE);
        self
    }

    /// This panel with `other` to its right or, if `columns` are too few for that, below it.
    pub fn beside(mut self, other: Self, columns: usize) -> Self {
        let indent = self.width() + GAP;
        if indent + other.width() > columns {
            return self.above(other);
        }
        self.lines.resize(self.height().max(other.height()), Line::default());
        for (line, right) in self.lines.iter_mut().zip(other.lines) {
            line.push(&" ".repeat(indent - line.width), Style::new());
            line.styled += &right.styled;
            line.width += right.width;
        }
        self
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| line.width).max().unwrap_or(0)
    }
}

/// The lines, with no line end after the last.
impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.lines.iter().map(|line| line.styled.as_str()).collect();
        f.write_str(&lines.join("\n"))
    }
}

pub fn painted(text: &str, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

pub fn style_of(mark: Mark) -> Style {
    match mark {
        Mark::Open => Style::new(),
        Mark::Island => LAND,
        Mark::Miss => MISS,
        Mark::Hit | Mark::Wreck => HIT,
        Mark::Water => WATER,
    }
}

pub fn square(rules: &Rules, mark: Mark, ship: Option<Ship>) -> (String, Style) {
    if mark == Mark::Wreck && rules.show_wrecks() {
        return (squares::wreck(rules.boards()), style_of(mark));
    }
    let symbol = ship.map(|ship| rules.class(ship.class()).symbol());
    let style = if ship.is_some() && mark == Mark::Open { SHIP } else { style_of(mark) };
    (squares::square(rules.boards(), mark, symbol), style)
}
