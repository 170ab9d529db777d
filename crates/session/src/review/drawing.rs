//! What is drawn over a board to explain it, and the key to that.

use battleship_engine::{Judgement, Odds, Reason};
use battleship_rules::{Boards, Cell, CellSet, Chart, ClassId, Mark, Placement};
use battleship_text::{Message, Value, msg};
use serde::Serialize;

use crate::text::{squares, status};

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    /// The cell that was chosen.
    pub shot: Option<Cell>,
    /// Whether nobody chose it, and it only stands for the wrong cells.
    pub is_an_example: bool,
    pub better: Option<Cell>,
    /// The other shots of its volley.
    pub aimed: Vec<Cell>,
    /// Whether those are a weapon's.
    pub is_a_strike: bool,
    /// The ways for a ship to lie on the shot.
    pub here: Vec<Placement>,
    /// The same for the better cell.
    pub there: Vec<Placement>,
    /// Some cells, and what they are.
    pub marked: Option<(CellSet, Message)>,
    pub odds: Option<Odds>,
    /// The player's own.
    pub ships: Vec<(ClassId, Placement)>,
}

/// A part of a drawing. Where a terminal has two for one cell, it shows the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Sign {
    Shot,
    Better,
    Aimed,
    Marked,
    There,
    Here,
    Odds,
    /// A terminal has no picture of a wreck, and may have no colour to tell it from a hit.
    Wreck,
}

impl Drawing {
    /// Why the `shot` was judged so.
    pub fn of(judgement: &Judgement, odds: &Odds, shot: Cell) -> Self {
        let (diagram, reason) = (judgement.diagram.clone(), judgement.reason);
        let meaning = match reason {
            Some(Reason::OffPattern(_)) => msg!("key-pattern"),
            Some(Reason::BesideAMiss(_)) => msg!("key-misses", count = diagram.cells.len()),
            Some(Reason::LeftTheLine) => msg!("key-line"),
            Some(Reason::ClearsLess) => msg!("key-cleared"),
            _ if judgement.better_strike.is_some() => msg!("key-better-strike"),
            _ => msg!("key-hits", count = diagram.cells.len()),
        };
        let is_by_odds = reason == Some(Reason::LessLikely)
            || reason == Some(Reason::WrongWay) && diagram.there.is_empty();
        Self {
            shot: Some(shot),
            better: judgement.better,
            marked: (!diagram.cells.is_empty()).then_some((diagram.cells, meaning)),
            odds: is_by_odds.then(|| odds.clone()),
            here: diagram.here,
            there: diagram.there,
            ..Self::default()
        }
    }

    fn aimed_meaning(&self) -> Message {
        if self.is_a_strike { msg!("key-struck") } else { msg!("key-aimed") }
    }

    /// What each sign that it has means.
    pub fn key(&self) -> Vec<(Sign, Message)> {
        let better = self.better.as_ref();
        let ways = |ways: &[Placement], cell: Option<&Cell>| {
            cell.filter(|_| !ways.is_empty())
                .map(|&cell| msg!("key-ways", cell, count = ways.len()))
        };
        let meanings = [
            (
                Sign::Shot,
                self.shot.map(|cell| msg!("key-shot", cell, is_an_example = self.is_an_example)),
            ),
            (Sign::Here, ways(&self.here, self.shot.as_ref())),
            (Sign::Better, better.map(|&cell| msg!("key-better", cell))),
            (Sign::There, ways(&self.there, better)),
            (Sign::Aimed, self.aimed.first().map(|_| self.aimed_meaning())),
            (Sign::Marked, self.marked.as_ref().map(|marked| marked.1.clone())),
            (Sign::Odds, self.odds.as_ref().map(|_| msg!("key-odds"))),
        ];
        meanings.into_iter().filter_map(|(sign, meaning)| Some((sign, meaning?))).collect()
    }

    /// The sign that a terminal shows at `cell`, and its glyph. Only a mark covers a result.
    pub fn sign_at(&self, chart: &Chart, cell: Cell) -> Option<(Sign, char)> {
        let (mark, covers) = (chart.mark(cell), |way: &Placement| way.covers(cell));
        let is_marked = self.marked.as_ref().is_some_and(|marked| marked.0.contains(cell));
        Some(match mark {
            _ if self.shot == Some(cell) => (Sign::Shot, '@'),
            Mark::Open if self.better == Some(cell) => (Sign::Better, '*'),
            Mark::Open if self.aimed.contains(&cell) => (Sign::Aimed, '+'),
            Mark::Open if is_marked => (Sign::Marked, '.'),
            Mark::Open if self.there.iter().any(covers) => (Sign::There, '='),
            Mark::Open if self.here.iter().any(covers) => (Sign::Here, ':'),
            _ if is_marked => (Sign::Marked, squares::glyph(mark).to_ascii_uppercase()),
            Mark::Wreck => (Sign::Wreck, squares::WRECK),
            _ => return None,
        })
    }

    /// The letter of the player's own ship at `cell`.
    pub fn ship_at(&self, chart: &Chart, cell: Cell) -> Option<char> {
        let ship = self.ships.iter().find(|ship| ship.1.covers(cell));
        ship.map(|ship| chart.rules().class(ship.0).symbol())
    }

    /// What a player must know of it, for one who does not see the board.
    pub fn in_words(&self, chart: &Chart) -> Vec<Message> {
        let ships =
            self.ships.iter().map(|&(class, at)| status::position(chart.rules(), class, at));
        let listed = |what, items: Value| msg!("key-in-words", what, items);
        let wounds = chart.wounds();
        let lines = [
            (!wounds.is_empty()).then(|| listed(msg!("key-wounds"), wounds.iter().collect())),
            (!self.ships.is_empty()).then(|| listed(msg!("key-ships"), ships.collect())),
            (!self.aimed.is_empty())
                .then(|| listed(self.aimed_meaning(), self.aimed.iter().copied().collect())),
            self.marked.as_ref().map(|(cells, what)| listed(what.clone(), cells.iter().collect())),
        ];
        lines.into_iter().flatten().collect()
    }

    /// The key for a terminal, with the glyph of each sign that is in sight.
    pub fn key_with_glyphs(&self, chart: &Chart) -> Vec<(Sign, char, Message)> {
        let signs = || chart.rules().grid().cells().filter_map(|cell| self.sign_at(chart, cell));
        let glyph = |sign| {
            signs().find(|it| it.0 == sign).map(|it| it.1).or((sign == Sign::Odds).then_some('%'))
        };
        self.key()
            .into_iter()
            .chain([(Sign::Wreck, msg!("key-wreck"))])
            .filter_map(|(sign, meaning)| Some((sign, glyph(sign)?, meaning)))
            .collect()
    }
}

impl Sign {
    /// Its three columns. Round brackets tell it from a result with no colour.
    pub fn square(self, glyph: char, boards: Boards) -> String {
        match self {
            _ if boards == Boards::Shared => format!("{glyph:>3}"),
            Self::Shot | Self::Better | Self::Marked => format!("({glyph})"),
            Self::Aimed | Self::Wreck => format!("[{glyph}]"),
            Self::There | Self::Here | Self::Odds => format!(" {glyph} "),
        }
    }
}
