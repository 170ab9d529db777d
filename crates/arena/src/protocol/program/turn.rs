//! Gets a legal move from a program, and counts the shots that it wastes.

use battleship_engine::Situation;
use battleship_rules::{Cell, Move, Strike};

use super::Program;
use super::legality::{check_strike, check_volley};
use crate::protocol::stock::Stock;
use crate::protocol::{Answer, Fault, Order};

/// The shots of a game that could not hit.
#[derive(Debug, Default)]
pub struct Waste {
    count: usize,
    /// Those of them that the game could not be told of, as no cell had been fired at yet.
    unfired: usize,
    /// The repeats in this turn's volley that stand for shots which were not legal.
    stand_ins: Vec<Cell>,
}

/// An answer to `fire`, with why the rules refuse any part of it.
enum Checked {
    Shots(Vec<Result<Cell, String>>),
    Strike(Result<Strike, String>),
}

impl Waste {
    /// Gives whether it was a stand-in, of which the program knows nothing.
    pub fn add_repeat(&mut self, cell: Cell) -> bool {
        self.count += 1;
        self.stand_ins.pop_if(|stand_in| *stand_in == cell).is_some()
    }
}

impl Program {
    /// The shots that it wasted in its last game, but which that game's log lacks.
    pub(crate) const fn unfired(&self) -> usize {
        self.waste.unfired
    }

    /// A volley that lacks legal shots is filled with repeats. Before the first shot there may be no
    /// cell to repeat, and then it asks again.
    pub(super) fn take_turn(&mut self, situation: Situation<'_>) -> Result<Move, Fault> {
        loop {
            let mut volley = match self.ask_for_move(situation)? {
                Move::Volley(volley) => volley,
                strike @ Move::Strike(_) => return Ok(strike),
            };
            let lacking = situation.shots() - volley.len();
            let earlier = situation.chart().history().last().map(|&(cell, _)| cell);
            if let Some(cell) = earlier.or(volley.first().copied()) {
                self.waste.stand_ins = vec![cell; lacking];
                volley.extend(&self.waste.stand_ins);
                return Ok(Move::Volley(volley));
            }
            self.waste.count += lacking;
            self.waste.unfired += lacking;
        }
    }

    /// A legal weapon, or those of its shots that are legal.
    fn ask_for_move(&mut self, situation: Situation<'_>) -> Result<Move, Fault> {
        let (rules, due) = (situation.chart().rules(), situation.shots());
        // Otherwise a game need never end.
        let most = rules.grid().area();
        if self.waste.count >= most {
            return Err(Fault::Shots(format!("it wasted {most}, as many as there are cells")));
        }
        let has_weapons = !rules.weapons().is_empty();
        let form = if has_weapons { "`shots` or `strike`" } else { "`shots` and its cells" };
        let question = Order::Fire(due, Stock::new(rules, situation.arsenal()));
        let answer = self.ask(&question, form, |answer| match answer {
            Answer::Shots(cells) => Some(Ok(Checked::Shots(check_volley(situation, &cells)))),
            Answer::Strike(it) if has_weapons => {
                Some(Ok(Checked::Strike(check_strike(situation, &it))))
            }
            _ => None,
        });
        let shots = match answer {
            Ok(Checked::Shots(shots)) => shots,
            Ok(Checked::Strike(Ok(strike))) => return Ok(Move::Strike(strike)),
            Ok(Checked::Strike(Err(fault))) => vec![Err(fault); due],
            Err(Fault::Malformed(fault)) if self.conditions.is_lenient => {
                vec![Err(fault.to_string()); due]
            }
            Err(fault) => return Err(fault),
        };
        let mut volley = Vec::new();
        for shot in shots {
            match shot {
                Ok(cell) => volley.push(cell),
                Err(fault) if self.conditions.is_lenient => self.hold(&Order::Wasted(fault)),
                Err(fault) => return Err(Fault::Shots(fault)),
            }
        }
        Ok(Move::Volley(volley))
    }
}
