//! Cells picked at random through a game, with what [`Volley`] makes of each.

use battleship_rules::{Dice, Fleet, Game, Player, Rules, Seed, View};
use serde_json::{Value, json};

use super::{any_cell, case_lines, house, preset};
use crate::api::ChartShown;
use crate::command::Reply;
use crate::draft::Volley;

pub fn cases() -> String {
    let rules = [
        preset("salvo"),
        house("salvo = true\ntouching = false\ncoords = \"row-col\""),
        house("salvo = true\ntouching = false\nrepeat_shot = \"lose-turn\""),
        house("volley = 2\nrepeat_shot = \"lose-turn\"\nislands = [\"B2\", \"F1\"]"),
    ];
    case_lines(&rules, turns)
}

fn turns(rules: &Rules) -> Vec<Value> {
    const MOST_TURNS: usize = 16;
    let mut dice = Seed::from(1).dice();
    let fleets = [(); 2].map(|()| Fleet::random(rules, &mut dice));
    let mut game = Game::new(["Ada", "Bo"].map(Player::new), &fleets).unwrap();
    let turn = |_| {
        let side = game.to_move()?;
        let view = game.view(side);
        let (mut volley, mut picks) = (Volley::default(), Vec::new());
        // Some picks come after the volley is full.
        while picks.len() < view.shots_due() + 3 || !volley.is_full(view) {
            picks.push(pick(&mut volley, view, &mut dice));
        }
        let target = ChartShown::from(view.target());
        let case = json!({ "target": target, "shotsDue": view.shots_due(), "picks": picks });
        game.fire(side, volley.cells()).unwrap();
        Some(case)
    };
    (0..MOST_TURNS).map_while(turn).collect()
}

fn pick(volley: &mut Volley, view: View<'_>, dice: &mut Dice) -> Value {
    let cell = any_cell(view.rules(), dice);
    let refusal = match volley.toggle(view, cell) {
        Reply::Refused(reason) => Some(reason),
        _ => None,
    };
    json!({ "cell": cell, "refusal": refusal, "aimed": volley.cells() })
}
