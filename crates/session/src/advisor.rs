//! Advice for a game played elsewhere: results in, odds out. No front end is known here.

mod advice;
mod board;
mod dialogue;
mod interpretation;
mod no_layout;

use battleship_engine::{Bot, Habits, Level, Situation};
use battleship_formats::{Entry, Fault, ShotList, ShotResult};
use battleship_rules::{Cell, Chart, Rules, Seed};
use battleship_text::Message;

pub use self::advice::{Advice, rows};
pub use self::board::MarkedBoard;
pub use self::no_layout::NoLayout;

/// What has been told so far.
///
/// A new shot is refused if no layout fits it. A change, or a mark in any order, is kept even so,
/// since it may take several to make a board right.
#[derive(Clone, Debug)]
pub struct Advisor {
    rules: Rules,
    entries: Vec<Entry>,
    board: MarkedBoard,
    /// How many shots the advice is for.
    volley: usize,
    advice: Result<Advice, Box<NoLayout>>,
}

impl Advisor {
    /// The rules that are advised on when none are named.
    pub const DEFAULT_RULES: &str = "classic";

    /// A board that nobody has fired at. Like every change, this counts layouts, which is slow.
    pub fn new(rules: &Rules) -> Self {
        Self::read(rules, "", None).expect("checked rules have a layout")
    }

    /// Takes a whole file of results, and counts layouts only once. The advice is for a `volley` of
    /// that many shots, or else for a first turn under the rules.
    ///
    /// # Errors
    /// For the first line that cannot be read, or that no layout fits.
    pub fn read(rules: &Rules, text: &str, volley: Option<usize>) -> Result<Self, Fault> {
        let list = ShotList::read(rules, text);
        let advisor = Self::resume(rules, &list, volley)?;
        advisor.blame(&list).map_or(Ok(advisor), Err)
    }

    /// As [`Advisor::read`], for a board that may be halfway through being marked or mended.
    pub fn resume(rules: &Rules, list: &ShotList, volley: Option<usize>) -> Result<Self, Fault> {
        let (mut entries, mut board) = (Vec::new(), MarkedBoard::default());
        let taken = list.entries.iter().try_for_each(|&(line, entry)| {
            board.take(entry, rules).map_err(|cause| Fault::at(line, cause))?;
            entries.push(entry);
            Ok(())
        });
        let volley = volley.unwrap_or_else(|| rules.full_volley());
        let advice = no_layout::assess(&board, rules, volley);
        let advisor = Self { rules: rules.clone(), entries, board, volley, advice };
        let impossible = advisor.blame(list).filter(|_| advisor.ends_with_a_shot());
        impossible.or(taken.err()).or_else(|| list.fault.clone()).map_or(Ok(advisor), Err)
    }

    fn ends_with_a_shot(&self) -> bool {
        let is_shot = |told: &ShotResult| !self.board.unordered().contains(told.cell);
        matches!(self.entries.last(), Some(Entry::Result(told)) if is_shot(told))
            && !self.board.takes_any_order()
    }

    /// The line of `list` at which no layout fits, if none does.
    fn blame(&self, list: &ShotList) -> Option<Fault> {
        let no_layout = self.advice.as_ref().err()?;
        let taken = &list.entries[..self.entries.len()];
        let (line, _) = taken
            .iter()
            .rfind(|(_, entry)| entry.cell() == Some(no_layout.cell))
            .or(taken.last())?;
        Some(Fault::at(*line, no_layout.cause.clone()))
    }

    /// A refused entry changes nothing.
    fn take(&mut self, entry: Entry) -> Result<(), Message> {
        let mut next = self.clone();
        next.board.take(entry, &self.rules)?;
        next.entries.push(entry);
        if entry.cell().is_some() {
            next.reassess();
        }
        if let Err(no_layout) = &next.advice
            && next.ends_with_a_shot()
        {
            return Err(no_layout.cause.clone());
        }
        *self = next;
        Ok(())
    }

    /// Takes back the last entry.
    pub fn undo(&mut self) -> Option<Entry> {
        let (&last, earlier) = self.entries.split_last()?;
        let mut board = MarkedBoard::default();
        earlier.iter().try_for_each(|&entry| board.take(entry, &self.rules)).ok()?;
        self.entries.pop();
        self.board = board;
        self.reassess();
        Some(last)
    }

    fn reassess(&mut self) {
        self.advice = no_layout::assess(&self.board, &self.rules, self.volley);
    }

    /// Every entry taken, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The board that they leave.
    pub fn board(&self) -> &MarkedBoard {
        &self.board
    }

    /// What the marks show.
    pub fn chart(&self) -> &Chart {
        self.advice().map_or_else(|no_layout| &no_layout.chart, Advice::chart)
    }

    /// The odds, or why there are none.
    pub fn advice(&self) -> Result<&Advice, &NoLayout> {
        self.advice.as_ref().map_err(Box::as_ref)
    }

    /// The advice in words, or why there is none.
    pub fn sentence(&self) -> Message {
        self.advice().map_or_else(|no_layout| no_layout.cause.clone(), Advice::sentence)
    }

    /// Where `expert` would fire this turn, against a person. The same results always
    /// give the same answer, which is empty once the fleet is sunk, or while no layout fits.
    pub fn expert_volley(&self) -> Vec<Cell> {
        if self.advice.is_err() || self.chart().is_cleared() {
            return Vec::new();
        }
        let rules = &self.rules;
        let mut expert = Bot::new(Level::Expert, rules, Seed::from(0), &Habits::of_person());
        expert.aim(Situation::new(self.chart(), self.volley)).to_vec()
    }
}
