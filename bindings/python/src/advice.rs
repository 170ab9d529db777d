//! What the engine adds to `info`: the odds, layouts that fit, a teacher's action, and costs.

use anyhow::{Context, ensure};
use battleship_engine::{Evaluation, Level, Odds, Situation, fleets_fitting};
use battleship_rules::{
    Boards, Cell, Chart, Fleet, FleetDraft, Move, Seed, Ship, ShipPosition, Strike,
};
use battleship_session::contestant::OpponentKind;
use numpy::IntoPyArray;
use numpy::ndarray::Array3;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::action::{Action, Layer};
use crate::array::of_cells;
use crate::fleet::write_numbers;
use crate::position::Position;
use crate::shooter::Shooter;
use crate::value_error;

/// The teacher's action where no move is due.
const NO_ACTION: isize = -1;
const MOST_LAYOUTS: usize = 100_000;

/// The branches of an adviser's seed.
const FLEET: u64 = 0;
const LAYOUTS: u64 = 1;

/// What is asked for at every step.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    odds: bool,
    teacher: Option<Level>,
    layouts: usize,
}

impl Advice {
    pub fn new(odds: bool, teacher: Option<&str>, layouts: usize) -> anyhow::Result<Self> {
        check_count(layouts)?;
        Ok(Self { odds, teacher: teacher.map(str::parse).transpose()?, layouts })
    }

    pub const fn is_any(self) -> bool {
        self.odds || self.teacher.is_some() || self.layouts > 0
    }

    /// For one game, in which `hider` chose the fleet. There is none if nothing is asked for.
    pub fn adviser(self, hider: OpponentKind, seed: impl FnOnce() -> Seed) -> Option<Adviser> {
        let seed = self.is_any().then(seed)?;
        let teacher = self.teacher.map(|level| Shooter::new(level, hider, seed));
        Some(Adviser { advice: self, seed, teacher })
    }
}

/// Advises on one game.
#[derive(Clone, Debug)]
pub struct Adviser {
    advice: Advice,
    seed: Seed,
    teacher: Option<Shooter>,
}

impl Adviser {
    /// Adds all that was asked for to `info`.
    pub fn advise(&mut self, position: Position<'_>, info: &Bound<'_, PyDict>) -> PyResult<()> {
        let (py, chart) = (info.py(), position.chart);
        if self.advice.odds {
            let odds = py.detach(|| Odds::of(chart)).map_err(value_error)?;
            let chances = of_cells(chart.rules().grid(), |cell| odds.at(cell));
            info.set_item("odds", chances.into_pyarray(py))?;
            info.set_item("odds_exact", odds.is_exact())?;
        }
        if self.advice.layouts > 0 {
            let seed = self.seed.branch(LAYOUTS).branch(chart.history().len() as u64);
            let drawn = py.detach(|| layouts(chart, self.advice.layouts, seed));
            info.set_item("layouts", drawn.map_err(value_error)?.into_pyarray(py))?;
        }
        if self.teacher.is_some() {
            let action = py.detach(|| self.teach(position));
            let number = action.map_or(NO_ACTION, |it| position.actions.number(it).cast_signed());
            info.set_item("teacher_action", number)?;
        }
        Ok(())
    }

    fn teach(&mut self, position: Position<'_>) -> Option<Action> {
        if let Some(own) = position.to_place() {
            let ShipPosition { start, orientation, .. } =
                self.next_ship(own)?.position(own.rules());
            return Some(Action { layer: Layer::Ship(orientation), cell: start });
        }
        Some(match self.turn(position)? {
            Move::Strike(strike) => strike.into(),
            Move::Volley(cells) => {
                let cell = cells.into_iter().find(|cell| !position.aimed.contains(cell))?;
                Action { layer: Layer::Shot, cell }
            }
        })
    }

    /// The teacher's own move, if one is due. Once a volley is begun, that is a volley.
    pub fn turn(&mut self, position: Position<'_>) -> Option<Move> {
        let teacher = self.teacher.as_mut().filter(|_| position.shots > 0)?;
        let situation = position.situation();
        let strike = position.may_strike().then(|| teacher.strike(situation)).flatten();
        Some(strike.map_or_else(|| Move::Volley(teacher.aim(situation).into()), Move::Strike))
    }

    /// How the teacher would hide, given the ships that are placed: as it had planned if they
    /// follow its plan, and otherwise at random.
    pub fn fleet(&self, own: &FleetDraft) -> Option<Fleet> {
        let mut dice = self.seed.branch(FLEET).dice();
        let plan = self.advice.teacher?.place(own.rules(), &mut dice);
        if plan.ships().starts_with(own.ships()) {
            return Some(plan);
        }
        let mut draft = own.clone();
        draft.fill_at_random(&mut dice).and_then(|()| draft.finish()).ok()
    }

    fn next_ship(&self, own: &FleetDraft) -> Option<Ship> {
        self.fleet(own)?.ships().iter().copied().find(|ship| !own.ships().contains(ship))
    }
}

fn check_count(layouts: usize) -> anyhow::Result<()> {
    ensure!(layouts <= MOST_LAYOUTS, "{layouts} layouts are too many; use up to {MOST_LAYOUTS}");
    Ok(())
}

/// So many fleets that fit `chart`, each with its ships numbered.
pub fn layouts(chart: &Chart, count: usize, seed: Seed) -> anyhow::Result<Array3<i8>> {
    check_count(count)?;
    let fleets = fleets_fitting(chart, count, &mut seed.dice())
        .context("the board is too crowded to find a layout that fits")?;
    let grid = chart.rules().grid();
    let mut layouts = Array3::zeros((count, grid.rows().into(), grid.columns().into()));
    for (numbers, fleet) in layouts.outer_iter_mut().zip(fleets) {
        write_numbers(numbers, fleet.ships());
    }
    Ok(layouts)
}

/// What a review would charge for a turn. Any shots that `volley` lacks are judged as repeats.
pub fn volley_cost(situation: Situation<'_>, volley: &[Cell]) -> f64 {
    let chart = situation.chart();
    let known = chart.rules().sea() - *chart.open();
    let Some(repeat) = known.iter().chain(volley.iter().copied()).next() else {
        // Each is a shot lost, and no point is at stake yet.
        let each = f64::from(chart.rules().boards() == Boards::Own);
        return std::iter::repeat_n(each, situation.shots()).sum();
    };
    let mut whole = volley.to_vec();
    whole.resize(situation.shots(), repeat);
    evaluate(situation).judge(&whole).iter().map(|judgement| judgement.cost).sum()
}

pub fn strike_cost(situation: Situation<'_>, strike: Strike) -> f64 {
    evaluate(situation).judge_strike(strike).cost
}

fn evaluate(situation: Situation<'_>) -> Evaluation {
    Evaluation::quick(situation).expect("a real game has a layout")
}
