//! The question "where would you fire?"

use battleship_engine::{Evaluation, Grade, Judgement, Mirror, Situation};
use battleship_rules::{Boards, Cell, CellSet, Chart, Seed, Side};
use battleship_text::{Message, msg};

use crate::Refusal;
use crate::review::Drawing;
use crate::table::Table;
use crate::text::reasons;

/// A lesson marks the cells that cost less. Others that would pass go against its advice.
const NEARLY_BEST: f64 = 0.07;

/// Whether an answer is right, with why or why not, in words and on the board.
pub(super) type Marking = (bool, Option<Message>, Drawing);

#[derive(Clone, Debug)]
pub(super) struct ShotQuestion {
    pub(super) chart: Chart,
    /// A whole turn. Its shot at `place` is a wrong one, which the answer replaces.
    pub(super) volley: Vec<Cell>,
    pub(super) place: usize,
}

impl ShotQuestion {
    /// The position in which `side` fired its shot of this `number`, turned or mirrored by `seed`.
    pub(super) fn replayed(
        table: &Table,
        side: Side,
        number: usize,
        seed: Option<u32>,
    ) -> Option<Self> {
        let (rules, grid) = (table.rules(), table.rules().grid());
        let mirror =
            seed.and_then(|it| Mirror::any_for(rules, &mut Seed::from(u64::from(it)).dice()));
        let mirror = mirror.unwrap_or_default();
        let image = |cell| mirror.image(cell, grid);
        let (mut chart, mut place) = (Chart::new(rules), number);
        for turn in table.view(side).turns() {
            let is_own = turn[0].by == side;
            let shots = if turn[0].strike.is_some() { 1 } else { turn.len() };
            if is_own && place < shots {
                return turn[0].strike.is_none().then(|| Self {
                    chart,
                    volley: turn.iter().map(|it| image(it.cell)).collect(),
                    place,
                });
            }
            place -= if is_own { shots } else { 0 };
            for shot in turn.iter().filter(|_| is_own || rules.boards() == Boards::Shared) {
                let wreck = shot.wreck.map(|at| mirror.placement(at, grid));
                chart.record_shown(image(shot.cell), shot.outcome, wreck).ok()?;
            }
        }
        None
    }

    pub(super) fn wrong_cell(&self) -> Cell {
        self.volley[self.place]
    }

    pub(super) fn evaluate(&self) -> Result<Evaluation, Refusal> {
        Evaluation::quick(Situation::new(&self.chart, self.volley.len())).map_err(Refusal::failed)
    }

    pub(super) fn judge(&self, evaluation: &mut Evaluation, cell: Cell) -> Judgement {
        let mut volley = self.volley.clone();
        volley[self.place] = cell;
        evaluation.judge(&volley).swap_remove(self.place)
    }

    /// The cells that can be chosen.
    pub(super) fn choices(&self) -> CellSet {
        *self.chart.open() - self.aimed().into_iter().collect()
    }

    /// Those that cost too little for a grade, by the `judgement` of any one.
    pub(super) fn good_cells(&self, judgement: &Judgement) -> CellSet {
        let is_good =
            |&cell: &Cell| Grade::of(judgement.cost_of(cell), self.chart.rules()).is_none();
        self.choices().iter().filter(is_good).collect()
    }

    fn aimed(&self) -> Vec<Cell> {
        [&self.volley[..self.place], &self.volley[self.place + 1..]].concat()
    }

    pub(super) fn drawing(&self, is_guided: bool) -> Result<Drawing, Refusal> {
        let mut drawing = Drawing { aimed: self.aimed(), ..Drawing::default() };
        if is_guided {
            let judgement = self.judge(&mut self.evaluate()?, self.wrong_cell());
            let best = self.choices().iter().filter(|&cell| judgement.cost_of(cell) < NEARLY_BEST);
            let near = self.good_cells(&judgement) & beside_wounds(&self.chart);
            drawing.marked =
                Some((if near.is_empty() { best.collect() } else { near }, msg!("key-good")));
        }
        Ok(drawing)
    }

    /// With no `cell`, it explains the wrong one.
    pub(super) fn mark(&self, cell: Option<Cell>) -> Result<Marking, Refusal> {
        if let Some(cell) = cell.filter(|&cell| !self.choices().contains(cell)) {
            let is_aimed = self.chart.open().contains(cell);
            return Err(Refusal::NotAllowed(msg!("practice-not-open", cell, is_aimed)));
        }
        let (mut evaluation, shot) = (self.evaluate()?, cell.unwrap_or(self.wrong_cell()));
        // The shots of a volley are judged together, so either judgement may clear this one.
        let good = self.good_cells(&self.judge(&mut evaluation, self.wrong_cell()));
        let (judgement, odds) = (self.judge(&mut evaluation, shot), evaluation.odds());
        if cell.is_some() && (good.contains(shot) || judgement.grade.is_none()) {
            let others = good - [shot].into_iter().collect();
            let marked = (!others.is_empty()).then(|| (others, msg!("key-also-good")));
            return Ok((true, None, Drawing { shot: cell, marked, ..self.drawing(false)? }));
        }
        let why = reasons::why(&judgement, &self.chart, odds, shot);
        Ok((false, why, Drawing { aimed: self.aimed(), ..Drawing::of(&judgement, odds, shot) }))
    }
}

/// The open cells beside the hits that have not sunk a ship.
pub(super) fn beside_wounds(chart: &Chart) -> CellSet {
    let beside = chart.wounds().iter().flat_map(|hit| chart.rules().grid().neighbours(hit));
    beside.collect::<CellSet>() & *chart.open()
}
